import { elementOf } from '@chasekit/core';
import type { Car, Person } from '../schema';
import type { Play } from './checks';
import { isMoving, pointsBeyondHalf, settle } from './condition';
import { haveAccident, keepControl } from './crashes';
import { type Blow, damagePerson, damageVehicle } from './damage';

/** Does some harm to a vehicle, and then has its driver fight for control once for each point lost beyond half. */
export function withstand<Result>(play: Play, car: Car, harm: () => Result): Result {
  const { stats } = car;
  const speed = isMoving(car) ? stats.currentSpeed : 0;
  const before = pointsBeyondHalf(stats.resilience, stats.currentResilience);
  const result = harm();
  const checks = pointsBeyondHalf(stats.resilience, stats.currentResilience) - before;
  if (speed > 0 && car.status === 'wrecked') haveAccident(play, car, speed);
  for (let made = 0; made < checks; made++) keepControl(play, car);
  settle(car);
  return result;
}

/** One hit on a vehicle, with all that follows. Returns the points dealt. */
export const hitVehicle = (play: Play, car: Car, blow: Blow): number =>
  withstand(play, car, () => damageVehicle(play, car, blow));

/** One hit on someone aboard, with all that follows if they were driving. Returns the points dealt. */
export function hitPerson(play: Play, car: Car, person: Person, blow: Blow): number {
  const driving = car.status === 'running' && person === car.crew[0];
  const points = damagePerson(play, car, person, blow);
  if (!driving || points === 0) return points;
  const { currentSpeed, cruiseSpeed } = car.stats;
  const flying = elementOf(car) === 'air';
  if (car.status === 'running') keepControl(play, car);
  else if (flying || currentSpeed > 0) {
    // It is the accident that stops the vehicle, and the log must tell them in that order.
    car.status = 'running';
    // However slowly it flew, an aircraft with no pilot has a long way to fall.
    haveAccident(play, car, Math.max(currentSpeed, flying ? cruiseSpeed : 0));
  }
  return points;
}
