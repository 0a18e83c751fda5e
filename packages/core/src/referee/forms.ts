import type { Stats } from '../model/game';
import { own } from '../model/json';
import type { Prompt } from '../model/prompt';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { ChaseState } from '../model/state';
import { isFugitive } from '../rules/ranking';

/**
 * What the fields of a half-written edit hold now, for a form to show beside them: those of the person or vehicle
 * that it names, the scene and the options.
 */
export function presentValues({ vehicles, scene, options, roundLimit, road, goal }: ChaseState, edit: Stats): Stats {
  const person = vehicles.flatMap(({ crew }) => crew).find(({ id }) => id === edit.crew);
  const vehicle = vehicles.find(({ id }) => id === edit.vehicle);
  const { crew: _, ...subject } = { crew: undefined, ...(person ?? vehicle) };
  return { ...subject, scene, options, rounds: roundLimit, road, goal };
}

/**
 * For a field of an edit or a procedure that holds an id, what it could name, given the `values` filled in so far. With the
 * `ruleset`, it also knows the parts of a vehicle, such as its weapons.
 */
export function candidatesFor(
  { vehicles }: ChaseState,
  { refersTo, aboard, partOf, examples }: JsonSchema,
  values: Stats,
  ruleset?: Ruleset,
): { id: string; name: string }[] | undefined {
  const listParts = typeof partOf === 'string' ? own(ruleset?.parts, partOf) : undefined;
  if (listParts) {
    const parts = vehicles.filter(({ id }) => id === values.vehicle).flatMap(listParts);
    return [...new Set(parts)].map((name) => ({ id: name, name }));
  }
  if (refersTo === undefined) return undefined;
  if (refersTo !== 'crew') {
    const named = vehicles.filter((vehicle) => refersTo === 'vehicle' || isFugitive(vehicle));
    const groups = Array.isArray(examples) ? examples.map((id) => ({ id, name: `All ${id}` })) : [];
    return [...named.map(({ id, name }) => ({ id, name })), ...groups];
  }
  const carrier = typeof aboard === 'string' ? values[aboard] : undefined;
  return vehicles
    .filter(({ id }) => id === (carrier ?? id))
    .flatMap((vehicle) => vehicle.crew.map(({ id, name }) => ({ id, name: `${name} (${vehicle.name})` })));
}

/** A form's values, less any that a change to another has ruled out, such as a person who is in another vehicle. */
export function withoutRuledOut(state: ChaseState, form: JsonSchema, values: Stats, ruleset?: Ruleset): Stats {
  const isPossible = ([name, value]: [string, unknown]): boolean =>
    candidatesFor(state, form.properties?.[name] ?? {}, values, ruleset)?.some(({ id }) => id === value) ?? true;
  return Object.fromEntries(Object.entries(values).filter(isPossible));
}

/** What the form of a procedure starts with. While the referee rules on an improvised action, a check is for whoever tried it. */
export function startingValues(prompt: Prompt | null, procedure: string, { properties = {} }: JsonSchema): Stats {
  const isRuling = prompt?.type === 'choice' && prompt.forReferee;
  if (!isRuling || procedure !== 'check' || !properties.vehicle || !properties.crew) return {};
  return { vehicle: prompt.vehicle, crew: prompt.crew };
}
