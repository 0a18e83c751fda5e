import { compareVersions, validate } from 'compare-versions';
import { ChaseError, callRuleset } from '../errors';
import { fillCurrentValuesIn } from '../input/build';
import { stateSchema } from '../input/state-schema';
import { fits } from '../input/validate';
import type { Standing } from '../model/cast';
import { copyState, copyStats } from '../model/copy-state';
import { scriptOf } from '../model/cues';
import type { Message } from '../model/events';
import { asJson, type Draft, deepFreeze } from '../model/json';
import { changedSince, type RulesetStamp } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, Vehicle } from '../model/state';
import { refitScript } from './refit-script';

export function assertNotNewer(ruleset: Ruleset, stamp: RulesetStamp): void {
  for (const [{ id, version }, saved] of changedSince(ruleset, stamp)) {
    if (!validate(version) || !validate(saved) || compareVersions(saved, version) <= 0) continue;
    const versions = `The save was made with version ${saved} of the ruleset "${id}", but this is version ${version}.`;
    throw new ChaseError('newer-save', `${versions} Update the ruleset to open it.`);
  }
}

function fillDefaults(ruleset: Ruleset, state: ChaseState): void {
  fits(stateSchema(ruleset), state);
  fillCurrentValuesIn(ruleset, state.vehicles);
}

/** A copy of a saved state for today's version of the ruleset. It has not been checked. */
export function migrateState(
  ruleset: Ruleset,
  saved: ChaseState,
  stamp: RulesetStamp,
): { state: ChaseState; notes: Message[] } {
  assertNotNewer(ruleset, stamp);
  const state: Draft<ChaseState> = copyState(saved);
  // Copies share these, and a migration may change them in place.
  Object.assign(state, asJson(scriptOf(saved)));
  for (const vehicle of state.vehicles) vehicle.modifiers = vehicle.modifiers.map(copyStats);
  fillDefaults(ruleset, state);
  for (const [level, version] of changedSince(ruleset, stamp)) {
    callRuleset(ruleset, () => level.migrate?.(state, version));
    fillDefaults(ruleset, state);
  }
  for (const vehicle of state.vehicles) {
    deepFreeze(vehicle.modifiers);
    for (const { meta } of [vehicle, ...vehicle.crew]) deepFreeze(meta);
  }
  deepFreeze(state.departed);
  return refitScript(ruleset, state);
}

export function migrateStanding(
  ruleset: Ruleset,
  { state, cast }: Standing,
  stamp: RulesetStamp,
): Standing & { notes: Message[] } {
  // A ruleset migrates whole states. Beside the present vehicles, these find whomever they follow.
  const migrateBeside = (vehicles: readonly Vehicle[]): Vehicle[] => {
    const together = { ...state, script: [], vehicles: [...state.vehicles, ...vehicles] };
    return migrateState(ruleset, together, stamp).state.vehicles.slice(state.vehicles.length);
  };
  const first = migrateBeside(cast.first);
  const left = cast.left.length > 0 ? migrateBeside(cast.left) : [];
  return { ...migrateState(ruleset, state, stamp), cast: { first, left } };
}
