import { scriptedDice, startChase } from '@chasekit/core';
import { checksIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { CLEAR, calc, dice, duel, mildCrash, PASS, play, targetsOf } from '../duel.fixture';
import stocsLite from '../index';

/** Both drivers fail to maintain distance, and pass the Easy crash check. */
const BOTH_SLIP = [19, PASS, 19, PASS];

test.each([
  ['open', 5],
  ['normal', 0],
  ['close', -5],
  ['scary', -10],
])('%s terrain adds %i to drive actions and crash checks', (terrain, modifier) => {
  const chase = play(duel({}, {}, { scene: { terrain } }), { faces: [CLEAR, 20, PASS, PASS] });
  expect(targetsOf(chase).slice(0, 2)).toEqual([15 + modifier, 5 + modifier]);
});

test.each([
  // The roll; then what it adds to the quarry's action and crash check, and to the pursuer's.
  [1, 0, 0, 0, 0],
  [10, 0, 0, 0, 0],
  [11, -5, 0, -5, 0],
  [12, -5, -5, -5, -5],
  [13, -5, -5, 0, 0],
  [14, 0, 0, -5, -5],
  [15, -10, 0, -10, 0],
  [16, -10, -10, -10, -10],
])('conditions %i', (roll, ...modifiers) => {
  const usual = [15, 10, 15, 10];
  expect(targetsOf(play(duel(), { faces: [roll, BOTH_SLIP] }))).toEqual(
    usual.map((target, at) => target + modifiers[at]),
  );
});

test.each([
  [17, 30],
  [18, 20],
  [19, 10],
])('corner %i forces a Normal crash check from Agility %i', (roll, agility) => {
  const chase = play(duel({ stats: { agility } }, { stats: { agility: agility - 1 } }), {
    faces: [roll, dice(3, PASS)],
  });
  expect(checksIn(chase, 'crash-check')).toMatchObject([{ vehicle: 'q', total: 10 + 10 - agility }]);
});

test('a hidden corner tests everyone, even after the other side has crashed', () => {
  const chase = play(duel({ stats: { currentAgility: 4 } }, { stats: { currentAgility: 0 } }), {
    faces: [20, 17, mildCrash(1, 2), PASS],
  });
  expect(targetsOf(chase)).toEqual([16, 20]);
  expect(chase.state.outcome).toBe('caught');
});

test.each([
  ['open', {}, 1],
  ['normal', {}, 1],
  ['normal', { conditionsEveryRound: true }, 2],
  ['close', {}, 2],
  ['scary', {}, 2],
])('two rounds in %s terrain with %o bring %i conditions rolls', (terrain, options, rolls) => {
  const second = rolls === 2 ? [CLEAR] : [];
  const { log } = play(duel({}, {}, { scene: { terrain }, options }), {
    rounds: 2,
    faces: [CLEAR, PASS, PASS, second, PASS, PASS],
  });
  expect(log.filter(({ type }) => type === 'roll')).toHaveLength(rolls);
});

test('conditions last one round', () => {
  expect(targetsOf(play(duel(), { rounds: 2, faces: [16, dice(4, PASS)] }))).toEqual([5, 5, 15, 15]);
});

test('off-road, every task is a level harder in a road vehicle only', () => {
  const scenario = duel(
    { crew: [{ weapon: 'rifle' }] },
    { stats: { locomotion: 'tracked' } },
    { scene: { offRoad: true } },
  );
  const chase = play(scenario, { faces: [CLEAR, 19, PASS, 20, 19, PASS], choices: ['shoot:p'] });
  expect(targetsOf(chase)).toEqual([15 - 5, 10 - 5, 10 - 10 + 5 - 15 - 15 - 5 - 5, 15, 10]);
});

test('conditions that the referee sets before a round replace its roll', () => {
  const chase = startChase(stocsLite, duel(), { dice: scriptedDice([]) });
  chase.apply('conditions', { roll: 15 });
  chase.answer({});
  expect(chase.prompt.options[0]).toMatchObject({ id: 'maintain', chance: 5 / 20 });
});

test('the procedure makes a corner’s crash checks', () => {
  expect(targetsOf(calc('conditions', {}, [19, PASS, PASS]), 'crash-check')).toEqual([5, 5]);
});

test.each([
  ['family-car', 'family-car', 14, 'a pedestrian'],
  ['aircraft', 'aircraft', 13, 'birds'],
  ['boat', 'boat', 11, 'rough water'],
  ['family-car', 'aircraft', 14, 'birds'],
  ['family-car', 'aircraft', 12, 'an obstacle or a squall'],
])('for a %s and a %s, conditions %i are %s', (quarry, pursuer, roll, met) => {
  const chase = startChase(stocsLite, duel({ kind: quarry }, { kind: pursuer }));
  const told = chase.apply('conditions', { roll }).find(({ key }) => key === 'conditions');
  expect(chase.text(told)).toContain(`→ ${met} (`);
});
