import type { Side } from '@chasekit/core';
import { oddsAt } from '../rules/checks';
import { lineLeadAt } from '../rules/line';
import type { Rules } from '../rules/named';
import { type Duel, partyOn } from './duel';
import { controlOdds, controlTarget, crashRiskWith, steadily } from './form';

/** How a tighter line goes. What is missing from 1 is the chance of a crash. */
export interface Line {
  readonly passes: number;
  readonly slips: number;
  /** The mean gain if it passes, which stands for every number of successes. */
  readonly metres: number;
}

export function lineOf(rules: Rules, duel: Duel, side: Side, speed: number): Line {
  const { form, followingPenalty } = partyOn(duel, side);
  const motion = steadily(speed);
  const difficulty = rules.lineDifficulty();
  const odds = controlOdds(rules, form, motion, difficulty, followingPenalty);
  const target = controlTarget(rules, form, motion, difficulty) + followingPenalty;
  const passes = odds.success;
  const meanSuccesses = form.dice * oddsAt(rules, 1, target).success;
  const successesIfPassed = passes > 0 ? Math.max(1, meanSuccesses / passes) : 0;
  return {
    passes,
    slips: 1 - passes - crashRiskWith(rules, form, motion, odds),
    metres: successesIfPassed * lineLeadAt(rules, speed, duel.course.roundSeconds),
  };
}

/** The gap after a line that passes. Past the escape distance, the pursuer is dropped at once. */
export const gapAfterLine = (side: Side, gap: number, { metres }: Line): number =>
  side === 'quarry' ? gap + metres : Math.max(0, gap - metres);
