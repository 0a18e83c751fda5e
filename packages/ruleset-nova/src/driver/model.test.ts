import { extendRuleset, simulate } from '@chasekit/core';
import { describe, expect, test } from 'vitest';
import { duel } from '../duel.fixture';
import nova from '../index';
import { motionOf } from '../rules/control';
import { chanceAfter, viewsOf } from './view';

/** Luck in this many runs is under 0.02. */
const RUNS = { runs: 3_000, seed: 1 };
/** One round's hazard, movement and cut-off are worked out exactly. */
const MARGIN_OF_A_ROUND = 0.02;
/** Later rounds are worked out on a grid of gaps and speeds. */
const MARGIN = 0.05;
/** The model is rougher about gunfire, about help, and about gaps near 0 or the escape distance. */
const WIDE_MARGIN = 0.1;

/** A chase that ends after some rounds, in which the quarry acts first, as the model takes it to. */
const lasting = (round, scenario) => ({
  ...scenario,
  goal: { ...scenario.goal, round },
  vehicles: scenario.vehicles.map((car, place) => ({ ...car, stats: { ...car.stats, initiative: 9 - place } })),
});

/** What one side makes of its view of the duel, at its driver's first turn. */
function readFirstView(ruleset, scenario, side, read) {
  const readings = [];
  const pickDriving = (play, round, car, open) => {
    if (car.side === side) readings.push(read(viewsOf(play, round, car)[0], car));
    return open[0];
  };
  simulate({ ...ruleset, driver: { ...ruleset.driver, pickDriving } }, { ...scenario, roundLimit: 1 }, { runs: 1 });
  return readings[0];
}

/** The model's chance of escape from the first pursuer in a chase of some rounds. */
const predictedFor = (ruleset, scenario, rounds) =>
  // In the first round of a chase that is one longer, the outlook is for so many.
  readFirstView(ruleset, lasting(rounds + 1, scenario), 'quarry', ({ outlook, gap, opponent }, quarry) => {
    outlook.wins = 0;
    outlook.goesOn(1, gap, quarry.stats.currentSpeed, opponent.stats.currentSpeed);
    return outlook.wins;
  });

/** The chance of escape in a chase of eight rounds: by the model, and by the rules. */
function escapeChances(ruleset, scenario) {
  const predicted = predictedFor(ruleset, scenario, 8);
  return { predicted, played: simulate(ruleset, lasting(8, scenario), RUNS).outcomes.escaped.share };
}

const ACE = { crew: [{ skill: 'ace' }] };
const ARMED = { crew: [{}, { weapon: 'rifle' }] };

test.each([
  ['two cars', MARGIN, duel()],
  ['two cars on a tight road', MARGIN, { ...duel(), road: 'tight' }],
  ['a car after an ace', MARGIN, duel(ACE)],
  ['a sports car after a car', MARGIN, duel({}, { kind: 'sports-car' })],
  ['the same with no hazards', MARGIN, duel({}, { kind: 'sports-car' }, { hazardFrequency: 0 })],
  ['a motorcycle after a truck', MARGIN, duel({ kind: 'truck' }, { kind: 'motorcycle' })],
  ['a truck alongside a motorcycle', MARGIN, duel({ kind: 'motorcycle' }, { kind: 'truck', gap: 0 })],
  ['an aircraft after a car', MARGIN, duel({}, { kind: 'aircraft' })],
  ['two cars alongside', WIDE_MARGIN, duel({}, { gap: 0 })],
  ['two cars before a cordon', WIDE_MARGIN, { ...duel(), goal: { outcome: 'caught' } }],
  ['a gunner after a car', WIDE_MARGIN, duel({}, ARMED)],
  ['a car after a gunner', WIDE_MARGIN, duel(ARMED)],
  ['a car after one with a helper', WIDE_MARGIN, duel({ crew: [{}, { player: true }] })],
])('the model’s chance of escape for %s is within %d of simulate', (_, margin, scenario) => {
  const { predicted, played } = escapeChances(nova, scenario);
  expect(Math.abs(predicted - played)).toBeLessThan(margin);
});

test.each([
  ['speeding costs nothing', { rules: { speedPenalty: () => 0 } }],
  ['every hazard is hard', { rules: { hazard: (usual) => usual(6) } }],
  ['speed helps to avoid an accident', { rules: { avoidancePenalty: () => -3 } }],
  ['nobody can speed up', { actions: { accelerate: null, 'floor-it': null } }],
])('it follows a house rule by which %s', (_, houseRule) => {
  const house = extendRuleset(nova, { id: 'house', name: 'House', ...houseRule });
  const { predicted, played } = escapeChances(house, duel());
  // The house rule makes more difference than the model may be out by.
  expect(played - escapeChances(nova, duel()).played).toBeGreaterThan(MARGIN);
  expect(Math.abs(predicted - played)).toBeLessThan(MARGIN);
});

test('where only gunfire can save a quarry, each of two pursuers takes half of it', () => {
  const alone = { ...duel(ARMED, { gap: 56 }, { hazardFrequency: 0 }), goal: { outcome: 'caught' } };
  const pack = { ...alone, vehicles: [...alone.vehicles, { id: 'p2', side: 'pursuer' }] };
  const againstOne = predictedFor(nova, alone, 1);
  expect(againstOne).toBeGreaterThan(0.1);
  expect(predictedFor(nova, pack, 1)).toBeCloseTo(againstOne / 2, 6);
});

describe('in a last round in which both hold their speed, the model is exact', () => {
  const at = (currentSpeed, rest) => ({ ...rest, stats: { currentSpeed } });
  const always = (difficulty) => ({ hazardFrequency: 6, hazardTable: [{ name: 'Bend', difficulty }] });

  test.each([
    ['at a hazard above cruise speed', 'escaped', duel(at(130), at(130), always('easy'))],
    ['where a slip brings a cut-off', 'escaped', duel(at(100), at(100, { gap: 10 }), always('hard'))],
    ['where only both leads together lose the trail', 'caught', duel(at(100), at(100, { gap: 130 }), always('hard'))],
    ['at the edge of the escape distance', 'caught', duel(at(100), at(100, { gap: 150 }), always('hard'))],
    [
      'when a motorcycle cuts off a van',
      'caught',
      duel({ kind: 'van' }, { kind: 'motorcycle', gap: 0 }, always('easy')),
    ],
    ['when an aircraft may lose sight', 'caught', duel({}, { kind: 'aircraft' }, always('easy'))],
  ])('%s', (_, outcome, scenario) => {
    const last = lasting(1, { ...scenario, goal: { outcome } });
    const caught = readFirstView(nova, last, 'pursuer', (view, car) => chanceAfter(nova.rules, view, motionOf(car)));
    const { outcomes } = simulate(nova, last, { ...RUNS, driver: () => 'hold' });
    expect(Math.abs(caught - outcomes.caught.share)).toBeLessThan(MARGIN_OF_A_ROUND);
  });
});
