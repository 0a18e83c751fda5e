import { extendRuleset, loadChase, schema, seededDice, startChase, switchRuleset } from '@chasekit/core';
import electricState from '@chasekit/ruleset-electric-state';
import nova from '@chasekit/ruleset-nova';
import percentile from '@chasekit/ruleset-percentile';
import stocsLite from '@chasekit/ruleset-stocs-lite';
import { duel } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { playUntil, vehicleIn } from './rulesets.fixture';

// What a switch to another game keeps, what it says is lost, and what comes back with the first rules.

const start = (ruleset, scenario) => startChase(ruleset, scenario, { dice: seededDice(1) });

test('a vehicle that a cue brings in under other rules has its own stats on return', () => {
  const tank = { id: 'tank', side: 'pursuer', stats: { armor: 11 }, crew: [{ id: 'gus', stats: { drive: 77 } }] };
  const script = [{ round: 2, edits: [{ type: 'add-vehicle', vehicle: tank }] }];
  const away = switchRuleset(start(percentile, { ...duel(), script }), nova);
  expect(away.notes).toEqual(['The cue of round 2: set aside the stats of tank.']);
  playUntil(away.chase, ({ state }) => state.vehicles.length === 3);
  const { stats, crew } = vehicleIn(switchRuleset(away.chase, percentile).chase, 'tank');
  expect([stats.armor, crew[0].stats.drive]).toEqual([11, 77]);
});

test('a cue keeps the hazard that it applies, and a note names each procedure that it loses', () => {
  const hazard = { procedure: 'hazard', input: { name: 'Ice', difficulty: 'hard' } };
  const script = [{ round: 2, apply: [{ procedure: 'damage', input: { vehicle: 'q', amount: 3 } }, hazard] }];
  const { chase, notes } = switchRuleset(start(electricState, { ...duel(), script }), nova);
  expect(chase.state.script[0].apply).toEqual([hazard]);
  expect(notes).toEqual(['The cue of round 2: set aside the procedure damage.']);
});

test('a switch in the middle of a cue says which of its procedures never ran', () => {
  const apply = [{ procedure: 'damage', input: { vehicle: 'q', amount: 3 } }];
  const script = [{ round: 1, hazard: { name: 'Ice' }, apply }];
  const chase = start(electricState, { ...duel(), manual: ['q'], script });
  playUntil(chase, ({ prompt }) => prompt.type === 'roll');
  const { title } = electricState.procedures.damage;
  expect(switchRuleset(chase, nova).notes).toContain(`So is what its cue had yet to call for: ${title}.`);
});

test('damage and a speed are not said to be set aside', () => {
  const chase = start(stocsLite, duel({ stats: { currentAgility: 9 } }));
  expect(switchRuleset(chase, nova).notes).toEqual([]);
});

test('an old stat that would stop a vehicle gives way alone', () => {
  const pair = { vehicles: [...duel({ stats: { safety: 9 } }).vehicles, { id: 'other', side: 'quarry' }] };
  const chase = start(nova, pair);
  chase.edit({ type: 'vehicle', vehicle: 'q', stats: { currentAutonomy: 0 } });
  const away = switchRuleset(chase, percentile).chase;
  away.edit({ type: 'vehicle', vehicle: 'q', status: 'running' });
  const back = switchRuleset(away, nova);
  expect(vehicleIn(back.chase, 'q')).toMatchObject({ status: 'running', stats: { safety: 9 } });
  expect(back.notes).toEqual([expect.stringContaining('Q: dropped the earlier Fuel')]);
});

test('a note names what the first rules no longer take, if they have changed in the meantime', () => {
  const withPaint = (version, maximum) =>
    extendRuleset(percentile, {
      id: 'paint',
      name: 'Paint',
      version,
      schemas: { vehicle: schema.object({ coats: schema.integer('Coats', { maximum, default: 1 }) }) },
    });
  const away = switchRuleset(start(withPaint('1.0.0', 9), duel({ stats: { coats: 7 } })), nova).chase;
  const back = switchRuleset(loadChase(nova, away.save()), withPaint('2.0.0', 3));
  expect(back.notes).toEqual([expect.stringMatching(/no longer take .*: coats/)]);
});
