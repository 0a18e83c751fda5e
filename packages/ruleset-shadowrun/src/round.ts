import { actingPassengers, driverOf, isFugitive, turnOrder } from '@chasekit/core';
import type { DriversTurn, Play, Table } from './play';
import { keepControl } from './rules/driving';
import { takeBend } from './rules/hazards';
import { move } from './rules/movement';
import { loseAim } from './rules/shooting';
import type { Car, Person, State } from './schema';

const reactionOf = (car: Car): number => driverOf(car).stats.reaction;

export function playRound(state: State, table: Table): void {
  const play = { state, table };
  for (const car of turnOrder(state.vehicles, reactionOf)) {
    takeDriversTurn(play, car);
    for (const passenger of actingPassengers(car)) takePassengersTurn(table, car, passenger);
  }

  for (const car of state.vehicles) {
    if (car.side !== 'quarry' || !isFugitive(car)) continue;
    for (const runner of [car, ...table.pursuersOf(car)]) takeBend(play, runner);
    if (table.isActive(car)) move(play, car);
  }
}

function takeDriversTurn(play: Play, car: Car): void {
  const { table } = play;
  const turn: DriversTurn = { hasManoeuvred: false };
  table.act({ vehicle: car, key: 'manoeuvre', about: turn, suggest: table.driver.pickManoeuvre });
  // A driver who shoots, improvises or takes a house rule's own action must still drive.
  if (!turn.hasManoeuvred) {
    loseAim(car);
    keepControl(play, car);
  }
  car.stats.assist = 0;
}

export function takePassengersTurn(table: Table, car: Car, passenger: Person): void {
  table.act({ vehicle: car, crew: passenger, key: 'action', suggest: table.driver.pickPassengersAction });
}
