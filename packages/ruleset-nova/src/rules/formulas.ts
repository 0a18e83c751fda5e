import type { Size } from '../schema';

/** The penalty on control checks for going faster than cruise speed. */
export const speedPenalty = (speed: number, cruiseSpeed: number): number => (speed > cruiseSpeed ? 2 : 0);

/** The penalty on the roll to avoid an accident, which takes the place of {@link speedPenalty}. */
export const avoidancePenalty = (speed: number, cruiseSpeed: number): number => (speed > cruiseSpeed ? 3 : 0);

/** The penalty on control checks in a round when speed rises by more than half the Acceleration. */
export const accelerationPenalty = (gain: number, acceleration: number): number => (gain > acceleration / 2 ? 1 : 0);

const halfway = (full: number): number => Math.floor(full / 2);
const beyondHalfway = (full: number, left: number): number => Math.max(0, halfway(full) - left);

/** How many points of Resilience are lost beyond half. Each forces a control check and damages a system. */
export const pointsBeyondHalf = (full: number, left: number): number => beyondHalfway(full, left);

/** The penalty for lost Resilience or Constitution: +1 at half, and +1 for each point after that. */
export const lossPenalty = (full: number, left: number): number =>
  left > halfway(full) ? 0 : 1 + beyondHalfway(full, left);

/** The t# of the damage that an accident does to the vehicle. Those aboard use its Safety. */
export const ACCIDENT_TARGET = 4;

/** The damage dice of an accident or a ram, from the speed in km/h and a D3. */
export const impactDice = (speed: number, d3: number): number => Math.floor(speed / 40) + d3;

/** The damage dice that someone aboard takes in an accident: never fewer than one. */
export const occupantDice = (speed: number, d3: number, vitality: number, reaction: number): number =>
  Math.max(1, impactDice(speed, d3) - vitality - reaction);

/** The damage dice that the vehicle takes in an accident. */
export const vehicleDice = (speed: number): number => Math.floor(speed / 50);

/** The damage t# of a ram, by the size of the rammer. */
export const RAM_TARGETS: Readonly<Record<Size, number>> = { small: 5, moderate: 4, large: 3 };

/** The penalty for firing a hand-held weapon from a vehicle at some speed in km/h. */
export function handHeldPenalty(speed: number): number {
  if (speed > 100) return 2;
  return speed > 0 ? 1 : 0;
}

/** The penalty for firing a mounted weapon from a vehicle at some speed in km/h. */
export const mountedPenalty = (speed: number): number => (speed > 100 ? 1 : 0);

/** The penalty for attacking a vehicle at some speed in km/h, or anyone in it. */
export function movingTargetPenalty(speed: number): number {
  if (speed > 500) return 3;
  if (speed > 100) return 2;
  return speed > 0 ? 1 : 0;
}

/** The penalty for attacking someone who cannot be seen. */
export const BLIND_PENALTY = 4;

/** The whole metres covered in some seconds at a speed in km/h. */
export const metresCovered = (speed: number, seconds: number): number => Math.round((speed * seconds * 5) / 18);
