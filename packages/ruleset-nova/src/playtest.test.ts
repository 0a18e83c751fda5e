import { simulate, withLayer } from '@chasekit/core';
import { playtest } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { scenarioFile } from '../../../scenarios/read.fixture';
import { duel } from './duel.fixture';
import nova from './index';

const RUNS = { runs: 1_000, seed: 1 };
const bikeAfterTruck = duel({ kind: 'truck' }, { kind: 'motorcycle' });

test('a quick playtest finds no better habit, stalemate, backwards stat or false chance', () => {
  const twoPursuers = { vehicles: [...duel().vehicles, { id: 'p2', side: 'pursuer' }] };
  const scenarios = [duel({ crew: [{}, { weapon: 'pistol' }] }), twoPursuers, bikeAfterTruck];
  const { findings } = playtest(nova, { seed: 1, runs: 60, scenarios });
  expect(findings.filter(({ type }) => ['habit', 'stalemate', 'backwards', 'false-chance'].includes(type))).toEqual([]);
}, 60_000);

test('a motorcycle catches a truck less than 35% of the time', () => {
  expect(simulate(nova, bikeAfterTruck, RUNS).outcomes.caught.high).toBeLessThan(0.35);
});

test.each(nova.examples)('$name escapes 35–65% of the time, in a median of 4–10 rounds', (example) => {
  const { outcomes, lengths } = simulate(nova, example, RUNS);
  expect(Math.abs(outcomes.escaped.share - 0.5)).toBeLessThanOrEqual(0.15);
  expect(Math.abs(lengths.median - 7)).toBeLessThanOrEqual(3);
});

test('a tight road is another chase than an open one', () => {
  const escapes = (road) => simulate(nova, { ...duel(), road }, { ...RUNS, runs: 3_000 }).outcomes.escaped;
  expect(escapes('tight').low).toBeGreaterThan(escapes('open').high + 0.1);
});

test('a passenger who assists is worth having', () => {
  const escapes = (crew) => simulate(nova, duel({ crew }), RUNS).outcomes.escaped;
  expect(escapes([{}, { player: true }]).low).toBeGreaterThan(escapes([{}]).high);
});

test('a quarry holds its speed in under 60% of its turns, and over a quarter of shots hit', () => {
  const holds = [];
  const hits = [];
  const watched = withLayer(nova, (table) => ({
    turn(choice) {
      const action = table.turn(choice);
      if (action && !choice.crew && choice.vehicle.side === 'quarry') holds.push(action.id === 'hold');
      return action;
    },
    check: ({ key, success }) => key === 'shot' && hits.push(success),
  }));
  const share = (results) => results.filter(Boolean).length / results.length;
  simulate(watched, duel(), RUNS);
  expect(share(holds)).toBeLessThan(0.6);
  simulate(watched, scenarioFile('portable'), RUNS);
  expect(share(hits)).toBeGreaterThan(0.25);
});
