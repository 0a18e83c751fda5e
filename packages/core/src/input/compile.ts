import Ajv, { type ValidateFunction } from 'ajv';
import { ChaseError, messageOf } from '../errors';
import { once } from '../model/once';
import type { JsonSchema } from '../model/schema';

export const OWN_KEYWORDS =
  'currentOf resource passing quiet visible optional refersTo aboard shorthandFor patternHint unit aliases hint better notation'.split(
    ' ',
  );

/** A keyword that nobody knows is refused, as it is most likely misspelt. */
function validatorOf(schema: JsonSchema): ValidateFunction {
  const ajv = new Ajv({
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
    keywords: OWN_KEYWORDS,
  });
  try {
    return ajv.compile(schema);
  } catch (cause) {
    if (cause instanceof EvalError) {
      const fault = 'chasekit compiles its validators with new Function, which is not allowed here.';
      const cure =
        'On an edge host, call precompile(ruleset) at module scope. In a page, allow unsafe-eval in the content security policy.';
      throw new ChaseError('codegen-blocked', `${fault} ${cure}`, { cause });
    }
    throw new ChaseError('invalid-ruleset', `A schema of the ruleset is not valid: ${messageOf(cause)}`, { cause });
  }
}

// A layer or a house rule is a new ruleset with the same schemas, and compiling takes as long as a thousand chases.
const validators = new Map<string, ValidateFunction>();

export const compile = once((schema: JsonSchema): ValidateFunction => {
  const text = JSON.stringify(schema);
  const validate = validators.get(text) ?? validatorOf(schema);
  validators.set(text, validate);
  return validate;
});
