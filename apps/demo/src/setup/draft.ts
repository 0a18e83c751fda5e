import type { JsonSchema, Ruleset, Stats } from '@chasekit/core';
import { cleanScenarioSchema } from '@chasekit/core/forms';
import { fieldsOf } from '../forms/values';

// A draft is a scenario, or a part of one, as it stands in a form: its values are text, and nothing has been checked.

export const listIn = (value: unknown): Stats[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

/** The schemas of a scenario's fields, of a vehicle's and of a person's. */
export function setupSchemas(
  ruleset: Ruleset,
): Record<'top' | 'vehicle' | 'person', Readonly<Record<string, JsonSchema>>> {
  const top = cleanScenarioSchema(ruleset).properties ?? {};
  const vehicle = top.vehicles?.items?.properties ?? {};
  return { top, vehicle, person: vehicle.crew?.items?.properties ?? {} };
}

/** A free id from a word, such as `van-2`. */
export function freeId(word: string, taken: readonly unknown[]): string {
  let copy = 1;
  while (taken.includes(copy > 1 ? `${word}-${copy}` : word)) copy++;
  return copy > 1 ? `${word}-${copy}` : word;
}

export const newVehicle = (side: string, player = false): Stats => ({ side, kind: 'family-car', crew: [{ player }] });
