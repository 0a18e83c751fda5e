import { chanceOfAtLeast } from '@chasekit/core';

export const LOWEST_TARGET = 2;

/** The chance that one die reaches a target number, when every 6 is rolled again and added. */
export function dieChance(targetNumber: number): number {
  let needed = Math.max(LOWEST_TARGET, Math.ceil(targetNumber));
  let chance = 1;
  for (; needed > 6 && chance > 0; needed -= 6) chance /= 6;
  return chance > 0 ? (chance * (7 - needed)) / 6 : 0;
}

/** The chance that some dice score at least `needed` successes against a target number. */
export const successChance = (dice: number, targetNumber: number, needed = 1): number =>
  chanceOfAtLeast(needed, dice, dieChance(targetNumber));

/** The chance that every die shows a 1. */
export const disasterChance = (dice: number): number => 6 ** -dice;
