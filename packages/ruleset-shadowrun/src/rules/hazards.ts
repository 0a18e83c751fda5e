import type { Difficulty } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { controlTest, rollTest } from './checks';
import { riskCrash } from './crashes';
import { slowed, speedUnlessHalved } from './speeds';

/** As with the source's traffic, it takes two failed rolls to crash. Returns whether the vehicle got by cleanly. */
export function meetHazard(play: Play, car: Car, difficulty: Difficulty): boolean {
  const { table } = play;
  const { hazardModifier, speedAfterSwerve } = table.rules;
  const { stats } = car;
  if (stats.currentSpeed === 0) return true;
  const test = controlTest(play, car, 'hazard', { key: 'hazard', value: hazardModifier(difficulty) });
  if (rollTest(table, test).successes > 0) return true;
  const values = speedUnlessHalved(stats.currentSpeed, speedAfterSwerve);
  table.emit({ key: 'swerves', vehicle: car, values, public: { key: 'seen.swerves' } });
  stats.currentSpeed = slowed(stats.currentSpeed, speedAfterSwerve);
  riskCrash(play, car);
  return false;
}
