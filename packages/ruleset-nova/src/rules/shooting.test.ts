import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { calc, damageIn, duel, FAIL, firstTurn, PASS, playRound } from '../duel.fixture';
import { handHeldPenalty, mountedPenalty, movingTargetPenalty } from '../index';

test.each([
  [0, 0, 0, 0],
  [1, 1, 0, 1],
  [100, 1, 0, 1],
  [101, 2, 1, 2],
  [500, 2, 1, 2],
  [501, 2, 1, 3],
])('at %i km/h: hand-held +%i, mounted +%i, as a target +%i', (speed, ...penalties) => {
  expect([handHeldPenalty(speed), mountedPenalty(speed), movingTargetPenalty(speed)]).toEqual(penalties);
});

describe('a passenger’s shot', () => {
  const gunner = { crew: [{}, { weapon: 'pistol' }] };

  test.each([
    [30, 4],
    [31, 5],
    [60, 5],
  ])('at %i m of a range of 60 starts from t# %i', (gap, base) => {
    const chase = playRound(duel(gunner, { gap }), {
      faces: [
        [6, 6, 6],
        [5, 6, 4],
      ],
      choices: ['shoot:p'],
    });
    expect(checksIn(chase, 'shot')).toMatchObject([{ crew: 'q.2', total: base + 1 + 1 }]);
    expect(vehicleIn(chase, 'p').stats.currentResilience).toBe(12 - 2);
  });

  test('is 1 easier after a turn of aiming, once', () => {
    const choices = ['aim', 'shoot:p', 'shoot:p'];
    const chase = playRound(duel(gunner, { gap: 10 }), { rounds: 3, faces: [FAIL, FAIL], choices });
    expect(checksIn(chase, 'shot').map(({ total }) => total)).toEqual([6 - 1, 6]);
  });

  test('takes the referee’s modifiers on attacks, and not those on driving', () => {
    const modifiers = [
      { label: 'Smoke', value: 2, until: 'removed', on: 'attacks' },
      { label: 'Ice', value: 1, until: 'removed', on: 'driving' },
    ];
    const chase = playRound(duel({ ...gunner, modifiers }, { gap: 10 }), { faces: [FAIL], choices: ['shoot:p'] });
    expect(checksIn(chase, 'shot')[0].total).toBe(6 + 2);
  });

  test('is at the speed that the driver has just chosen', () => {
    const chase = playRound(duel(gunner, { gap: 10 }), { faces: [FAIL], choices: ['accelerate', 'shoot:p'] });
    expect(checksIn(chase, 'shot')[0].total).toBe(4 + 2 + 1);
  });

  test.each([
    ['a plain window', {}, 0, -2],
    ['a small window', { windows: 'small' }, 2, -2],
    ['bulletproof glass', { glass: [1, 0, 0] }, 0, 1],
    ['the body of a vehicle with no windows', { windows: 'none' }, 4, 2],
  ])('at a driver through %s', (_, stats, penalty, armor) => {
    const crew = [{}, { weapon: 'pistol', stats: { shooting: 5 } }];
    const chase = playRound(duel({ crew }, { gap: 10, stats: { armor: [2, 2, 1], ...stats } }), {
      faces: [[6, 6, 6, 6, 6], PASS, PASS],
      choices: ['shoot-occupant:p:p.1'],
    });
    expect(checksIn(chase)).toMatchObject([{ total: 4 + 1 + 1 + penalty }, { key: 'control', vehicle: 'p' }]);
    expect(damageIn(chase)).toEqual([[3, 5 + armor]]);
  });

  test.each([
    [{}, 61, 'The target is out of the weapon’s range.'],
    [{ sealed: true }, 10, 'The vehicle has no opening to fire through.'],
  ])('from %j at %i m is blocked', (stats, gap, reason) => {
    const chase = firstTurn(duel({ ...gunner, stats }, { gap }));
    chase.answer({ option: 'hold' });
    expect(optionIn(chase, 'shoot:p').blocked).toBe(reason);
  });
});

describe('a mounted weapon', () => {
  const armed = (stats, crew = [{}, {}]) =>
    duel({ crew, stats: { weapons: [{ name: 'gun', damage: 4, range: 200 }], ...stats } });

  test.each([
    ['as it is', {}, 0, 4],
    ['from a sealed vehicle', { sealed: true }, 0, 4],
    ['above 100 km/h', { currentSpeed: 101 }, 1, 4],
    ['with Resilience 5 of 12', { currentResilience: 5 }, 2, 4],
    ['moderately damaged', { systemDamage: [{ system: 'gun', damage: 'moderate' }] }, 1, 2],
    ['severely damaged', { systemDamage: [{ system: 'gun', damage: 'severe' }] }, 2, 1],
  ])('fired %s', (_, stats, penalty, dice) => {
    const chase = playRound(armed(stats), { faces: [PASS, Array(dice).fill(1)], choices: ['hold', 'fire:p:1'] });
    expect(checksIn(chase)).toMatchObject([{ crew: 'q.2', total: 4 + 1 + penalty }]);
    expect(damageIn(chase)).toEqual([[dice, 5]]);
  });

  test('fires once a round, and not at all when destroyed', () => {
    const chase = firstTurn(armed({}), [FAIL]);
    chase.answer({ option: 'fire-occupant:p:p.1:1' });
    expect(optionIn(chase, 'fire:p:1').blocked).toBe('The weapon has been fired this round.');
    const broken = firstTurn(armed({ systemDamage: [{ system: 'gun', damage: 'destroyed' }] }));
    expect(optionIn(broken, 'fire:p:1').blocked).toBe('The weapon is destroyed.');
  });

  test('the procedure can go blind through the body, and refuses what is not there', () => {
    const scenario = armed({ currentSpeed: 0 }, [{ stats: { shooting: 4 } }]);
    const run = calc(
      'shot',
      { mounted: 'gun', occupant: 'p.1', throughBody: true },
      [
        [6, 6, 6, 6],
        [1, 1, 1, 1],
      ],
      scenario,
    );
    expect([checksIn(run)[0].total, damageIn(run)]).toEqual([4 + 1 + 4, [[4, 5 + 0]]]);
    expect(() => calc('shot', {}, [], scenario)).toThrow('Driver has no weapon');
    expect(() => calc('shot', { mounted: 'laser' }, [], scenario)).toThrow('only: engine, gun.');
    expect(() => calc('shot', { mounted: 'gun', occupant: 'q.1', target: 'p' }, [], scenario)).toThrow(
      'which is not there',
    );
  });
});

describe('the shot procedure', () => {
  const armed = { crew: [{ weapon: 'pistol' }, { weapon: 'pistol', stats: { currentStamina: 0 } }] };

  test.each([
    [30, {}, 4],
    [31, {}, 5],
    [31, { distance: 0 }, 4],
  ])('at a gap of %i, with %j and a range of 60, starts from t# %i', (gap, input, base) => {
    expect(checksIn(calc('shot', input, [FAIL], duel(armed, { gap })))[0].total).toBe(base + 1 + 1);
  });

  test.each([
    [{ crew: 'q.2' }, 'is out'],
    [{ throughBody: true }, 'needs a person to aim at'],
  ])('refuses %j', (input, reason) => {
    expect(() => calc('shot', input, [FAIL], duel(armed))).toThrow(reason);
  });
});
