import type { Tally } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person } from '../schema';
import { dexTerm, rollSkill, tallyAboard } from './checks';
import { succeeds } from './dice';
import { whole } from './figures';
import type { Rules } from './named';

export const canUseHelp = (rules: Rules, { stats }: Car): boolean => stats.assists < whole(rules.mostAssists());

export const assistTally = (play: Play, car: Car, helper: Person): Tally =>
  tallyAboard(play, car, helper, [dexTerm(play.table.rules, helper)], 'other');

/** A house rule: a passenger's DEX roll helps every Drive roll until the driver's next turn is over. */
export function assist(play: Play, car: Car, helper: Person): void {
  if (succeeds(rollSkill(play, car, 'assist', assistTally(play, car, helper), helper))) car.stats.assists++;
}
