import { compile } from '../input/compile';
import { editSchemas, TYPED_EDIT } from '../input/edit-schema';
import { EVENTS } from '../input/event-schema';
import { procedureSchema } from '../input/procedure-input';
import { assertRuleset } from '../input/ruleset';
import { schemasOf } from '../input/ruleset-schemas';
import { cleanScenarioSchema, modelsSchema } from '../input/scenario-schema';
import { NARRATION } from '../input/spec-schemas';
import { stateSchema } from '../input/state-schema';
import type { Ruleset } from '../model/ruleset';
import { ANY_STATE, EARLIER_SAVE_SCHEMA, SAVE_SCHEMA } from '../save/schema';

/** Compiles every validator that a ruleset will need, for hosts that allow code to be generated only at start-up. */
export function precompile<R extends Ruleset>(ruleset: R): R {
  assertRuleset(ruleset);
  const schemas = [
    ...[ANY_STATE, EVENTS, SAVE_SCHEMA, EARLIER_SAVE_SCHEMA, TYPED_EDIT, NARRATION],
    ...[cleanScenarioSchema, modelsSchema, stateSchema].map((schemaOf) => schemaOf(ruleset)),
    ...Object.values(schemasOf(ruleset)),
    ...Object.values(editSchemas(ruleset)),
    ...Object.keys(ruleset.procedures ?? {}).map((name) => procedureSchema(ruleset, name)),
  ];
  for (const schema of schemas) compile(schema);
  return ruleset;
}
