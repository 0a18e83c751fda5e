import { extendRuleset, scriptedDice, seededDice, simulate, startChase } from '@chasekit/core';
import { checksIn, optionIn, playScript, runScript, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { CLEAR, dice, duel, mildCrash, PASS, TORSO, targetsOf } from '../duel.fixture';
import stocsLite from '../index';

const withRules = (rules) => extendRuleset(stocsLite, { id: 'house', name: 'House', rules });
const doubled = (usual, ...given) => 2 * usual(...given);
const story = (chase) => chase.log.map((event) => chase.text(event)).join('\n');
const otherwise = ['maintain', 'wait'];
const vehicle = 'q';

function started(rules, scenario, faces) {
  const chase = startChase(withRules(rules), scenario, { dice: scriptedDice(faces.flat()) });
  chase.control({ auto: ['all'] });
  return chase;
}

test('crashDice is what a crash rolls, in play and in the procedure, and the log shows it', () => {
  const house = withRules({ crashDice: doubled });
  const scenario = duel({ stats: { av: 40 } });
  // Agility 15 is 8 dice for a near miss, and 4 with a seatbelt.
  const chase = playScript(house, scenario, { faces: [CLEAR, 16, 11, mildCrash(8, 16), PASS], otherwise });
  expect(story(chase)).toContain('crash damage: 16d10');
  expect(story(chase)).toContain('takes 8 damage in 3 wounds');
  const run = runScript(house, scenario, { procedure: 'crash', input: { vehicle }, faces: mildCrash(16, 30) });
  expect(vehicleIn(run, 'q').crew[0].stats.damage).toBe(16);
});

test('ramDamage is what a ram deals, in play and in the procedure, and the log shows it', () => {
  const house = withRules({ ramDamage: doubled });
  const scenario = duel({}, { gap: 1 });
  const ram = [2, 7, PASS];
  const chase = playScript(house, scenario, { faces: [CLEAR, ram, PASS], choices: ['ram:p'], otherwise });
  expect(story(chase)).toContain('P took 14 damage, less AV 6, divided by DL 6: VAM −1');
  const input = { vehicle, target: 'p' };
  expect(runScript(house, scenario, { procedure: 'ram', input, faces: ram }).result).toEqual({ damage: 14 });
});

test('a changed row of the conditions table is what the log tells, and what happens in that round only', () => {
  const oil = { event: 'bad-surface', modifier: -7, side: 'quarry', checkFrom: 12 };
  const house = withRules({ conditions: (usual, roll) => (roll === 1 ? oil : usual(roll)) });
  const chase = playScript(house, duel(), { rounds: 2, faces: [1, dice(5, PASS)], otherwise });
  expect(story(chase)).toContain(
    '1 → a bad surface (−7 to drive rolls, but not to crash checks, a crash check at current Agility 12 or more, for the quarry only)',
  );
  expect(checksIn(chase, 'crash-check')).toMatchObject([{ vehicle, total: 5 }]);
  expect(targetsOf(chase, 'maintain')).toEqual([15 - 7, 15, 15, 15]);
});

test('a changed row of the special effects table is what a heavy hit does', () => {
  const chase = started({ specialEffect: (usual, roll) => (roll === 10 ? 'cargo' : usual(roll)) }, duel(), [PASS, 10]);
  chase.apply('damage', { vehicle, amount: 36 });
  expect(story(chase)).toContain('The cargo of Q is hit');
  expect(vehicleIn(chase, 'q').stats.cargoDamage).toBe(5 * 6);
});

const ARMED = duel({ stats: { weapons: [{ dice: 2 }] } });

test.each([
  ['vamOf', { amount: 18 }, [PASS], 'Q took 18 damage, against AV 6 and DL 6: VAM −4'],
  ['facingAv', { amount: 12 }, [], 'which AV 12 stopped'],
  ['panicModifier', { amount: 36 }, [PASS, 10], 'WIL 10 − heavy damage 10 = 0'],
  ['agilityLoss', { amount: 36 }, [PASS, 1, PASS], 'Maximum Agility 15 → 5'],
  ['mishapTarget', { amount: 36 }, [PASS, 9, 7], 'Q: a risk of an ammunition explosion, on 6 or less'],
  ['wreckDice', { amount: 66 }, [dice(20), TORSO], 'injuries in the wreck: 20d10'],
  ['aam', { crew: 'q.1', amount: 10 }, [TORSO, PASS], 'AAM −4 in all'],
])('the log of a hit shows a doubled %s', (rule, input, faces, line) => {
  const chase = started({ [rule]: doubled }, ARMED, faces);
  chase.apply('damage', { vehicle, ...input });
  expect(story(chase)).toContain(line);
});

test.each([
  ['driveDifficulty', () => 'very-hard', 'ram:p', 1],
  ['difficultyModifier', doubled, 'maintain', 19],
  ['driveBase', () => 12, 'move-band', 12],
  ['speedBonus', () => 3, 'tail:p', 8],
  ['terrainModifier', () => -4, 'maintain', 11],
  ['taskOutcome', (usual, target, face) => (face === 19 ? 'success' : usual(target, face)), 'maintain', 16],
])('a drive action’s chance follows %s', (rule, change, option, faces) => {
  const chase = startChase(withRules({ [rule]: change }), duel({}, { gap: 1 }), { dice: scriptedDice([CLEAR]) });
  chase.answer({});
  expect(optionIn(chase, option).chance).toBeCloseTo(faces / 20);
});

test('a shot’s chance and its reach follow the rules', () => {
  const rules = { agilityOnShots: () => -1, hipfireModifier: () => 0, rangeInBand: () => 'long' };
  const scenario = duel({ crew: [{}, { weapon: 'rifle', stats: { dex: 11 } }] }, { gap: 5 });
  const chase = startChase(withRules(rules), scenario, { dice: scriptedDice([CLEAR]) });
  chase.answer({});
  expect(optionIn(chase, 'shoot:p').chance).toBeCloseTo((10 - 5 + 5 - 1 - 1) / 20);
});

test('moveRounds is what the option says, and how long the move takes', () => {
  const chase = playScript(withRules({ moveRounds: () => 1 }), duel(), {
    faces: [CLEAR, PASS, PASS],
    choices: ['move-band'],
    otherwise,
  });
  expect(story(chase)).toContain('Pull away by one band, taking 1 round');
  expect(vehicleIn(chase, 'p').gap).toBe(4);
});

test('wearPenalty and startingAgility reach a new vehicle and its badge', () => {
  const vehicles = [
    { id: 'q', side: 'quarry', stats: { agility: 15, wear: 2 } },
    { id: 'p', side: 'pursuer' },
  ];
  const { view } = startChase(withRules({ wearPenalty: doubled, startingAgility: doubled }), { vehicles });
  expect(view.vehicles.map(({ badges }) => badges)).toEqual([['Agility 11/11'], ['Agility 10/15']]);
});

test.each([
  ['dlFor', doubled, 'design', {}, { dl: 12 }],
  ['avFor', doubled, 'design', {}, { av: 12 }],
  ['agilityFor', doubled, 'design', {}, { agility: 30 }],
  ['wearFromAge', doubled, 'wear', { vehicle, years: 3 }, { wear: 6 }],
  ['massOf', doubled, 'wear', { vehicle, overhauls: 1 }, { days: 2 }],
  ['weeklyMaintenance', doubled, 'maintenance', { vehicle, months: 0 }, { weeklyHours: 1 }],
  ['combatMetres', doubled, 'movement', { vehicle }, { metres: 378 }],
  ['bandLimits', () => [50, 600], 'range-bands', {}, { ranges: [{ key: 'range.short' }, { key: 'range.extreme' }] }],
  ['governingAttributes', () => ['str', 'str'], 'skill-bases', { str: 20 }, { arts: 5 }],
  ['publicTransport', (usual, _, km) => usual('bus', km), 'transport', {}, { dollars: 25 }],
])('%s changes its procedure', (rule, change, procedure, input, findings) => {
  expect(runScript(withRules({ [rule]: change }), duel(), { procedure, input }).result).toMatchObject(findings);
});

test('a journey follows its named rules', () => {
  const house = withRules({ journeyDifficulty: () => 'hard', journeyLength: () => ({ hours: 9, legs: 2 }) });
  const input = { vehicle, rollEachLeg: true };
  const run = runScript(house, duel(), { procedure: 'journey', input, faces: [PASS, PASS] });
  expect(targetsOf(run)).toEqual([5, 5]);
  expect(run.result).toEqual({ hours: 9, arrived: true });
});

const times =
  (factor) =>
  (usual, ...given) => {
    const result = usual(...given);
    return typeof result === 'number' ? factor * result : result;
  };

const BRAWLER = {
  stats: { wear: 1, fireControl: 'basic', weapons: [{ dice: 6 }] },
  crew: [{ skill: 'ace' }, { weapon: 'heavy', skill: 'ace' }, { weapon: 'pistol', skill: 'ace' }],
};
const BRAWL = {
  vehicles: [
    { id: 'q', side: 'quarry', ...BRAWLER },
    { id: 'p', side: 'pursuer', gap: 1, ...BRAWLER },
    { id: 'truck', side: 'pursuer', kind: 'truck', gap: 1, stats: { armoured: true } },
  ],
};

test.each([0, 0.5, 2])('with any one figure multiplied by %s, chases end in a valid state', (factor) => {
  for (const rule of Object.keys(stocsLite.rules)) {
    const house = withRules({ [rule]: times(factor) });
    // Cheap choices, since the driver would have to solve every duel again for each set of rules.
    const chase = startChase(house, { ...BRAWL, roundLimit: 3 }, { dice: seededDice(rule.length) });
    for (let turn = 0; chase.prompt; turn++) {
      const open = chase.prompt.options?.filter(({ id, blocked }) => !blocked && id !== 'improvise');
      chase.answer(open ? { option: open[(5 * turn) % open.length].id } : {});
    }
    expect(chase.state.outcome).not.toBeNull();
  }
});

test.each([0, 0.5, 2])('the built-in driver plays with every figure multiplied by %s', (factor) => {
  const house = withRules(Object.fromEntries(Object.keys(stocsLite.rules).map((rule) => [rule, times(factor)])));
  expect(() => simulate(house, { ...BRAWL, roundLimit: 6 }, { runs: 30, seed: 1 })).not.toThrow();
});
