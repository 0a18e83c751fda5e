import { type CarStats, ENGAGED, EXTREME } from '../schema';

/** The range after a chase roll, as an index into `RANGES`. `undefined` is beyond Extreme: the quarry is away. */
export function rangeAfter(range: number, quarrySuccesses: number, pursuerSuccesses: number): number | undefined {
  const next = Math.max(ENGAGED, range + quarrySuccesses - pursuerSuccesses);
  return next > EXTREME ? undefined : next;
}

/** How many zones a vehicle covers in combat, outside a chase. A ram ends its movement where it strikes. */
export const zonesMoved = (speed: number, moves = 1): number => speed * moves;

/** Half a starting Hull, rounded up: what a ram deals, and the least hit that damages a component. */
export const halfHull = (startingHull: number): number => Math.ceil(startingHull / 2);

/** The damage of a hit: each success past the first adds 1. */
export const attackDamage = (base: number, successes: number): number => (successes > 0 ? base + successes - 1 : 0);

export const isMount = (stats: CarStats): boolean => stats.ownAgility !== undefined;

export type Contact = 'ram' | 'cut-off';

/** Only vehicles in one element collide, but an aircraft can swoop across anyone's path. */
export const canReach = (contact: Contact, own: CarStats['element'], other: CarStats['element']): boolean =>
  own === other || (contact === 'cut-off' && own === 'air');
