import { clamp, type DieTable, dieTable, type Value } from '@chasekit/core';
import type { AccidentEffect, Car, CarStats } from '../schema';
import { isMount } from './formulas';

/** A row of an accident table. */
export interface Accident {
  readonly name: Value;
  readonly effect: AccidentEffect;
}

/** Which accident table a vehicle rolls on. */
export type AccidentTableName = CarStats['element'] | 'mount' | 'foot';

export const sixRows = (rows: readonly Accident[]): DieTable<Accident> =>
  dieTable(
    6,
    rows.map((row, index) => [index + 1, index + 1, row]),
  );

const named = (rows: Record<string, AccidentEffect>): DieTable<Accident> =>
  sixRows(Object.entries(rows).map(([name, effect]) => ({ name: { key: `accident.${name}` }, effect })));

/** The road table is the source's. The rows of the others are chasekit's. */
export const ACCIDENT_TABLES: Readonly<Record<AccidentTableName, DieTable<Accident>>> = {
  road: named({
    skid: 'skid',
    spin: 'spin',
    blowout: 'blowout',
    collision: 'collision',
    flip: 'flip',
    tumble: 'tumble',
  }),
  mount: named({
    stumble: 'skid',
    bolt: 'spin',
    balk: 'skid',
    collision: 'collision',
    fall: 'flip',
    tumble: 'tumble',
  }),
  foot: named({
    slip: 'skid',
    stagger: 'spin',
    stitch: 'skid',
    wall: 'collision',
    sprawl: 'flip',
    'bad-fall': 'tumble',
  }),
  water: named({
    swamped: 'skid',
    broach: 'spin',
    'engine-loss': 'engine-loss',
    grounding: 'collision',
    capsize: 'flip',
    crash: 'tumble',
  }),
  air: named({
    buffeting: 'skid',
    'spiral-dive': 'spin',
    'control-damage': 'blowout',
    strike: 'collision',
    stall: 'engine-loss',
    crash: 'tumble',
  }),
};

export function accidentTableOf({ kind, stats }: Car): AccidentTableName {
  if (stats.element !== 'road') return stats.element;
  return kind === 'foot' ? 'foot' : isMount(stats) ? 'mount' : 'road';
}

/** The row that a roll reads. One that a modifier has taken past the end reads as the last. */
export const accidentRow = (roll: number): number => clamp(roll, 1, 6);
