import { rollTotal } from '@chasekit/core';
import type { Play, Table } from '../play';
import { type Car, MOST_SEGMENTS } from '../schema';
import { loseHitPoints, stopIfHalted } from './condition';
import { rollable } from './figures';

function rollSegments(table: Table, vehicle: Car): number {
  const { dice, sides } = rollable(table.rules.haltDice());
  return Math.min(MOST_SEGMENTS, rollTotal(table, { vehicle, key: 'segments', count: dice, sides }));
}

/** A first crippling hit starts the count to a halt, which a wreck does not need. A second ends it, and starts a fire. */
export function crippleEngine(table: Table, car: Car): void {
  const { stats } = car;
  const haltsNow = stats.engineCrippled || car.status === 'wrecked';
  stats.segmentsLeft = haltsNow ? 0 : rollSegments(table, car);
  stats.onFire ||= stats.engineCrippled;
  stats.engineCrippled = true;
  stopIfHalted(car);
}

/** The end of a segment. A quarry that has just shaken off its last pursuer is away, whatever its engine does next. */
export function runEngineDown({ state: { options }, table }: Play, car: Car): void {
  const { stats } = car;
  if (stats.onFire && car.status === 'stopped') {
    loseHitPoints(car, rollTotal(table, { vehicle: car, key: 'fire', count: options.fireDice, sides: 6 }));
  } else if (stats.engineCrippled && table.isActive(car)) {
    stats.segmentsLeft--;
    stopIfHalted(car);
  }
}
