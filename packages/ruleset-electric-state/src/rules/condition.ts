import { type ConditionScale, knockOut } from '@chasekit/core';
import type { Table } from '../play';
import type { Car, CarStats, Person } from '../schema';
import { isMount } from './formulas';

/** A mount or a runner has no Maneuverability rating, and so cannot run out of it. */
export const needsGear = ({ kind, stats }: Car): boolean => kind !== 'foot' && !isMount(stats);

export const isInoperable = (car: Car): boolean =>
  car.stats.currentHull === 0 || (car.stats.currentManeuverability === 0 && needsGear(car));

export const canDrive = ({ status, boarder }: Person): boolean => status === 'active' && !boarder;

/** Those whom a shot, a crash or a fire can reach. */
export const occupantsOf = ({ stats, crew }: Car): readonly Person[] =>
  stats.remote ? [] : crew.filter(({ status }) => status === 'active');

export function wreck(car: Car): void {
  car.stats.currentHull = 0;
  car.status = 'wrecked';
}

export function loseManeuverability(car: Car, points: number): void {
  car.stats.currentManeuverability = Math.max(0, car.stats.currentManeuverability - points);
  if (car.status === 'running' && isInoperable(car)) car.status = 'stopped';
}

const isFalling = ({ status, stats, crew }: Car): boolean =>
  status === 'running' && stats.element === 'air' && !crew.some(canDrive);

/** Someone whom the referee has moved to another vehicle in the meantime is out of harm's way. */
export function wound(table: Table, car: Car, person: Person, damage: number): void {
  if (!car.crew.includes(person)) return;
  person.stats.currentHealth = Math.max(0, person.stats.currentHealth - damage);
  if (person.stats.currentHealth > 0) return;
  person.status = 'out';
  if (isFalling(car)) {
    table.emit({ key: 'no-pilot', vehicle: car });
    wreck(car);
  }
  knockOut(car, person);
}

export function settle(car: Car): void {
  if (car.stats.currentHull === 0 || car.stats.componentHits > 1 || car.stats.beyondRepair) wreck(car);
  loseManeuverability(car, 0);
  for (const person of car.crew) if (person.stats.currentHealth === 0) person.status = 'out';
  // The Hull stays, so that the referee can take this back by bringing the pilot round.
  if (isFalling(car)) car.status = 'wrecked';
}

export const vehicleCondition: ConditionScale<CarStats> = {
  read: (stats) => stats.currentHull / stats.hull,
  write(stats, fraction) {
    stats.currentHull = Math.max(Math.ceil(fraction), Math.round(stats.hull * fraction));
    if (fraction === 0) return;
    stats.currentManeuverability ||= Math.ceil(stats.maneuverability * fraction);
    stats.componentHits = Math.min(stats.componentHits, fraction < 1 ? 1 : 0);
    stats.beyondRepair = false;
  },
};
