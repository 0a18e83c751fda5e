import { actingPassengers, driverOf, turnOrder } from '@chasekit/core';
import { pickAction } from './driver';
import { type Action, actionsOf } from './rules/actions';
import { assist } from './rules/assist';
import { breakOff } from './rules/breaking-off';
import { rollSuccesses } from './rules/checks';
import { rollOrCrash } from './rules/crashes';
import { meetObstacle } from './rules/hazards';
import { rollForRange } from './rules/movement';
import { stuntPool, uprightPool } from './rules/pools';
import { cutOff, ram } from './rules/ramming';
import { shoot } from './rules/shooting';
import type { Car, Person, Play, State, Table } from './schema';

export function playRound(state: State, table: Table): void {
  const play = { state, table };
  if (state.scene.obstacles) meetObstacle(play);

  for (const car of state.vehicles) {
    if (car.side === 'quarry' && table.isActive(car)) rollForRange(play, car);
  }

  for (const car of turnOrder(state.vehicles)) {
    const passengers = actingPassengers(car);
    takeTurn(play, car);
    for (const passenger of passengers) if (car.crew.includes(passenger)) takeTurn(play, car, passenger);
  }

  for (const car of state.vehicles) car.stats.skidding = false;
  breakOff(play);
}

/** One action, for a passenger or else for whoever is driving. */
export function takeTurn(play: Play, car: Car, passenger?: Person): void {
  const { table } = play;
  if (!table.isActive(car) || passenger?.status === 'out') return;
  const actor = (): Person => passenger ?? driverOf(car);
  if (actor().stats.actionSpent) {
    actor().stats.actionSpent = false;
    table.emit({ key: 'action-spent', vehicle: car, crew: actor() });
    return;
  }
  const action = table.turn({
    vehicle: car,
    crew: passenger,
    key: 'action',
    options: () => actionsOf(play, car, actor()),
    suggest: (open) => pickAction(play, car, actor(), open),
  });
  if (action) perform(play, car, actor(), action);
}

function perform(play: Play, car: Car, actor: Person, action: Action): void {
  if ('weapon' in action) shoot(play, car, actor, action.weapon, action.target, action.person);
  else if (action.id === 'ram') ram(play, car, action.target);
  else if (action.id === 'cut-off') cutOff(play, car, action.target);
  else if (action.id === 'stunt') car.stats.stuntMade = rollOrCrash(play, stuntPool(play.state, car));
  else if (action.id === 'upright') car.stats.flipped = rollSuccesses(play, uprightPool(car, actor)) === 0;
  else if (action.id === 'assist') assist(car);
  else if (action.id === 'give-up') car.status = 'stopped';
}
