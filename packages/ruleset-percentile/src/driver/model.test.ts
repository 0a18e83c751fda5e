import { extendRuleset, simulate, startChase } from '@chasekit/core';
import { expect, test } from 'vitest';
import { duel } from '../duel.fixture';
import percentile from '../index';
import { courseOf } from './duel';
import { plansOf } from './maneuvers';
import { outlookOf } from './outlook';

/** The model counts damage as a chance of being put out. Luck in 4,000 runs is under 0.02. */
const MARGIN = 0.05;
/** Of the gunfire to come, it makes only a rough guess. */
const MARGIN_WITH_GUNS = 0.15;
/** One maneuver that does no damage, it predicts all but exactly. */
const MARGIN_OF_MANEUVER = 0.015;
const RUNS = { runs: 4_000, seed: 1 };

const houseRuled = (houseRule) => extendRuleset(percentile, { id: 'house', name: 'House', ...houseRule });

function firstOutlook(ruleset, scenario) {
  const chase = startChase(ruleset, scenario);
  chase.answer({});
  const play = { state: chase.state, table: ruleset };
  const [quarry, pursuer] = chase.state.vehicles;
  return outlookOf(play, courseOf(play), quarry, pursuer);
}

/** The chance of escape at the quarry's first turn: by the model, and by the rules. */
const escapeChances = (ruleset, scenario) => ({
  predicted: firstOutlook(ruleset, scenario).quarry.before(scenario.vehicles[1].gap),
  played: simulate(ruleset, scenario, RUNS).outcomes.escaped.share,
});

const ACE = { crew: [{ skill: 'ace' }] };
const armed = (weapon) => ({ crew: [{}, { weapon }] });
const halting = (segmentsLeft) => ({ stats: { engineCrippled: true, segmentsLeft } });

test.each([
  ['two cars', duel({}, { gap: 5 }), MARGIN],
  ['two cars that are level', duel({}, { gap: 0 }), MARGIN],
  ['a pursuer that is ahead', duel({}, { gap: -3 }), MARGIN],
  ['an ace after a car', duel({}, { ...ACE, gap: 5 }), MARGIN],
  ['a truck after a motorcycle', duel({ kind: 'motorcycle' }, { kind: 'truck', gap: 1 }), MARGIN],
  ['a motorcycle after a truck', duel({ kind: 'truck' }, { kind: 'motorcycle', gap: 1 }), MARGIN],
  ['two cars on a tight road', duel({}, { gap: 2 }, { road: 'tight' }), MARGIN],
  ['two cars near the goal', duel({}, { gap: 1 }, { goal: { round: 3 } }), MARGIN],
  ['a boat before a cordon', duel({ kind: 'boat' }, { gap: 5 }, { goal: { round: 8, outcome: 'caught' } }), MARGIN],
  ['a quarry with a crippled engine', duel(halting(4), { gap: 7 }), MARGIN],
  ['a pursuer with a crippled engine', duel({}, { ...halting(2), gap: 1 }), MARGIN],
  ['a gunner after a car', duel({}, { ...armed('pistol'), gap: 2 }), MARGIN_WITH_GUNS],
  ['a car after a gunner', duel(armed('pistol'), { gap: 2 }), MARGIN_WITH_GUNS],
])('the model’s chance of escape agrees with simulate for %s', (_, scenario, margin) => {
  const { predicted, played } = escapeChances(percentile, scenario);
  expect(Math.abs(predicted - played)).toBeLessThan(margin);
});

test.each([
  ['rams hurt the rammer tenfold', { rules: { ramRecoil: (usual, ...given) => 10 * usual(...given) } }],
  ['every success is a critical', { rules: { highestCritical: (_, chance) => chance } }],
  ['a lead of 5 escapes', { rules: { escapeDistance: () => 5 } }],
  ['a turn is all but impossible to follow', { rules: { followModifier: () => -100 } }],
  ['nobody can ram', { actions: { 'rear-end': null, sideswipe: null } }],
])('it follows a house rule by which %s', (_, houseRule) => {
  const scenario = duel({}, { gap: 2 });
  const { predicted, played } = escapeChances(houseRuled(houseRule), scenario);
  expect(Math.abs(predicted - played)).toBeLessThan(MARGIN);
  expect(Math.abs(firstOutlook(percentile, scenario).quarry.before(2) - played)).toBeGreaterThan(2 * MARGIN);
});

/** One side makes one maneuver, and the other waits. Crashes do no damage, and criticals are common. */
const drill = (side, id) =>
  houseRuled({
    rules: { crashDice: () => ({ dice: 0, sides: 6 }), highestCritical: () => 15 },
    actions: {
      [id]: (usual) => ({ ...usual, suggest: ({ vehicle }) => vehicle.side === side }),
      wait: (usual) => ({ ...usual, suggest: () => true }),
    },
  });

const worthOfGap = (gap) => 0.3 + gap / 15;

function worthOfEnd({ vehicles: [quarry, pursuer] }) {
  if (quarry.status === 'stopped') return 0;
  return pursuer.status === 'stopped' ? 1 : worthOfGap(pursuer.gap);
}

test.each([
  ['quarry', 'speed-up', 1],
  ['pursuer', 'pedal-down', 5],
  ['quarry', 'sudden-turn', 1],
  ['quarry', 'bootlegger', 1],
  ['quarry', 'rear-end', -1],
  ['pursuer', 'rear-end', 1],
  ['pursuer', 'sideswipe', 0],
  ['pursuer', 'roadblock', -1],
])('it knows where the %s’s %s leads', (side, id, gap) => {
  const ruleset = drill(side, id);
  const scenario = duel({ crew: [{ skill: 'expert' }] }, { gap }, { road: 'tight', goal: { round: 1 } });
  const { duel: model } = firstOutlook(ruleset, scenario);
  const { event } = plansOf(model, model[side]).find((plan) => plan.id === id);
  let total = 0;
  simulate(ruleset, scenario, { ...RUNS, each: (state) => (total += worthOfEnd(state)) });
  expect(Math.abs(event(worthOfGap)(gap) - total / RUNS.runs)).toBeLessThan(MARGIN_OF_MANEUVER);
});
