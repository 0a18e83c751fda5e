import { expect, test } from 'vitest';
import { calc, duel, targetsOf } from '../duel.fixture';
import { improvementTarget } from '../index';

const ERIC = { str: 5, con: 5, dex: 5, wil: 10, int: 15, edu: 15 };

test('Eric’s fifteen skill bases', () => {
  const skillsByBase = [
    [1, ['physical']],
    [2, ['criminal']],
    [3, ['automobile', 'boat', 'plane', 'combat', 'survival', 'trades', 'contacts', 'social', 'languages']],
    [4, ['sciences', 'engineering', 'medicine', 'arts']],
  ];
  const bases = skillsByBase.flatMap(([base, skills]) => skills.map((skill) => [skill, base]));
  expect(calc('skill-bases', ERIC).result).toEqual(Object.fromEntries(bases));
});

// No two pairs of these have the same sum, so a target number shows which attributes went into it.
const DISTINCT = { str: 2, con: 4, dex: 8, wil: 16, int: 32, edu: 64 };

test.each([
  ['int', 'edu', ['arts', 'engineering', 'medicine', 'sciences']],
  ['dex', 'int', ['automobile', 'boat', 'combat', 'plane']],
  ['wil', 'edu', ['contacts']],
  ['dex', 'wil', ['criminal']],
  ['wil', 'int', ['languages', 'social']],
  ['dex', 'str', ['physical']],
  ['int', 'con', ['survival']],
  ['dex', 'edu', ['trades']],
])('%s and %s govern %j, and the first alone gives a heroic base', (first, second, skills) => {
  const heroic = calc('skill-bases', { ...DISTINCT, heroic: true }).result;
  for (const skill of skills) {
    expect(improvementTarget(skill, DISTINCT)).toBe((DISTINCT[first] + DISTINCT[second]) / 2);
    expect(heroic[skill]).toBe(DISTINCT[first] / 4);
  }
});

test.each([
  [10, 2],
  [11, 1],
])('Eric pays for two levels of Combat, rolls %i and gains %i', (face, levelsGained) => {
  const run = calc('improve-skill', { ...ERIC, skill: 'combat', levels: 2 }, [face]);
  expect(targetsOf(run)).toEqual([10]);
  expect(run.result.levelsGained).toBe(levelsGained);
});

test.each([
  [{}, (18 + 14) / 2],
  [{ dex: 6 }, (6 + 14) / 2],
])('with %j, someone of DEX 18 and WIL 14 improves Criminal on %i', (input, target) => {
  const scenario = duel({ crew: [{ stats: { dex: 18, wil: 14 } }] });
  expect(targetsOf(calc('improve-skill', { skill: 'criminal', ...input }, [2], scenario))).toEqual([target]);
});

test('a failure on one level gains nothing', () => expect(calc('improve-skill', {}, [11]).result.levelsGained).toBe(0));

test('rolling for improvement raises both the awards and the price of a bonus', () => {
  expect(calc('experience', {}).result).toEqual({ least: 1, most: 5, bonusCost: 2 });
  expect(calc('experience', { improvementIsRolled: false }).result).toEqual({ least: 0, most: 2, bonusCost: 1 });
});
