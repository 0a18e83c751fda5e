import { rollDie } from '@chasekit/core';
import type { Table } from '../play';
import type { Car } from '../schema';
import { capped, settle } from './condition';
import type { Rules } from './named';

const WEEKS_PER_MONTH = 4;

export function addWear(rules: Rules, car: Car, points: number): void {
  car.stats.wear = capped(car.stats.wear + points);
  settle(car, rules);
}

/** Plays out months in which maintenance falls behind, or catches up. Returns the hours outstanding at the end. */
export function neglect(table: Table, car: Car, months: number, weeklyShortfall: number, outstanding: number): number {
  let hours = outstanding;
  for (let month = 0; month < months; month++) {
    hours = Math.max(0, hours + WEEKS_PER_MONTH * weeklyShortfall);
    if (hours > 0 && table.rules.neglectTells(rollDie(table, { vehicle: car, key: 'neglect', sides: 20 }), hours)) {
      addWear(table.rules, car, 1);
      hours = 0;
    }
  }
  return hours;
}
