import { turnOrder } from '@chasekit/core';
import type { RoundSoFar, Table } from './play';
import { checkAgain, takeCorner } from './rules/crashes';
import { runDownEngine } from './rules/effects';
import { isArmed } from './rules/equipment';
import { continueMove } from './rules/movement';
import { longestRngAmong } from './rules/ranges';
import { areConditionsDue, rollConditions } from './rules/terrain';
import type { Car, Person, State } from './schema';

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
function act(table: Table, car: Car, crew: Person, about: RoundSoFar): void {
  if (!table.isActive(car) || crew.status === 'out') return;
  if (crew.stats.panicked || car.stats.swerving) {
    table.emit({ key: crew.stats.panicked ? 'panicking' : 'hanging-on', vehicle: car, crew });
    crew.stats.panicked = false;
    return;
  }
  const { driver } = table;
  table.act({
    vehicle: car,
    crew,
    key: 'action',
    about,
    suggest: (open) => driver.pickCrewAction(open, about.longestRng),
  });
}

const beginRound = ({ rules }: Table, cars: readonly Car[]): RoundSoFar => ({
  longestRng: longestRngAmong(rules, cars),
  driven: [],
});

export const lateTurn = (state: State, table: Table, car: Car, crew: Person): void =>
  act(table, car, crew, beginRound(table, state.vehicles.filter(table.isActive)));

/** A vehicle's one drive action of the round, which is to go on with a move if it has begun one. */
function drive(table: Table, car: Car, about: RoundSoFar): void {
  about.driven.push(car);
  const wasPanicked = car.crew[0]?.stats.panicked;
  const taken =
    car.stats.moveRounds === 0 &&
    table.act({ vehicle: car, key: 'drive', about, suggest: table.driver.pickDriveAction });
  // The game's own actions end a panic as they begin, since they may cause a new one. Any other turn ends it here.
  const endsPanic = !taken || (wasPanicked && table.actions[taken]?.house);
  if (endsPanic && car.crew[0]) car.crew[0].stats.panicked = false;
  if (table.isActive(car)) continueMove(table, car);
  const driver = car.crew[0];
  if (driver && !wasPanicked && !driver.stats.panicked && isArmed(car, driver)) act(table, car, driver, about);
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
  const play = { state, table };
  const cars = turnOrder(state.vehicles).filter((car) => table.isActive(car));
  const newConditions = areConditionsDue(play);
  if (newConditions) rollConditions(play, cars);

  // Everyone meets the road at once, so one side's crash does not spare the other its checks.
  for (const car of cars) {
    if (car.stats.settingOff) car.stats.ease = state.options.settingOffBonus;
    car.stats.settingOff = false;
    checkAgain(play, car);
    if (newConditions) takeCorner(play, car);
  }

  const about = beginRound(table, cars);
  for (const { car, passenger } of turnsOf(cars)) {
    if (!passenger) drive(table, car, about);
    // Someone who has left since the round began, or has grabbed the wheel, has no turn in their old seat.
    else if (car.crew.indexOf(passenger) > 0) act(table, car, passenger, about);
  }

  for (const car of cars) if (table.isActive(car)) runDownEngine(car);
  for (const car of state.vehicles) passTime(car);
  state.scene.conditions = 0;
}
