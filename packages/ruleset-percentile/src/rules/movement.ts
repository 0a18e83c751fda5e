import { best, clamp, gapBetween, isFugitive, type Message } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, PursuerCar, QuarryCar, State } from '../schema';
import { inOneElement } from './crashes';
import { whole } from './figures';
import type { Rules } from './named';

/** The track runs this far to either side of the quarry. */
export const FARTHEST = 9;

/** The lead at which a quarry shakes off a pursuer, which is at most one past the end of the track. */
export const escapeLead = (rules: Rules): number => clamp(whole(rules.escapeDistance()), 1, FARTHEST + 1);

/** Whether a pursuer at a gap is behind its quarry. Of two level vehicles, the pursuer counts as the rear one. */
export const isBehind = (gap: number): boolean => gap >= 0;

/** Whether a pursuer is still after this quarry, which a referee may have changed at any prompt. */
export const isChasing = (pursuer: PursuerCar, quarry: QuarryCar): boolean =>
  pursuer.status === 'running' && quarry.status === 'running' && pursuer.follows === quarry.id;

export const nearestOf = (car: Car, opponents: readonly Car[]): Car | undefined =>
  best(opponents, (opponent) => -Math.abs(gapBetween(car, opponent)));

/** The vehicle with which this one compares its size and speed, when no other is involved in the roll. */
export const rivalOf = (table: Table, car: Car): Car | undefined => nearestOf(car, table.opponentsOf(car));

/** The lowest gap. A house rule: a pursuer never gets ahead of a quarry in another element, as it could not block it. */
export const lowestGap = (canBlock: boolean): number => (canBlock ? -FARTHEST : 0);

export function canBlock({ vehicles }: State, pursuer: PursuerCar): boolean {
  const quarry = vehicles.find(({ id }) => id === pursuer.follows);
  return !quarry || inOneElement(pursuer, quarry);
}

/** Puts a pursuer at a gap, or as near to it as it can be. Too far back, it has lost the trail. */
export function place(state: State, rules: Rules, pursuer: PursuerCar, gap: number): void {
  pursuer.gap = gap >= 0 ? gap : Math.max(lowestGap(canBlock(state, pursuer)), gap);
  if (pursuer.status === 'running' && pursuer.gap >= escapeLead(rules)) pursuer.status = 'dropped';
}

/** Moves a vehicle forward against one opponent, and leaves every other gap as it is. An escort makes no ground. */
export function gainOn({ state, table }: Play, car: Car, opponent: Car, distance: number): void {
  if (car.side === 'pursuer') place(state, table.rules, car, car.gap - distance);
  else if (opponent.side === 'pursuer' && isFugitive(car)) place(state, table.rules, opponent, opponent.gap + distance);
}

/** A house rule, without which a pursuer that can neither stop its quarry nor be shaken off would follow it for ever. */
export function coolTrail({ state, table }: Play, quarry: QuarryCar): void {
  const roundsPast = state.round - state.options.longChase;
  const distance = roundsPast > 0 ? whole(table.rules.longChaseDistance(roundsPast)) : 0;
  if (distance === 0 || !isFugitive(quarry) || !table.isActive(quarry)) return;
  table.emit({ key: 'long-chase', vehicle: quarry, values: { distance }, public: true });
  table.gain(quarry, distance);
}

export function describeDistance(gap: number): Message {
  if (gap === 0) return { key: 'distance.level' };
  return { key: gap > 0 ? 'distance.behind' : 'distance.ahead', values: { distance: Math.abs(gap) } };
}
