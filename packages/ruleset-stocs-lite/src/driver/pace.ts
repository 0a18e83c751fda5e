import type { Play } from '../play';
import { rivalOf } from '../rules/movement';
import type { Car } from '../schema';
import { changeModifier } from './odds';
import { CHANGE_COST } from './plans';
import { gamble, type View, viewOf } from './view';

/** What a change must gain to be worth turning back on the last one. */
const REVERSAL_MARGIN = 0.06;
/** The worth of what is never to be chosen, if anything else can be. */
export const WORTHLESS = -1;

/** The best other Agility to try for, and what the try is worth. */
export function bestAgility(view: View, { stats }: Car): { agility: number; worth: number } {
  const choice = { agility: stats.currentAgility, worth: WORTHLESS };
  for (const agility of view.gears) {
    const change = agility - stats.currentAgility;
    if (change === 0) continue;
    const turnsBack = change * stats.lastChange < 0;
    const gained = view.chanceAt(agility, 0) - (turnsBack ? REVERSAL_MARGIN : CHANGE_COST);
    const worth = gamble(view, changeModifier(view.course.rules, change), gained);
    if (worth <= choice.worth) continue;
    choice.agility = agility;
    choice.worth = worth;
  }
  return choice;
}

export function pickAgility(play: Play, car: Car): number {
  const rival = rivalOf(play.table, car);
  return rival ? bestAgility(viewOf(play, car, rival), car).agility : car.stats.currentAgility;
}
