import { loadChase, seededDice, simulate, startChase, switchRuleset } from '@chasekit/core';
import { textTrack } from '@chasekit/core/display';
import { duel } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import starter from '../apps/cli/starter/src/index';
import gritty from '../examples/gritty/src/index';
import lastExit from '../examples/last-exit/src/index';
import nitro from '../examples/nitro/src/index';
import redline from '../examples/redline/src/index';
import { scenarioFile } from '../scenarios/read.fixture';
import { finish, playUntil, RULESETS } from './rulesets.fixture';

const CONVOY = scenarioFile('convoy');
const TAKE_ALIVE = scenarioFile('take-alive');

const played = (ruleset, scenario, count) =>
  Array.from({ length: count }, (_, seed) => finish(startChase(ruleset, { ...scenario, seed }, { auto: ['all'] })));
const choicesIn = (chases) => chases.flatMap(({ log }) => log.filter(({ type }) => type === 'choice'));

test.each([...RULESETS, starter, gritty, lastExit, nitro, redline])(
  '$id plays the convoy and the prisoner',
  (rules) => {
    for (const scenario of [CONVOY, TAKE_ALIVE]) {
      const { outcomes } = simulate(rules, scenario, { runs: 60, seed: 1 });
      expect([outcomes.escaped.count > 0, outcomes.caught.count > 0, outcomes.split.count]).toEqual([true, true, 0]);
    }
  },
);

describe.each(RULESETS)('$id', (ruleset) => {
  test('has an escort’s gunner shoot, and pursuers attack the escort', () => {
    const choices = choicesIn(played(ruleset, CONVOY, 60));
    expect(choices.some(({ crew, option }) => crew === 'noor' && option.startsWith('shoot'))).toBe(true);
    expect(choices.some(({ option }) => option.split(':')[1] === 'escort')).toBe(true);
  });

  test('never has a built-in driver aim at someone who is to be spared', () => {
    const onFoot = duel(
      { kind: 'foot', crew: [{ id: 'voss', spare: true }] },
      { kind: 'foot', crew: [{ weapon: 'rifle' }] },
    );
    const choices = choicesIn([...played(ruleset, TAKE_ALIVE, 20), ...played(ruleset, onFoot, 5)]);
    expect(choices.filter(({ option }) => option.includes(':voss'))).toEqual([]);
  });

  test('gives a scene action the chance that its dice bear out, and a better one to an ace', () => {
    const test = { id: 'try', difficulty: 'normal', success: { say: 'Made it' } };
    const atTry = (skill, seed) => {
      const scenario = { ...duel({ crew: [{}, { player: true, skill }] }, { gap: 'close' }), actions: [test] };
      const isTry = ({ prompt }) => prompt.options?.some(({ id }) => id === 'try');
      return playUntil(startChase(ruleset, scenario, { dice: seededDice(seed) }), isTry);
    };
    const chanceIn = ({ prompt }) => prompt.options.find(({ id }) => id === 'try').chance;
    const tries = Array.from({ length: 300 }, (_, seed) => atTry('competent', seed)).filter(({ prompt }) => prompt);
    const promised = tries.reduce((total, chase) => total + chanceIn(chase), 0) / tries.length;
    const passed = tries.filter((chase) => chase.answer({ option: 'try' }).find(({ key }) => key === 'scene').success);
    // Three standard errors.
    expect(Math.abs(passed.length / tries.length - promised)).toBeLessThan(1.5 / Math.sqrt(tries.length));
    expect(chanceIn(atTry('ace', 2))).toBeGreaterThan(promised);
  });

  test('lets an ace who has boarded a novice’s truck stop it within three rounds more often than not', () => {
    const crew = [{ skill: 'novice' }, { skill: 'ace', boarder: true }];
    const scenario = { ...duel({ kind: 'truck', crew }), goal: { round: 3 } };
    expect(simulate(ruleset, scenario, { runs: 400, seed: 1 }).outcomes.caught.low).toBeGreaterThan(0.5);
  });

  test('fires a trigger once, with real dice, a load at every prompt, an undo and a switch', () => {
    const script = [{ when: { vehicle: 'p', gap: 'far' }, after: 1, say: 'Sirens' }];
    const scenario = { ...duel({ crew: [{ skill: 'ace' }] }, { gap: 'close', crew: [{ skill: 'ace' }] }), script };
    const other = RULESETS.find((one) => one !== ruleset);
    const hands = seededDice(4);
    let chase = startChase(ruleset, scenario, { manual: ['all'] });
    while (chase.prompt && chase.state.round < 4) {
      const { prompt } = chase;
      const answer = prompt.type === 'roll' ? { faces: hands.roll(prompt) } : chase.suggest();
      chase.answer(answer);
      chase.undo();
      chase.answer(answer);
      chase = loadChase(chase.ruleset, JSON.stringify(chase.save()), { rulesets: RULESETS });
      if (chase.state.round === 2 && chase.ruleset === ruleset) chase = switchRuleset(chase, other).chase;
    }
    expect(chase.log.filter((event) => chase.text(event) === 'Sirens').map(({ round }) => round)).toEqual([2]);
  });

  test('has a rider gain on a runner', () => {
    const escapes = (quarry, pursuer) =>
      simulate(ruleset, duel({ kind: quarry }, { kind: pursuer }), { runs: 1_000, seed: 1 }).outcomes.escaped;
    const even = escapes('foot', 'foot');
    expect([even.share > 0.2, even.share < 0.8]).toEqual([true, true]);
    expect([escapes('foot', 'mount').high < even.low, escapes('mount', 'foot').low > even.high]).toEqual([true, true]);
  });

  const CAR_WORDS =
    /\b(vehicles?|driv(er|ers|ing|e|es)|drove|wheels?|t[iy]res?|engine|fuel|headlights?|brakes?|pedal|skid\w*|crash\w*|wrecked|aboard|bodywork|ram(s|med)?|bootlegger|floor it|controls|traffic|swerv\w+)\b/i;

  test.each(['foot', 'mount'])('has no word of a car’s in a chase of kind %s', (kind) => {
    const party = { kind, crew: [{ player: true }, { name: 'Ann', player: true, weapon: 'pistol' }] };
    const scenario = { ...duel(party, { ...party, gap: 'close' }), script: [{ round: 2, hazard: { name: 'Mud' } }] };
    const lines = new Set();
    for (let seed = 0; seed < 30; seed++) {
      const chase = startChase(ruleset, { ...scenario, road: seed % 2 ? 'tight' : 'normal', seed });
      for (let step = 0; chase.prompt && step < 150; step++) {
        const { text, options = [] } = chase.prompt;
        const open = options.filter(({ id, blocked }) => !blocked && id !== 'improvise' && id !== 'give-up');
        for (const line of [
          text,
          textTrack(chase.view),
          ...options.flatMap((one) => [one.text, one.help, one.blocked]),
        ])
          lines.add(line);
        chase.answer(
          open.length > 0 && step % 3 === 0 ? { option: open[(seed + step) % open.length].id } : chase.suggest(),
        );
      }
      for (const event of chase.log) if (!event.quiet) lines.add(chase.text(event));
      for (const { text } of chase.viewFor('quarry').log) lines.add(text);
    }
    const misfits = [...lines].filter((line) => CAR_WORDS.test(line));
    expect([...new Set(misfits.map((line) => line.replace(/\d+/g, 'N')))].slice(0, 25)).toEqual([]);
  });
});

test('a scene action that replaces one of the rules’ own is pointed out', () => {
  const actions = [{ id: 'ram', by: 'driver', success: { gain: 1 } }];
  expect(startChase(starter, { ...duel(), actions }).notes).toEqual([expect.stringContaining('takes the place of')]);
});
