import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { CLEAR, dice, duel, opening, PASS, play, statsOf, targetsOf } from '../duel.fixture';
import { speedBonus } from '../index';

describe('the target number', () => {
  test.each([
    ['maintain', 15],
    ['move-band', 10],
    ['tail:p', 5],
    ['ram:p', 5],
  ])('between equals, %s needs %i', (id, target) => {
    expect(optionIn(opening(duel({}, { gap: 1 })), id).chance).toBe(target / 20);
  });

  test('skill, current Agility and Max Speed count for and against', () => {
    const scenario = duel({ stats: { currentAgility: 12, maxSpeed: 190 }, crew: [{ stats: { drive: 14 } }] });
    expect(targetsOf(play(scenario, { faces: [CLEAR, PASS, PASS] }))).toEqual([15 + 4 - 3 + 5, 15 - 4 + 3]);
  });

  test.each([
    [100, 'normal', 0],
    [101, 'normal', 5],
    [200, 'normal', 5],
    [201, 'normal', 10],
    [201, 'open', 10],
    [201, 'close', 5],
    [201, 'scary', 5],
  ])('%i km/h against 100 in %s terrain adds %i', (speed, terrain, bonus) => {
    expect(speedBonus(speed, 100, terrain)).toBe(bonus);
  });

  test('the quarry rolls against the nearest pursuer, and the most skilled of those', () => {
    const pursuer = (id, gap, drive) => ({ id, side: 'pursuer', gap, crew: [{ stats: { drive } }] });
    const vehicles = [{ id: 'q', side: 'quarry' }, pursuer('a', 3, 19), pursuer('b', 2, 8), pursuer('c', 2, 12)];
    expect(optionIn(opening({ vehicles }), 'maintain').chance).toBe((15 - 2) / 20);
  });

  test.each([
    [16, 10],
    [20, 5],
  ])('a failure with %i brings a crash check against %i', (face, target) => {
    expect(targetsOf(play(duel(), { faces: [CLEAR, face, PASS, PASS] }), 'crash-check')).toEqual([target]);
  });
});

describe('changing Agility', () => {
  const change = (agility, faces) =>
    play(duel(), { faces: [CLEAR, faces, PASS], choices: ['change-agility', `agility:${agility}`] });

  test.each([
    [1, 15],
    [2, 10],
    [5, 10],
    [6, 5],
    [10, 5],
    [11, 0],
    [15, 0],
  ])('by %i needs %i', (points, target) => {
    const chase = change(15 - points, [PASS]);
    expect(targetsOf(chase)).toEqual([target, 15 + points]);
    expect(statsOf(chase).currentAgility).toBe(15 - points);
  });

  test('a failure changes nothing', () => expect(statsOf(change(10, [11, PASS])).currentAgility).toBe(15));

  test('it runs from 0 to what damage and wear allow', () => {
    const chase = opening(duel({ stats: { maxAgility: 5, wear: 2, currentAgility: 1 } }));
    chase.answer({ option: 'change-agility' });
    expect(chase.prompt.options.map(({ id }) => id)).toEqual(['agility:0', 'agility:1', 'agility:2', 'agility:3']);
  });

  test('nothing is rolled if the referee takes the pursuer out meanwhile', () => {
    const chase = opening(duel());
    chase.answer({ option: 'change-agility' });
    chase.edit({ type: 'vehicle', vehicle: 'p', status: 'stopped' });
    chase.answer({ option: 'agility:3' });
    expect(checksIn(chase)).toEqual([]);
    expect(vehicleIn(chase, 'q').status).toBe('escaped');
  });
});

test('a special manoeuvre is rolled at the referee’s difficulty, and then waits for the referee', () => {
  const chase = opening(duel(), [CLEAR, 4]);
  chase.answer({ option: 'special' });
  chase.answer({ option: 'hard' });
  expect(checksIn(chase)).toMatchObject([{ key: 'special', total: 5, success: true }]);
  expect(chase.prompt.key).toBe('special-made');
});

test('after a crash check before acting, a driver can only maintain distance', () => {
  const { prompt } = opening(duel({}, { gap: 1 }), [20, dice(2, PASS)]);
  expect(prompt.options.filter(({ blocked }) => !blocked).map(({ id }) => id)).toEqual(['maintain', 'improvise']);
});

test('a crash check after acting leaves the next round free', () => {
  const chase = play(duel(), { faces: [CLEAR, 16, 4, PASS] });
  chase.answer({});
  expect(optionIn(chase, 'move-band').blocked).toBeUndefined();
});
