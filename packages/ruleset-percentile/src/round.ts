import { actingPassengers, driverOf, rollDie, turnOrder } from '@chasekit/core';
import { pickAction } from './driver';
import { actionsOf, perform } from './rules/actions';
import { runEngineDown } from './rules/engine';
import { coolTrail } from './rules/movement';
import type { Car, Person, State, Table } from './schema';

function rollInitiative(table: Table, vehicle: Car): void {
  const crew = driverOf(vehicle);
  const { dex } = crew.stats;
  const roll = rollDie(table, { vehicle, crew, key: 'initiative', sides: 10, quiet: true });
  vehicle.stats.initiative = dex + roll;
  table.emit({ key: 'initiative', vehicle, crew, values: { dex, roll, total: dex + roll } });
}

/** One action, for a passenger or else for whoever is driving. */
export function takeTurn(state: State, table: Table, car: Car, passenger?: Person): void {
  const action = table.turn({
    vehicle: car,
    crew: passenger,
    key: passenger ? 'action' : 'maneuver',
    options: () => actionsOf(state, table, car, passenger),
    suggest: (open) => pickAction(state, car, table.opponentsOf(car), open),
  });
  if (action) perform(state, table, car, action);
}

export function playRound(state: State, table: Table): void {
  for (const car of state.vehicles) {
    if (car.stats.initiative === 0 && table.isActive(car)) rollInitiative(table, car);
  }

  for (const car of turnOrder(state.vehicles, ({ stats }) => stats.initiative)) {
    car.stats.pedalDown = false;
    takeTurn(state, table, car);
    car.stats.assists = 0;
    for (const passenger of actingPassengers(car)) takeTurn(state, table, car, passenger);
  }

  for (const car of state.vehicles) runEngineDown(state, table, car);
  for (const car of state.vehicles) if (car.side === 'quarry') coolTrail(state, table, car);
}
