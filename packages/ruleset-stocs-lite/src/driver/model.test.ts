import { extendRuleset, simulate, startChase } from '@chasekit/core';
import { duel as plainDuel } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import stocsLite from '../index';
import { packAround } from './pack';
import { viewOf } from './view';

/** The model's error, and the luck of 3,000 runs, which is under 0.02. */
const MARGIN = 0.06;
/** It takes a long move or a distant goal as an even chance each round, and so misjudges these more. */
const MARGIN_OF_LONG_WAITS = 0.11;
/** Of the change that a house rule makes. */
const MARGIN_OF_CHANGE = 0.04;

/** The chance of escape as a chase begins: by the model, and by the rules. */
function escapeChances(ruleset, scenario) {
  const { state } = startChase(ruleset, scenario);
  const [quarry, pursuer] = state.vehicles;
  const table = { ...ruleset, escortsOf: () => [], opponentsOf: (car) => [car === quarry ? pursuer : quarry] };
  // A round begins where the pursuer's turn has ended.
  const predicted = 1 - viewOf({ state, table }, pursuer, quarry).kept;
  return { predicted, played: simulate(ruleset, scenario, { runs: 3_000, seed: 1 }).outcomes.escaped.share };
}

/** A written current Agility earns no setting-off bonus, which the model leaves out. */
const at = (currentAgility, spec) => ({ stats: { currentAgility }, ...spec });
const duel = (quarry, pursuer, rest) => plainDuel(at(5, quarry), at(5, pursuer), rest);

const GUNNER = { crew: [{}, { weapon: 'rifle', skill: 'ace' }] };
const SPORTS_CAR = duel({ kind: 'sports-car' });
const TRUCK_ALONGSIDE = duel({ kind: 'motorcycle' }, { kind: 'truck', gap: 1 });

test.each([
  ['two cars', duel(), MARGIN],
  ['two cars flat out', duel(at(15), at(15)), MARGIN],
  ['a slow car after a fast one', duel(at(15)), MARGIN],
  ['a novice after a car', duel({}, { crew: [{ skill: 'novice' }] }), MARGIN],
  ['a car after a sports car', SPORTS_CAR, MARGIN],
  ['a truck alongside a motorcycle', TRUCK_ALONGSIDE, MARGIN],
  ['a motorcycle alongside a truck', duel({ kind: 'truck' }, { kind: 'motorcycle', gap: 1 }), MARGIN],
  ['a car after a gunner', duel(GUNNER, { gap: 2 }), MARGIN],
  ['two cars in Scary terrain', duel({}, {}, { scene: { terrain: 'scary' } }), MARGIN],
  ['two cars near a goal', duel({}, {}, { goal: { round: 4 } }), MARGIN],
  ['two cars near a cordon', duel({}, {}, { goal: { round: 4, outcome: 'caught' } }), MARGIN],
  ['two cars at range 5', duel({}, { gap: 5 }), MARGIN_OF_LONG_WAITS],
  ['two cars far from a cordon', duel({}, {}, { goal: { round: 8, outcome: 'caught' } }), MARGIN_OF_LONG_WAITS],
])('the model’s chance of escape agrees with simulate for %s', (_, scenario, margin) => {
  const { predicted, played } = escapeChances(stocsLite, scenario);
  expect(Math.abs(predicted - played)).toBeLessThan(margin);
});

test.each([
  ['speed gives no bonus', SPORTS_CAR, { rules: { speedBonus: () => 0 } }],
  ['every move takes one round', duel({}, { gap: 4 }), { rules: { moveRounds: () => 1 } }],
  [
    'pedestrians throng the quarry’s way',
    duel(),
    { rules: { conditions: (usual, roll) => usual(roll <= 10 ? 13 : roll) } },
  ],
  ['rams roll four times the dice', TRUCK_ALONGSIDE, { rules: { ramDice: (usual, ...given) => 4 * usual(...given) } }],
  ['nobody can move a band', TRUCK_ALONGSIDE, { actions: { 'move-band': null } }],
])('it follows a house rule by which %s', (_, scenario, houseRule) => {
  const usual = escapeChances(stocsLite, scenario);
  const { predicted, played } = escapeChances(
    extendRuleset(stocsLite, { id: 'house', name: 'House', ...houseRule }),
    scenario,
  );
  const change = played - usual.played;
  expect(Math.abs(change)).toBeGreaterThan(2 * MARGIN_OF_CHANGE);
  expect(Math.abs(predicted - usual.predicted - change)).toBeLessThan(MARGIN_OF_CHANGE);
});

test.each([
  ['a better driver', 'ace', 2],
  ['a worse one', 'novice', 1],
])('behind a pursuer at range 2, %s is rolled against only where the rules say', (_, skill, band) => {
  const vehicles = [...duel({}, { gap: 2 }).vehicles, { id: 'b', side: 'pursuer', gap: 3, crew: [{ skill }] }];
  const { state } = startChase(stocsLite, { vehicles });
  const [quarry, ...pursuers] = state.vehicles;
  const table = { ...stocsLite, escortsOf: () => [], opponentsOf: () => pursuers };
  expect(packAround({ state, table }, undefined, pursuers[1], quarry).unscreenedTo).toBe(band);
});
