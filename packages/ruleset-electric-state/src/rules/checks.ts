import { AS_CALLED, type Subject } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { ElectricState } from '../schema';
import { sixesIn } from './dice';
import { type CheckKey, type Pool, shortfall, successesOf, type Throw } from './pools';
import { mayPush, offerPush, payForPush } from './pushes';
import { cast, shownFaces } from './throws';

export function rollD66(table: Table, key: string): number {
  const [tens = 1, units = 1] = table.roll({ key, count: 2, sides: 6, quiet: true });
  return tens * 10 + units;
}

/** Rolls dice that are only counted for their sixes, as Armor and fire are. Returns the `points` that those are worth. */
export function rollSixes(
  table: Table,
  { vehicle, crew }: Subject<ElectricState>,
  key: string,
  count: number,
  points = (sixes: number): number => sixes,
): number {
  const rolled = table.rollOrCall({ vehicle, crew, key, count, sides: 6, quiet: true, call: 'successes' });
  const isCalled = typeof rolled === 'number';
  const sixes = points(isCalled ? rolled : sixesIn(rolled));
  if (count > 0) table.emit({ vehicle, crew, key, values: { faces: isCalled ? AS_CALLED : rolled, sixes } });
  return sixes;
}

export function logCheck(table: Table, dice: Throw): void {
  const { car, person, key, tally } = dice.pool;
  const successes = successesOf(dice);
  const success = shortfall(dice) <= 0;
  const result = successes > 0 && !success ? 'beaten' : undefined;
  table.check({ vehicle: car, crew: person, key, tally, faces: shownFaces(dice), successes, success, result });
}

/** Once these have passed, more sixes would bring nothing. */
const PASS_OR_FAIL: readonly CheckKey[] = ['stunt', 'obstacle', 'control', 'upright', 'dodge', 'scene'];

/** A whole roll. It is logged as it falls, and again if it is pushed. */
export function rollPool(play: Play, pool: Pool, rivals?: readonly Throw[]): Throw {
  const dice = cast(play.table, pool, rivals);
  logCheck(play.table, dice);
  if (mayPush(dice) && (shortfall(dice) > 0 || !PASS_OR_FAIL.includes(pool.key))) offerPush(play, dice);
  if (dice.pushed) logCheck(play.table, dice);
  payForPush(play.table, dice);
  return dice;
}

export const rollSuccesses = (play: Play, pool: Pool): number => successesOf(rollPool(play, pool));
