import { elementOf, type Option, type Values } from '@chasekit/core';
import type { Car, Nova } from '../schema';
import { chanceOf, type Play, type Round } from './checks';
import { accelerationPenalty, type Motion } from './control';
import { hazardAhead, hazardCheck } from './hazards';
import { accelerationOf, cruiseSpeedOf, topSpeedOf } from './systems';

/** A driver's choice of speed for the round. */
export interface Pace extends Option<Nova>, Motion {
  readonly id: 'hold' | 'accelerate' | 'floor-it' | 'cruise' | 'brake';
}

/** What bounds a vehicle's choice of speed. */
export interface Limits {
  readonly cruise: number;
  readonly top: number;
  readonly acceleration: number;
  readonly braking: number;
}

export const limitsOf = ({ state }: Play, { stats }: Car): Limits => ({
  cruise: cruiseSpeedOf(stats),
  top: topSpeedOf(stats),
  acceleration: accelerationOf(stats),
  braking: state.options.braking,
});

/** Each way to drive on from a speed. */
export function choicesAt({ cruise, top, acceleration, braking }: Limits, speed: number): Pace[] {
  const gentle = Math.min(top, speed + Math.floor(acceleration / 2));
  const hard = Math.min(top, speed + acceleration);
  const slowest = Math.max(0, speed - braking);
  const pace = (id: Pace['id'], to: number, blocked?: string): Pace => ({
    id,
    speed: to,
    strain: accelerationPenalty(to - speed, acceleration),
    blocked,
  });
  const paces = [
    pace('hold', speed),
    pace('accelerate', gentle, gentle > speed ? undefined : 'no-faster'),
    pace('floor-it', hard, hard > speed ? undefined : 'no-faster'),
    pace('brake', slowest, speed > 0 ? undefined : 'standing'),
  ];
  // Cruise speed is the fastest with no penalty, and the fixed steps would often jump over it.
  if (cruise !== speed && slowest < cruise && cruise < gentle) paces.push(pace('cruise', cruise));
  return paces;
}

/** Only a road vehicle has a pedal to floor. */
function paceValues(car: Car, speed: number): Values {
  const element = elementOf(car);
  return element === 'road' ? { speed } : { speed, element };
}

export function pacesOf(round: Round, car: Car): Pace[] {
  const hazard = hazardAhead(round, car);
  return choicesAt(limitsOf(round, car), car.stats.currentSpeed).map((pace) => {
    const { id, speed, strain, blocked } = pace;
    const chance = hazard && speed > 0 ? chanceOf(round, () => hazardCheck(round, car, hazard, pace)) : undefined;
    return { id, speed, strain, chance, blocked, values: () => paceValues(car, speed) };
  });
}

export function setPace({ stats }: Car, { speed, strain }: Pace): void {
  stats.accelerationPenalty = strain;
  stats.currentSpeed = speed;
}
