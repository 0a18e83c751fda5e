import { actingPassengers, driverOf, rollDie, turnOrder } from '@chasekit/core';
import type { Table } from './play';
import { runEngineDown } from './rules/engine';
import { whole } from './rules/figures';
import { coolTrail, place } from './rules/movement';
import type { Car, Person, State } from './schema';

function rollInitiative(table: Table, vehicle: Car): void {
  const crew = driverOf(vehicle);
  const { dex } = crew.stats;
  const roll = rollDie(table, { vehicle, crew, key: 'initiative', sides: 10, quiet: true });
  // 0 would mean that it is still to be rolled.
  const total = Math.max(1, whole(table.rules.initiative(dex, roll)));
  vehicle.stats.initiative = total;
  const key = total === dex + roll ? 'initiative' : 'initiative.house';
  table.emit({ key, vehicle, crew, values: { dex, roll, total } });
}

/** One action, for a passenger or else for whoever is driving. */
export function takeTurn(table: Table, car: Car, passenger?: Person): void {
  const key = passenger ? 'action' : 'maneuver';
  table.act({ vehicle: car, crew: passenger, key, suggest: table.driver.pickAction });
}

export function playRound(state: State, table: Table): void {
  const play = { state, table };
  // A scenario may start a pursuer further back or further ahead than the rules let it be.
  for (const car of state.vehicles) {
    if (car.side === 'pursuer' && car.status === 'running') place(state, table.rules, car, car.gap);
  }

  for (const car of state.vehicles) {
    if (car.stats.initiative === 0 && table.isActive(car)) rollInitiative(table, car);
  }

  for (const car of turnOrder(state.vehicles, ({ stats }) => stats.initiative)) {
    car.stats.pedalDown = false;
    takeTurn(table, car);
    car.stats.assists = 0;
    for (const passenger of actingPassengers(car)) takeTurn(table, car, passenger);
  }

  for (const car of state.vehicles) runEngineDown(play, car);
  for (const car of state.vehicles) if (car.side === 'quarry') coolTrail(play, car);
}
