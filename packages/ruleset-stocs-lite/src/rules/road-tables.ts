import { dieTable } from '@chasekit/core';
import type { Car, Terrain } from '../schema';

/** What each terrain adds to drive rolls. */
export const TERRAIN: Readonly<Record<Terrain, number>> = { open: 5, normal: 0, close: -5, scary: -10 };

export const isTight = (terrain: Terrain): boolean => terrain === 'close' || terrain === 'scary';

/** One row of the driving conditions table. */
export interface Conditions {
  readonly event: 'clear' | 'bad-surface' | 'obstacle' | 'pedestrian' | 'corner';
  /** What it adds to drive rolls. */
  readonly modifier: number;
  /** The one side that it affects, if not both. */
  readonly side?: Car['side'];
  /** The least current Agility at which a corner forces a crash check. */
  readonly checkFrom?: number;
}

/** The driving conditions for each d20 roll. */
export const CONDITIONS_TABLE = dieTable<Conditions>(20, [
  [1, 10, { event: 'clear', modifier: 0 }],
  [11, 11, { event: 'bad-surface', modifier: -5 }],
  [12, 12, { event: 'obstacle', modifier: -5 }],
  [13, 13, { event: 'pedestrian', modifier: -5, side: 'quarry' }],
  [14, 14, { event: 'pedestrian', modifier: -5, side: 'pursuer' }],
  [15, 15, { event: 'bad-surface', modifier: -10 }],
  [16, 16, { event: 'obstacle', modifier: -10 }],
  [17, 17, { event: 'corner', modifier: 0, checkFrom: 30 }],
  [18, 18, { event: 'corner', modifier: 0, checkFrom: 20 }],
  [19, 19, { event: 'corner', modifier: 0, checkFrom: 10 }],
  [20, 20, { event: 'corner', modifier: 0, checkFrom: 0 }],
]);

/** What a higher Max Speed adds to a drive action. */
export function speedBonus(maxSpeed: number, opposingMaxSpeed: number, terrain: Terrain): number {
  if (maxSpeed > 2 * opposingMaxSpeed && !isTight(terrain)) return 10;
  return maxSpeed > opposingMaxSpeed ? 5 : 0;
}
