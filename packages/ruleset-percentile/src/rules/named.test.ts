import { describeEvent, extendRuleset, scriptedDice, simulate, startChase } from '@chasekit/core';
import { laws, optionIn, playScript, runScript, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { duel, gaps, hitPoints, statsOf, statuses } from '../duel.fixture';
import percentile from '../index';

const withRules = (rules) => extendRuleset(percentile, { id: 'house', name: 'House', rules });
const doubled = (usual, ...given) => 2 * usual(...given);
const story = (house, { log }) => log.map((event) => describeEvent(house, event)).join('\n');
const play = (house, scenario, choices, faces) =>
  playScript(house, scenario, { choices, faces, otherwise: ['wait', 'follow'] });

function pausedAfter(house, scenario, choices = [], faces = []) {
  const chase = startChase(house, scenario, { dice: scriptedDice(faces) });
  chase.answer({});
  for (const option of choices) chase.answer({ option });
  return chase;
}

describe('crashDice', () => {
  const house = withRules({ crashDice: () => ({ dice: 2, sides: 20 }) });

  test('is rolled in a ram, at a roadblock and in both procedures', () => {
    const rammed = play(house, duel({}, { gap: 1 }), ['rear-end:q'], [40, 90, 10, 2, 3, 3, 20]);
    const blocked = play(house, duel({}, { gap: -1 }), ['roadblock:q', 'crash-low'], [20, 10, 2, 3, 3, 20]);
    for (const chase of [rammed, blocked]) {
      expect(hitPoints(chase)).toEqual([60 - 8, 60 - 2]);
      expect(story(house, chase)).toContain('2d20 → 10 2 = 12');
    }
    const crash = { procedure: 'crash', input: { vehicle: 'p', target: 'q' }, faces: [10, 2, 3, 3] };
    expect(runScript(house, duel(), crash).result).toEqual({ dealt: 8, taken: 2 });
    expect(runScript(house, duel(), { procedure: 'impact', input: {}, faces: [10, 2] }).result).toEqual({ taken: 8 });
  });

  test('is in the chance shown for crashing through a roadblock', () => {
    // Only 1 + 1 to 1 + 3 or 2 + 2 leave the last Hit Point: 6 rolls in 400. Control is then at 50 − 10 − 20.
    const scenario = duel({ stats: { currentHitPoints: 1 } }, { gap: -1 });
    const chase = pausedAfter(house, scenario, ['wait', 'roadblock:q'], [20]);
    expect(optionIn(chase, 'crash-low').chance).toBeCloseTo((6 / 400) * 0.2, 9);
  });
});

test.each([
  ['ramDamage', 'rear-end:q', 1, [6, 5, 20], [52, 59], 'Q: 12 damage against Armor 4 deals 8'],
  ['ramDamage', 'sideswipe:q', 0, [6, 5, 20, 20], [54, 59], 'Q: 10 damage against Armor 4 deals 6'],
  ['ramRecoil', 'rear-end:q', 1, [6, 5, 20], [58, 54], 'P: 10 damage against Armor 4 deals 6'],
])('a doubled %s changes one side of %s, and the log shows it', (rule, option, gap, faces, left, line) => {
  const house = withRules({ [rule]: doubled });
  const chase = play(house, duel({}, { gap }), [option], [40, 90, faces]);
  expect(hitPoints(chase)).toEqual(left);
  expect(story(house, chase)).toContain(line);
});

test('a changed row of the hit locations is what the log tells, and what happens', () => {
  const house = withRules({ hitLocation: (usual, roll) => (roll === 13 ? 'head' : usual(roll)) });
  const chase = play(house, duel({ crew: [{ weapon: 'pistol' }] }, { gap: 1 }), ['shoot-occupant:p:p.1'], [20, 8, 3]);
  expect(story(house, chase)).toContain('1d10+10 → 13, head');
  expect(vehicleIn(chase, 'p').crew[0]).toMatchObject({ status: 'out', stats: { rightArmDisabled: false } });
  const { result } = runScript(house, duel(), { procedure: 'location', input: {}, faces: [3] });
  expect(result.location).toEqual({ key: 'location.head' });
});

test('a maneuver’s row is in its text, its chance, its roll and its gain, and in what the other side is told', () => {
  const house = withRules({ maneuverDistance: doubled, maneuverModifier: doubled });
  const chase = pausedAfter(house, duel(), [], [30]);
  expect(optionIn(chase, 'pedal-down')).toMatchObject({ text: 'Pedal down, to gain 4', chance: 0.3 });
  chase.answer({ option: 'pedal-down' });
  expect(gaps(chase)).toEqual([9]);
  expect(story(house, chase)).toContain('Drive 50 − maneuver 20 = 30% → 30: success');
  expect(chase.viewFor('pursuer').log.map(({ text }) => text)).toContain('Driver (Q): Pedal down, to gain 4');
});

test('the ranges of criticals and specials are in a ram’s chance', () => {
  const house = withRules({ highestCritical: () => 0, highestSpecial: () => 0 });
  // Each of the 50 successes beats the 50 failures and the lower successes.
  const chance = (50 * 50 + (49 * 50) / 2) / 10_000;
  expect(optionIn(pausedAfter(house, duel({}, { gap: 0 })), 'sideswipe:p').chance).toBeCloseTo(chance, 9);
});

test('a shorter escapeDistance drops a pursuer sooner, and a longer one counts as 10', () => {
  const after = (lead, gap, choices, faces) =>
    statuses(play(withRules({ escapeDistance: () => lead }), duel({}, { gap }), choices, faces))[1];
  expect(after(5, 3, ['speed-up'], [20])).toBe('running');
  expect(after(5, 4, ['speed-up'], [20])).toBe('dropped');
  expect(after(5, 7, [], [])).toBe('dropped');
  expect(after(20, 9, ['speed-up'], [20])).toBe('dropped');
});

test.each([
  ['breakingDamage', 'damage', { part: 'engine', amount: 13 }, [], '(a hit of 26 cripples it)'],
  ['mostHeadlightDamage', 'damage', { part: 'headlight', amount: 9 }, [], 'deals 2 (a headlight takes at most 2)'],
  ['blowoutModifier', 'damage', { part: 'tire', amount: 6 }, [10], '− blowout 30'],
  ['afterArmor', 'damage', { amount: 6 }, [], 'against Armor 4 deals 4'],
  ['disablingDamage', 'damage', { crew: 'q.1', amount: 12 }, [10], 'A wound of 8 or more'],
  ['occupantDamage', 'impact', { speed: 'high' }, [3, 3, 3, 3], 'Everyone aboard Q takes 4'],
  ['criticalEffect', 'shot', {}, [1, 5], 'multiplies the effect by 4\nA hit on P: 20 damage'],
  ['aimModifier', 'shot', { part: 'tire' }, [90], '− tire 30'],
  ['hazardModifier', 'hazard', { vehicle: 'q' }, [10], '+ hazard 40'],
  ['armorToughness', 'control', {}, [60, 10], 'Armor bonus 32'],
  ['dexChance', 'check', { skill: 'dex' }, [10], 'DEX roll 110'],
])('a doubled %s shows in the log of the procedure %s', (rule, procedure, input, faces, line) => {
  const house = withRules({ [rule]: doubled });
  expect(story(house, runScript(house, duel(), { procedure, input, faces }))).toContain(line);
});

test('badges, reasons and options give a house rule’s figures', () => {
  const house = withRules({ damagePenalty: doubled, rearEndReach: doubled, leadAfterCrash: () => 3 });
  const far = pausedAfter(house, duel({ stats: { currentHitPoints: 30 } }, { gap: 3 }), ['wait']);
  expect(far.view.vehicles[0].badges).toContain('damaged: −40%');
  expect(optionIn(far, 'rear-end:q').blocked).toBe('You must be within 2 of Q.');
  const blocked = pausedAfter(house, duel({}, { gap: -1 }), ['wait', 'roadblock:q'], [20, 1, 1, 20]);
  expect(optionIn(blocked, 'crash-low').text).toBe('Crash through at low speed, and end up 3 ahead');
  blocked.answer({ option: 'crash-low' });
  expect(gaps(blocked)).toEqual([3]);
});

test('the log of another initiative shows no false sum, and one of 0 is not rolled again', () => {
  const house = withRules({ initiative: () => 0 });
  const chase = play(house, duel({ stats: { initiative: 0 } }), [], [3]);
  expect(statsOf(chase, 'q').initiative).toBe(1);
  expect(story(house, chase)).toContain('DEX 11 and roll 3 give 1');
});

test.each([
  ['option.bootlegger', 'Bootlegger, to gain 4 on whoever cannot follow'],
  ['option.crash-high', 'Crash through at high speed, and end up 1 ahead'],
  ['hit.headlight', '(a headlight takes at most 1)'],
  ['hit.engine', '(a hit of 13 cripples it)'],
])('%s reads well in an older save, which lacks the rule’s figure', (key, text) => {
  expect(describeEvent(percentile, { type: 'note', key, values: { armor: 4 } })).toContain(text);
});

describe.each([0, 0.5, 2])('with every figure multiplied by %d', (factor) => {
  const scale = (result) => {
    if (typeof result === 'number') return factor * result;
    return result.dice ? { dice: factor * result.dice, sides: factor * result.sides } : result;
  };
  const scaled = (usual, ...given) => scale(usual(...given));
  // A short track would end most chases before they begin.
  const names = Object.keys(percentile.rules).filter((name) => name !== 'escapeDistance');
  const house = withRules(Object.fromEntries(names.map((name) => [name, scaled])));

  test('the laws hold', { timeout: 60_000 }, () => {
    // Where nothing gains distance, chases cannot be expected to end.
    const kept = laws(house, { runs: 2 }).filter(({ name }) => factor > 0 || !name.includes('decided before'));
    for (const law of kept) expect(law.check, law.name).not.toThrow();
  });

  test('damage and distance stay whole', () => {
    const armed = { crew: [{ weapon: 'pistol' }, { weapon: 'heavy' }] };
    const each = ({ vehicles }) => {
      const owners = vehicles.flatMap((car) => [car, ...car.crew]);
      const figures = [vehicles[1].gap, ...owners.map(({ stats }) => stats.currentHitPoints)];
      expect(figures.filter((figure) => !Number.isInteger(figure))).toEqual([]);
    };
    simulate(house, duel(armed, { gap: 1 }, { goal: { round: 6 } }), { runs: 30, seed: 1, each });
  });
});
