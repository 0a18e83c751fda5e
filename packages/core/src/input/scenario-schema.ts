import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { Schema } from '../model/schema';
import { schema } from '../rules/schema';
import { fields, overlaySchema, schemasOf } from './ruleset-schemas';
import { ACTIONS, SCRIPT } from './script-schema';
import { GOAL, ID, NAME, ROAD, ROUND_LIMIT, vehicleSpecSchema } from './spec-schemas';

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
      actions: ACTIONS,
      manual: { type: 'array', title: 'Real dice', items: ID, readOnly: true },
      auto: { type: 'array', title: 'Built-in driver', items: ID, readOnly: true },
      models: modelsSchema(ruleset),
      $schema: { type: 'string', readOnly: true },
    },
    ['vehicles'],
  ),
);
