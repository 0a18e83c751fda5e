import { clamp, knockOut } from '@chasekit/core';
import { ALL_BOXES, type Car, type CarStats, HIGHEST_SPEED, type Person } from '../schema';
import type { Rules } from './named';
import { fitRanges } from './weapons';

type Rated = Pick<CarStats, 'speedRating' | 'damage'>;

/** The Speed Rating after damage. */
export const ratingOf = (rules: Rules, { speedRating, damage }: Rated): number =>
  Math.max(1, rules.damagedRating(speedRating, damage));

export const topSpeedAt = (rules: Rules, rating: number): number => clamp(rules.topSpeed(rating), 1, HIGHEST_SPEED);

export const topSpeedOf = (rules: Rules, stats: Rated): number => topSpeedAt(rules, ratingOf(rules, stats));

export function halt(car: Car): void {
  car.stats.currentSpeed = 0;
  if (car.status === 'running') car.status = 'stopped';
}

function fitToDamage(rules: Rules, car: Car): void {
  const { stats } = car;
  stats.currentSpeed = stats.damage === ALL_BOXES ? 0 : Math.min(stats.currentSpeed, topSpeedOf(rules, stats));
  if (stats.damage === ALL_BOXES) car.status = 'wrecked';
}

export function wound(car: Car, person: Person, boxes: number): void {
  person.stats.wounds = Math.min(ALL_BOXES, person.stats.wounds + boxes);
  if (person.stats.wounds === ALL_BOXES) knockOut(car, person);
}

/** The usual starting speed gives way to a lower Speed Rating, or to a house rule's lower top speed. */
export function prepare(stats: CarStats, given: Readonly<Partial<CarStats>>, rules: Rules): void {
  if (given.currentSpeed !== undefined) return;
  stats.currentSpeed = Math.min(stats.currentSpeed, stats.speedRating, topSpeedAt(rules, stats.speedRating));
}

export function settle(car: Car, rules: Rules): void {
  // Damage slows a vehicle. A speed that it could not reach even when whole is a mistake, left for the invariants.
  if (car.stats.currentSpeed <= topSpeedAt(rules, car.stats.speedRating)) fitToDamage(rules, car);
  for (const person of car.crew) {
    wound(car, person, 0);
    if (person.weapon) fitRanges(person.weapon);
  }
}
