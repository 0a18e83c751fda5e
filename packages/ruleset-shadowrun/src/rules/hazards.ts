import { type Difficulty, elementOf, type Setting, type Term } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, HIGHEST_SPEED, type Shadowrun } from '../schema';
import { controlTest, rollTest } from './checks';
import { riskCrash } from './crashes';
import { slowed, speedUnlessHalved } from './speeds';

/** As with the source's traffic, it takes two failed rolls to crash. Returns whether the vehicle got by cleanly. */
function steerThrough(play: Play, car: Car, danger: Term & { readonly key: 'hazard' | 'bend' }): boolean {
  const { table } = play;
  const { speedAfterSwerve } = table.rules;
  const { stats } = car;
  if (rollTest(table, controlTest(play, car, danger.key, danger)).successes > 0) return true;
  const values = speedUnlessHalved(stats.currentSpeed, speedAfterSwerve);
  table.emit({ key: 'swerves', vehicle: car, values, public: { key: 'seen.swerves' } });
  stats.currentSpeed = slowed(stats.currentSpeed, speedAfterSwerve);
  riskCrash(play, car);
  return false;
}

/** Returns whether the vehicle got by cleanly. */
export const meetHazard = (play: Play, car: Car, difficulty: Difficulty): boolean =>
  car.stats.currentSpeed === 0 ||
  steerThrough(play, car, { key: 'hazard', value: play.table.rules.hazardModifier(difficulty) });

/** The highest speed at which a vehicle takes the bends with no roll. There are none in the air. */
export function safeSpeedOf({ scene: { terrain }, options }: Setting<Shadowrun>, car: Car): number {
  if (elementOf(car) === 'air') return HIGHEST_SPEED;
  if (terrain === 'open') return options.openSpeed;
  if (terrain === 'normal') return options.normalSpeed;
  return terrain === 'restricted' ? options.restrictedSpeed : options.tightSpeed;
}

/** The source prices speed only against the vehicle's own rating, which would let a fast car accelerate without end. */
export function takeBend(play: Play, car: Car): void {
  const excess = car.stats.currentSpeed - safeSpeedOf(play.state, car);
  if (excess > 0 && play.table.isActive(car))
    steerThrough(play, car, { key: 'bend', value: play.table.rules.bendModifier(excess) });
}
