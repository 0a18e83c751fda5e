import { ChaseError, type Problem, refusal } from '../errors';
import { nearestName, quote } from '../hints';
import { isRecord } from '../model/json';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import { schemasOf } from './ruleset-schemas';

const API_VERSION = 1;

function firstFault({
  id,
  version,
  name,
  schemas,
  gap,
  playRound,
  examples = [],
}: Record<string, unknown>): Problem | undefined {
  const mustBe = (path: string, wanted: string): Problem => ({ path, message: `must be ${wanted}` });
  if (typeof id !== 'string' || !/^[a-z\d]+(-[a-z\d]+)*$/.test(id))
    return mustBe('id', 'lower-case words joined by hyphens');
  if (typeof version !== 'string') return mustBe('version', 'text such as "1.0.0"');
  if (typeof name !== 'string') return mustBe('name', 'text');
  if (!isRecord(schemas) || !isRecord(schemas.vehicle))
    return mustBe('schemas.vehicle', 'the JSON Schema of a vehicle’s stats');
  if (!isRecord(gap) || !(Number(gap.min) < Number(gap.max))) return mustBe('gap', '{ min, max }, with min below max');
  if (!Array.isArray(examples) || !examples.every(isRecord)) return mustBe('examples', 'a list of scenarios');
  return typeof playRound === 'function' ? undefined : mustBe('playRound', 'a function');
}

/** The problem, if any, of a part of a ruleset that names a field. */
function unlessAmong(names: readonly string[], named: unknown, path: string, verb: string): Problem | undefined {
  if (named === undefined || names.includes(String(named))) return undefined;
  return { path, message: `${verb} ${quote(named)}, which is no field; ${nearestName(named, names)}` };
}

const fieldsIn = (schema: unknown): Record<string, unknown> =>
  isRecord(schema) && isRecord(schema.properties) ? schema.properties : {};

const strayCurrentValue = once((schemas: object): Problem | null => {
  for (const [part, schema] of Object.entries(schemas)) {
    for (const [name, field] of Object.entries(fieldsIn(schema))) {
      const others = Object.keys(fieldsIn(schema)).filter((other) => other !== name);
      const problem = unlessAmong(
        others,
        Object(field).currentOf,
        `schemas.${part}.${name}`,
        'is the current value of',
      );
      if (problem) return problem;
    }
  }
  return null;
});

function strayTrack(ruleset: Ruleset): Problem | undefined {
  if (!ruleset.track) return undefined;
  const stats = Object.keys(schemasOf(ruleset).vehicle.properties ?? {});
  return unlessAmong(stats, ruleset.track.stat, 'track.stat', 'is');
}

export function assertRuleset(value: unknown, source = 'The value given'): asserts value is Ruleset {
  if (!isRecord(value) || !('apiVersion' in value || 'playRound' in value)) {
    const hint = 'A plugin’s default export must be what defineRuleset returns.';
    throw new ChaseError('invalid-ruleset', `${source} is not a chasekit ruleset. ${hint}`);
  }
  if (value.apiVersion !== API_VERSION) {
    const remedy = Number(value.apiVersion) > API_VERSION ? 'Update chasekit' : 'Update the ruleset';
    const found = `The ruleset ${quote(value.id)} has apiVersion ${quote(value.apiVersion)}`;
    throw new ChaseError('wrong-api-version', `${found}, but this chasekit runs ${API_VERSION}. ${remedy}.`);
  }
  const fault = firstFault(value) ?? strayCurrentValue(Object(value.schemas)) ?? strayTrack(Object(value));
  if (fault) throw refusal('invalid-ruleset', `ruleset ${quote(value.id)}`, [fault]);
}

/**
 * Takes the ruleset out of a module that a host has imported, ES or CommonJS. It refuses a module that is no ruleset,
 * one for another `apiVersion`, and one whose id is `taken`. `source` names the module in those errors.
 */
export function rulesetFromModule(module: unknown, source: string, taken: Iterable<string> = []): Ruleset {
  const unwrap = (value: unknown): unknown => (isRecord(value) && 'default' in value ? value.default : value);
  // An ES host sees a CommonJS module's default export one level down.
  const ruleset = unwrap(unwrap(module));
  assertRuleset(ruleset, source);
  if ([...taken].includes(ruleset.id)) {
    const clash = `${source} has the id "${ruleset.id}", which another ruleset already has.`;
    throw new ChaseError('ruleset-clash', `${clash} Give it an id of its own.`);
  }
  return ruleset;
}
