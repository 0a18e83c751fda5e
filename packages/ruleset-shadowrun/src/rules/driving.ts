import type { Play } from '../play';
import type { Car, Manoeuvre, Range } from '../schema';
import { manoeuvreTest, rollTest, trafficFor } from './checks';
import { ratingOf } from './condition';
import { riskCrash } from './crashes';

/** Moving in traffic or over the Speed Rating, every round needs a roll, and one with no success means a crash test. */
export const mustRoll = ({ state, table: { rules } }: Play, car: Car): boolean =>
  rules.needsRoll(trafficFor(state.scene, car), car.stats.currentSpeed, ratingOf(rules, car.stats));

/** Rolls a manoeuvre, and the crash test that failing it may bring. Returns its successes. */
export function drive(play: Play, car: Car, manoeuvre: Manoeuvre, range?: Range): number {
  const isRisky = mustRoll(play, car);
  const { successes, disaster } = rollTest(play.table, manoeuvreTest(play, car, manoeuvre, range), !isRisky);
  if (disaster || (successes === 0 && isRisky)) riskCrash(play, car);
  return successes;
}

/** Holds speed, with a roll if that needs one. */
export function keepControl(play: Play, car: Car): void {
  if (play.table.isActive(car) && mustRoll(play, car)) drive(play, car, 'hold');
}

/** Any faster, a ward would have an escort over its Speed Rating, and rolling not to crash in every round. */
export function escortedPace({ table }: Play, car: Car): number {
  let pace = Number.POSITIVE_INFINITY;
  for (const { stats } of table.escortsOf(car)) pace = Math.min(pace, ratingOf(table.rules, stats));
  return pace;
}
