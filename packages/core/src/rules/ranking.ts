import type { Game } from '../model/game';
import type { Vehicle } from '../model/state';
import type { Side } from '../model/words';

/** The thing that scores highest, and the first of them on a tie. */
export function best<T>(things: readonly T[], score: (thing: T) => number): T | undefined {
  if (things.length < 2) return things[0];
  let winner: T | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const thing of things) {
    const points = score(thing);
    if (winner === undefined || points > highest) {
      winner = thing;
      highest = points;
    }
  }
  return winner;
}

/** The running vehicles, the highest `initiative` first. On a tie, quarries go first, then the scenario's order. */
export function turnOrder<G extends Game>(
  vehicles: readonly Vehicle<G>[],
  initiative?: (vehicle: Vehicle<G>) => number,
): Vehicle<G>[] {
  const order: Vehicle<G>[] = [];
  for (const vehicle of vehicles) if (vehicle.status === 'running' && vehicle.side === 'quarry') order.push(vehicle);
  for (const vehicle of vehicles) if (vehicle.status === 'running' && vehicle.side === 'pursuer') order.push(vehicle);
  return initiative ? order.sort((a, b) => initiative(b) - initiative(a)) : order;
}

/** The gap between a pursuer and its quarry, given in either order. */
export const gapBetween = <G extends Game>(one: Vehicle<G>, other: Vehicle<G>): number => one.gap ?? other.gap ?? 0;

/** What a vehicle travels on or in, by its kind. Only vehicles in one element can collide. */
export const elementOf = ({ kind }: Pick<Vehicle, 'kind'>): 'road' | 'water' | 'air' =>
  kind === 'aircraft' ? 'air' : kind === 'boat' ? 'water' : 'road';

/** Whether it is a runner or a rider, and has no wheels to burst or bodywork to hide behind. */
export const isOnLegs = ({ kind }: { readonly kind?: unknown }): boolean => kind === 'foot' || kind === 'mount';

/** Whether it flees on its own account: it is a quarry, and no escort. */
export const isFugitive = ({ side, escorts }: { readonly side: Side; readonly escorts?: string }): boolean =>
  side === 'quarry' && escorts === undefined;

/** A number brought within a range. */
export const clamp = (value: number, lowest: number, highest: number): number =>
  Math.min(highest, Math.max(lowest, value));
