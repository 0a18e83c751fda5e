import { fillCurrentValuesIn } from '../input/build';
import { dropMisfits, type Misfit } from '../input/misfits';
import { schemasOf } from '../input/ruleset-schemas';
import { stateSchema } from '../input/state-schema';
import { latestOf, peopleById, type Standing, vehiclesById } from '../model/cast';
import { copyState, copyStats } from '../model/copy-state';
import { scriptOf } from '../model/cues';
import type { Stats } from '../model/game';
import { own, sameJson } from '../model/json';
import { lineageOf, type RulesetStamp } from '../model/lineage';
import type { Ruleset, Schemas } from '../model/ruleset';
import type { ChaseState, Vehicle } from '../model/state';
import { describeValue } from '../text/describe';
import { humanize } from '../text/wording';
import { refitScript, withModelsSpeltOut } from './refit-script';

// Between a ruleset and its extensions, every stat that both know carries over as it is.

/** The fields that `to` adds to the rules that it has in common with `from`. */
function fieldsAdded(from: RulesetStamp, to: Ruleset, part: keyof Schemas): string[] {
  const ids = lineageOf(from).map(({ id }) => id);
  const common = lineageOf(to).findLast(({ id }) => ids.includes(id)) ?? to;
  const commonFields = schemasOf(common)[part].properties;
  return Object.keys(schemasOf(to)[part].properties ?? {}).filter((field) => !own(commonFields, field));
}

/** A copy of a state with the fields of `to`. Those that it adds come from `earlier`, or else from their defaults. */
function withFieldsOf(
  from: RulesetStamp,
  to: Ruleset,
  present: ChaseState,
  earlier: ChaseState | undefined,
): { state: ChaseState; dropped: Misfit[] } {
  const state = copyState(present);
  const giveBack = (part: keyof Schemas, stats: Stats | null, old: Stats | null | undefined): void => {
    if (!stats || !old) return;
    const remembered = copyStats(old);
    for (const field of fieldsAdded(from, to, part)) if (field in remembered) stats[field] = remembered[field];
  };
  const oldVehicles = vehiclesById(earlier?.vehicles ?? []);
  const oldPeople = peopleById(earlier?.vehicles ?? []);
  giveBack('scene', state.scene, earlier?.scene);
  giveBack('options', state.options, earlier?.options);
  for (const { id, stats, crew } of state.vehicles) {
    giveBack('vehicle', stats, oldVehicles.get(id)?.stats);
    for (const person of crew) {
      const old = oldPeople.get(person.id);
      giveBack('crew', person.stats, old?.stats);
      if (old?.weapon?.kind === person.weapon?.kind) giveBack('weapon', person.weapon, old?.weapon);
    }
  }
  const dropped = dropMisfits(stateSchema(to), state);
  fillCurrentValuesIn(to, state.vehicles);
  return { state, dropped };
}

/** How things stand, for other house rules of the same game. `earlier` is how they stood when last under those. */
export function refit(
  from: RulesetStamp,
  to: Ruleset,
  present: Standing,
  earlier?: Standing,
): Standing & { dropped: Misfit[] } {
  const refitAll = (vehicles: readonly Vehicle[], old: readonly Vehicle[] = []): ReturnType<typeof withFieldsOf> =>
    withFieldsOf(from, to, { ...present.state, vehicles }, earlier && { ...earlier.state, vehicles: old });
  const latest = earlier && latestOf(earlier);
  const { state, dropped } = refitAll(present.state.vehicles, latest);
  const first = refitAll(present.cast.first, earlier?.cast.first).state.vehicles;
  const left = refitAll(present.cast.left, latest).state.vehicles;
  return { state: { ...state, ...scriptOf(earlier?.state ?? {}) }, cast: { first, left }, dropped };
}

/** The titles of the dropped fields that anyone would miss: those that are no bookkeeping, and not at their defaults. */
function titlesOf(from: Ruleset, dropped: readonly Misfit[]): string[] {
  const titles = dropped.flatMap(([name, value]) => {
    const field = Object.values(schemasOf(from))
      .map(({ properties }) => own(properties, name))
      .find(Boolean);
    return field?.readOnly || sameJson(value, field?.default) ? [] : (field?.title ?? humanize(name));
  });
  return [...new Set(titles)];
}

/** `refit`, with the cues, and with notes of what is lost. */
export function carryWhole(
  from: Ruleset,
  to: Ruleset,
  present: Standing,
  earlier?: Standing,
): Standing & { notes: string[] } {
  const refitted = refit(from, to, present, earlier);
  const { state, notes } = refitScript(to, withModelsSpeltOut(from, to, refitted.state));
  const titles = titlesOf(from, refitted.dropped);
  return {
    state,
    cast: refitted.cast,
    notes: [
      ...(titles.length > 0 ? [`Dropped, as ${to.name} has no such thing: ${titles.join(', ')}.`] : []),
      ...notes.map((note) => describeValue(to, note)),
    ],
  };
}
