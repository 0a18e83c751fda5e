import Ajv, { type ValidateFunction } from 'ajv';
import { ChaseError, messageOf } from '../errors';
import { isRecord, mapValues } from '../model/json';
import { once } from '../model/once';
import type { JsonSchema } from '../model/schema';

export const OWN_KEYWORDS =
  'currentOf resource passing quiet visible optional refersTo aboard partOf itemTitles shorthandFor patternHint unit aliases hint better notation'.split(
    ' ',
  );

/** A keyword that nobody knows is refused, as it is most likely misspelt. */
const newAjv = (): Ajv =>
  new Ajv({
    allErrors: true,
    verbose: true,
    useDefaults: true,
    strictTypes: false,
    strictTuples: false,
    allowMatchingProperties: true,
    validateFormats: false,
    logger: false,
    meta: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    keywords: OWN_KEYWORDS,
  });

let ajv: Ajv | undefined;

// Compiling is slow, and the same sets of fields come up again and again: a vehicle's stats are in a scenario, a state
// and several edits, and in every extension of the ruleset. So each set is compiled once, and then referred to.
const shared = new Map<string, { readonly id: string; readonly schema: JsonSchema }>();

function sharedForm(compiler: Ajv, given: JsonSchema): { readonly id: string; readonly schema: JsonSchema } {
  const { title: _, description: __, properties, items, ...keywords } = given;
  const { additionalProperties: others } = given;
  const schema = {
    ...keywords,
    ...(properties && { properties: mapValues(properties, (field) => referringTo(compiler, field)) }),
    ...(isRecord(others) && { additionalProperties: referringTo(compiler, others) }),
    ...(items && { items: referringTo(compiler, items) }),
  };
  const text = JSON.stringify(schema);
  const form = shared.get(text) ?? { id: `schema-${shared.size}`, schema };
  if (!shared.has(text)) compiler.addSchema(schema, form.id);
  shared.set(text, form);
  return form;
}

/** What its holder needs to know of a field stays beside the reference. */
function referringTo(compiler: Ajv, field: JsonSchema): JsonSchema {
  if (!field.properties && !field.items && !field.additionalProperties) return field;
  const { default: usual, readOnly = false, optional: _, ...shape } = field;
  return { default: usual, readOnly, $ref: sharedForm(compiler, shape).id };
}

export const compile = once((schema: JsonSchema): ValidateFunction => {
  ajv ??= newAjv();
  try {
    return ajv.compile(sharedForm(ajv, schema).schema);
  } catch (cause) {
    if (cause instanceof EvalError) {
      const fault = 'chasekit compiles its validators with new Function, which is not allowed here.';
      const cure =
        'On an edge host, call precompile(ruleset) at module scope; Workers needs a compatibility date from 2025-06-01. In a page, allow unsafe-eval in the content security policy.';
      throw new ChaseError('codegen-blocked', `${fault} ${cure}`, { cause });
    }
    throw new ChaseError('invalid-ruleset', `A schema of the ruleset is not valid: ${messageOf(cause)}`, { cause });
  }
});
