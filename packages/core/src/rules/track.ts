import { type Ruleset, rulesOf } from '../model/ruleset';
import type { ChaseState, Pursuer, Vehicle } from '../model/state';

/** Puts a pursuer at a gap, within the game's limits. */
export function placeAtGap(ruleset: Ruleset, pursuer: Pursuer, wanted: number, state: ChaseState): void {
  const scale = ruleset.gap;
  const gap = scale.fractional ? wanted : Math.round(wanted);
  if (scale.place) scale.place(pursuer, gap, state, rulesOf(ruleset));
  else if (gap > scale.max) pursuer.status = 'dropped';
  else pursuer.gap = Math.max(scale.min, gap);
}

export const positionOf = ({ track }: Ruleset, vehicle: Vehicle | undefined): number =>
  Number(track && vehicle?.stats[track.stat]);

/** Where rules keep positions, has each running pursuer's gap follow from them. */
export function deriveGaps(ruleset: Ruleset, state: ChaseState): void {
  if (ruleset.track) followTrack(ruleset, ruleset.track.stat, state);
}

function keepEscortsLevel(stat: string, { vehicles }: ChaseState): void {
  for (const escort of vehicles) {
    const ward = escort.escorts !== undefined && vehicles.find(({ id }) => id === escort.escorts);
    if (ward && escort.status === 'running') escort.stats[stat] = ward.stats[stat];
  }
}

function followTrack(ruleset: Ruleset, stat: string, state: ChaseState): void {
  keepEscortsLevel(stat, state);
  for (const pursuer of state.vehicles) {
    if (pursuer.side === 'quarry' || pursuer.status !== 'running') continue;
    const ahead = positionOf(
      ruleset,
      state.vehicles.find(({ id }) => id === pursuer.follows),
    );
    placeAtGap(ruleset, pursuer, ahead - positionOf(ruleset, pursuer), state);
    if (pursuer.status === 'running') pursuer.stats[stat] = ahead - pursuer.gap;
  }
}

/** Makes gaps and positions agree after people have set either. A pursuer's gap stands unless it `isPlaced`. */
export function reconcile(ruleset: Ruleset, state: ChaseState, isPlaced: (pursuer: Pursuer) => boolean): void {
  const { track } = ruleset;
  if (!track) return;
  keepEscortsLevel(track.stat, state);
  for (const pursuer of state.vehicles) {
    const quarry = state.vehicles.find(({ id }) => id === pursuer.follows);
    if (pursuer.side === 'quarry' || pursuer.status !== 'running' || !quarry) continue;
    if (isPlaced(pursuer)) pursuer.gap = positionOf(ruleset, quarry) - positionOf(ruleset, pursuer);
    else pursuer.stats[track.stat] = positionOf(ruleset, quarry) - pursuer.gap;
  }
}
