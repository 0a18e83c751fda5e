import { successOdds } from '@chasekit/core';
import { dieChance, successChance } from '../rules/dice';

/** Some successes, and the chance of them. For several results lumped together, the successes are their mean. */
export interface Result {
  readonly successes: number;
  readonly chance: number;
}

/** A lump is closed once it holds this share of the chance of any success, unless less than `LEAST_REST` is left. */
const LEAST_LUMP = 1 / 4;
const LEAST_REST = 1 / 8;

/** The results of a roll that has a success. Rare ones are lumped with their neighbours, to keep them few. */
export function hitsOf(dice: number, target: number): Result[] {
  const total = successChance(dice, target);
  const lumps: Result[] = [];
  let lump = { chance: 0, weightedSuccesses: 0 };
  let rest = total;
  for (const [successes, chance] of successOdds(dice, dieChance(target)).entries()) {
    if (successes === 0 || chance === 0) continue;
    lump.chance += chance;
    lump.weightedSuccesses += chance * successes;
    rest -= chance;
    const isTooRare = lump.chance < total * LEAST_LUMP || rest < total * LEAST_REST;
    if (isTooRare && successes < dice) continue;
    lumps.push({ successes: lump.weightedSuccesses / lump.chance, chance: lump.chance });
    lump = { chance: 0, weightedSuccesses: 0 };
  }
  return lumps;
}

/** The mean of something that depends on the successes of a roll. */
export const meanOver = (dice: number, target: number, worth: (successes: number) => number): number =>
  successOdds(dice, dieChance(target)).reduce((total, chance, successes) => total + chance * worth(successes), 0);
