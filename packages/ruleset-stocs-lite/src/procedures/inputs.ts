import { proceduresFor, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { DIFFICULTIES } from '../rules/dice';
import { equipmentOf } from '../rules/equipment';
import type { Car } from '../schema';

// What the procedures have in common: input fields, and the refusals that a schema cannot state.

export const procedure = proceduresFor<Game>();
export const modifier = schema.integer('Modifier', { minimum: -100, maximum: 100, default: 0 });
export const difficulty = schema.oneOf('Difficulty', DIFFICULTIES, { default: 'normal' });

export function assertCarries(car: Car, name: string): void {
  const carried = equipmentOf(car);
  if (!carried.includes(name)) refuse(`${car.name} has no "${name}". It carries: ${carried.join(', ') || 'nothing'}.`);
}
