import type { Infer } from '@chasekit/core';
import { combatProcedures } from './combat';
import { drivingProcedures } from './driving';

export const procedures = { ...drivingProcedures, ...combatProcedures };

type Procedures = typeof procedures;

/** The input of each procedure, by name. */
export type NovaInputs = { [Name in keyof Procedures]: Infer<Procedures[Name]['input']> };
