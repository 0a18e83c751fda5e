import type { Play } from '../play';
import type { Car, Person } from '../schema';
import { type Attempt, rollCheck } from './checks';
import { woundTerm } from './condition';
import type { Rules } from './named';

/** Passengers act after their driver, so their help must last into the next round to count in a choice of speed. */
const ROUNDS_OF_HELP = 2;

export const isAssistedThisRound = ({ stats }: Car): boolean => stats.assisted === ROUNDS_OF_HELP;

export function assistCheck(rules: Rules, car: Car, person: Person): Attempt {
  const penalties = [woundTerm(rules, person)];
  const difficulty = rules.assistDifficulty();
  return { car, person, key: 'assist', on: 'other', dice: person.stats.driving, difficulty, penalties };
}

/** The round's first success eases the driver's control checks, and each further one finds a shortcut. */
export function assist(play: Play, vehicle: Car, person: Person): void {
  const { table, state } = play;
  const { assistBonus, assistLead: metres } = state.options;
  if (rollCheck(play, assistCheck(table.rules, vehicle, person)).successes === 0) return;
  if (isAssistedThisRound(vehicle)) {
    table.emit({ key: 'ground-gained', vehicle, values: { metres }, public: true });
    table.gain(vehicle, metres);
  } else {
    vehicle.stats.assisted = ROUNDS_OF_HELP;
    table.emit({ key: 'assisted', vehicle, values: { bonus: 0 - assistBonus } });
  }
}
