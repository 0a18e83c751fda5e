import { turnOrder } from '@chasekit/core';
import { pickAction } from './driver';
import { pickCrewAction } from './driver/gunners';
import { actionsOf, driveClear, resolveAction } from './rules/actions';
import { oppositionOf } from './rules/checks';
import { checkAgain, takeCorner } from './rules/crashes';
import { crewActionsOf, resolveCrewAction } from './rules/crew-actions';
import { runDownEngine } from './rules/effects';
import { isArmed } from './rules/equipment';
import { continueMove } from './rules/movement';
import { longestRngAmong } from './rules/ranges';
import { areConditionsDue, rollConditions } from './rules/terrain';
import type { Car, Person, State, Table } from './schema';

/** A place in the order of play: a passenger's, or else that of whoever is driving when it comes. */
interface Turn {
  readonly car: Car;
  readonly passenger: Person | undefined;
  readonly dex: number;
}

/** Everyone's turn, the highest DEX first. A tie keeps the order of the vehicles, and then of their seats. */
function turnsOf(cars: readonly Car[]): Turn[] {
  const turns: Turn[] = [];
  for (const car of cars) {
    for (const person of car.crew) {
      const { dex, panicked } = person.stats;
      const passenger = person === car.crew[0] ? undefined : person;
      if (passenger && !passenger.player && !panicked && !isArmed(car, passenger)) continue;
      // A sort would cost as much as a turn.
      let place = turns.length;
      while (dex > (turns[place - 1]?.dex ?? dex)) place--;
      if (place < turns.length) turns.splice(place, 0, { car, passenger, dex });
      else turns.push({ car, passenger, dex });
    }
  }
  return turns;
}

/** A passenger's action, or the shot that an armed driver takes after driving. */
function act(state: State, table: Table, car: Car, crew: Person, longestRng: number): void {
  if (!table.isActive(car) || crew.status === 'out') return;
  if (crew.stats.panicked || car.stats.swerving) {
    table.emit({ key: crew.stats.panicked ? 'panicking' : 'hanging-on', vehicle: car, crew });
    crew.stats.panicked = false;
    return;
  }
  const action = table.turn({
    vehicle: car,
    crew,
    key: 'action',
    options: () => crewActionsOf(state, table, car, crew, longestRng),
    suggest: (open) => pickCrewAction(state, table, car, open),
  });
  if (action) resolveCrewAction(state, table, car, crew, action);
}

export const lateTurn = (state: State, table: Table, car: Car, crew: Person): void =>
  act(state, table, car, crew, longestRngAmong(state.vehicles.filter(table.isActive)));

/** A vehicle's one drive action of the round, which is to go on with a move if it has begun one. */
function drive(state: State, table: Table, car: Car, longestRng: number, driven: Car[]): void {
  driven.push(car);
  const wasPanicked = car.crew[0]?.stats.panicked;
  const action =
    car.stats.moveRounds === 0 &&
    table.turn({
      vehicle: car,
      key: 'drive',
      options: () => actionsOf(state, table, car),
      suggest: (open) => pickAction(state, table, car, open),
    });
  if (car.crew[0]) car.crew[0].stats.panicked = false;
  if (action) {
    const opposition = oppositionOf(car);
    const opponents = table.opponentsOf(car);
    resolveAction(state, table, car, action);
    // Drivers face a round's dangers together. Otherwise the quicker one's crash would spare the slower its roll.
    for (const opponent of car.stats.crashChecked ? opponents : [])
      if (!driven.includes(opponent)) driveClear(state, table, opponent, opposition);
  }
  if (table.isActive(car)) continueMove(table, car);
  const driver = car.crew[0];
  if (driver && !wasPanicked && !driver.stats.panicked && isArmed(car, driver))
    act(state, table, car, driver, longestRng);
}

function passTime({ stats }: Car): void {
  stats.vam = stats.vamNext;
  stats.vamNext = 0;
  stats.swerving = stats.swervingNext;
  stats.swervingNext = false;
  stats.crashChecked = false;
  stats.bandsOpened = 0;
  stats.ease = 0;
  if (stats.assistRounds > 0) stats.assistRounds--;
}

export function playRound(state: State, table: Table): void {
  const cars = turnOrder(state.vehicles).filter((car) => table.isActive(car));
  const newConditions = areConditionsDue(state);
  if (newConditions) rollConditions(state, table, cars);

  // Everyone meets the road at once, so one side's crash does not spare the other its checks.
  for (const car of cars) {
    if (car.stats.settingOff) car.stats.ease = state.options.settingOffBonus;
    car.stats.settingOff = false;
    checkAgain(state, table, car);
    if (newConditions) takeCorner(state, table, car);
  }

  const longestRng = longestRngAmong(cars);
  const driven: Car[] = [];
  for (const { car, passenger } of turnsOf(cars)) {
    if (!passenger) drive(state, table, car, longestRng, driven);
    // Someone who has left since the round began, or has grabbed the wheel, has no turn in their old seat.
    else if (car.crew.indexOf(passenger) > 0) act(state, table, car, passenger, longestRng);
  }

  for (const car of cars) if (table.isActive(car)) runDownEngine(car);
  for (const car of state.vehicles) passTime(car);
  state.scene.conditions = 0;
}
