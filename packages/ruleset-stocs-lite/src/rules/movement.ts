import { best, clamp, driverOf, gapBetween } from '@chasekit/core';
import { type Car, FARTHEST_BAND, NEAREST_BAND, type Table } from '../schema';

export const isAlongside = (one: Car, other: Car): boolean => gapBetween(one, other) === NEAREST_BAND;

/** Worked back from the present band, so that a referee's edit of the gap counts at once. */
export function beganAlongside(one: Car, other: Car): boolean {
  const pursuer = one.side === 'pursuer' ? one : other;
  return gapBetween(one, other) - pursuer.stats.bandsOpened <= NEAREST_BAND;
}

/** More than any Drive skill, so that skill only breaks a tie. */
const BAND_WEIGHT = 1_000;

/** The opponent that a vehicle rolls against: the nearest, and the most skilled of those. */
export const rivalOf = (table: Table, car: Car): Car | undefined =>
  car.status === 'running'
    ? best(table.opponentsOf(car), (other) => driverOf(other).stats.drive - BAND_WEIGHT * gapBetween(car, other))
    : undefined;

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

/** A move takes as many rounds as the band that it leaves, so each pursuer counts its quarry's move for itself. */
export function beginMove(table: Table, car: Car, rival: Car, opens: boolean): void {
  car.stats.moveRounds = gapBetween(car, rival);
  car.stats.moveOpens = opens;
  if (car.side === 'pursuer') return;
  const step = opens ? 1 : -1;
  for (const { stats, gap } of table.pursuersOf(car)) {
    const left = stats.quarryMove * step;
    stats.quarryMove = step * (left > 0 ? Math.min(left, gap) : gap);
  }
}

/** Counts a round off a vehicle's move, and changes each range whose time has come. */
export function continueMove(table: Table, car: Car): void {
  const { stats } = car;
  const isDone = stats.moveRounds === 1;
  if (stats.moveRounds > 0) {
    const rounds = --stats.moveRounds;
    const underWay = stats.moveOpens ? 'opening' : 'closing';
    table.emit({ key: rounds > 0 ? underWay : 'move-done', vehicle: car, values: { rounds } });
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
