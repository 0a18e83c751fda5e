import { fillCurrentValues } from '../input/build';
import { schemasOf } from '../input/ruleset-schemas';
import { stateSchema } from '../input/state-schema';
import { assertFits, SCENARIO } from '../input/validate';
import { copyState } from '../model/copy-state';
import type { Stats } from '../model/game';
import { own, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { humanize } from '../text/wording';

const everyoneIn = (state: ChaseState | undefined): (Vehicle | CrewMember)[] =>
  state?.vehicles.flatMap((vehicle) => [vehicle, ...vehicle.crew]) ?? [];

/**
 * The same state under other house rules of the same game. The fields that only those have come from the state that
 * it had under them `earlier`, or else from their defaults.
 */
export function carryWhole(
  from: Ruleset,
  to: Ruleset,
  present: ChaseState,
  earlier?: ChaseState,
): { state: ChaseState; notes: string[] } {
  const state = copyState(present);
  const dropped = new Set<string>();
  const refit = (part: keyof Ruleset['schemas'], stats: Stats, old: Stats | null = {}): void => {
    const { properties = {} } = schemasOf(to)[part];
    for (const [stat, field] of Object.entries(schemasOf(from)[part].properties ?? {})) {
      if (own(properties, stat)) continue;
      if (!field.readOnly && !sameJson(stats[stat], field.default)) dropped.add(field.title ?? humanize(stat));
      delete stats[stat];
    }
    for (const stat in old)
      if (own(properties, stat) && !own(schemasOf(from)[part].properties, stat)) stats[stat] = old[stat];
  };
  const oldStats = new Map(everyoneIn(earlier).map(({ id, stats }) => [id, stats]));
  refit('scene', state.scene, earlier?.scene);
  refit('options', state.options, earlier?.options);
  for (const one of everyoneIn(state)) {
    refit('side' in one ? 'vehicle' : 'crew', one.stats, oldStats.get(one.id));
    if ('weapon' in one && one.weapon) refit('weapon', one.weapon);
  }
  assertFits(SCENARIO, stateSchema(to), state);
  for (const one of everyoneIn(state)) fillCurrentValues(schemasOf(to)['side' in one ? 'vehicle' : 'crew'], one.stats);
  return {
    state,
    notes: dropped.size > 0 ? [`Dropped, as ${to.name} has no such thing: ${[...dropped].join(', ')}.`] : [],
  };
}
