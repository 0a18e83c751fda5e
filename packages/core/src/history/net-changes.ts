import type { ChaseEvent } from '../model/events';
import { sameJson } from '../model/json';

/** Where one stat of a vehicle or a person began, and where it stands. */
export interface NetChange {
  /** The id of the vehicle or the person. */
  readonly id: string;
  readonly stat: string;
  readonly from: unknown;
  readonly to: unknown;
}

const NOT_STATS = ['gap', 'status', 'driver', 'follows', 'side', 'name', 'player'];

/** Some net changes with later ones on top. What has come back to where it began is left out. */
export function netOf(changes: readonly NetChange[]): NetChange[] {
  const net = new Map<string, NetChange>();
  for (const change of changes) {
    const key = `${change.id}:${change.stat}`;
    net.set(key, { ...(net.get(key) ?? change), to: change.to });
  }
  return [...net.values()].filter(({ from, to }) => !sameJson(from, to));
}

/** The changes to stats under today's rules. Events from before a switch have their text fixed, and other units. */
export const statChangesIn = (events: readonly ChaseEvent[]): NetChange[] =>
  events.flatMap((event) => {
    if (event.type !== 'change' || event.text !== undefined || NOT_STATS.includes(event.stat)) return [];
    return [{ id: event.crew ?? event.vehicle, stat: event.stat, from: event.from, to: event.to }];
  });
