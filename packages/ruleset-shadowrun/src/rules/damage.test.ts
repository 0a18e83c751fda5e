import { startChase } from '@chasekit/core';
import { vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { at, atFirstTurn, calc, dice, driver, duel, withPursuer } from '../duel.fixture';
import shadowrun, { damagedRating, damageModifier, gunfireCode, impactCode, stagedLevel } from '../index';

test.each([
  [0, undefined],
  [1, { power: 1, level: 'light' }],
  [20, { power: 2, level: 'light' }],
  [21, { power: 3, level: 'moderate' }],
  [60, { power: 6, level: 'moderate' }],
  [61, { power: 7, level: 'serious' }],
  [200, { power: 20, level: 'serious' }],
  [201, { power: 21, level: 'deadly' }],
])('an impact at speed %i is %j', (speed, code) => {
  expect(impactCode(speed)).toEqual(code);
});

test.each([
  [1, 0, 'serious'],
  [2, 0, 'moderate'],
  [5, 0, 'light'],
  [6, 0, undefined],
  [9, 0, undefined],
  [2, 1, 'serious'],
  [0, 1, 'serious'],
  [1, 3, 'deadly'],
  [0, 8, 'deadly'],
])('Serious damage, resisted with %i successes against %i, is %s', (resisted, attack, level) => {
  expect(stagedLevel('serious', resisted, attack)).toBe(level);
});

test.each([
  [0, 0, 100],
  [1, 1, 100],
  [2, 1, 100],
  [3, 2, 75],
  [5, 2, 75],
  [6, 3, 50],
  [9, 3, 50],
])('%i boxes add %i to target numbers and leave %i of a rating of 100', (boxes, added, rating) => {
  expect([damageModifier(boxes), damagedRating(100, boxes)]).toEqual([added, rating]);
});

test.each([
  [9, 'moderate', 0, { power: 4, level: 'light' }],
  [9, 'deadly', 3, { power: 1, level: 'serious' }],
  [9, 'deadly', 4, undefined],
  [20, 'light', 0, undefined],
])('gunfire of Power %i, %s, on Armor %i is %j', (power, level, armor, code) => {
  expect(gunfireCode({ power, level }, armor)).toEqual(code);
});

describe('the damage procedure', () => {
  const hit = (input, faces, quarry) => vehicleIn(calc('damage', { power: 5, ...input }, faces, duel(quarry)), 'q');

  test.each([
    ['light', 1, 1, 'running'],
    ['moderate', 3, 3, 'running'],
    ['serious', 6, 6, 'running'],
    ['deadly', 10, 10, 'wrecked'],
  ])('a %s impact fills %i boxes, and %i of someone with no seat belt', (level, damage, wounds, status) => {
    const car = hit({ level }, [dice(3), dice(3)], { stats: { seatBelts: false } });
    expect(car).toMatchObject({ status, stats: { damage }, crew: [{ stats: { wounds } }] });
    expect(car.stats.currentSpeed).toBe(status === 'running' ? 60 : 0);
  });

  test('occupants resist the level that the vehicle took, one lower with seat belts', () => {
    const car = hit({ level: 'deadly' }, [dice(3, 2), dice(3, 2), dice(3)], { crew: [{}, {}] });
    expect([car.stats.damage, ...car.crew.map(({ stats }) => stats.wounds)]).toEqual([6, 3, 1]);
    expect(hit({ level: 'light' }, dice(3)).crew[0].stats.wounds).toBe(0);
  });

  test('a Power of 1 is still resisted at TN 2', () => {
    expect(hit({ power: 1, level: 'light' }, [1, 1, 2]).stats.damage).toBe(1);
  });

  test('Armor counts against gunfire, for the vehicle and for those in it', () => {
    const armored = { stats: { armor: 4 } };
    expect(hit({ cause: 'gunfire', power: 9 }, [], armored).stats.damage).toBe(0);
    expect(hit({ cause: 'gunfire', power: 14, level: 'serious' }, [3, 3, 2], armored).stats.damage).toBe(1);
    expect(hit({ cause: 'gunfire', power: 4, crew: 'q.1' }, [], armored).crew[0].stats.wounds).toBe(0);
    expect(hit({ cause: 'gunfire', power: 9, crew: 'q.1' }, dice(3, 2), armored).crew[0].stats.wounds).toBe(1);
  });

  test('damage brings the speed down to the new cap', () => {
    expect(hit({ level: 'serious' }, [dice(3), dice(3)], at(190, { speedRating: 100 })).stats.currentSpeed).toBe(100);
  });

  test('in a live chase a passenger takes over from a driver who is out, and with nobody left it stops', () => {
    const chase = atFirstTurn(duel({ crew: [{ stats: { body: 0 } }, { name: 'Mate', stats: { body: 0 } }] }));
    chase.apply('damage', { vehicle: 'q', crew: 'q.1', level: 'deadly' });
    expect(chase.prompt).toMatchObject({ key: 'manoeuvre', crew: 'q.2' });
    chase.apply('damage', { vehicle: 'q', crew: 'q.2', level: 'deadly' });
    expect(chase.state.outcome).toBe('caught');
  });
});

describe('stats from a scenario or the referee', () => {
  test('ten boxes wreck a vehicle and put a person out', () => {
    const chase = atFirstTurn(duel({ crew: [{ stats: { wounds: 10 } }, { name: 'Mate' }] }));
    chase.edit({ type: 'vehicle', vehicle: 'p', stats: { damage: 10 } });
    expect([vehicleIn(chase, 'q').crew[0].name, vehicleIn(chase, 'p').status]).toEqual(['Mate', 'wrecked']);
  });

  test.each([
    [{ stats: { damage: 0 } }, { stats: { wounds: 0 } }],
    [{ condition: 1 }, { condition: 1 }],
  ])('mending to full by %j brings back a wreck, and healing a person', (mend, heal) => {
    const chase = atFirstTurn(withPursuer(duel({ crew: [{}, { stats: { wounds: 10 } }] }, at(0, { damage: 10 })), {}));
    chase.edit({ type: 'vehicle', vehicle: 'p', ...mend });
    chase.edit({ type: 'crew', crew: 'q.2', ...heal });
    expect(vehicleIn(chase, 'p').status).not.toBe('wrecked');
    expect(vehicleIn(chase, 'q').crew[1].status).toBe('active');
  });

  test.each([
    [1, 0],
    [0.7, 3],
    [0.001, 9],
  ])('a condition of %f is %i boxes', (condition, boxes) => {
    const car = vehicleIn(startChase(shadowrun, duel({ condition, crew: [{ condition }] })), 'q');
    expect([car.stats.damage, car.crew[0].stats.wounds]).toEqual([boxes, boxes]);
  });

  test('a speed over double the rating is refused, and so are range bands out of order', () => {
    expect(() => startChase(shadowrun, duel(at(211)))).toThrow(/currentSpeed is 211, but at most 210/);
    expect(() => startChase(shadowrun, duel({ crew: [{ weapon: { short: 30, medium: 25 } }] }))).toThrow(
      /30, 25, 40, 60/,
    );
    expect(() => startChase(shadowrun, duel(driver({ driving: 0 })))).toThrow(/driving/);
  });
});
