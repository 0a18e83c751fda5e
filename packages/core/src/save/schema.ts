import { fields } from '../input/ruleset-schemas';
import { stateSchemaWith } from '../input/state-schema';
import { LIMITS } from '../limits';
import type { JsonSchema, Schema } from '../model/schema';
import type { ChaseState } from '../model/state';
import type { Save } from './format';

const TEXT = { type: 'string' };
const WHOLE = { type: 'integer' };
const COUNT = { type: 'integer', minimum: 0 };
const ANY_FIELDS = { type: 'object' };
const listOf = (items: JsonSchema): JsonSchema => ({ type: 'array', items });
const all = (properties: Record<string, JsonSchema>): JsonSchema => fields(properties, Object.keys(properties));

/** An object whose `type` decides which further fields it must have. */
const byType = (common: Record<string, JsonSchema>, types: Record<string, Record<string, JsonSchema>>): JsonSchema => ({
  type: 'object',
  properties: { type: { enum: Object.keys(types) }, ...common },
  required: ['type', ...Object.keys(common).filter((name) => !common[name]?.optional)],
  allOf: Object.entries(types).map(([type, properties]) => ({
    if: { properties: { type: { not: { const: type } } } },
    else: { properties, required: Object.keys(properties) },
  })),
});

const FACES = listOf(WHOLE);
const ROLL = { key: TEXT, count: COUNT, sides: COUNT, faces: FACES };

const ENTRY = byType(
  { mark: { ...listOf(WHOLE), minItems: 2, maxItems: 2, optional: true } },
  {
    round: {},
    choice: { key: TEXT, vehicle: TEXT, crew: TEXT, option: TEXT },
    roll: ROLL,
    edit: { edit: ANY_FIELDS },
    apply: { procedure: TEXT, input: ANY_FIELDS },
  },
);

const TERM = fields({ key: TEXT, value: { type: 'number' }, label: TEXT, hidden: { type: 'boolean' } }, [
  'key',
  'value',
]);

const EVENT = byType(
  { n: COUNT, round: COUNT, key: TEXT, values: ANY_FIELDS, text: { ...TEXT, optional: true } },
  {
    check: {
      terms: listOf(TERM),
      total: { type: 'number' },
      faces: listOf({ type: 'number' }),
      success: { type: 'boolean' },
    },
    change: { vehicle: TEXT, stat: TEXT },
    setting: { part: { enum: ['scene', 'options'] }, stat: TEXT },
    roll: { sides: COUNT, faces: FACES },
    choice: { option: TEXT },
    result: { result: ANY_FIELDS },
    outcome: { outcome: TEXT },
    round: {},
    note: {},
    referee: {},
  },
);

export const EVENTS = listOf(EVENT);

/** A state's stats are checked only after the ruleset has migrated them. */
export const ANY_STATE: Schema<ChaseState> = stateSchemaWith({
  vehicle: ANY_FIELDS,
  crew: ANY_FIELDS,
  weapon: ANY_FIELDS,
  scene: ANY_FIELDS,
  options: ANY_FIELDS,
});

const ROUND = all({ state: ANY_FIELDS, answers: listOf(ENTRY), eventsBefore: COUNT });
const CHANGES = listOf(all({ id: TEXT, stat: TEXT, from: {}, to: {} }));
const FRACTIONS = listOf(all({ of: TEXT, exact: { type: 'number' }, arrived: { type: 'number' } }));
const STAMP = fields({ id: TEXT, version: TEXT, base: ANY_FIELDS }, ['id', 'version']);
const SET_ASIDE = listOf(all({ ruleset: STAMP, state: ANY_FIELDS, changes: CHANGES }));

export const SAVE_SCHEMA: Schema<Save> = fields(
  {
    format: { enum: [1, 2] },
    ruleset: STAMP,
    dice: byType(
      {
        stream: WHOLE,
        position: COUNT,
        undone: { ...listOf(byType({ round: COUNT }, { roll: ROLL })), optional: true },
      },
      { seeded: { seed: { type: ['number', 'string'] } }, scripted: { faces: FACES }, manual: {}, host: {} },
    ),
    manual: listOf(TEXT),
    auto: listOf(TEXT),
    prompt: fields({ series: TEXT, serial: COUNT, question: TEXT, state: ANY_FIELDS }, ['series', 'serial']),
    round: ROUND,
    history: all({ log: EVENTS, rounds: { ...listOf(ROUND), maxItems: LIMITS.rounds } }),
    lastRound: all({ record: ROUND, changes: CHANGES }),
    changes: CHANGES,
    switched: all({ fractions: FRACTIONS, rulesets: SET_ASIDE }),
  },
  ['format', 'ruleset', 'dice', 'manual', 'auto', 'prompt', 'round'],
);
