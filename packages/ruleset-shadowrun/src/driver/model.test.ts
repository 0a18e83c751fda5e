import { seededDice, simulate, startChase } from '@chasekit/core';
import { expect, test } from 'vitest';
import { at, doubled, driver, duel, withHouseRule } from '../duel.fixture';
import shadowrun from '../index';
import { manoeuvreWorth } from './choices';
import { duelsOf } from './outlook';

/** The model knows only some gaps and speeds, and mixes those for the rest. Luck in 3,000 runs is under 0.02. */
const MARGIN = 0.06;
/** It leaves out that damage adds up, and so underrates gunfire. */
const MARGIN_WITH_GUNS = 0.11;
/** What a house rule changes, it predicts more nearly. */
const MARGIN_OF_CHANGE = 0.05;

/** The chance of escape that the driver sees in its best option, at the first turn of a chase. */
function predictedEscape(ruleset, scenario) {
  let escapes: number | undefined;
  function pickManoeuvre(open) {
    const { move } = open[0];
    const duels = duelsOf(move, move.vehicle);
    const wins = Math.max(...open.map((option) => manoeuvreWorth(duels, option)));
    escapes = move.vehicle.side === 'quarry' ? wins : 1 - wins;
  }
  const watched = { ...ruleset, driver: { ...ruleset.driver, pickManoeuvre } };
  const chase = startChase(watched, scenario, { dice: seededDice(1) });
  chase.answer({});
  chase.suggest();
  return escapes;
}

/** The chance of escape by the model and by the rules, with a goal at round 8 unless the scenario has its own. */
function escapeChances(ruleset, given) {
  const scenario = { goal: { round: 8 }, ...given };
  const played = simulate(ruleset, scenario, { runs: 3_000, seed: 1 }).outcomes.escaped.share;
  return { predicted: predictedEscape(ruleset, scenario), played };
}

const cordonAt = (round) => ({ goal: { round, outcome: 'caught' } });
const RIFLE = { weapon: 'rifle' };
const HEAVIER = { weapon: { damage: '8S' } };

test.each([
  ['two cars with no goal', duel({}, {}, { goal: undefined }), MARGIN],
  ['two cars at gap 0', duel({}, { gap: 0 }), MARGIN],
  ['two cars out of sight', duel({}, { gap: 130 }), MARGIN],
  ['an ace after a car', duel({}, { crew: [{ skill: 'ace' }] }), MARGIN],
  ['a sports car after a car', duel({}, { kind: 'sports-car' }), MARGIN],
  ['a truck after a motorcycle', duel({ kind: 'motorcycle' }, { kind: 'truck', gap: 0 }), MARGIN],
  ['a car with a passenger to assist', duel({ crew: [{}, { player: true }] }), MARGIN],
  ['a damaged car with a wounded driver', duel({ ...at(60, { damage: 3 }), ...driver({ wounds: 3 }) }), MARGIN],
  ['two cars in oncoming traffic', duel({}, {}, { scene: { traffic: 'light', oncoming: true } }), MARGIN],
  ['two cars over their rating on ice', duel(at(120), at(120), { scene: { weather: 'ice' } }), MARGIN],
  ['two cars before a cordon', duel({}, {}, cordonAt(5)), MARGIN],
  ['a car after a boat', duel({ kind: 'boat' }, {}, cordonAt(6)), MARGIN],
  ['a gunner after a car', duel({}, { crew: [{}, RIFLE] }), MARGIN_WITH_GUNS],
  ['an armed driver after a car', duel({}, { crew: [RIFLE] }), MARGIN_WITH_GUNS],
  ['a gunner with a heavier gun', duel({}, { crew: [{}, HEAVIER] }), MARGIN_WITH_GUNS],
  ['a driver with a heavier gun', duel({}, { crew: [HEAVIER] }), MARGIN_WITH_GUNS],
])('the model’s chance of escape agrees with simulate for %s', (_, scenario, margin) => {
  const { predicted, played } = escapeChances(shadowrun, scenario);
  expect(Math.abs(predicted - played)).toBeLessThan(margin);
});

/** Any hit of this gun wrecks this vehicle. */
const CANNON = { weapon: { damage: '20D' } };
const WRECKABLE = at(50, { body: 0, damage: 6 });
const LAST_ROUND = { goal: { round: 1 } };

test.each([
  [
    'surviving TN 15 in traffic, or else a crash test at TN 4',
    duel({}, {}, { ...LAST_ROUND, scene: { traffic: 'heavy', oncoming: true } }),
    1 - (53 / 54) ** 4 * (1 / 2) ** 4,
  ],
  [
    'a sensor die failing against Signature 2 and the mean of 2 successes',
    duel({}, { gap: 130 }, cordonAt(1)),
    (2 + 2 - 1) / 6,
  ],
  [
    'a shot missing at TN 9, less 1 for Aim Car',
    duel(WRECKABLE, { ...at(50, { aim: 1, aimedAt: 'q' }), crew: [{ ...CANNON, stats: { reaction: 5 } }] }, LAST_ROUND),
    (31 / 36) ** 4,
  ],
])('in the last round, the chance of escape is exactly that of %s', (_, scenario, chance) => {
  expect(predictedEscape(shadowrun, scenario)).toBeCloseTo(chance, 3);
});

const easyPositioning = (usual, manoeuvre) => (manoeuvre === 'position' ? 0 : usual(manoeuvre));

test.each([
  ['rams are Deadly', { rules: { ramDamage: () => ({ power: 9, level: 'deadly' }) } }, duel({}, { gap: 0 })],
  ['Positioning is easy', { rules: { manoeuvreModifier: easyPositioning } }, duel()],
  ['every round needs a roll', { rules: { needsRoll: () => true } }, duel({}, {}, cordonAt(5))],
  ['ice is twice as bad', { rules: { weatherModifier: doubled } }, duel({}, { gap: 0 }, { scene: { weather: 'ice' } })],
  ['nobody can ram', { actions: { 'ram-front': null, 'ram-side': null, 'ram-rear': null } }, duel()],
  ['nobody can accelerate', { actions: { accelerate: null } }, duel({}, { kind: 'sports-car' })],
  ['nobody can shoot', { actions: { shoot: null } }, duel({}, { crew: [{}, HEAVIER] })],
])('it follows a house rule by which %s', (_, houseRule, scenario) => {
  const usual = escapeChances(shadowrun, scenario);
  const { predicted, played } = escapeChances(withHouseRule(houseRule), scenario);
  const change = played - usual.played;
  expect(Math.abs(change)).toBeGreaterThan(2 * MARGIN_OF_CHANGE);
  expect(Math.abs(predicted - usual.predicted - change)).toBeLessThan(MARGIN_OF_CHANGE);
});
