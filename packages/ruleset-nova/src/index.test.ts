import { advise, simulate, startChase } from '@chasekit/core';
import { assertCalibrated, calibrateChances, laws } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { scenarioFile } from '../../../scenarios/read.fixture';
import { duel, turnOf } from './duel.fixture';
import nova from './index';

describe('laws', () => {
  for (const law of laws(nova)) test(law.name, law.check);
});

test('the Ring road scenario is read as it is written', () => {
  const scenario = scenarioFile('nova');
  expect(startChase(nova, scenario).state.vehicles).toMatchObject(scenario.vehicles);
});

describe('displayed chances agree with seeded frequencies', () => {
  test('speeds, with a hazard in every round', () => {
    const rows = calibrateChances(
      nova,
      duel(
        { stats: { currentSpeed: 120 } },
        { gap: 500, stats: { currentSpeed: 120 } },
        { hazardFrequency: 6, escapeDistance: 1_000 },
      ),
    );
    assertCalibrated(rows, ['hold', 'accelerate', 'floor-it', 'brake', 'cruise']);
  });

  test('attacks', () => {
    const weapons = [{ name: 'gun', damage: 1, range: 200 }];
    const armed = { crew: [{ weapon: { damage: 1 } }], stats: { weapons, windows: 'small' } };
    const rows = calibrateChances(nova, duel(armed, { ...armed, gap: 0 }, { hazardFrequency: 0 }), {
      runs: 150,
    });
    assertCalibrated(rows, ['ram', 'shoot', 'shoot-occupant', 'fire', 'fire-occupant']);
  });
});

describe('the built-in drivers make a contest', () => {
  const odds = (scenario) => simulate(nova, scenario, { runs: 2_000, seed: 1 });
  const driven = (quarry, pursuer) => duel({ crew: [{ skill: quarry }] }, { crew: [{ skill: pursuer }] });
  const expectRising = (scenarios) => {
    const escapes = scenarios.map((scenario) => odds(scenario).outcomes.escaped);
    for (let step = 1; step < escapes.length; step++) expect(escapes[step - 1].high).toBeLessThan(escapes[step].low);
  };

  test('between equals, the quarry escapes 25–75% of the time and the median chase lasts 3–15 rounds', () => {
    const { outcomes, lengths } = odds(duel());
    expect(outcomes.escaped.low).toBeGreaterThan(0.25);
    expect(outcomes.escaped.high).toBeLessThan(0.75);
    expect(lengths.median).toBeGreaterThanOrEqual(3);
    expect(lengths.median).toBeLessThanOrEqual(15);
  });

  test.each([
    ...['novice', 'competent', 'ace'].flatMap((quarry) =>
      ['novice', 'competent', 'ace'].map((pursuer) => [`${quarry} from ${pursuer}`, driven(quarry, pursuer)]),
    ),
    ...['portable', 'two-quarries', 'nova'].map((name) => [name, scenarioFile(name)]),
    ...nova.examples.map((example) => [example.name, example]),
  ])('%s: either side can win, and fewer than 1 in 50 are stalemates', (_, scenario) => {
    const { escaped, caught, stalemate } = odds(scenario).outcomes;
    expect(Math.min(escaped.share, caught.share)).toBeGreaterThan(0.05);
    expect(stalemate.high).toBeLessThan(0.02);
  });

  test('a better driver wins more often, on either side', () => {
    const skills = ['novice', 'competent', 'expert', 'ace'];
    expectRising(skills.map((skill) => driven(skill, 'competent')));
    expectRising(skills.toReversed().map((skill) => driven('competent', skill)));
  });

  test('a better car wins more often, on either side', () => {
    const kinds = ['compact-car', 'family-car', 'sports-car'];
    expectRising(kinds.map((kind) => duel({ kind })));
    expectRising(kinds.toReversed().map((kind) => duel({}, { kind })));
  });
});

describe('each manoeuvre is the right choice somewhere', () => {
  const moving = (currentSpeed, rest) => ({ ...rest, stats: { currentSpeed } });
  const POOR = { crew: [{ stats: { driving: 1 } }] };

  test.each([
    ['hold', 'for a poor driver who need only pass a hazard', 'q.1', 'hard', POOR, moving(70, { gap: 150 })],
    [
      'accelerate',
      'to get clear without passing cruise speed',
      'q.1',
      'hard',
      moving(85, POOR),
      moving(70, { gap: 150 }),
    ],
    ['tight-line', 'for a good driver to get clear', 'q.1', 'hard', moving(85), moving(70, { gap: 150 })],
    ['floor-it', 'to break away at the edge of the escape distance', 'q.1', 'clear', {}, moving(90, { gap: 155 })],
    ['brake', 'from far above cruise speed, for a hazard', 'q.1', 'hard', moving(150), { gap: 140 }],
    ['cruise', 'from a little above it', 'q.1', 'hard', moving(115), {}],
    ['ram:p', 'a speeding pursuer alongside', 'q.1', 'clear', { crew: [{ skill: 'ace' }] }, moving(150, { gap: 0 })],
  ])('%s, %s', (manoeuvre, _, ...turn) => {
    const advice = advise(turnOf(...turn), { runs: 1_500 });
    const { low } = advice.find(({ option }) => option === manoeuvre);
    for (const { option, high } of advice) if (option !== manoeuvre) expect(high, option).toBeLessThan(low);
  });
});
