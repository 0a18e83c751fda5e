import { rollDie } from '@chasekit/core';
import type { Table } from '../play';
import type { Car } from '../schema';
import { type Mishap, mishapTarget as usualTarget } from './damage-tables';

/** Rolls a d10 for whether a special effect turns into something worse. */
export function befalls(table: Table, vehicle: Car, mishap: Mishap, vam: number): boolean {
  const isVolatile = vehicle.stats.volatileAmmunition ?? false;
  const target = Math.floor(table.rules.mishapTarget(mishap, vam, isVolatile));
  // A mishap's own roll is named with the usual target, and a roll's name takes no values.
  const isUsual = target === usualTarget(mishap, vam, isVolatile);
  if (!isUsual) table.emit({ key: 'mishap', vehicle, values: { mishap: { key: `mishap.${mishap}` }, most: target } });
  return rollDie(table, { vehicle, key: isUsual ? mishap : 'mishap', sides: 10 }) <= target;
}
