import { actingPassengers, driverOf, isFugitive, turnOrder } from '@chasekit/core';
import type { Table } from './play';
import { breakOff } from './rules/breaking-off';
import { meetObstacle } from './rules/hazards';
import { rollForRange } from './rules/movement';
import type { Car, Person, State } from './schema';

export function playRound(state: State, table: Table): void {
  const play = { state, table };
  if (state.scene.obstacles) meetObstacle(play);

  for (const car of state.vehicles) {
    if (car.side === 'quarry' && isFugitive(car) && table.isActive(car)) rollForRange(play, car);
  }

  for (const car of turnOrder(state.vehicles)) {
    const passengers = actingPassengers(car);
    takeTurn(table, car);
    for (const passenger of passengers) if (car.crew.includes(passenger)) takeTurn(table, car, passenger);
  }

  for (const car of state.vehicles) car.stats.skidding = false;
  breakOff(play);
}

/** One action, for a passenger or else for whoever is driving. */
export function takeTurn(table: Table, car: Car, passenger?: Person): void {
  if (!table.isActive(car) || passenger?.status === 'out') return;
  const actor = passenger ?? driverOf(car);
  if (actor.stats.actionSpent) {
    actor.stats.actionSpent = false;
    table.emit({ key: 'action-spent', vehicle: car, crew: actor });
  } else table.act({ vehicle: car, crew: passenger, key: 'action', suggest: table.driver.pickAction });
}
