import { LIMITS } from '../limits';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import { GAPS, KINDS, ROADS, SIDES, SKILLS, STATUSES, WEAPONS } from '../model/words';
import { schema } from '../rules/schema';
import { fields, overlaySchema, schemasOf } from './ruleset-schemas';

// The parts that scenarios, edits and states have in common.

export const ID: JsonSchema = {
  type: 'string',
  title: 'Id',
  minLength: 1,
  maxLength: 80,
  pattern: '^[^:\\p{Cc}]*$',
  patternHint: 'an id has no colon and no control character',
};
export const NAME: JsonSchema = { ...schema.text('Name'), minLength: 1 };
export const NARRATION: JsonSchema = { type: 'string', title: 'Text', minLength: 1, maxLength: 2_000 };
export const ROUND = schema.integer('Round', { minimum: 1, maximum: LIMITS.rounds });
export const ROUND_LIMIT = { ...ROUND, title: 'Round limit' };
export const SIDE = schema.oneOf('Side', SIDES);
export const ROAD = schema.oneOf('Road', ROADS);
export const CREW_STATUS = schema.oneOf('Status', ['active', 'out']);
export const CONDITION = schema.number('Condition', {
  maximum: 1,
  description: 'From 0 to 1, which is unharmed.',
  hint: 'Write 80% as 0.8.',
});
export const ENDING = schema.oneOf('Outcome', ['escaped', 'caught']);

export const flag = (title: string): JsonSchema => ({ type: 'boolean', title });

export const SPARE = { ...flag('Spared'), description: 'The built-in drivers never aim at them.' };

export const GOAL = {
  ...fields({ round: ROUND, name: NAME, outcome: ENDING, secret: flag('Hidden from the players') }, ['round']),
  title: 'Goal',
  hint: 'Write it as { round: 7 }',
};

/** The id of something in the chase, for a form to offer. A person must be `aboard` the vehicle in that sibling field. */
export const reference = (title: string, refersTo: 'vehicle' | 'quarry' | 'crew', aboard?: string): JsonSchema => ({
  ...ID,
  title,
  refersTo,
  ...(aboard && { aboard }),
});

export const MODIFIER_FIELDS = {
  label: { ...NAME, title: 'Label' },
  value: schema.integer('Value', { minimum: -200, maximum: 200 }),
  until: schema.oneOf('Lasts until', ['next-check', 'removed'], { default: 'next-check' }),
  crew: reference('Only for', 'crew', 'vehicle'),
  on: schema.oneOf('Only on', ['driving', 'attacks']),
};
export const MODIFIERS: JsonSchema = {
  type: 'array',
  title: 'Modifiers',
  items: fields({ ...MODIFIER_FIELDS, secret: flag('Secret') }, ['label', 'value']),
};

export const gapSchema = ({ gap: { names, unit } }: Ruleset): JsonSchema => ({
  type: ['number', 'string'],
  title: 'Gap',
  description: 'A pursuer’s: a number, or close, medium or far.',
  if: { type: 'number' },
  else: {
    enum: GAPS,
    hint: `It can also be a number${unit ? ` in ${unit}` : ''}${names ? `, or ${Object.keys(names).join(', ')}` : ''}`,
  },
  ...(names && { aliases: names }),
  ...(unit && { unit }),
});

export function weaponSpecSchema(ruleset: Ruleset, options?: { unsets: boolean }): JsonSchema {
  const stats = overlaySchema(schemasOf(ruleset).weapon, 'Weapon', options);
  const properties = { kind: schema.oneOf('Kind', WEAPONS), ...stats.properties };
  return { ...stats, type: ['object', 'null'], properties, shorthandFor: 'kind' };
}

export const crewSpecSchema = (ruleset: Ruleset): JsonSchema =>
  fields({
    id: ID,
    name: NAME,
    skill: schema.oneOf('Skill', SKILLS),
    player: flag('Player character'),
    spare: SPARE,
    status: CREW_STATUS,
    condition: CONDITION,
    stats: overlaySchema(schemasOf(ruleset).crew, 'Stats'),
    weapon: weaponSpecSchema(ruleset),
    boarder: { ...flag('Boarder'), readOnly: true },
    meta: {},
  });

const OTHER_WORDS_FOR_KINDS = {
  motorbike: 'motorcycle',
  'armoured-car': 'armored-car',
  helicopter: 'aircraft',
  runner: 'foot',
  horse: 'mount',
} as const;

export function vehicleSpecSchema(ruleset: Ruleset): JsonSchema {
  const models = Object.keys(ruleset.models ?? {});
  return fields(
    {
      id: ID,
      name: NAME,
      side: SIDE,
      kind: schema.oneOf('Kind', KINDS, { aliases: OTHER_WORDS_FOR_KINDS }),
      ...(models.length > 0 && { model: schema.oneOf('Model', models) }),
      follows: { ...ID, title: 'Follows' },
      escorts: { ...ID, title: 'Escorts' },
      gap: gapSchema(ruleset),
      status: schema.oneOf('Status', STATUSES),
      condition: CONDITION,
      stats: overlaySchema(schemasOf(ruleset).vehicle, 'Stats'),
      prepared: { ...flag('Prepared'), readOnly: true },
      modifiers: { ...MODIFIERS, readOnly: true },
      crew: { type: 'array', title: 'Crew', items: crewSpecSchema(ruleset) },
      meta: {},
    },
    ['id', 'side'],
  );
}
