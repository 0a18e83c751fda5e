import { describeEvent, extendRuleset, runProcedure, scriptedDice, startChase } from '@chasekit/core';
import { optionIn, playScript, runScript, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { dice, duel, STANDOFF } from '../duel.fixture';
import electricState from '../index';

const withRules = (rules) => extendRuleset(electricState, { id: 'house', name: 'House', rules });
const doubled = (usual, ...given) => 2 * usual(...given);
const story = (chase) => chase.log.map((event) => chase.text(event)).join('\n');
const otherwise = ['keep', 'stand-tall', 'wait'];

test('ramDamage is what a ram deals to its target, in play and in the procedure, and the log shows it', () => {
  const gritty = withRules({ ramDamage: doubled });
  const scenario = duel({ stats: { hull: 20, armor: 0 } }, { gap: 0, stats: { hull: 6, armor: 10 } });
  const ram = [dice(5, 2), dice(10, 10)];
  const chase = playScript(gritty, scenario, { faces: [STANDOFF, ...ram], choices: ['ram:q'], otherwise });
  expect(vehicleIn(chase, 'q').stats.currentHull).toBe(20 - 2 * (3 + 1));
  expect(story(chase)).toContain('P rammed Q for 8 damage, and took 10');
  const input = { vehicle: 'p', target: 'q' };
  expect(runScript(gritty, scenario, { procedure: 'ram', input, faces: ram }).result).toEqual({ dealt: 8 });
});

test('a changed row of the accident table is what the log tells, and what happens', () => {
  const ditch = { name: 'Into the ditch', effect: 'flip' };
  const house = withRules({ accident: (usual, table, row) => (row === 1 ? ditch : usual(table, row)) });
  const chase = playScript(house, duel(), { faces: [STANDOFF, dice(5), 1], choices: ['stunt'], otherwise });
  expect(story(chase)).toContain('Q, accident: 1 → Into the ditch (stuck until set upright)');
  expect(vehicleIn(chase, 'q').stats).toMatchObject({ flipped: true, skidding: false });
});

test.each([
  ['skidDice', [1], '−4 dice for all aboard'],
  ['blowoutLoss', [3], '−2 Maneuverability'],
  ['collisionDamage', [4, dice(4, 4)], '6 damage, from its Speed'],
  ['tumbleDamage', [6, dice(3, 3)], 'braces against 6 damage'],
  ['spinModifier', [2, dice(5), 1], 'accident: 1 + 4 → Flip'],
])('the log of an accident shows a doubled %s', (rule, faces, line) => {
  const chase = startChase(withRules({ [rule]: doubled }), duel(), { dice: scriptedDice(faces.flat()) });
  chase.apply('accident', { vehicle: 'q' });
  expect(story(chase)).toContain(line);
});

test('an option’s chance follows a rule', () => {
  const scenario = duel({ crew: [{ weapon: { bonus: 2 } }] });
  const chase = startChase(withRules({ notManeuveringDice: () => 0 }), scenario, { dice: scriptedDice(STANDOFF) });
  chase.answer({});
  expect(optionIn(chase, 'shoot:p').chance).toBeCloseTo(1 - (5 / 6) ** (3 + 2));
});

test('a component table with no row that fits the vehicle does no more harm', () => {
  const house = withRules({ componentDamage: () => 'weapon-disabled' });
  const run = runScript(house, duel(), { procedure: 'damage', input: { vehicle: 'q', amount: 3 }, faces: dice(4) });
  expect(vehicleIn(run, 'q')).toMatchObject({ status: 'running', stats: { currentHull: 3, componentHits: 1 } });
});

test('the log says what Armor has stopped under a house rule, and an unknown effect is named', () => {
  const run = (rules, procedure, input, faces) =>
    runProcedure(withRules(rules), procedure, input, { dice: scriptedDice(faces) });
  const { log } = run({ damageAfterArmor: (_, damage) => damage }, 'damage', { amount: 2 }, [6, 3, 3, 3]);
  expect(log.map((event) => describeEvent(electricState, event))).toContain(
    'Quarry, Armor: 6 3 3 3 → 0 damage stopped',
  );
  expect(() => run({ accident: () => ({ name: 'Ditch', effect: 'flipp' }) }, 'accident', {}, [1])).toThrow('"flipp"');
});
