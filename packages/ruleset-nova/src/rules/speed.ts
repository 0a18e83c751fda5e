import { clamp, isOnLegs } from '@chasekit/core';
import { type Car, ENGINE, MOST_STRAIN, type State } from '../schema';
import type { Motion } from './control';
import type { Rules } from './named';
import { impaired } from './system-table';
import { impairmentOf } from './systems';

/** A driver's choices of speed for the round, by the ids of their actions. */
export const PACES = ['hold', 'accelerate', 'floor-it', 'brake', 'cruise'] as const;
export type Pace = (typeof PACES)[number];

/** What bounds a vehicle's choice of speed. */
export interface Limits {
  readonly cruise: number;
  readonly top: number;
  readonly acceleration: number;
  readonly braking: number;
}

export function limitsOf(rules: Rules, { options }: State, car: Car): Limits {
  const { stats } = car;
  const engine = impairmentOf(rules, stats, ENGINE);
  return {
    cruise: impaired(stats.cruiseSpeed, engine),
    top: impaired(stats.maxSpeed, engine),
    acceleration: impaired(stats.acceleration, engine),
    // A car's step would bring a runner to a dead stop.
    braking: isOnLegs(car) ? Math.min(options.braking, Math.ceil(stats.acceleration / 2) || 1) : options.braking,
  };
}

function speedAfter(pace: Pace, speed: number, { cruise, top, acceleration, braking }: Limits): number {
  switch (pace) {
    case 'hold':
      return speed;
    case 'accelerate':
      return Math.min(top, speed + Math.floor(acceleration / 2));
    case 'floor-it':
      return Math.min(top, speed + acceleration);
    case 'brake':
      return Math.max(0, speed - braking);
    case 'cruise':
      return cruise;
  }
}

/** How a vehicle moves if it drives on from some speed at some pace. */
export function motionAt(rules: Rules, pace: Pace, from: number, limits: Limits): Motion {
  const speed = speedAfter(pace, from, limits);
  const strain = rules.accelerationPenalty(speed - from, limits.acceleration);
  return { speed, strain: clamp(strain, 0, MOST_STRAIN) };
}

/** Why a pace would change nothing: the key of a `blocked` message. */
export function whyNoPace(pace: Pace, speed: number, limits: Limits): 'no-faster' | 'standing' | undefined {
  if (pace === 'brake' && speed === 0) return 'standing';
  const isSpeedingUp = pace === 'accelerate' || pace === 'floor-it';
  return isSpeedingUp && speedAfter(pace, speed, limits) <= speed ? 'no-faster' : undefined;
}

/** Cruise speed is the fastest with no penalty, and the fixed steps would often jump over it. */
export const isCruiseInReach = (speed: number, limits: Limits): boolean =>
  limits.cruise !== speed &&
  speedAfter('brake', speed, limits) < limits.cruise &&
  limits.cruise < speedAfter('accelerate', speed, limits);

/** The speed of a driver who brakes towards cruise speed, and no further. */
export const slowedSpeed = (speed: number, { cruise, braking }: Limits): number =>
  Math.min(speed, Math.max(cruise, speed - braking));
