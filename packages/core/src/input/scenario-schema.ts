import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { JsonSchema, Schema } from '../model/schema';
import { HAZARD } from '../rules/hazard';
import { schema } from '../rules/schema';
import { SECRET, TYPED_EDIT } from './edit-schema';
import { fields, overlaySchema, schemasOf } from './ruleset-schemas';
import { GOAL, ID, NAME, NARRATION, ROAD, ROUND, ROUND_LIMIT, vehicleSpecSchema } from './spec-schemas';

const CALL = fields({ procedure: schema.text('Procedure'), input: { type: 'object' } }, ['procedure']);

/** Each edit and input is then checked against its own schema. */
const CUE = fields(
  {
    round: ROUND,
    say: { ...NARRATION, title: 'Say' },
    road: ROAD,
    hazard: { ...HAZARD, title: 'Hazard' },
    edits: { type: 'array', title: 'Edits', items: TYPED_EDIT, readOnly: true },
    apply: { type: 'array', title: 'Procedures', items: CALL, readOnly: true },
    secret: SECRET,
  },
  ['round'],
);

export const SCRIPT: JsonSchema = { type: 'array', title: 'Cues', items: CUE };

export const modelsSchema = once((ruleset: Ruleset): Schema<NonNullable<Scenario['models']>> => {
  const { name = {}, kind = {}, model, stats = {} } = vehicleSpecSchema(ruleset).properties ?? {};
  return {
    type: 'object',
    title: 'Models',
    readOnly: true,
    additionalProperties: fields({ name, kind, ...(model && { model }), stats }),
  };
});

/** What a scenario must be once it has been tidied. */
export const cleanScenarioSchema: (ruleset: Ruleset) => Schema<Scenario> = once((ruleset) =>
  fields<Scenario>(
    {
      ruleset: schema.text('Ruleset'),
      name: NAME,
      // Text, because that is how it is hashed, and a long number would lose digits.
      seed: { ...schema.text('Seed'), minLength: 1 },
      roundLimit: ROUND_LIMIT,
      road: ROAD,
      goal: GOAL,
      scene: overlaySchema(schemasOf(ruleset).scene, 'Scene'),
      options: overlaySchema(schemasOf(ruleset).options, 'Options'),
      vehicles: { type: 'array', title: 'Vehicles', items: vehicleSpecSchema(ruleset) },
      script: SCRIPT,
      manual: { type: 'array', title: 'Real dice', items: ID, readOnly: true },
      auto: { type: 'array', title: 'Built-in driver', items: ID, readOnly: true },
      models: modelsSchema(ruleset),
      $schema: { type: 'string', readOnly: true },
    },
    ['vehicles'],
  ),
);
