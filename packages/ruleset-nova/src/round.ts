import { ableCrew, actingPassengers, driverOf, type Values } from '@chasekit/core';
import { pickAction } from './driver';
import { actionsOf } from './rules/actions';
import { assist } from './rules/assist';
import type { Play, Round } from './rules/checks';
import { wearOffMalfunctions } from './rules/damage';
import { hazardAhead, hazardName, lookAhead, meetHazard } from './rules/hazards';
import { initiativeOrder } from './rules/initiative';
import { moveOn } from './rules/movement';
import { ramVehicle } from './rules/ramming';
import { isMounted, shoot } from './rules/shooting';
import { setPace } from './rules/speed';
import type { Car, Person } from './schema';

export function playRound(play: Play): void {
  const { state, table, check } = play;
  const order = initiativeOrder(play);
  const round: Round = { state, table, check, hazards: lookAhead(play), acted: new Set() };

  for (const car of order) takeTurns(round, car);

  for (const car of state.vehicles) {
    if (car.side !== 'quarry' || !table.isActive(car)) continue;
    const leads = meetHazard(round, car);
    if (table.isActive(car)) moveOn(round, car, leads);
  }

  for (const car of state.vehicles) {
    car.stats.accelerationPenalty = 0;
    car.stats.assisted = Math.max(0, car.stats.assisted - 1);
    wearOffMalfunctions(play, car);
  }
}

/** By then the round's hazards are behind, and every vehicle has acted. */
export const lateTurn = (play: Play, car: Car, person: Person): void =>
  takeAction({ ...play, hazards: new Map(), acted: new Set(play.state.vehicles) }, car, [], person);

/** The turns of everyone aboard, the driver first. Anyone can work a mounted weapon, so one gives them all a turn. */
function takeTurns(round: Round, car: Car): void {
  const fired: string[] = [];
  takeAction(round, car, fired);
  round.acted.add(car);
  if (car.crew.length < 2) return;
  const passengers = car.stats.weapons.length > 0 ? ableCrew(car).slice(1) : actingPassengers(car);
  for (const passenger of passengers) takeAction(round, car, fired, passenger);
}

/** One action, for a passenger or else for whoever is driving. */
function takeAction(round: Round, car: Car, fired: string[], passenger?: Person): void {
  const action = round.table.turn({
    vehicle: car,
    crew: passenger,
    key: passenger ? 'action' : 'driving',
    values(): Values {
      const hazard = hazardAhead(round, car);
      return hazard ? { name: hazardName(round, car, hazard) } : {};
    },
    options: () => actionsOf(round, car, fired, passenger),
    suggest: (open) => pickAction(round, car, open, !passenger),
  });
  if (!action) return;
  const person = passenger ?? driverOf(car);
  if ('speed' in action) setPace(car, action);
  else if (action.id === 'ram') ramVehicle(round, car, action.target);
  else if (action.id === 'assist') assist(round, car, person);
  else if ('shot' in action) {
    if (isMounted(action.shot.weapon)) fired.push(action.shot.weapon.name);
    shoot(round, action.shot);
  }
  person.stats.aiming = action.id === 'aim';
}
