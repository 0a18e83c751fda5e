import type { CarStats } from '../schema';
import type { Rules } from './named';

/** Applies the traits. A starting value that nobody wrote makes room for a current one that somebody did. */
export function prepare(stats: CarStats, given: Partial<CarStats>, { traitChanges }: Rules): void {
  for (const trait of stats.traits) Object.assign(stats, traitChanges(trait, stats));
  if (given.hull === undefined) stats.hull = Math.max(stats.hull, given.currentHull ?? 0);
  if (given.maneuverability === undefined)
    stats.maneuverability = Math.max(stats.maneuverability, given.currentManeuverability ?? 0);
}
