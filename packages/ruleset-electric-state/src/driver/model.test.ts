import { extendRuleset, scriptedDice, simulate, startChase } from '@chasekit/core';
import { expect, test } from 'vitest';
import { dice, duel } from '../duel.fixture';
import electricState from '../index';
import { courseOf, outlookOf } from './outlook';
import { profileOf } from './profile';

/** The model counts damage as a chance of being put out, and overrates gunfire. Luck in 3,000 runs is under 0.02. */
const MARGIN = 0.1;
/** What a house rule changes, it predicts more nearly. */
const MARGIN_OF_CHANGE = 0.05;

/** The chance of escape at the quarry's first action, after a chase roll with no 6: by the model, and by the rules. */
function escapeChances(ruleset, scenario) {
  const chase = startChase(ruleset, { goal: { round: 8 }, ...scenario }, { dice: scriptedDice(dice(60)) });
  chase.answer({});
  const { state } = chase;
  const [quarry, pursuer] = state.vehicles.map((car) => profileOf(ruleset.rules, car));
  const positions = outlookOf(ruleset.rules, courseOf({ state, table: ruleset }), quarry, pursuer);
  const played = simulate(ruleset, chase, { runs: 3_000, seed: 1 }).outcomes.escaped.share;
  return { predicted: positions[state.vehicles[1].gap].opening, played };
}

const ACE = { crew: [{ skill: 'ace' }] };
const ARMED = { crew: [{}, { weapon: 'rifle' }] };

test.each([
  ['two cars', duel()],
  ['two cars at Engaged', duel({}, { gap: 0 })],
  ['two cars at Extreme', duel({}, { gap: 4 })],
  ['an ace after a car', duel({}, ACE)],
  ['a car after an ace', duel(ACE, { gap: 1 })],
  ['a truck after a motorcycle', duel({ kind: 'motorcycle' }, { kind: 'truck', gap: 0 })],
  ['a motorcycle after a truck', duel({ kind: 'truck' }, { kind: 'motorcycle', gap: 1 })],
  ['a gunner after a car', duel({}, ARMED)],
  ['two cars on a tight road', duel({}, {}, { road: 'tight' })],
  ['two cars before a cordon', duel({}, {}, { goal: { round: 4, outcome: 'caught' } })],
])('the model’s chance of escape agrees with simulate for %s', (_, scenario) => {
  const { predicted, played } = escapeChances(electricState, scenario);
  expect(Math.abs(predicted - played)).toBeLessThan(MARGIN);
});

test.each([
  ['rams deal double', { rules: { ramDamage: (usual, ...given) => 2 * usual(...given) } }],
  ['every accident is a tumble', { rules: { accident: (usual, table) => usual(table, 6) } }],
  [
    'a tie gains the quarry a range',
    { rules: { rangeAfter: (usual, range, own, theirs) => usual(range, own + Number(own === theirs), theirs) } },
  ],
  ['nobody can ram or cut off', { actions: { ram: null, 'cut-off': null } }],
])('it follows a house rule by which %s', (_, houseRule) => {
  const house = extendRuleset(electricState, { id: 'house', name: 'House', ...houseRule });
  const scenario = duel({}, { gap: 0 });
  const usual = escapeChances(electricState, scenario);
  const { predicted, played } = escapeChances(house, scenario);
  const change = played - usual.played;
  expect(Math.abs(change)).toBeGreaterThan(2 * MARGIN_OF_CHANGE);
  expect(Math.abs(predicted - usual.predicted - change)).toBeLessThan(MARGIN_OF_CHANGE);
});

test.each([
  ['a gunner in the pursuer', duel({}, ARMED), -1],
  ['a gunner in the quarry', duel(ARMED), 1],
  ['a passenger who can only help the quarry’s driver', duel({ crew: [{}, { player: true }] }), 1],
])('the model counts %s', (_, scenario, direction) => {
  const predictedFor = (one) => {
    const { state } = startChase(electricState, one);
    const [quarry, pursuer] = state.vehicles.map((car) => profileOf(electricState.rules, car));
    const course = courseOf({ state, table: electricState });
    return outlookOf(electricState.rules, course, quarry, pursuer)[1].opening;
  };
  expect(direction * (predictedFor(scenario) - predictedFor(duel()))).toBeGreaterThan(0.01);
});
