import { clamp, type Values } from '@chasekit/core';
import { WIDEST_GAP } from '../schema';

/** A speed in metres a turn, as kilometres an hour. */
export const toKmh = (speed: number): number => (speed * 6) / 5;

/** A speed in metres a turn, as miles an hour. */
export const toMph = (speed: number): number => speed * 0.75;

/** The gap after a turn at two speeds. A pursuer never passes. */
export const gapAfter = (gap: number, quarrySpeed: number, pursuerSpeed: number): number =>
  clamp(gap + quarrySpeed - pursuerSpeed, 0, WIDEST_GAP);

/** A Speed Rating after damage: a quarter less from 3 boxes and half from 6, rounded up. */
export function damagedRating(speedRating: number, boxes: number): number {
  if (boxes >= 6) return Math.ceil(speedRating / 2);
  return boxes >= 3 ? Math.ceil(speedRating * 0.75) : speedRating;
}

export const halved = (speed: number): number => Math.ceil(speed / 2);

/** A named rule for the speed that something leaves a vehicle. */
type Slowing = (speed: number) => number;

/** What such a rule leaves of a speed: never more than there was. */
export const slowed = (speed: number, rule: Slowing): number => clamp(rule(speed), 0, speed);

/** The values of a message that says "half speed", unless it is given the `speed` that a house rule leaves instead. */
export function speedUnlessHalved(before: number, rule: Slowing): Values {
  const speed = slowed(before, rule);
  return speed === halved(before) ? {} : { speed };
}
