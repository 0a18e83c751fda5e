import { loadChase, manualDice, parseFaces, seededDice, startChase, withLayer } from '@chasekit/core';
import nova from '@chasekit/ruleset-nova';
import percentile from '@chasekit/ruleset-percentile';
import shadowrun from '@chasekit/ruleset-shadowrun';
import stocsLite from '@chasekit/ruleset-stocs-lite';
import { duel } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { scenarioFile } from '../scenarios/read.fixture';
import { RULESETS } from './rulesets.fixture';

const FOUR_PLAYERS = scenarioFile('four-players');

/** What a player with some real dice says: one number wherever that will do. */
function calledOut(prompt, hands) {
  const faces = hands.roll(prompt);
  const [call] = prompt.accepts;
  const reaching = (least) => faces.filter((face) => face >= least).length;
  if (call === 'ones') return { ones: faces.length - reaching(2) };
  if (call === 'successes') return { successes: prompt.target > 6 ? 0 : reaching(prompt.target ?? 6) };
  return call === 'total' && !faces.includes(10) ? { total: faces.reduce((sum, face) => sum + face) } : { faces };
}

/** Plays the scenario with the van on real dice, and returns the chase with the dice prompts that it had. */
function played(ruleset, seed, answerDice, afterEach = (chase) => chase) {
  let chase = startChase(ruleset, FOUR_PLAYERS, { seed, manual: ['van'], auto: ['pursuers'] });
  const hands = seededDice(`hands ${seed}`);
  const prompts = [];
  for (let { prompt } = chase; prompt; { prompt } = chase) {
    if (prompt.type === 'roll') prompts.push(prompt);
    chase.answer(prompt.type === 'roll' ? answerDice(prompt, hands) : chase.suggest());
    chase = afterEach(chase);
  }
  return { chase, prompts };
}

const linesOf = (chase) => chase.log.map((event) => chase.text(event));

describe.each(RULESETS)('under $id', (ruleset) => {
  test.each([
    ['calls', calledOut],
    ['faces', (prompt, hands) => ({ faces: hands.roll(prompt) })],
  ])('four players who give %s have at most 5.5 dice prompts a round, and most take one number', (_, answerDice) => {
    const games = Array.from({ length: 40 }, (_, seed) => played(ruleset, seed, answerDice));
    const prompts = games.flatMap((game) => game.prompts);
    const rounds = games.reduce((total, { chase }) => total + chase.state.round, 0);
    expect(prompts.length / rounds).toBeLessThanOrEqual(5.5);
    expect(prompts.filter(({ accepts }) => accepts.length > 0).length / prompts.length).toBeGreaterThan(0.75);
  });

  test.each([
    ['calls', calledOut],
    ['rolls that are left to the chase', () => ({ roll: true })],
  ])('%s come through an undo, a redo and a load at every prompt', (_, answerDice) => {
    const shaken = (chase) => {
      chase.undo();
      const loaded = loadChase(ruleset, JSON.stringify(chase.save()));
      loaded.redo();
      return loaded;
    };
    const { chase } = played(ruleset, 1, answerDice, shaken);
    expect(linesOf(chase)).toEqual(linesOf(played(ruleset, 1, answerDice).chase));
    expect(linesOf(chase).join('\n')).not.toMatch(/undefined|NaN|[{}]|→ none/);
  });

  test('leaving every roll to the chase gives the chase that its own dice would have', () => {
    const { chase } = played(ruleset, 2, () => ({ roll: true }));
    const usual = startChase(ruleset, FOUR_PLAYERS, { seed: 2, auto: ['all'] });
    while (usual.prompt) usual.answer({});
    // A die that cannot matter is drawn only where the dice are the chase's.
    if (ruleset !== nova) expect(chase.state).toEqual(usual.state);
    else expect(chase.log.slice(0, 12)).toEqual(usual.log.slice(0, 12));
  });
});

/** A chase that waits for the dice of a procedure. */
function waitingFor(ruleset, procedure, input, options = {}) {
  const chase = startChase(ruleset, duel({ crew: [{ id: 'ada' }] }), { dice: manualDice(), ...options });
  chase.apply(procedure, { vehicle: 'q', ...input });
  return chase;
}

test('a total is logged as it was called, with no faces', () => {
  const chase = waitingFor(percentile, 'impact', { speed: 'high' });
  const { count, sides } = chase.prompt;
  const [event] = chase.answer({ faces: parseFaces(' = 4 ', chase.prompt) });
  expect(event).toMatchObject({ type: 'roll', faces: [], called: { number: 4, count } });
  expect(chase.text(event)).toContain(`${count}d${sides} → 4, as called`);
});

test('successes are logged as they were called, for both sides', () => {
  const chase = waitingFor(shadowrun, 'check', {});
  expect(chase.prompt).toMatchObject({ accepts: ['successes'], target: 4 });
  chase.answer({ successes: 3 });
  const line = 'Driver (Q), check: Handling TN 4 → as called: 3 successes';
  expect([linesOf(chase), chase.viewFor('quarry').log.map(({ text }) => text)]).toEqual([
    expect.arrayContaining([line]),
    expect.arrayContaining([line]),
  ]);
});

test.each([
  [1, false],
  [2, true],
])('in Nova, a call of no successes asks for the 1s: with %i of 3, critical is %s', (ones, critical) => {
  const chase = waitingFor(nova, 'check', {});
  chase.answer({ successes: 0 });
  chase.answer({ ones });
  expect(chase.result).toMatchObject({ success: false, critical });
});

test('in Nova, a check that cannot pass asks only for its 1s', () => {
  const chase = waitingFor(nova, 'check', { modifier: 9 });
  expect(chase.prompt.accepts).toEqual(['ones']);
  chase.answer({ ones: 2 });
  expect(chase.result).toMatchObject({ success: false, critical: true });
});

test('a call of 00 on a d100 is 100', () => {
  expect(parseFaces('=00', { count: 1, sides: 100, accepts: ['total'] })).toEqual({ total: 100 });
});

test.each(
  [
    [shadowrun, 'check', { successes: 5 }, 'the successes of 4d6 must be a whole number from 0 to 4'],
    [shadowrun, 'check', { successes: '2' }, 'must be a whole number'],
    [shadowrun, 'check', { total: 11 }, 'this roll takes { faces } or { successes }, not { total }'],
    [shadowrun, 'check', { successes: 1, roll: true }, 'but not both'],
    [shadowrun, 'check', { roll: 'yes' }, 'can only be true'],
    [stocsLite, 'check', { total: 21 }, 'the total of 1d20 must be a whole number from 1 to 20'],
    [percentile, 'check', { total: 0 }, 'the total of 1d100 must be a whole number from 1 to 100'],
  ].map(([ruleset, ...rest]) => [ruleset.id, ...rest, ruleset]),
)('under %s, %s refuses %j, and goes on waiting', (_, procedure, answer, message, ruleset) => {
  const chase = waitingFor(ruleset, procedure, {});
  const before = chase.save();
  expect(() => chase.answer(answer)).toThrow(message);
  expect(chase.save()).toEqual(before);
});

test.each([
  ['=11', ['total'], { total: 11 }],
  ['＝３', ['successes'], { successes: 3 }],
  ['11', ['total'], [1, 1]],
  ['2', ['ones'], { ones: 2 }],
  ['11', ['ones'], [1, 1]],
])('parseFaces reads %j, where %j is accepted, as %j', (typed, accepts, read) => {
  expect(parseFaces(typed, { count: 2, sides: 6, accepts })).toEqual(read);
});

test.each([
  ['7', ['total'], 'To give the total, type =7.'],
  ['=', ['total'], 'After =, give the total as one whole number'],
  ['=7', [], '2d6 needs its faces here'],
])('parseFaces refuses %j, where %j is accepted', (typed, accepts, message) => {
  expect(() => parseFaces(typed, { count: 2, sides: 6, accepts })).toThrow(message);
});

test('a layer that looks at the dice is given their faces', () => {
  const layered = withLayer(shadowrun, ({ roll }) => ({ roll: (dice) => roll(dice).map((face) => 7 - face) }));
  expect(waitingFor(layered, 'check', {}).prompt.accepts).toEqual([]);
});

test('a player is not told a target that rests on a hidden figure or on a secret', () => {
  const resisting = waitingFor(shadowrun, 'damage', { damage: '9M' });
  expect([resisting.prompt.target, resisting.viewFor('quarry').prompt.target]).toEqual([9, undefined]);

  const chase = startChase(shadowrun, duel({ crew: [{ id: 'ada' }] }), { dice: manualDice() });
  chase.edit({ type: 'modifier', vehicle: 'q', label: 'Sabotage', value: 2, secret: true });
  chase.apply('check', { vehicle: 'q' });
  expect([chase.prompt.target, chase.viewFor('quarry').prompt.target]).toEqual([6, 4]);
  expect(() => chase.answer({ successes: 2 }, { as: 'ada' })).toThrow('this roll takes { faces }');
});

test('a host’s own dice give the same faces again after an undo of a roll that was left to them', () => {
  let face = 0;
  const dice = { roll: ({ count }) => Array.from({ length: count }, () => (face++ % 5) + 1) };
  const chase = waitingFor(shadowrun, 'check', {}, { dice, manual: ['q'] });
  const first = chase.answer({ roll: true });
  chase.undo();
  expect(chase.answer({ roll: true })).toEqual(first);
});
