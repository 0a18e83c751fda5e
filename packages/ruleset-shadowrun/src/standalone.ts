import { sumTerms, type Term } from '@chasekit/core';
import { LOWEST_TARGET } from './rules/dice';
import { RULES } from './rules/named';
import { drivingTerms, type Situation, searchTerms } from './rules/terms';
import type { Scene } from './schema';

// Sums for use without a chase, and so without house rules.

/** The addends of a manoeuvre's target number: Handling, and then each modifier that applies. */
export const manoeuvreTerms = (situation: Situation): Term[] => drivingTerms(RULES, situation);

/** The target number of a manoeuvre, which is never below 2. */
export const targetNumber = (situation: Situation): number =>
  Math.max(LOWEST_TARGET, sumTerms(manoeuvreTerms(situation)));

/** The addends of the target number for finding a hidden vehicle. */
export const sensorTerms = (
  signature: number,
  stealthSuccesses: number,
  scene: Pick<Scene, 'terrain' | 'weather'>,
): Term[] => searchTerms(RULES, signature, stealthSuccesses, scene);
