import type { Car, Mount } from '../schema';
import { FIRE_CONTROL, isWorking, mountsOf } from './equipment';
import type { Rules } from './named';
import type { FireRange, Stabilisation } from './range-tables';

/** The range at which a weapon fires across a band that is measured in metres, at its far end. */
export const measuredRange = (rules: Rules, band: number, rng: number, longestRng: number): FireRange | undefined =>
  rules.rangeAtDistance(rules.bandLimits(longestRng)[band - 1] ?? Number.POSITIVE_INFINITY, rng);

export const stabilisationOf = (rules: Rules, car: Car): Stabilisation | undefined =>
  car.stats.fireControl && isWorking(car, FIRE_CONTROL) ? rules.stabilisation(car.stats.fireControl) : undefined;

export const mountedRng = (rules: Rules, car: Car, mount: Mount): number =>
  stabilisationOf(rules, car)?.rng ?? mount.rng;

export function longestRngAmong(rules: Rules, cars: readonly Car[]): number {
  let longest = 0;
  for (const car of cars) {
    for (const { weapon, status } of car.crew)
      if (weapon && status === 'active') longest = Math.max(longest, weapon.rng);
    for (const mount of mountsOf(car))
      if (isWorking(car, mount.name)) longest = Math.max(longest, mountedRng(rules, car, mount));
  }
  return longest;
}
