import { ableCrew, actingPassengers, isFugitive, type Values } from '@chasekit/core';
import type { Play, Round, Table } from './play';
import { wearOffMalfunctions } from './rules/damage';
import { hazardAhead, hazardName, lookAhead, meetHazard } from './rules/hazards';
import { initiativeOrder } from './rules/initiative';
import { moveOn } from './rules/movement';
import type { Car, Person, State } from './schema';

export function playRound(state: State, table: Table): void {
  const play = { state, table };
  const order = initiativeOrder(play);
  const round: Round = { hazards: lookAhead(play), acted: new Set(), fired: [] };

  for (const car of order) {
    driversTurn(play, round, car);
    round.acted.add(car);
    for (const passenger of passengersWithTurn(car)) passengersTurn(play, round, car, passenger);
  }

  for (const car of state.vehicles) {
    if (car.side !== 'quarry' || !isFugitive(car) || !table.isActive(car)) continue;
    const leads = meetHazard(play, round, car);
    if (table.isActive(car)) moveOn(play, car, leads);
  }

  for (const car of state.vehicles) {
    car.stats.accelerationPenalty = 0;
    car.stats.assisted = Math.max(0, car.stats.assisted - 1);
    wearOffMalfunctions(play, car);
  }
}

/** By then the round's hazards are behind and every vehicle has moved, so not even a driver chooses a speed. */
export function lateTurn(state: State, table: Table, car: Car, person: Person): void {
  passengersTurn({ state, table }, { hazards: new Map(), acted: new Set(state.vehicles), fired: [] }, car, person);
}

/** Anyone can work a mounted weapon, so one gives every passenger a turn. */
const passengersWithTurn = (car: Car): Person[] =>
  car.stats.weapons.length > 0 ? ableCrew(car).slice(1) : actingPassengers(car);

/** A turn's prompt names the hazard ahead, if there is one. */
function promptValues(play: Play, round: Round, car: Car): Values {
  const hazard = hazardAhead(play, round, car);
  return hazard ? { name: hazardName(play, car, hazard) } : {};
}

function driversTurn(play: Play, round: Round, car: Car): void {
  play.table.act({
    vehicle: car,
    key: 'driving',
    about: round,
    values: () => promptValues(play, round, car),
    suggest: (open) => play.table.driver.pickDriving(play, round, car, open),
  });
}

function passengersTurn(play: Play, round: Round, car: Car, passenger: Person): void {
  play.table.act({
    vehicle: car,
    crew: passenger,
    key: 'action',
    about: round,
    values: () => promptValues(play, round, car),
    suggest: (open) => play.table.driver.pickSupport(play, round, car, open),
  });
}
