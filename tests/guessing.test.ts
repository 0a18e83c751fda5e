import { KINDS, parseScenario, startChase } from '@chasekit/core';
import { parseFile } from '@chasekit/core/files';
import electricState from '@chasekit/ruleset-electric-state';
import percentile from '@chasekit/ruleset-percentile';
import shadowrun from '@chasekit/ruleset-shadowrun';
import stocsLite from '@chasekit/ruleset-stocs-lite';
import { duel } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { RULESETS } from './rulesets.fixture';

const quarryOf = (ruleset, spec) => startChase(ruleset, duel(spec)).state.vehicles[0];

/** Each number of a table's row, one point or a tenth up and down. */
const smallChangesTo = (row) =>
  Object.entries(row)
    .filter(([, value]) => typeof value === 'number')
    .flatMap(([stat, value]) => {
      const steps = [1, -1, Math.round(value / 10), -Math.round(value / 10)];
      return steps.map((step) => ({ [stat]: Math.max(0, value + step) }));
    });

describe.each(RULESETS)('under $id', (ruleset) => {
  const { kinds } = ruleset.portable;

  test('a small change to any one stat leaves a vehicle a family car', () => {
    const changed = smallChangesTo(kinds['family-car']).filter(
      (stats) => quarryOf(ruleset, { stats }).kind !== 'family-car',
    );
    expect(changed).toEqual([]);
  });

  test.each(KINDS.slice(0, 7))('the stats of a %s make it one', (kind) => {
    expect(quarryOf(ruleset, { stats: kinds[kind] }).kind).toBe(kind);
  });

  test('a weapon that is given whole, or with its kind, needs nothing assumed', () => {
    const crew = [{ weapon: ruleset.portable.weapons.rifle }, { weapon: { kind: 'rifle' } }, { weapon: 'heavy' }];
    expect(startChase(ruleset, duel({ crew })).notes).toEqual([]);
  });
});

test.each([
  [electricState, { passengers: 5 }],
  [electricState, { passengers: 7 }],
  [electricState, { hull: 2 }],
  [stocsLite, { agility: 20 }],
  [percentile, { hitPoints: 30 }],
  [percentile, { armor: 5 }],
  [percentile, { armor: 6 }],
])('one stat of another kind’s does not make a vehicle that kind (%#)', (ruleset, stats) => {
  expect(quarryOf(ruleset, { stats }).kind).toBe('family-car');
});

test('a word for the element makes a boat or an aircraft, whatever the other stats', () => {
  const kinds = [{ element: 'water', hull: 12 }, { element: 'air' }].map(
    (stats) => quarryOf(electricState, { stats }).kind,
  );
  expect(kinds).toEqual(['boat', 'aircraft']);
});

test('a small change to a person’s stats leaves them competent, and a large one does not', () => {
  const skillOf = (stats) => quarryOf(percentile, { crew: [{ stats }] }).crew[0].skill;
  expect([{ dex: 13 }, { drive: 59 }, { drive: 80 }].map(skillOf)).toEqual(['competent', 'competent', 'ace']);
});

describe('a Shadowrun weapon that is given only by its damage code', () => {
  const weapon = { damage: '8M' };
  const assumed = expect.stringMatching(/a pistol is assumed: .*Short range/);

  test('is pointed out at the start, in a cue too', () => {
    const script = [{ round: 2, edits: [{ type: 'add-crew', vehicle: 'p', crew: { weapon } }] }];
    expect(startChase(shadowrun, { ...duel({ crew: [{ weapon }] }), script }).notes).toEqual([assumed, assumed]);
  });

  test('is pointed out when an edit hands it over, but not when one changes it', () => {
    const chase = startChase(shadowrun, duel());
    chase.edit({ type: 'crew', crew: 'q.1', weapon });
    expect(chase.notes).toEqual([assumed]);
    chase.edit({ type: 'crew', crew: 'q.1', weapon: { damage: '9M' } });
    expect(chase.notes).toEqual([]);
  });

  test.each([
    ['4M(f)', '(f) means flechettes'],
    ['9LN', 'N naval-scale damage'],
    ['6M Stun', 'Stun stun damage'],
  ])('is refused as %s, with what the suffix means', (damage, meaning) => {
    expect(() => parseScenario(shadowrun, duel({ crew: [{ weapon: { damage } }] }))).toThrow(meaning);
  });
});

test('an id that YAML would read as a number is the same id wherever it is written', () => {
  const scenario = parseFile(`
auto: [007]
manual: [1.10]
models: { 010: { kind: van } }
vehicles:
  - { id: 007, side: quarry, model: 010 }
  - { id: 1.10, side: pursuer, gap: 0 }
script:
  - { round: 1, apply: [{ procedure: ram, input: { vehicle: 1.10, target: 007 } }] }`);
  const { auto, manual, state } = startChase(electricState, scenario);
  expect([auto, manual, state.vehicles[0].kind, state.script[0].apply[0].input.target]).toEqual([
    ['007'],
    ['1.10'],
    'van',
    '007',
  ]);
});
