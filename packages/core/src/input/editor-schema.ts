import { isRecord, mapValues } from '../model/json';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { JsonSchema, Schema } from '../model/schema';
import { OWN_KEYWORDS } from './compile';
import { editSchemas, TYPED_EDIT } from './edit-schema';
import { cleanScenarioSchema } from './scenario-schema';

/** A schema for clean data as one for what people write, in the standard's keywords alone. */
function lenient(ruleset: Ruleset, field: JsonSchema): object {
  if (field === TYPED_EDIT) return { anyOf: Object.values(editSchemas(ruleset)).map((edit) => lenient(ruleset, edit)) };
  const { properties, items, additionalProperties: others, shorthandFor, unit, aliases, notation } = field;
  const standard = Object.entries(field).filter(
    ([keyword]) => !OWN_KEYWORDS.includes(keyword) && keyword !== 'readOnly',
  );
  const orText = { type: [...new Set([field.type ?? [], 'string'].flat())] };
  const { else: words } = field;
  return {
    ...Object.fromEntries(standard),
    ...(properties && { properties: mapValues(properties, (child) => lenient(ruleset, child)) }),
    ...(items && { items: lenient(ruleset, items) }),
    ...(isRecord(others) && { additionalProperties: lenient(ruleset, others) }),
    ...(typeof shorthandFor === 'string' && {
      ...orText,
      if: { not: { type: 'string' } },
      else: properties?.[shorthandFor] && lenient(ruleset, properties[shorthandFor]),
    }),
    ...(unit && !words && { ...orText, pattern: '^[-+]?\\d' }),
    ...(aliases && field.enum && { enum: [...field.enum, ...Object.keys(aliases)] }),
    // An editor suggests these, and does not refuse a gap in the game's own words or a scenario's own model.
    ...(isRecord(words) && { else: true, examples: [words.enum, Object.keys(aliases ?? {})].flat() }),
    ...(field.title === 'Model' && { anyOf: [{ enum: field.enum }, orText], enum: undefined }),
    ...(field.title === 'Seed' && { type: ['string', 'number'] }),
    ...(notation && { pattern: '\\d' }),
  };
}

/** The JSON Schema of a ruleset's scenarios as people write them, for editors and forms. */
export const scenarioSchema: (ruleset: Ruleset) => Schema<Scenario> = once((ruleset) =>
  JSON.parse(
    JSON.stringify({
      $schema: 'http://json-schema.org/draft-07/schema#',
      ...lenient(ruleset, cleanScenarioSchema(ruleset)),
    }),
  ),
);
