import { knockOut } from '@chasekit/core';
import { ALL_BOXES, type Car, type CarStats, type Person } from '../schema';
import { fitRanges } from './weapons';

/** What filled boxes add to a target number, be they a vehicle's or a person's. */
export function damageModifier(boxes: number): number {
  if (boxes >= 6) return 3;
  if (boxes >= 3) return 2;
  return boxes >= 1 ? 1 : 0;
}

/** A Speed Rating after damage: a quarter less from 3 boxes and half from 6, rounded up. */
export function damagedRating(speedRating: number, boxes: number): number {
  if (boxes >= 6) return Math.ceil(speedRating / 2);
  return boxes >= 3 ? Math.ceil(speedRating * 0.75) : speedRating;
}

export const ratingOf = ({ speedRating, damage }: CarStats): number => damagedRating(speedRating, damage);

export const topSpeedOf = (stats: CarStats): number => 2 * ratingOf(stats);

export function halt(car: Car): void {
  car.stats.currentSpeed = 0;
  if (car.status === 'running') car.status = 'stopped';
}

function fitToDamage(car: Car): void {
  const { stats } = car;
  stats.currentSpeed = stats.damage === ALL_BOXES ? 0 : Math.min(stats.currentSpeed, topSpeedOf(stats));
  if (stats.damage === ALL_BOXES) car.status = 'wrecked';
}

export function wound(car: Car, person: Person, boxes: number): void {
  person.stats.wounds = Math.min(ALL_BOXES, person.stats.wounds + boxes);
  if (person.stats.wounds === ALL_BOXES) knockOut(car, person);
}

/** The usual starting speed gives way to a lower Speed Rating. */
export function prepare(stats: CarStats, given: Readonly<Partial<CarStats>>): void {
  if (given.currentSpeed === undefined) stats.currentSpeed = Math.min(stats.currentSpeed, stats.speedRating);
}

export function settle(car: Car): void {
  // Damage slows a vehicle. A speed that it could not reach even when whole is a mistake, left for the invariants.
  if (car.stats.currentSpeed <= 2 * car.stats.speedRating) fitToDamage(car);
  for (const person of car.crew) {
    wound(car, person, 0);
    if (person.weapon) fitRanges(person.weapon);
  }
}
