import { gapBetween } from '@chasekit/core';
import type { Car, State } from '../schema';

/** About the chance that a quarry is stopped by a boarder who is aboard, and by one who could leap, at each range. */
const ABOARD = 0.6;
const BY_RANGE = [0.5, 0.35, 0.25, 0.15, 0.1];

/** The look ahead knows nothing of boarding, so it is counted as one more risk to the quarry. */
export function boardingRisk({ actions }: State, quarry: Car, pursuer: Car): number {
  if (quarry.crew.some(({ boarder, status }) => boarder && status === 'active')) return ABOARD;
  const mayBoard =
    actions?.some(({ id }) => id === 'board') &&
    pursuer.crew.some(({ player, status }, seat) => seat > 0 && player && status === 'active');
  return mayBoard ? (BY_RANGE[gapBetween(quarry, pursuer)] ?? 0) : 0;
}
