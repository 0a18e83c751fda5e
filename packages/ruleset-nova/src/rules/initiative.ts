import { driverOf, rollDie, turnOrder } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';

/** The vehicles in the order in which they act. One that has no initiative yet rolls it, and keeps it. */
export function initiativeOrder({ state, table }: Play): Car[] {
  for (const vehicle of state.vehicles) {
    if (vehicle.stats.initiative > 0 || !table.isActive(vehicle)) continue;
    const crew = driverOf(vehicle);
    const { reaction } = crew.stats;
    const roll = rollDie(table, { vehicle, crew, key: 'initiative', sides: 6, quiet: true });
    // An initiative of 0 stands for none.
    const total = Math.max(1, table.rules.initiative(reaction, roll));
    vehicle.stats.initiative = total;
    table.emit({ key: 'initiative', vehicle, crew, values: { reaction, roll, total } });
  }
  return turnOrder(state.vehicles, ({ stats }) => stats.initiative);
}
