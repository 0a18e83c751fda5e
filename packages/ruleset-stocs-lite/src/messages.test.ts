import { scriptedDice, seededDice, startChase } from '@chasekit/core';
import { describeValue } from '@chasekit/core/display';
import { describe, expect, test } from 'vitest';
import { CLEAR, dice, duel, PASS, TORSO } from './duel.fixture';
import stocsLite from './index';

const linesOf = (chase) => chase.log.filter(({ quiet }) => !quiet).map((event) => chase.text(event));
const say = (key, values) => describeValue(stocsLite, { key, values });

function told(procedure, input, faces = [], scenario = duel()) {
  const chase = startChase(stocsLite, scenario, { dice: scriptedDice(faces) });
  chase.control({ auto: ['all'] });
  return chase.apply(procedure, input).map((event) => chase.text(event));
}

describe('the log', () => {
  test('tells a wreck and its mending with no negative Agility', () => {
    const chase = startChase(stocsLite, duel({ crew: [{ stats: { dl: 100 } }] }), { dice: seededDice(1) });
    chase.apply('damage', { vehicle: 'q', amount: 66 });
    chase.edit({ type: 'vehicle', vehicle: 'q', condition: 1 });
    expect(linesOf(chase)).toEqual(
      expect.arrayContaining([
        'Q took 66 damage, less AV 6, divided by DL 6: VAM −10',
        'Q: too damaged to move',
        'Q: beyond repair',
        'Q: Maximum Agility back to 15',
      ]),
    );
    expect(say('net-change', { stat: 'Maximum Agility', from: 15, to: -1 })).toBe('too damaged to move');
    expect(say('net-change', { stat: 'Maximum Agility', from: 15, to: 0 })).toBe('Maximum Agility 15 → 0');
  });

  test.each([
    [2, 'success', 'Q swerved: no action but driving next round'],
    [10, 'exact success', 'Q swerved wildly: another crash check next round, and no action but driving'],
  ])('shows the Agility itself in a crash check of %i', (face, result, swerve) => {
    expect(told('crash-check', { vehicle: 'q', difficulty: 'easy' }, [face])).toEqual(
      expect.arrayContaining([
        `Driver (Q), crash check: base 10 + Drive 10 + easy task 5 − Agility 15 = 10 → ${face}: ${result}`,
        swerve,
      ]),
    );
  });

  test('does not have a driver hang on', () => {
    expect(say('hanging-on', { crew: 'Ann', vehicle: 'Q' })).toBe('Ann (Q) loses an action to the swerve');
  });

  test.each([8, 9])('hits no weapon of an unarmed vehicle on a special effect of %i', (face) => {
    expect(told('damage', { vehicle: 'q', amount: 42 }, [PASS, face])).toContain('The hit does Q no further harm');
  });

  test('says why the range to a farther pursuer changes late', () => {
    const scenario = duel({}, { gap: 1 });
    scenario.vehicles.push({ id: 'far', side: 'pursuer', gap: 2 });
    const chase = startChase(stocsLite, scenario, { dice: scriptedDice(dice(20)) });
    while (chase.state.round < 3) {
      const moves = chase.state.round === 1 && chase.prompt.vehicle === 'q';
      chase.answer(chase.prompt.type === 'choice' ? { option: moves ? 'move-band' : 'maintain' } : {});
    }
    expect(linesOf(chase).filter((line) => /completed|→ range/.test(line))).toEqual([
      'Q completed the move',
      'P: range 1 → range 2',
      'Q completed an earlier move against Far',
      'Far: range 2 → range 3',
    ]);
  });

  test('gives a car and an aircraft each their own conditions', () => {
    expect(told('conditions', { roll: 17 }, [], duel({}, { kind: 'aircraft' }))).toContain(
      'Driving conditions: 17 → a corner or a turn (a crash check at current Agility 30 or more)',
    );
  });

  test('says what the rolls of upkeep must be under', () => {
    expect(told('malfunction', { vehicle: 'q' }, [1, 1])).toContain('Q, malfunction (under the wear): 2d10 → 1 1 = 2');
    expect(told('maintenance', { vehicle: 'q' }, [20])).toContain('Q, wear (under the hours outstanding): 1d20 → 20');
  });
});

const vehicle = 'q';
test.each([
  ['transport', {}, [], '$33, 1 hour'],
  ['transport', { by: 'aeroplane' }, [], '$110, 7 minutes'],
  ['transport', { km: 250 }, [], '$82.50, 2 hours 30 minutes'],
  ['wear', { vehicle, price: 100 }, [], 'wear 1, nothing to pay'],
  ['wear', { vehicle, overhauls: 1, price: 125 }, [], 'wear 0, 1 day of work, 2% of the price, costing 2.50'],
  ['maintenance', { vehicle }, [20], '30 minutes needed each week, 2 hours outstanding, wear 0'],
  ['experience', {}, [], 'award at least 1, at most 5, and a temporary +5 costs 2'],
  ['improve-skill', { vehicle }, [PASS], 'success, 1 level gained'],
  ['range-bands', {}, [], '1 to 4 end at 100, 500, 750, 1000 m, where fire is short, long, extreme, extreme'],
  ['movement', { vehicle }, [], '189 m a round, at DEX 20, Agility 15'],
  ['shot', { vehicle, target: 'p' }, [20], 'no damage'],
  ['damage', { vehicle, amount: 12 }, [PASS], 'VAM −1'],
  ['damage', { vehicle, crew: 'q.1', amount: 3 }, [TORSO, PASS], '3 after armour'],
  ['conditions', {}, [CLEAR], 'done'],
])('the findings of %s %j read as words', (procedure, input, faces, findings) => {
  expect(told(procedure, input, faces).at(-1)).toBe(`${stocsLite.procedures[procedure].title}: ${findings}`);
});
