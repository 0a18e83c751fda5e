import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema, Schema } from '../model/schema';
import type { ChaseState } from '../model/state';
import { KINDS, OUTCOMES, SKILLS, STATUSES, WEAPONS } from '../model/words';
import { fields, schemasOf } from './ruleset-schemas';
import { ACTIONS, SCRIPT } from './script-schema';
import { CREW_STATUS, flag, GOAL, ID, MODIFIERS, NAME, ROAD, ROUND, SIDE } from './spec-schemas';

const listOf = (required: Record<string, JsonSchema>, optional: Record<string, JsonSchema>): JsonSchema => ({
  type: 'array',
  items: fields({ ...required, ...optional, meta: {} }, Object.keys(required)),
});

/** The shape of any ruleset's state, given the schemas of its stats. */
export function stateSchemaWith(parts: Record<keyof Ruleset['schemas'], JsonSchema>): Schema<ChaseState> {
  const weaponFields = { kind: { enum: WEAPONS }, ...parts.weapon.properties };
  const person = {
    id: ID,
    name: NAME,
    skill: { enum: SKILLS },
    player: flag('Player character'),
    status: CREW_STATUS,
    stats: parts.crew,
    weapon: { ...parts.weapon, type: ['object', 'null'], properties: weaponFields },
  };
  const vehicle = {
    id: ID,
    name: NAME,
    side: SIDE,
    kind: { enum: KINDS },
    status: { enum: STATUSES },
    crew: listOf(person, { boarder: flag('Boarder'), spare: flag('Spared') }),
    stats: parts.vehicle,
    modifiers: MODIFIERS,
  };
  const state = {
    name: NAME,
    round: ROUND,
    roundLimit: ROUND,
    vehicles: listOf(vehicle, { follows: ID, escorts: ID, gap: { type: 'number' } }),
    scene: parts.scene,
    options: parts.options,
    outcome: { enum: [...OUTCOMES, null] },
  };
  const goal = { ...GOAL, required: ['round', 'name', 'outcome'] };
  const departed = listOf({ id: ID, name: NAME }, { vehicle: ID });
  const place = { type: 'integer', minimum: 0 };
  const progress = {
    played: { type: 'array', items: place },
    due: listOf({ cue: place, round: place }, {}),
    tries: listOf({ action: ID, vehicle: ID, round: ROUND }, {}),
    reason: { type: 'string' },
    departed,
    secretMarks: { type: 'array', items: { type: 'number' } },
  };
  return fields({ ...state, road: ROAD, goal, script: SCRIPT, actions: ACTIONS, ...progress }, Object.keys(state));
}

export const stateSchema = once((ruleset: Ruleset) => stateSchemaWith(schemasOf(ruleset)));
