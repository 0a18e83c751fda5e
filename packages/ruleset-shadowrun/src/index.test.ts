import { advise, simulate } from '@chasekit/core';
import { calibrateChances, laws } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { scenarioFile } from '../../../scenarios/read.fixture';
import { at, atFirstTurn, driver, duel } from './duel.fixture';
import shadowrun from './index';

describe('laws', () => {
  for (const law of laws(shadowrun)) test(law.name, law.check);
});

describe('displayed chances agree with seeded frequencies', () => {
  const armed = { crew: [{ weapon: 'pistol', skill: 'expert' }], stats: { body: 8, armor: 9 } };

  test.each([
    [
      'at close quarters',
      duel(armed, { ...armed, gap: 0 }, { scene: { traffic: 'light' } }),
      ['hold', 'accelerate', 'brake', 'position', 'reversal', 'ram-front', 'ram-side', 'ram-rear', 'aim', 'shoot'],
    ],
    ['out of sight', duel(driver({ stealth: 2 }), { gap: 200, stats: { sensor: 6 } }), ['hide']],
  ])('%s', (_, scenario, options) => {
    const measured = calibrateChances(shadowrun, scenario, { runs: 200 }).filter(({ trials }) => trials >= 50);
    expect(measured.map(({ option }) => option)).toEqual(expect.arrayContaining(options));
    for (const { option, deviation } of measured) expect(Math.abs(deviation), option).toBeLessThan(4);
  });
});

describe('the built-in drivers make a contest', () => {
  const odds = (scenario) => simulate(shadowrun, scenario, { runs: 2_000, seed: 1 });
  const skilled = (quarry, pursuer) => duel({ crew: [{ skill: quarry }] }, { crew: [{ skill: pursuer }] });
  const expectRising = (scenarios) => {
    const escapes = scenarios.map((scenario) => odds(scenario).outcomes.escaped);
    for (let step = 1; step < escapes.length; step++) expect(escapes[step].low).toBeGreaterThan(escapes[step - 1].high);
  };

  test('between equals the quarry escapes 25–75% of the time, in a median of 3–15 rounds', () => {
    const { outcomes, lengths } = odds(duel());
    expect(outcomes.escaped.low).toBeGreaterThan(0.25);
    expect(outcomes.escaped.high).toBeLessThan(0.75);
    expect(lengths.median).toBeGreaterThanOrEqual(3);
    expect(lengths.median).toBeLessThanOrEqual(15);
  });

  test.each([
    ['two novices', skilled('novice', 'novice')],
    ['two competent drivers', duel()],
    ['two aces', skilled('ace', 'ace')],
    ['a novice fleeing an expert', skilled('novice', 'expert')],
    ['an expert fleeing a novice', skilled('expert', 'novice')],
    ['portable.yaml', scenarioFile('portable')],
    ['two-quarries.yaml', scenarioFile('two-quarries')],
  ])('with %s, either side can win and under 1 chase in 50 is a stalemate', (_, scenario) => {
    const { escaped, caught, split, stalemate } = odds(scenario).outcomes;
    expect(Math.min(escaped.count, caught.count + split.count)).toBeGreaterThan(0);
    expect(stalemate.high).toBeLessThan(0.02);
  });

  test('in the source’s example, Rigger X makes his crash tests at TN 2 and gets away', () => {
    expect(odds(scenarioFile('shadowrun')).outcomes.escaped.low).toBeGreaterThan(0.95);
  });

  test.each(shadowrun.examples)('$name escapes 35–65% of the time, in a median of 4–10 rounds', (example) => {
    const { outcomes, lengths } = odds(example);
    expect(Math.abs(outcomes.escaped.share - 0.5)).toBeLessThanOrEqual(0.15);
    expect(Math.abs(lengths.median - 7)).toBeLessThanOrEqual(3);
  });

  test('a better driver wins more often, on either side', () => {
    const skills = ['novice', 'competent', 'expert', 'ace'];
    expectRising(skills.map((skill) => skilled(skill, 'competent')));
    expectRising(skills.toReversed().map((skill) => skilled('competent', skill)));
  });

  test('a better car wins more often, on either side', () => {
    const kinds = ['compact-car', 'family-car', 'sports-car'];
    expectRising(kinds.map((kind) => duel({ kind })));
    expectRising(kinds.toReversed().map((kind) => duel({}, { kind })));
  });
});

describe('each manoeuvre is the right choice somewhere', () => {
  const STRAIGHT = { options: { normalSpeed: 500 } };
  const rigger = (vcr, reaction = 4) => driver({ driving: 6, vcr, reaction });
  const sportsCar = (speed) => ({ kind: 'sports-car', ...at(speed) });

  test.each([
    [
      'accelerate',
      'a rigger is at the edge of sight on a straight road',
      duel({ ...at(105), ...rigger(1) }, { gap: 115, ...at(105), ...rigger(2) }, STRAIGHT),
    ],
    [
      'hold',
      'a poor driver is at the rating, and the pursuer far over its own',
      duel(
        { ...at(105), ...driver({ driving: 1 }) },
        { gap: 110, ...at(100, { speedRating: 50 }), ...driver({ driving: 2 }) },
      ),
    ],
    [
      'brake',
      'the car is over its rating on ice',
      duel(at(110), { gap: 100, ...at(30, { speedRating: 40 }) }, { scene: { weather: 'ice' } }),
    ],
    [
      'position',
      'a rigger has a van on the bumper',
      duel({ ...at(100), ...rigger(2, 6) }, { gap: 0, kind: 'van', ...at(90), ...rigger(2) }),
    ],
    [
      'reversal',
      'a rifleman is closing fast on a straight road',
      duel(
        { ...at(100), ...driver({ driving: 8 }) },
        { gap: 110, ...at(140), crew: [{}, { weapon: { kind: 'rifle', level: 'serious' } }] },
        STRAIGHT,
      ),
    ],
    ['hide', 'a faster car is out of sight', duel({}, { gap: 130, kind: 'sports-car' })],
    [
      'ram-front:q',
      'there is one chance left, and any hit will do',
      duel(at(60, { damage: 9 }), { gap: 0, ...driver({ reaction: 5 }) }, { goal: { round: 1 } }),
    ],
    ['ram-side:q', 'the quarry handles too well to crash otherwise', duel(sportsCar(60), { gap: 0, ...rigger(1, 6) })],
    [
      'ram-rear:p',
      'the pursuer drives too well to be forced off the road',
      duel(
        { kind: 'van', ...at(150), ...rigger(1, 6) },
        { gap: 0, ...sportsCar(130), ...driver({ driving: 8, vcr: 2 }) },
      ),
    ],
    [
      'aim:q',
      'the gunner has one shot before the quarry is gone',
      duel(sportsCar(260), { gap: 120, ...at(105), crew: [...rigger(1, 6).crew, { weapon: 'heavy' }] }),
    ],
  ])('%s, when %s', (option, _, scenario) => {
    const [first, second] = advise(atFirstTurn(scenario), { runs: 1_200 }).sort((a, b) => b.chance - a.chance);
    expect(first.option).toBe(option);
    expect(first.low).toBeGreaterThan(second.high);
  });
});
