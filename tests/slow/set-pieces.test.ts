import {
  advise,
  loadChase,
  recap,
  scenarioFrom,
  seededDice,
  simulate,
  startChase,
  switchRuleset,
} from '@chasekit/core';
import nova from '@chasekit/ruleset-nova';
import shadowrun from '@chasekit/ruleset-shadowrun';
import { duel } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import starter from '../../apps/cli/starter/src/index';
import { scenarioFile } from '../../scenarios/read.fixture';
import { finish, RULESETS } from '../rulesets.fixture';

const SET_PIECE = scenarioFile('set-piece');
const CUES = ['A second siren', 'The highway drops', 'Out into the night market', 'Fruit stalls'];
const timesTold = (chase, words) =>
  chase.log.filter((event) => !event.quiet && chase.text(event).includes(words)).length;

/** The first seed under which the chase reaches its last cue. */
function longSeed(ruleset) {
  let seed = 0;
  while (finish(startChase(ruleset, { ...SET_PIECE, seed })).state.round < 6) seed++;
  return seed;
}

/** The set piece, played to its end with real dice. */
function withRealDice(ruleset, seed, afterEach = (chase) => chase) {
  const hands = seededDice(seed);
  let chase = startChase(ruleset, SET_PIECE, { manual: ['all'] });
  for (let { prompt } = chase; prompt; { prompt } = chase) {
    chase.answer(prompt.type === 'roll' ? { faces: hands.roll(prompt) } : chase.suggest());
    chase = afterEach(chase);
  }
  return chase;
}

describe.each([...RULESETS, starter])('the set piece under $id', (ruleset) => {
  test('ends by its goal, with either outcome', () => {
    const { outcomes, lengths } = simulate(ruleset, SET_PIECE, { runs: 400, seed: 1 });
    expect([outcomes.escaped.count > 0, outcomes.caught.count > 0, outcomes.stalemate.count]).toEqual([true, true, 0]);
    expect(lengths.histogram.at(-1).rounds).toBe(8);
  });

  test('plays each cue once, with real dice and a load at every prompt', () => {
    let seed = 0;
    while (withRealDice(ruleset, seed).state.round < 6) seed++;
    const chase = withRealDice(ruleset, seed, (open) =>
      open.state.round === 6 ? loadChase(ruleset, open.save()) : open,
    );
    expect(CUES.slice(0, 3).map((words) => timesTold(chase, words))).toEqual([1, 1, 1]);
    expect(chase.log.filter(({ key }) => key === 'hazard.ahead')).toHaveLength(1);
    expect(chase.state).toEqual(withRealDice(ruleset, seed).state);
  });

  test('is advised on with its goal in mind, and keeps its cues through a switch', () => {
    const chase = startChase(ruleset, { ...SET_PIECE, seed: 1 }, { auto: ['pursuers'] });
    while (chase.prompt.type === 'round') chase.answer({});
    expect(Math.max(...advise(chase, { runs: 60 }).map(({ chance }) => chance))).toBeGreaterThan(0);
    const { state } = switchRuleset(
      chase,
      RULESETS.find((other) => other !== ruleset),
    ).chase;
    expect([state.road, state.goal.round, state.script.map(({ round }) => round)]).toEqual(['open', 8, [3, 4, 6]]);
  });

  test('leads to a next chase that starts from its recap', () => {
    const ended = finish(startChase(ruleset, { ...SET_PIECE, seed: longSeed(ruleset) }));
    const next = startChase(ruleset, scenarioFrom(ended));
    expect(next.view.vehicles.map(({ id, condition, status }) => status === 'wrecked' || [id, condition])).toEqual(
      recap(ended).vehicles.map(({ id, condition, status }) => status === 'wrecked' || [id, condition]),
    );
  });
});

describe.each([shadowrun, nova])('a driver who only holds their speed under $id', (ruleset) => {
  const armed = (weapon) => ({ crew: [{}, { weapon }] });

  test.each([
    ['four players', scenarioFile('four-players')],
    ['a duel with pistols', duel(armed('pistol'), { ...armed('pistol'), gap: 'close' })],
    ['a duel with rifles', duel(armed('rifle'), armed('rifle'))],
  ])('loses at least 10 points in %s', (_, scenario) => {
    const idle = (_, { vehicle, options }) =>
      vehicle === scenario.vehicles[0].id ? options.find(({ id }) => id === 'hold')?.id : undefined;
    const escapes = (driver) => simulate(ruleset, scenario, { runs: 2_000, seed: 1, driver }).outcomes.escaped.share;
    expect(escapes() - escapes(idle)).toBeGreaterThanOrEqual(0.1);
  });
});

describe.each(RULESETS)('$id', (ruleset) => {
  test('makes a tight road a different chase from an open one', () => {
    const [open, tight] = ['open', 'tight'].map((road) => {
      const { outcomes, lengths } = simulate(
        ruleset,
        { ...duel({ kind: 'sports-car' }, { kind: 'van' }), road },
        { runs: 2_000, seed: 1 },
      );
      return { ...outcomes.escaped, mean: lengths.mean };
    });
    expect(open.low > tight.high || tight.low > open.high || Math.abs(open.mean / tight.mean - 1) > 0.1).toBe(true);
  });

  test('offers an unarmed player an assist that helps', () => {
    const escapes = (crew) => simulate(ruleset, duel({ crew }), { runs: 4_000, seed: 1 }).outcomes.escaped;
    expect(escapes([{}, { player: true }]).low).toBeGreaterThan(escapes([{}]).share);
  });

  test.each(['portable', 'set-piece', 'convoy', 'take-alive'])(
    'lets the quarry of the scenario %s escape 35 to 65 times in 100',
    (name) => {
      const { escaped } = simulate(ruleset, scenarioFile(name), { runs: 2_000, seed: 1 }).outcomes;
      expect(Math.abs(escaped.share - 0.5)).toBeLessThanOrEqual(0.15);
    },
  );

  const ESCORT = { id: 'escort', side: 'quarry', escorts: 'q', kind: 'van', crew: [{}, { weapon: 'rifle' }] };
  const GUNMAN = { kind: 'sports-car', gap: 'close', crew: [{}, { weapon: 'pistol' }] };

  test.each([
    ['the convoy', scenarioFile('convoy')],
    ['an even duel', { vehicles: [...duel().vehicles, ESCORT] }],
    ['a flight from two', { vehicles: [...duel({}, GUNMAN).vehicles, { id: 'p2', side: 'pursuer' }, ESCORT] }],
  ])('has an armed escort cut the chance of capture by a fifth in %s', (_, scenario) => {
    const caught = (vehicles) => simulate(ruleset, { ...scenario, vehicles }, { runs: 1_000, seed: 1 }).outcomes.caught;
    const alone = scenario.vehicles.filter(({ id }) => id !== 'escort');
    expect(caught(scenario.vehicles).share).toBeLessThan(0.8 * caught(alone).share);
  });

  test('ships a set piece as its last example', () => {
    expect(ruleset.examples.at(-1)).toMatchObject({ goal: expect.any(Object), script: expect.any(Array) });
  });
});
