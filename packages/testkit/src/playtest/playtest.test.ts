import { defineRuleset, rollDie, schema } from '@chasekit/core';
import { expect, test } from 'vitest';
import { describePlaytest, duel, playtest } from '../index';

/**
 * Five rounds pass, and then the quarry takes one way out with a d20: the alley on 10 + Grip or less, or the ramp on
 * `ramp` or less. Paint does nothing.
 */
const gameWith = ({
  ramp = 10,
  pick = ([alley]) => alley,
  gripSign = 1,
  shown = (chance) => chance,
  rounds = 5,
} = {}) =>
  defineRuleset({
    id: 'test',
    version: '1.0.0',
    apiVersion: 1,
    name: 'Test',
    schemas: {
      vehicle: schema.object({
        grip: schema.integer('Grip', { default: 0 }),
        paint: schema.integer('Paint', { default: 4 }),
      }),
    },
    gap: { min: 0, max: 4 },
    playRound({ round, vehicles: [quarry, pursuer] }, table) {
      if (round < rounds) return;
      const options = [
        { id: 'alley', total: 10 + gripSign * quarry.stats.grip },
        { id: 'ramp', total: ramp },
      ].map((option) => ({ ...option, chance: () => shown(option.total / 20) }));
      const { total } = table.choose({ vehicle: quarry, key: 'exit', options, suggest: pick });
      if (total === 0) return;
      const tally = { terms: [{ key: 'base', value: total }], total };
      const face = rollDie(table, { vehicle: quarry, key: 'exit', sides: 20, tally });
      table.check({ vehicle: quarry, key: 'exit', tally, faces: [face], success: face <= total });
      if (face <= total) pursuer.status = 'dropped';
      else quarry.status = 'stopped';
    },
  });

const RUNS = { seed: 1, runs: 300 };
const WITH_A_PLAYER = duel({ crew: [{ name: 'Ada', player: true }] });
const tested = (faults) => playtest(gameWith(faults), { ...RUNS, scenarios: [duel()] });
const found = (faults) => tested(faults).findings.map(({ type, subject }) => `${type}:${subject}`);

test('a sound driver leaves only the findings about what is never used', () => {
  const findings = playtest(gameWith({ ramp: 13, pick: ([, ramp]) => ramp }), {
    ...RUNS,
    scenarios: [WITH_A_PLAYER],
  }).findings;
  expect(findings.map(({ type, subject }) => `${type}:${subject}`)).toEqual([
    'dead-option:alley',
    'dominant-option:ramp',
    'idle-stat:vehicle.grip',
    'idle-stat:vehicle.paint',
  ]);
});

test('a seat whose options all come to the same is found, and one whose choice gains 3 in 20 is measured', () => {
  const seatsWith = (ramp) =>
    playtest(gameWith({ ramp, pick: ([, second]) => second }), { ...RUNS, scenarios: [WITH_A_PLAYER] });
  expect(describePlaytest(seatsWith(10))).toContain(
    'the choices of Ada (Q) gain nothing over always taking the first option',
  );
  const [{ gain, error }] = seatsWith(13).matchups[0].seats;
  expect(Math.abs(gain - 0.15)).toBeLessThan(3 * error);
});

test('a habit is found with its worth: 14 in 20 for 10 in 20 is 20 points', () => {
  const report = tested({ ramp: 14 });
  const { gain, error } = report.matchups[0].habits.find(
    ({ habit, option }) => habit === 'always' && option === 'ramp',
  );
  expect(Math.abs(gain - 0.2)).toBeLessThan(3 * error);
  expect(describePlaytest(report)).toMatch(/"always ramp" by the quarry beats the built-in driver by \d\d\.\d points/);
});

test.each([
  ['backwards:vehicle.grip', { gripSign: -1 }],
  ['stalemate:alley', { ramp: 0 }],
  ['false-chance:alley', { shown: () => 0.99 }],
  ['no-contest:Scenario 1', { rounds: 1 }],
  ['no-contest:Scenario 1', { ramp: 19, pick: ([, ramp]) => ramp }],
])('%s is found', (finding, faults) => {
  expect(found(faults)).toContain(finding);
});

test('a seed gives one report, and progress reaches the end', () => {
  const shares = [];
  const options = { seed: 2, runs: 20, scenarios: [duel(), duel()], onProgress: (share) => shares.push(share) };
  expect(playtest(gameWith(), options)).toEqual(playtest(gameWith(), options));
  expect(shares).toEqual([0.5, 1, 0.5, 1]);
});
