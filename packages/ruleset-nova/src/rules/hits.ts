import { ableCrew, elementOf, knockOut } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person } from '../schema';
import { isMoving, lostBeyondHalf, settle } from './condition';
import { haveAccident, keepControl } from './crashes';
import { type Blow, damagePerson, damageVehicle } from './damage';

/** Does some harm to a vehicle, and then has its driver fight for control once for each point lost beyond half. */
export function withstand<Result>(play: Play, car: Car, harm: () => Result): Result {
  const { rules } = play.table;
  const speed = isMoving(car) ? car.stats.currentSpeed : 0;
  const before = lostBeyondHalf(rules, car);
  const result = harm();
  const checks = lostBeyondHalf(rules, car) - before;
  if (speed > 0 && car.status === 'wrecked') haveAccident(play, car, speed);
  for (let made = 0; made < checks; made++) keepControl(play, car);
  settle(car, rules);
  return result;
}

/** One hit on a vehicle, with all that follows. Returns the points dealt. */
export const hitVehicle = (play: Play, car: Car, blow: Blow): number =>
  withstand(play, car, () => damageVehicle(play, car, blow));

/** One hit on someone aboard, with all that follows if they were driving. Returns the points dealt. */
export function hitPerson(play: Play, car: Car, person: Person, blow: Blow): number {
  const driving = car.status === 'running' && person === car.crew[0];
  const points = damagePerson(play, car, person, blow);
  const { currentSpeed, cruiseSpeed } = car.stats;
  // However slowly it flew, an aircraft with no pilot has a long way to fall.
  const speed = Math.max(currentSpeed, elementOf(car) === 'air' ? cruiseSpeed : 0);
  if (driving && speed > 0 && ableCrew(car).every(({ boarder }) => boarder)) haveAccident(play, car, speed);
  if (person.status === 'out') knockOut(car, person);
  if (driving && points > 0) keepControl(play, car);
  return points;
}
