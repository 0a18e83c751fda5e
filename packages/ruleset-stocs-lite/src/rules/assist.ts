import type { Tally } from '@chasekit/core';
import type { Car, Person, State, Table } from '../schema';
import { difficultyTerm, rollTask, taskTally } from './checks';
import { DIFFICULTY } from './dice';

// chasekit house rule: a passenger watches ahead for the driver, with an Easy Drive roll.

/** The rest of this round and the next, so that the driver's roll is helped whoever is quicker. */
export const ASSIST_ROUNDS = 2;

export const assistTally = (state: State, car: Car, person: Person): Tally =>
  taskTally(state, car, person, 'other', [
    { key: 'drive', value: person.stats.drive },
    difficultyTerm(DIFFICULTY.easy),
  ]);

export function assist(state: State, table: Table, car: Car, person: Person): void {
  if (rollTask(table, car, person, 'assist', assistTally(state, car, person)).success)
    car.stats.assistRounds = ASSIST_ROUNDS;
}
