import { compareVersions, validate } from 'compare-versions';
import { ChaseError } from '../errors';
import { fillCurrentValues } from '../input/build';
import { schemasOf } from '../input/ruleset-schemas';
import { stateSchema } from '../input/state-schema';
import { fillAndCheck } from '../input/validate';
import { copyState, copyStats } from '../model/copy-state';
import type { Edit } from '../model/edits';
import type { Stats } from '../model/game';
import { deepFreeze, isRecord, mapValues, sameJson } from '../model/json';
import { lineageOf, type RulesetStamp } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { CrewSpec } from '../model/specs';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';

/** Each ruleset of a lineage that a save knows, the base first, with the version of it that was saved. */
const versionsIn = (ruleset: Ruleset, stamp: RulesetStamp): [level: Ruleset, saved: string][] =>
  lineageOf(ruleset).flatMap((level) =>
    lineageOf(stamp).flatMap(({ id, version }): [Ruleset, string][] => (id === level.id ? [[level, version]] : [])),
  );

export const isOtherVersion = (ruleset: Ruleset, stamp: RulesetStamp): boolean =>
  versionsIn(ruleset, stamp).some(([{ version }, saved]) => version !== saved);

export function assertNotNewer(ruleset: Ruleset, stamp: RulesetStamp): void {
  for (const [{ id, version }, saved] of versionsIn(ruleset, stamp)) {
    if (!validate(version) || !validate(saved) || compareVersions(saved, version) <= 0) continue;
    const versions = `The save was made with version ${saved} of the ruleset "${id}", but this is version ${version}.`;
    throw new ChaseError('newer-save', `${versions} Update the ruleset to open it.`);
  }
}

function fillDefaults(ruleset: Ruleset, state: ChaseState): void {
  const schemas = schemasOf(ruleset);
  fillAndCheck(stateSchema(ruleset), state);
  for (const { stats, crew } of state.vehicles) {
    fillCurrentValues(schemas.vehicle, stats);
    for (const person of crew) fillCurrentValues(schemas.crew, person.stats);
  }
}

const migrationsOf = (ruleset: Ruleset, stamp: RulesetStamp): [Ruleset, string][] =>
  versionsIn(ruleset, stamp).filter(([{ migrate, version }, saved]) => migrate && version !== saved);

function migrated(ruleset: Ruleset, saved: ChaseState, stamp: RulesetStamp): ChaseState {
  const state = copyState(saved);
  // Copies share these, and a migration may change them in place.
  for (const vehicle of state.vehicles) vehicle.modifiers = vehicle.modifiers.map(copyStats);
  fillDefaults(ruleset, state);
  for (const [level, version] of migrationsOf(ruleset, stamp)) {
    level.migrate?.(state, version);
    fillDefaults(ruleset, state);
  }
  return state;
}

/** A copy of a saved state for today's version of the ruleset. It has not been checked. */
export function migrateState(ruleset: Ruleset, saved: ChaseState, stamp: RulesetStamp): ChaseState {
  const state = migrated(ruleset, saved, stamp);
  for (const vehicle of state.vehicles) {
    deepFreeze(vehicle.modifiers);
    for (const { meta } of [vehicle, ...vehicle.crew]) deepFreeze(meta);
  }
  const script = saved.script?.map((cue) =>
    cue.edits ? { ...cue, edits: cue.edits.map((edit) => migrateEdit(ruleset, saved, stamp, edit)) } : cue,
  );
  return { ...state, ...(script && { script }), ...(state.departed && { departed: deepFreeze(state.departed) }) };
}

const nudged = (value: unknown): unknown =>
  typeof value === 'number' ? value + 1 : typeof value === 'boolean' ? !value : value;

/**
 * An edit in the names and units of today's version. A ruleset migrates only states, so each part of the edit is put
 * into the saved state and migrated there. What then comes out otherwise than without it is the new edit.
 */
export function migrateEdit(ruleset: Ruleset, saved: ChaseState, stamp: RulesetStamp, edit: Edit): Edit {
  if (migrationsOf(ruleset, stamp).length === 0) return edit;
  const through = (given: object, holder: (state: ChaseState) => object | undefined): Stats => {
    const outcomeOf = (changes: object): Stats => {
      const state = copyState(saved);
      Object.assign(holder(state) ?? {}, copyStats(changes));
      return { ...holder(migrated(ruleset, state, stamp)) };
    };
    const set = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
    const [edited = {}, ...others] = [set, {}, mapValues(set, nudged)].map(outcomeOf);
    const depends = (stat: string): boolean =>
      stat in set || others.some((other) => !sameJson(other[stat], edited[stat]));
    const unset = Object.entries(given).filter(([, value]) => value === null);
    return Object.fromEntries([...unset, ...Object.entries(edited).filter(([stat]) => depends(stat))]);
  };
  // Someone who arrives only with this edit has a stand-in.
  const vehicleIn = ({ vehicles }: ChaseState, id: string): Vehicle | undefined =>
    vehicles.find((one) => one.id === id) ??
    vehicles.find(({ side, crew }) => side === 'pursuer' && crew[0]) ??
    vehicles[0];
  const personIn = ({ vehicles }: ChaseState, id = ''): CrewMember | undefined => {
    const everyone = vehicles.flatMap(({ crew }) => crew);
    return everyone.find((one) => one.id === id) ?? everyone[0];
  };
  const vehicleParts = (id: string, { stats, gap }: { stats?: object; gap?: unknown }): object => ({
    ...(stats && { stats: through(stats, (state) => vehicleIn(state, id)?.stats) }),
    ...(typeof gap === 'number' && { gap: through({ gap }, (state) => vehicleIn(state, id)).gap }),
  });
  const weaponIn = (state: ChaseState, id?: string): object | undefined => {
    const person = personIn(state, id);
    if (person) person.weapon ??= { kind: 'pistol' };
    return person?.weapon ?? undefined;
  };
  const personParts = (id: string | undefined, { stats, weapon }: { stats?: object; weapon?: unknown }): object => ({
    ...(stats && { stats: through(stats, (state) => personIn(state, id)?.stats) }),
    ...(isRecord(weapon) && { weapon: through(weapon, (state) => weaponIn(state, id)) }),
  });
  const person = (spec: CrewSpec): CrewSpec => ({ ...spec, ...personParts(spec.id, spec) });
  switch (edit.type) {
    case 'vehicle':
      return { ...edit, ...vehicleParts(edit.vehicle, edit) };
    case 'crew':
      return { ...edit, ...personParts(edit.crew, edit) };
    case 'scene':
      return { ...edit, scene: through(edit.scene, (state) => state.scene) };
    case 'options':
      return { ...edit, options: through(edit.options, (state) => state.options) };
    case 'add-crew':
      return { ...edit, crew: person(edit.crew) };
    case 'add-vehicle': {
      const { vehicle } = edit;
      return {
        ...edit,
        vehicle: {
          ...vehicle,
          ...vehicleParts(vehicle.id, vehicle),
          ...(vehicle.crew && { crew: vehicle.crew.map(person) }),
        },
      };
    }
    default:
      return edit;
  }
}
