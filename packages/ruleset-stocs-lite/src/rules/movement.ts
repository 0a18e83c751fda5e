import { best, clamp, driverOf, gapBetween } from '@chasekit/core';
import type { Table } from '../play';
import { type Car, FARTHEST_BAND, LONGEST_MOVE, NEAREST_BAND } from '../schema';
import type { Rules } from './named';

export const isAlongside = (one: Car, other: Car): boolean => gapBetween(one, other) === NEAREST_BAND;

/** Worked back from the present band, so that a referee's edit of the gap counts at once. */
export function beganAlongside(one: Car, other: Car): boolean {
  const pursuer = one.side === 'pursuer' ? one : other;
  return gapBetween(one, other) - pursuer.stats.bandsOpened <= NEAREST_BAND;
}

/** More than any Drive skill, so that skill only breaks a tie. */
const BAND_WEIGHT = 1_000;

/** The opponent that a vehicle rolls against: the nearest, and the most skilled of those. */
export const rivalAmong = (car: Car, opponents: readonly Car[]): Car | undefined =>
  best(opponents, (other) => driverOf(other).stats.drive - BAND_WEIGHT * gapBetween(car, other));

export const rivalOf = (table: Table, car: Car): Car | undefined =>
  car.status === 'running' ? rivalAmong(car, table.opponentsOf(car)) : undefined;

export const isTailing = (car: Car, target: Car): boolean =>
  car.stats.tailing === target.id && isAlongside(car, target);

function endTail(car: Car, target: Car): void {
  if (car.stats.tailing === target.id) car.stats.tailing = '';
}

export function beginTail(table: Table, car: Car, target: Car): void {
  endTail(target, car);
  car.stats.tailing = target.id;
  table.emit({ key: 'tailing', vehicle: car, target });
}

function shiftBand(table: Table, pursuer: Car, quarry: Car, opens: boolean): void {
  if (!opens && isAlongside(pursuer, quarry)) return;
  const step = opens ? 1 : -1;
  endTail(pursuer, quarry);
  endTail(quarry, pursuer);
  pursuer.stats.bandsOpened = clamp(pursuer.stats.bandsOpened + step, -FARTHEST_BAND, FARTHEST_BAND);
  table.gain(pursuer, -step);
}

/** The rounds of a move from a band, within what a vehicle's stats can count. */
export const roundsToMove = (rules: Rules, band: number): number => clamp(rules.moveRounds(band), 1, LONGEST_MOVE);

/** How long a move takes depends on the band that it leaves, so each pursuer counts its quarry's move for itself. */
export function beginMove(table: Table, car: Car, rival: Car, opens: boolean): void {
  car.stats.moveRounds = roundsToMove(table.rules, gapBetween(car, rival));
  car.stats.moveOpens = opens;
  if (car.side === 'pursuer') return;
  const step = opens ? 1 : -1;
  for (const { stats, gap } of table.pursuersOf(car)) {
    const left = stats.quarryMove * step;
    const rounds = roundsToMove(table.rules, gap);
    stats.quarryMove = step * (left > 0 ? Math.min(left, rounds) : rounds);
  }
}

/** Counts a round off a vehicle's move, and changes each range whose time has come. */
export function continueMove(table: Table, car: Car): void {
  const { stats } = car;
  const isDone = stats.moveRounds === 1;
  if (stats.moveRounds > 0) {
    const rounds = --stats.moveRounds;
    const underWay = stats.moveOpens ? 'opening' : 'closing';
    table.emit({ key: rounds > 0 ? underWay : 'move-done', vehicle: car, values: { rounds }, public: true });
    if (rounds === 0 && car.side === 'pursuer') shiftBand(table, car, table.quarryOf(car), stats.moveOpens);
  }
  if (car.side === 'pursuer') return;
  for (const pursuer of table.pursuersOf(car)) {
    const step = Math.sign(pursuer.stats.quarryMove);
    pursuer.stats.quarryMove -= step;
    if (step === 0 || pursuer.stats.quarryMove !== 0) continue;
    if (!isDone) table.emit({ key: 'move-done.against', vehicle: car, target: pursuer });
    shiftBand(table, pursuer, car, step > 0);
  }
}
