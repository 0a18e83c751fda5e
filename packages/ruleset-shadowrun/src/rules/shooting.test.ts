import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { at, atFirstTurn, calc, dice, duel, playRound, termsOf, withPursuer } from '../duel.fixture';

const gunner = (weapon, stats = {}) => ({ crew: [{}, { weapon, stats }] });

describe('shooting', () => {
  test.each([
    [0, 4],
    [5, 4],
    [6, 5],
    [20, 5],
    [21, 6],
    [40, 6],
    [41, 9],
    [60, 9],
  ])('a pistol at %i m has TN %i', (gap, total) => {
    const chase = playRound(duel(gunner('pistol'), { gap }), { faces: dice(4), choices: ['shoot:p'] });
    expect(checksIn(chase)).toMatchObject([{ crew: 'q.2', key: 'shot', total }]);
  });

  test.each([
    ['pistol', 60, undefined],
    ['pistol', 61, 'The target is out of range.'],
    ['rifle', 120, undefined],
    ['rifle', 121, 'The target is out of sight.'],
  ])('with a %s at %i m, a shot and Aim Car are blocked by: %s', (weapon, gap, reason) => {
    const chase = atFirstTurn(duel({ crew: [{ weapon }] }, { gap }));
    expect([optionIn(chase, 'shoot:p').blocked, optionIn(chase, 'aim:p').blocked]).toEqual([reason, reason]);
  });

  test.each([
    [1, 0, 3],
    [2, 0, 6],
    [4, 0, 10],
    [1, 2, 3],
    [1, 3, 1],
  ])('an 8S gun’s %i successes against Body’s %i fill %i boxes', (hits, resisted, damage) => {
    const crash = damage === 10 ? dice(6) : [];
    const faces = [dice(4, hits), dice(3, resisted), crash];
    const chase = playRound(duel({}, gunner({ kind: 'rifle', damage: '8S' })), { faces, choices: ['shoot:q'] });
    expect(vehicleIn(chase, 'q').stats.damage).toBe(damage);
  });

  test('a shooter’s wounds count, and a shot that Armor stops is not resisted', () => {
    const scenario = duel(gunner('rifle', { wounds: 1 }), { gap: 50, stats: { armor: 4 } });
    const chase = playRound(scenario, { faces: dice(4, 4), choices: ['shoot:p'] });
    expect(checksIn(chase).map(termsOf)).toEqual([{ short: 4, wounds: 1 }]);
    expect(vehicleIn(chase, 'p').stats.damage).toBe(0);
  });

  test('a driver who shoots must still hold a speed over the rating', () => {
    const scenario = duel({ crew: [{ weapon: 'pistol' }], ...at(110) });
    const chase = playRound(scenario, { faces: [dice(4), dice(4, 1)], choices: ['shoot:p'] });
    expect(checksIn(chase).map(({ key }) => key)).toEqual(['shot', 'hold']);
  });

  test('the procedure takes a damage code and a range band', () => {
    const run = calc('shot', { power: 10, level: 'deadly', range: 'medium' }, [dice(4, 1), dice(3)]);
    expect([checksIn(run)[0].total, run.result.boxes]).toEqual([5, 6]);
  });

  // One success, none to resist: a vehicle takes half the Power, one level down.
  test.each([
    ['heavy', {}, 6, 3],
    ['heavy', { power: 8 }, 4, 3],
    ['heavy', { level: 'deadly' }, 6, 6],
    ['heavy', { damage: '10D' }, 5, 6],
    [undefined, {}, 4, 1],
  ])('the procedure fills in from the shooter’s weapon (%s, %j), or a pistol', (weapon, input, power, boxes) => {
    const run = calc('shot', { crew: 'q.2', ...input }, [dice(4, 1), dice(3)], duel(gunner(weapon)));
    const resisted = run.log.find(({ key }) => key === 'vehicle-resists');
    expect([resisted.values.power, run.result.boxes]).toEqual([power, boxes]);
  });

  test('the procedure refuses a shooter who is out', () => {
    const scenario = duel(gunner('rifle', { wounds: 10 }));
    expect(() => calc('shot', { crew: 'q.2' }, [], scenario)).toThrow('out of action');
  });
});

describe('Aim Car', () => {
  const totals = (chase) => checksIn(chase).map(({ key, total }) => [key, total]);

  test('it goes by the easiest weapon aboard, and helps shots at that target only', () => {
    const crew = [{}, { weapon: 'pistol' }, { weapon: 'rifle' }];
    const chase = playRound(withPursuer(duel({ crew }, { gap: 40 }), { gap: 40 }), {
      faces: [dice(4, 2), dice(4), dice(4)],
      choices: ['aim:p', 'shoot:p', 'shoot:p2'],
    });
    expect(totals(chase)).toEqual([
      ['aim', 4 + 1],
      ['shot', 6 - 2],
      ['shot', 4],
    ]);
  });

  test('it lasts through the driver’s next turn, and no longer', () => {
    const chase = playRound(duel({ crew: [{ weapon: 'rifle' }] }, { gap: 50 }), {
      faces: [dice(4, 1), dice(4), dice(4)],
      choices: ['aim:p', 'shoot:p', 'shoot:p'],
      rounds: 3,
    });
    expect(totals(chase).slice(1)).toEqual([
      ['shot', 3],
      ['shot', 4],
    ]);
  });

  test('it needs someone who can shoot', () => {
    const crew = [{}, { weapon: 'rifle', status: 'out' }];
    expect(optionIn(atFirstTurn(duel({ crew })), 'aim:p').blocked).toBe('Nobody aboard can shoot.');
  });
});
