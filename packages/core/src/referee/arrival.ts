import { schemasOf } from '../input/ruleset-schemas';
import { stateSchema } from '../input/state-schema';
import { EDIT, fillAndCheck, type InputKind, refuseIfAny } from '../input/validate';
import { copyState } from '../model/copy-state';
import type { Edit } from '../model/edits';
import { type Ruleset, rulesOf } from '../model/ruleset';
import type { VehicleSpec } from '../model/specs';
import type { ChaseState } from '../model/state';
import { positionOf, reconcile } from '../rules/track';

/** A place that is off the track may be one that nobody wrote, so its refusal says where it comes from. */
function assertPlacesFit(input: InputKind, ruleset: Ruleset, state: ChaseState): void {
  const { track } = ruleset;
  const cause = 'On a track, it follows from the gaps';
  const problems = fillAndCheck(stateSchema(ruleset), state).map(({ path, message }) => ({
    path,
    message: track && path.endsWith(`.stats.${track.stat}`) ? `${message}. ${cause}` : message,
  }));
  refuseIfAny(input, problems);
}

/** Gives the vehicles that have just been built from `specs` their places, and has the ruleset set them up. */
export function arrive(ruleset: Ruleset, state: ChaseState, specs: readonly VehicleSpec[], input: InputKind): void {
  const { track, setup, gap } = ruleset;
  if (!track && !setup) return;
  const arrivals = state.vehicles.filter(({ id }) => specs.some((spec) => spec.id === id));
  if (track) {
    const placed = specs
      .filter((spec) => spec.stats?.[track.stat] !== undefined && spec.gap === undefined)
      .map(({ id }) => id);
    const { minimum = Number.NEGATIVE_INFINITY } = schemasOf(ruleset).vehicle.properties?.[track.stat] ?? {};
    const leader = state.vehicles.find((vehicle) => vehicle.side === 'quarry' && !arrivals.includes(vehicle));
    for (const quarry of arrivals.filter(({ id, side }) => side === 'quarry' && !placed.includes(id))) {
      // With room behind it for a pursuer at any gap.
      quarry.stats[track.stat] = Math.max(positionOf(ruleset, leader ?? quarry), minimum + gap.max);
    }
    reconcile(ruleset, state, ({ id }) => placed.includes(id));
  }
  ruleset.setup?.(state, arrivals, rulesOf(ruleset));
  reconcile(ruleset, state, () => true);
  assertPlacesFit(input, ruleset, state);
}

/** An edited state, with whoever has arrived set up, and with gaps and positions that agree. */
export function afterEdit(ruleset: Ruleset, edited: ChaseState, edit: Edit): ChaseState {
  const { track, setup } = ruleset;
  if (!track && !setup) return edited;
  const state = copyState(edited);
  const moved =
    track && edit.type === 'vehicle' && edit.stats?.[track.stat] !== undefined && edit.gap === undefined
      ? edit.vehicle
      : '';
  if (edit.type === 'add-vehicle') arrive(ruleset, state, [edit.vehicle], EDIT);
  else {
    reconcile(ruleset, state, ({ id, follows }) => id === moved || follows === moved);
    assertPlacesFit(EDIT, ruleset, state);
  }
  return state;
}
