import type { JsonSchema } from '../model/schema';
import { fields } from './ruleset-schemas';

export const TEXT = { type: 'string' };
export const WHOLE = { type: 'integer' };
export const COUNT = { type: 'integer', minimum: 0 };
export const ANY_FIELDS = { type: 'object' };
export const listOf = (items: JsonSchema): JsonSchema => ({ type: 'array', items });

/** An object whose `type` decides which further fields it must have. */
export const byType = (
  common: Record<string, JsonSchema>,
  types: Record<string, Record<string, JsonSchema>>,
): JsonSchema => ({
  type: 'object',
  properties: { type: { enum: Object.keys(types) }, ...common },
  required: ['type', ...Object.keys(common).filter((name) => !common[name]?.optional)],
  allOf: Object.entries(types).map(([type, properties]) => ({
    if: { properties: { type: { not: { const: type } } } },
    else: { properties, required: Object.keys(properties) },
  })),
});

export const FACES = listOf(WHOLE);

const FLAG = { type: 'boolean' };
const TERM = fields({ key: TEXT, value: { type: 'number' }, label: TEXT, hidden: FLAG, secret: FLAG }, [
  'key',
  'value',
]);

const WORDING = { type: 'object', properties: { key: TEXT }, required: ['key'], optional: true };

const EVENT = byType(
  {
    n: COUNT,
    round: COUNT,
    key: TEXT,
    values: ANY_FIELDS,
    own: WORDING,
    public: { ...WORDING, type: ['boolean', 'object'] },
    called: { type: ['boolean', 'object'], optional: true },
    text: { ...TEXT, optional: true },
    sideText: { ...fields({ quarry: TEXT, pursuer: TEXT }), optional: true },
  },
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
