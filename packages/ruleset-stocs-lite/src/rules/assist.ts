import type { Tally } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person } from '../schema';
import { difficultyTerm, rollTask, taskTally } from './checks';

// chasekit house rule: a passenger watches ahead for the driver, with a Drive roll.

/** The rest of this round and the next, so that the driver's roll is helped whoever is quicker. */
export const ASSIST_ROUNDS = 2;

export const assistTally = (play: Play, car: Car, person: Person): Tally =>
  taskTally(play, car, person, 'other', [
    { key: 'drive', value: person.stats.drive },
    difficultyTerm(play.table.rules, play.table.rules.assistDifficulty()),
  ]);

export function assist(play: Play, car: Car, person: Person): void {
  if (rollTask(play.table, car, person, 'assist', assistTally(play, car, person)).success)
    car.stats.assistRounds = ASSIST_ROUNDS;
}
