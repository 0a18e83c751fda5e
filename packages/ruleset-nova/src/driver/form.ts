import { actingPassengers, driverOf } from '@chasekit/core';
import type { Play } from '../play';
import { oddsAt } from '../rules/checks';
import { resilienceTerm, woundTerm } from '../rules/condition';
import { type Motion, standingPenalty } from '../rules/control';
import { accidentChance } from '../rules/crashes';
import { ratingOf } from '../rules/damage';
import type { CheckOdds } from '../rules/dice';
import type { Rules } from '../rules/named';
import { type Limits, limitsOf } from '../rules/speed';
import type { Car, Difficulty, Size } from '../schema';

/** How a vehicle drives and what it can take, worked out once for all the speeds that a driver weighs. */
export interface Form extends Limits {
  /** The dice of its control checks, and all their penalties that no choice of speed changes. */
  readonly dice: number;
  readonly penalty: number;
  readonly resilience: number;
  readonly size: Size;
  /** Its kinetic rating. */
  readonly armor: number;
}

export function formOf(play: Play, car: Car): Form {
  const { rules } = play.table;
  const { stats } = car;
  const { cruise, top, acceleration, braking } = limitsOf(rules, play.state, car);
  return {
    cruise,
    top,
    acceleration,
    braking,
    dice: driverOf(car).stats.driving,
    penalty: standingPenalty(play, car),
    resilience: stats.currentResilience,
    size: stats.size,
    armor: ratingOf(rules, stats.armor, 'kinetic'),
  };
}

/** What assistance now takes off the t# of a vehicle's control checks. */
export const helpOf = ({ state }: Play, { stats }: Car): number => (stats.assisted > 0 ? state.options.assistBonus : 0);

/** A driver with an unarmed passenger can count on help in rounds to come, and no other can. */
function usualHelpOf({ state, table }: Play, car: Car): number {
  const hasHelper = table.actions.assist && actingPassengers(car).some(({ weapon }) => !weapon);
  return hasHelper ? state.options.assistBonus : 0;
}

/** In the look ahead, any penalty for wounds and damage counts as this. */
const USUAL_HARM_PENALTY = 2;

/** A vehicle's form in rounds to come. It is either sound or half gone, so that one outlook serves many turns. */
export function usualForm(play: Play, car: Car, form: Form): Form {
  const { rules } = play.table;
  const { resilience: full, currentResilience: left } = car.stats;
  const harmPenalty = resilienceTerm(rules, car).value + woundTerm(rules, driverOf(car)).value;
  const usualHarmPenalty = harmPenalty === 0 ? 0 : USUAL_HARM_PENALTY;
  const penalty = form.penalty - harmPenalty + usualHarmPenalty + helpOf(play, car) - usualHelpOf(play, car);
  return { ...form, penalty, resilience: left > full / 2 ? full : full / 2 };
}

export const steadily = (speed: number): Motion => ({ speed, strain: 0 });

/** The t# of a control check. */
export const controlTarget = (rules: Rules, form: Form, motion: Motion, difficulty: Difficulty): number =>
  rules.checkTarget(difficulty) + form.penalty + rules.speedPenalty(motion.speed, form.cruise) + motion.strain;

/** The odds of a control check, with any `extra` penalty of its own. */
export const controlOdds = (rules: Rules, form: Form, motion: Motion, difficulty: Difficulty, extra = 0): CheckOdds =>
  oddsAt(rules, form.dice, controlTarget(rules, form, motion, difficulty) + extra);

/** The chance that a control check with some odds ends in an accident. */
export function crashRiskWith(rules: Rules, form: Form, motion: Motion, odds: CheckOdds): number {
  if (motion.speed === 0) return 0;
  const penalty = form.penalty + rules.avoidancePenalty(motion.speed, form.cruise) + motion.strain;
  return accidentChance(odds, oddsAt(rules, form.dice, rules.checkTarget('average') + penalty).success);
}

/** The chance that a control check of some difficulty ends in an accident. */
export const crashRisk = (rules: Rules, form: Form, motion: Motion, difficulty: Difficulty, extra = 0): number =>
  crashRiskWith(rules, form, motion, controlOdds(rules, form, motion, difficulty, extra));

/** The chance that at least one of two unrelated things happens. */
export const either = (one: number, other: number): number => one + other - one * other;
