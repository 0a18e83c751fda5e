import { extendRuleset, scriptedDice, startChase } from '@chasekit/core';
import { checksIn, laws, optionIn, playScript, runScript, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { damageIn, duel, FAIL, FUMBLE, PASS, road, textsOf } from '../duel.fixture';
import nova, { createNova, standInCheck } from '../index';

const withRules = (rules, base = nova) => extendRuleset(base, { id: 'house', name: 'House', rules });
const doubled = (usual, ...given) => 2 * usual(...given);
const ones = (count) => Array(count).fill(1);
const story = (chase) => textsOf(chase).join('\n');

const INITIATIVE = [6, 5];
const TIGHT_TURN = [1, 4];
const CLEAR = { hazardFrequency: 0 };
const play = (ruleset, scenario, faces, choices = []) =>
  playScript(ruleset, scenario, { faces: [INITIATIVE, ...faces], choices, otherwise: ['hold', 'wait'] });

function firstTurn(ruleset, scenario, faces = []) {
  const chase = startChase(ruleset, scenario, { dice: scriptedDice([...INITIATIVE, ...faces]) });
  chase.answer({});
  return chase;
}

test('an accident’s dice and t# follow the rules, in play and in the procedure', () => {
  const gritty = withRules({ occupantDice: doubled, vehicleDice: doubled, accidentTarget: () => 6 });
  // At 100 km/h with a D3 of 1, the driver usually takes one die, and the vehicle two.
  const crash = [1, [6, 1], [6, 6, 6, 5]];
  const chase = play(gritty, road(), [TIGHT_TURN, FUMBLE, ...crash]);
  expect(vehicleIn(chase, 'q').stats.currentResilience).toBe(12 - 3);
  expect(story(chase)).toContain('Damage to Q at t# 6 (base 6, armor 0) → 6 6 6 5: 3 points');
  const run = runScript(gritty, duel(), { procedure: 'accident', input: {}, faces: crash });
  expect(run.result).toEqual({ resilience: 12 - 3 });
  for (const told of [chase, run]) expect(damageIn(told).map(([dice]) => dice)).toEqual([2, 4]);
});

test('a ram’s dice and t# follow the rules, in play and in the procedure', () => {
  const gritty = withRules({ ramDice: doubled, ramTarget: (usual, size) => usual(size) + 2 });
  const scenario = duel({}, { gap: 0 }, CLEAR);
  // At 100 km/h with a D3 of 1, it is usually three dice at t# 4, against armor that is 2 worse.
  const ram = [PASS, 1, [4, 4, 4, 4, 3, 3], PASS, PASS];
  const chase = play(gritty, scenario, ram, ['ram:p']);
  expect(vehicleIn(chase, 'p').stats.currentResilience).toBe(12 - 4);
  expect(story(chase)).toContain('Damage to P at t# 4 (base 6, armor −2) → 4 4 4 4 3 3: 4 points');
  const run = runScript(gritty, scenario, { procedure: 'ram', input: { vehicle: 'q', target: 'p' }, faces: ram });
  expect(run.result).toEqual({ hit: true, dealt: 4 });
});

test('a changed row of the system damage table is what the log tells, and what happens', () => {
  const house = withRules({ systemDamage: (usual, roll) => (roll === 1 ? 'severe' : usual(roll)) });
  const chase = startChase(house, duel(), { dice: scriptedDice([1]) });
  chase.apply('system-damage', { vehicle: 'q' });
  expect(story(chase)).toContain('Q, hit to the engine: 1d6 → 1: severe damage');
  expect(vehicleIn(chase, 'q').stats.currentSpeed).toBe(180 / 4);
});

test('a changed row of the hazard table is what the prompt names, and what is rolled for', () => {
  const oil = { name: 'an oil slick', difficulty: 'hard' };
  const house = withRules({ hazard: (usual, roll) => (roll === 1 ? oil : usual(roll)) });
  const chase = firstTurn(house, road(), [1, 1]);
  expect(chase.prompt.text).toContain('what do you do about an oil slick?');
  expect(optionIn(chase, 'hold').chance).toBeCloseTo(1 - (4 / 6) ** 3, 12);
  expect(checksIn(play(house, road(), [[1, 1], PASS, PASS]))[0].total).toBe(5);
});

test.each([
  ['speedPenalty', 'accelerate', () => 1, 4 + 1],
  ['accelerationPenalty', 'floor-it', doubled, 4 + 2 + 2],
  ['checkTarget', 'hold', (usual, difficulty) => usual(difficulty) + 2, 4 + 2],
])('%s changes the chance of %s, and the t# that is rolled for', (rule, option, change, target) => {
  const house = withRules({ [rule]: change });
  const chance = target === 8 ? (1 / 6) ** 3 : 1 - ((target - 1) / 6) ** 3;
  expect(optionIn(firstTurn(house, road(), TIGHT_TURN), option).chance).toBeCloseTo(chance, 12);
  expect(checksIn(play(house, road(), [TIGHT_TURN, PASS, PASS], [option]))[0].total).toBe(target);
});

test('a shot’s penalty changes its chance, its t# in play, and that of the procedure', () => {
  const house = withRules({ movingTargetPenalty: doubled });
  const scenario = duel({ crew: [{ weapon: 'rifle' }] }, {}, CLEAR);
  expect(optionIn(firstTurn(house, scenario), 'shoot:p').chance).toBeCloseTo(16 / 216, 12);
  expect(story(play(house, scenario, [FAIL], ['shoot:p']))).toContain('moving target 2 = t# 7');
  expect(checksIn(runScript(house, scenario, { procedure: 'shot', input: {}, faces: FAIL }))[0].total).toBe(4 + 1 + 2);
});

test('impairment bounds a vehicle’s speed from the start, and shows in its badge', () => {
  const house = withRules({ impairment: (usual, damage) => ({ ...usual(damage), loss: 60 }) });
  const chase = startChase(house, duel({ stats: { systemDamage: [{ damage: 'moderate' }] } }));
  expect(chase.view.vehicles[0].badges).toContain('72 km/h, above its cruise speed of 40');
});

test('the log tells an initiative that is no sum', () => {
  const chase = firstTurn(withRules({ initiative: doubled }), duel({}, {}, CLEAR));
  expect(story(chase)).toContain('initiative: Reaction 2 and D6 6 give 16');
});

test('damage follows a changed checkRoll, and the log then tells of no cancelled success', () => {
  const everyDie = (_, dice, __, draw) => ({ successes: draw(dice).length, critical: false });
  const chase = startChase(withRules({ checkRoll: everyDie }), duel(), { dice: scriptedDice([6, 1]) });
  chase.apply('damage', { vehicle: 'q', amount: 2, damageTarget: 7 });
  expect(story(chase)).toMatch(/6 1: 2 points$/m);
});

test('a check of one’s own has rules of its own, and may use `this`', () => {
  const custom = createNova({
    targets: { easy: 2, average: 3, hard: 4 },
    lowestTarget: 1,
    roll(dice, _, draw) {
      return { successes: draw(dice).filter((face) => face === this.lowestTarget).length, critical: false };
    },
  });
  expect(custom.rules).not.toBe(createNova(standInCheck).rules);
  expect([custom.rules.checkTarget('hard'), nova.rules.checkTarget('hard')]).toEqual([4, 5]);
  const run = runScript(withRules({ vehicleDice: doubled }, custom), duel(), {
    procedure: 'accident',
    input: {},
    faces: [1, 2, ones(4)],
  });
  expect(run.result).toEqual({ resilience: 12 - 4 });
});

describe.each([
  ['doubled', (figure) => 2 * figure],
  ['halved', (figure) => figure / 2],
  ['zero', () => 0],
])('with every figure %s', (_, change) => {
  const changed = (result) => {
    if (typeof result === 'number') return change(result);
    if (Array.isArray(result)) return result.map(changed);
    if (typeof result !== 'object') return result;
    return Object.fromEntries(Object.entries(result).map(([field, value]) => [field, changed(value)]));
  };
  // These two must change together, or the chances shown are false.
  const names = Object.keys(nova.rules).filter((name) => name !== 'checkRoll' && name !== 'checkOdds');
  const house = withRules(
    Object.fromEntries(names.map((name) => [name, (usual, ...given) => changed(usual(...given))])),
  );
  const soundness = laws(house, { runs: 10 }).filter(({ name }) =>
    /chase ends|invariants|its schemas|add up/.test(name),
  );
  for (const law of soundness) test(law.name, law.check);
});
