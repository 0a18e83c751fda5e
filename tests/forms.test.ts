import { candidatesFor, procedureSchema, scenarioFrom, scriptedDice, startChase, switchRuleset } from '@chasekit/core';
import { inFewestWords, previewOf, scenarioAgain } from '@chasekit/core/forms';
import electricState from '@chasekit/ruleset-electric-state';
import nova from '@chasekit/ruleset-nova';
import percentile from '@chasekit/ruleset-percentile';
import stocsLite from '@chasekit/ruleset-stocs-lite';
import { describe, expect, test } from 'vitest';
import nitro from '../examples/nitro/src/index';
import { scenarioFile } from '../scenarios/read.fixture';
import { finish, playUntil, RULESETS, vehicleIn } from './rulesets.fixture';

const PATROL = { id: 'patrol', side: 'pursuer' };
const duel = (van = {}) => ({ seed: 1, vehicles: [{ id: 'van', side: 'quarry', kind: 'van', ...van }, PATROL] });
const through = (chase, ...rulesets) => rulesets.reduce((old, to) => switchRuleset(old, to).chase, chase);
const SCENES = ['convoy', 'take-alive', 'set-piece'].map((name) => scenarioFile(name));

describe.each(RULESETS)('under $id', (ruleset) => {
  const scenarios = [...ruleset.examples, ...SCENES];

  test('a scenario in the fewest words starts just as the full one does', () => {
    for (const scenario of scenarios) {
      for (const seed of [1, 2, 3]) {
        const chase = playUntil(startChase(ruleset, scenario, { seed }), ({ state }) => state.round === 3);
        for (const full of [scenarioFrom(chase), scenarioFrom(finish(chase))])
          expect(startChase(ruleset, inFewestWords(ruleset, full)).state).toEqual(startChase(ruleset, full).state);
      }
    }
  });

  test('the fewest words for an untouched van are its kind and its driver’s skill', () => {
    const [van] = inFewestWords(ruleset, scenarioFrom(startChase(ruleset, duel()))).vehicles;
    expect([van.kind, van.stats, van.prepared, van.status]).toEqual(['van', {}, undefined, undefined]);
    expect([van.crew[0].skill, van.crew[0].stats]).toEqual(['competent', {}]);
  });

  test('a chase that is switched away and back is played again as it was written', () => {
    for (const scenario of scenarios) {
      const started = { ...scenario, ruleset: ruleset.id };
      const opening = startChase(ruleset, started).state;
      for (const other of RULESETS.filter((one) => one !== ruleset)) {
        const chase = playUntil(startChase(ruleset, started, { seed: 1 }), ({ state }) => state.round === 2);
        expect(startChase(ruleset, scenarioAgain(through(chase, other, ruleset), started)).state).toEqual(opening);
      }
    }
  });

  test('every option that comes up has a line of help', () => {
    const without = new Set();
    for (const scenario of scenarios) {
      for (let seed = 1; seed <= 5; seed++) {
        playUntil(startChase(ruleset, scenario, { seed, auto: [] }), ({ prompt }) => {
          for (const { action, help } of prompt.options ?? []) if (!help) without.add(action);
        });
      }
    }
    expect([...without]).toEqual([]);
  });
});

test('playing again keeps what was set under each ruleset, and no damage', () => {
  const started = { ...duel(), ruleset: 'percentile' };
  const first = startChase(percentile, started);
  first.answer({});
  first.edit({ type: 'vehicle', vehicle: 'van', stats: { armor: 9, currentHitPoints: 3 } });
  const second = through(first, nova);
  second.edit({ type: 'add-vehicle', vehicle: { id: 'bike', side: 'pursuer', kind: 'motorcycle' } });
  const again = startChase(nitro, scenarioAgain(through(second, nitro), started));
  const { armor, hitPoints, currentHitPoints } = vehicleIn(again, 'van').stats;
  expect([armor, currentHitPoints, vehicleIn(again, 'bike').kind]).toEqual([9, hitPoints, 'motorcycle']);
});

test('a trait counts once in the fewest words', () => {
  const chase = startChase(electricState, duel({ stats: { traits: ['fast'] } }));
  expect(inFewestWords(electricState, scenarioFrom(chase)).vehicles[0].stats).toEqual({ traits: ['fast'] });
});

test('a preview leaves out only the fields that would be refused', () => {
  const draft = duel({ stats: { hull: '12', speed: 'fast' }, crew: [{ skill: 'acee', name: 'Ann' }] });
  const [van] = previewOf(electricState, draft).vehicles;
  expect([van.stats.currentHull, van.stats.speed, van.crew[0].skill, van.crew[0].name]).toEqual([
    12,
    electricState.portable.kinds.van.speed,
    'competent',
    'Ann',
  ]);
  expect(draft.vehicles[0].stats.speed).toBe('fast');
  expect(previewOf(electricState, { vehicles: [PATROL] })).toBeUndefined();
});

test.each([
  [stocsLite, 'jury-rig', 'equipment', { devices: ['radar'] }, ['radar']],
  [nova, 'system-damage', 'system', { devices: [{ name: 'radar' }] }, ['engine', 'radar']],
  [nova, 'hazard', 'vehicle', {}, ['van', 'patrol', 'quarries', 'pursuers']],
])('a form is told what field %# of a procedure could name', (ruleset, procedure, name, stats, ids) => {
  const { state } = startChase(ruleset, duel({ stats }));
  const field = procedureSchema(ruleset, procedure).properties[name];
  expect(candidatesFor(state, field, { vehicle: 'van' }, ruleset).map(({ id }) => id)).toEqual(ids);
});

test('the line of a trait that is only rolled says so', () => {
  const chase = startChase(electricState, duel(), { dice: scriptedDice([1, 1]) });
  const { speed } = vehicleIn(chase, 'van').stats;
  const line = chase.text(chase.apply('trait', { vehicle: 'van' }).at(-1));
  expect(line).toContain(`Fast (rolled only, and not applied), Speed would be ${speed + 1}`);
});
