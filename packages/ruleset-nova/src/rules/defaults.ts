import type { CarStats } from '../schema';
import type { Rules } from './named';
import { spareMountingOf } from './systems';

/** Moves each stat that nobody wrote as far as it must, so as not to contradict one that was written. */
export function prepare(stats: CarStats, given: Readonly<Partial<CarStats>>, rules: Rules): void {
  stats.resilience = given.resilience ?? Math.max(stats.resilience, given.currentResilience ?? 0);
  stats.autonomy = given.autonomy ?? Math.max(stats.autonomy, given.currentAutonomy ?? 0);
  stats.maxSpeed = given.maxSpeed ?? Math.max(stats.maxSpeed, stats.cruiseSpeed, given.currentSpeed ?? 0);
  const cruise = Math.min(stats.cruiseSpeed, stats.maxSpeed);
  stats.cruiseSpeed = given.cruiseSpeed ?? cruise;
  stats.currentSpeed ??= cruise;
  stats.mounting = given.mounting ?? stats.mounting - Math.min(0, spareMountingOf(rules, stats));
}
