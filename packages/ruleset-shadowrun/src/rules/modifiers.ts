import type { Manoeuvre, Range, Terrain, Traffic, Weather } from '../schema';

/** A firearm's target number in each range band. */
export const RANGE_TARGETS: Readonly<Record<Range, number>> = { short: 4, medium: 5, long: 6, extreme: 9 };

/** What each manoeuvre adds to Handling. Aim Car adds this to the target number of a firearm's range. */
export const MANOEUVRE_MODIFIERS: Readonly<Record<Manoeuvre, number>> = {
  hold: 0,
  accelerate: 0,
  brake: 0,
  'ram-front': 2,
  'ram-side': 3,
  'ram-rear': 4,
  aim: -3,
  position: 4,
  reversal: 6,
};

/** What terrain adds to a driving roll or a sensor check. */
export const TERRAIN_MODIFIERS: Readonly<Record<Terrain, number>> = { open: -1, normal: 0, restricted: 1, tight: 2 };

/** What weather adds to a driving roll or a sensor check. */
export const WEATHER_MODIFIERS: Readonly<Record<Weather, number>> = { clear: 0, rain: 1, snow: 2, ice: 3 };

// Whole percentages, so that no half is rounded the wrong way by a binary fraction.
const TRAFFIC_PERCENT: Readonly<Record<Traffic, number>> = { none: 0, light: 8, moderate: 9, heavy: 10 };

/** How fast a vehicle comes up on the traffic. */
export const closingSpeed = (speed: number, trafficSpeed: number, oncoming: boolean): number =>
  oncoming ? speed + trafficSpeed : Math.abs(speed - trafficSpeed);

/** What dodging traffic adds to a manoeuvre. */
export const trafficModifier = (traffic: Traffic, closing: number): number =>
  Math.round((closing * TRAFFIC_PERCENT[traffic]) / 100);

/** What a vehicle's speed adds to a manoeuvre. */
export function speedModifier(speed: number, speedRating: number): number {
  if (speed >= 2 * speedRating) return 2;
  if (speed > speedRating) return 1;
  return 2 * speed <= speedRating ? -1 : 0;
}

/** What filled boxes add to a target number, be they a vehicle's or a person's. */
export function damageModifier(boxes: number): number {
  if (boxes >= 6) return 3;
  if (boxes >= 3) return 2;
  return boxes >= 1 ? 1 : 0;
}
