import { isChaseError } from '../errors';
import type { Stats } from '../model/game';
import { asJson, isRecord } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { openingOf } from './scenario';

/** Deletes the nearest field on the way to a path, such as `vehicles[0].stats.hull`. Returns whether there was one. */
function deleteNearest(draft: Stats, path: string): boolean {
  let nearest: [owner: Stats, name: string] | undefined;
  let value: unknown = draft;
  for (const name of path.split(/[.[\]]+/).filter(Boolean)) {
    if (isRecord(value) && name in value) nearest = [value, name];
    else if (!Array.isArray(value)) break;
    value = Reflect.get(value, name);
  }
  return nearest !== undefined && nearest[1] !== 'vehicles' && delete nearest[0][nearest[1]];
}

/**
 * How a half-written scenario would start, for a form to show beside what has been typed. A field that would be refused
 * counts as not given. There is no state if it would be refused even so.
 */
export function previewOf(ruleset: Ruleset, given: Stats): ChaseState | undefined {
  const draft = asJson(given);
  for (;;) {
    try {
      return openingOf(ruleset, draft).state;
    } catch (error) {
      if (!isChaseError(error)) throw error;
      if (!error.problems.some(({ path }) => deleteNearest(draft, path))) return undefined;
    }
  }
}
