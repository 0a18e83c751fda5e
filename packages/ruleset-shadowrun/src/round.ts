import { actingPassengers, driverOf, turnOrder } from '@chasekit/core';
import { pickAction, pickPassengersAction } from './driver';
import { type Action, driversOptions, passengersOptions } from './rules/actions';
import { assist } from './rules/assist';
import { halt } from './rules/condition';
import { hold } from './rules/driving';
import { hide } from './rules/hiding';
import { changeSpeed, position, reverse } from './rules/manoeuvres';
import { move } from './rules/movement';
import { ram } from './rules/ramming';
import { aimCar, shoot, shotTest } from './rules/shooting';
import type { Car, Person, State, Table } from './schema';

const reactionOf = (car: Car): number => driverOf(car).stats.reaction;

export function playRound(state: State, table: Table): void {
  for (const car of turnOrder(state.vehicles, reactionOf)) {
    takeDriversTurn(state, table, car);
    for (const passenger of actingPassengers(car)) takePassengersTurn(state, table, car, passenger);
  }

  for (const car of state.vehicles) {
    if (car.side === 'quarry' && table.isActive(car)) move(state, table, car);
  }
}

function takeDriversTurn(state: State, table: Table, car: Car): void {
  const action = table.turn({
    vehicle: car,
    key: 'manoeuvre',
    options: () => driversOptions(state, table, car),
    suggest: (open) => pickAction(state, table, car, open),
  });
  if (action?.id === 'shoot') fire(table, car, driverOf(car), action);
  car.stats.aim = 0;
  // A driver who shoots or improvises must still keep control.
  manoeuvre(state, table, car, action ?? { id: 'hold' });
  car.stats.assist = 0;
}

export function takePassengersTurn(state: State, table: Table, car: Car, passenger: Person): void {
  const action = table.turn({
    vehicle: car,
    crew: passenger,
    key: 'action',
    options: () => passengersOptions(state, table, car, passenger),
    suggest: (open) => pickPassengersAction(state, table, car, passenger, open),
  });
  if (action?.id === 'shoot') fire(table, car, passenger, action);
  else if (action?.id === 'assist') assist(table, car, passenger);
}

function fire(table: Table, car: Car, shooter: Person, { target, range }: Extract<Action, { range: string }>): void {
  if (shooter.weapon) shoot(table, shotTest(car, shooter, target, range), shooter.weapon, target);
}

function manoeuvre(state: State, table: Table, car: Car, action: Action): void {
  const { scene } = state;
  const { id } = action;
  if (id === 'accelerate' || id === 'brake') changeSpeed(scene, table, car, id);
  else if (id === 'position') position(state, table, car, action.below);
  else if (id === 'reversal') reverse(scene, table, car);
  else if (id === 'hide' && car.side === 'quarry') hide(scene, table, car);
  else if (id === 'aim') aimCar(scene, table, car, action.target, action.range);
  else if (id === 'ram-front' || id === 'ram-side' || id === 'ram-rear') ram(state, table, car, action.target, id);
  else if (id === 'give-up') halt(car);
  else hold(scene, table, car);
}
