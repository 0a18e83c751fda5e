import { proceduresFor, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { isMoving } from '../rules/condition';
import { isDestroyed, systemsOf } from '../rules/systems';
import type { Car } from '../schema';

export const procedure = proceduresFor<Game>();
export const modifier = schema.integer('Modifier to the t#', { minimum: -20, maximum: 20, default: 0 });

export function workingSystem(car: Car, name: string): string {
  const systems = systemsOf(car.stats);
  if (!systems.includes(name)) refuse(`There is no system "${name}" on ${car.name}, only: ${systems.join(', ')}.`);
  if (isDestroyed(car.stats, name)) refuse(`The system "${name}" of ${car.name} is destroyed.`);
  return name;
}

export const moving = (car: Car): Car =>
  isMoving(car) ? car : refuse(`${car.name} must be moving in the chase for that.`);
