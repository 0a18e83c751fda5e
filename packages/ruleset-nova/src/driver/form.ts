import { actingPassengers, driverOf } from '@chasekit/core';
import { oddsAt, type Play } from '../rules/checks';
import { lossPenalty, woundPenalty } from '../rules/condition';
import { avoidancePenalty, type Motion, speedPenalty, standingPenalty } from '../rules/control';
import { accidentChance } from '../rules/crashes';
import type { CheckOdds, NovaCheck } from '../rules/dice';
import { type Limits, limitsOf } from '../rules/speed';
import type { Car, Difficulty } from '../schema';

/** How a vehicle drives, worked out once for all the speeds that a driver weighs. */
export interface Form extends Limits {
  readonly car: Car;
  readonly check: NovaCheck;
  readonly dice: number;
  readonly penalty: number;
  readonly resilience: number;
}

export function formOf(play: Play, car: Car, more = 0, resilience = car.stats.currentResilience): Form {
  const { cruise, top, acceleration, braking } = limitsOf(play, car);
  const penalty = standingPenalty(play, car) + more;
  return {
    car,
    check: play.check,
    cruise,
    top,
    acceleration,
    braking,
    dice: driverOf(car).stats.driving,
    penalty,
    resilience,
  };
}

/** In the look ahead, any penalty for wounds and damage counts as this, so that one solution serves many turns. */
const WORN = 2;

/** The form of rounds to come, in which a driver with an unarmed passenger can count on help, and no other can. */
export function usualForm(play: Play, form: Form): Form {
  const { car } = form;
  const { assisted, resilience, currentResilience } = car.stats;
  const isHelped = car.crew.length > 1 && actingPassengers(car).some(({ weapon }) => !weapon);
  const worn = lossPenalty(resilience, currentResilience) + woundPenalty(driverOf(car));
  const change = (Number(assisted > 0) - Number(isHelped)) * play.state.options.assistBonus + (worn && WORN - worn);
  const left = 2 * currentResilience > resilience ? resilience : resilience / 2;
  return change === 0 && left === currentResilience ? form : formOf(play, car, change, left);
}

export const steadily = (speed: number): Motion => ({ speed, strain: 0 });

// A lookup by a name that varies is several times slower, and this is the driver's innermost sum.
const targetOf = ({ targets }: NovaCheck, difficulty: Difficulty): number =>
  difficulty === 'easy' ? targets.easy : difficulty === 'average' ? targets.average : targets.hard;

export const controlOdds = (
  { check, dice, penalty, cruise }: Form,
  { speed, strain }: Motion,
  difficulty: Difficulty,
  extra = 0,
): CheckOdds =>
  oddsAt(check, dice, targetOf(check, difficulty) + penalty + speedPenalty(speed, cruise) + strain + extra);

/** The chance that a control check ends in an accident. */
export function crashRisk(form: Form, motion: Motion, difficulty: Difficulty, extra = 0): number {
  const { check, dice, penalty, cruise } = form;
  const { speed, strain } = motion;
  if (speed === 0) return 0;
  const avoidance = oddsAt(check, dice, check.targets.average + penalty + avoidancePenalty(speed, cruise) + strain);
  return accidentChance(controlOdds(form, motion, difficulty, extra), avoidance.success);
}

/** The chance that at least one of two unrelated things happens. */
export const either = (one: number, other: number): number => one + other - one * other;
