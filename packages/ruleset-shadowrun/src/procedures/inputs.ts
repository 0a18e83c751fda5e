import { proceduresFor, schema } from '@chasekit/core';
import type { Game } from '../play';
import { RANGES, vehicleFields } from '../schema';

export const procedure = proceduresFor<Game>();
export const modifier = schema.integer('Modifier to the target number', { minimum: -20, maximum: 20, default: 0 });
export const range = schema.oneOf('Range', RANGES, { default: 'short' });
export const speed = schema.optional(vehicleFields.currentSpeed);
