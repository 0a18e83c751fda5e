import { type Roll, type Tally, type Term, tally } from '@chasekit/core';
import type { Game, Play, Table } from '../play';
import type { Car, Difficulty, Person } from '../schema';
import { asCount, type CheckOdds, type CheckResult, type Draw, isCancelling, standInCheck } from './dice';
import type { Rules } from './named';

/** A check about to be rolled. */
export interface Attempt {
  readonly car: Car;
  readonly person: Person;
  readonly key:
    | 'hazard'
    | 'sighting'
    | 'cut-off'
    | 'blocking'
    | 'manoeuvre'
    | 'control'
    | 'avoid-accident'
    | 'ram'
    | 'shot'
    | 'assist'
    | 'check'
    | 'scene';
  /** Picks the referee's modifiers. */
  readonly on: 'driving' | 'attacks' | 'other';
  readonly dice: number;
  readonly difficulty: Difficulty;
  readonly penalties: readonly Term[];
}

/** A check may draw several times, and the log shows all of its faces together. */
export function drawInto(faces: number[], table: Table, roll: Omit<Roll<Game>, 'count' | 'sides'>): Draw {
  const { vehicle, crew, key, tally, quiet } = roll;
  return (count) => {
    const drawn = table.roll({ vehicle, crew, key, count, sides: 6, tally, quiet });
    faces.push(...drawn);
    return drawn;
  };
}

export const withPenalties = (attempt: Attempt, ...more: Term[]): Attempt => ({
  ...attempt,
  penalties: [...attempt.penalties, ...more],
});

const targetOf = (rules: Rules, { car, person, on, difficulty, penalties }: Attempt): Tally =>
  tally(car, [{ key: difficulty, value: rules.checkTarget(difficulty) }, ...penalties], {
    crew: person,
    on,
    floor: rules.lowestTarget(),
  });

function verdictOn({ successes, critical }: CheckResult): string {
  if (critical) return 'critical';
  return successes > 0 ? 'success' : 'failure';
}

export function rollCheck({ table }: Play, attempt: Attempt): CheckResult {
  const { rules } = table;
  const { car: vehicle, person: crew, key, dice } = attempt;
  const target = targetOf(rules, attempt);
  const faces: number[] = [];
  const rolled = rules.checkRoll(dice, target.total, drawInto(faces, table, { vehicle, crew, key, tally: target }));
  const successes = asCount(rolled.successes);
  const outcome = { successes, critical: rolled.critical };
  const verdict = verdictOn(outcome);
  // The players read the result too, and its reason would give a secret modifier away.
  const givesReason = isCancelling(rules.checkRoll, faces, target.total) && !target.terms.some(({ secret }) => secret);
  const result = givesReason ? `${verdict}-cancelled` : verdict;
  table.check({ vehicle, crew, key, tally: target, faces, success: successes > 0, successes, result });
  return outcome;
}

/** The odds that the built-in driver goes by: the check's own, or else the stand-in's. */
export function oddsAt(rules: Rules, dice: number, target: number): CheckOdds {
  const bounded = Math.max(rules.lowestTarget(), target);
  return rules.checkOdds(dice, bounded) ?? standInCheck.odds(dice, bounded);
}

/** The sum of a check's penalties, with the referee's modifiers. */
export const penaltyOf = ({ car, person, on, penalties }: Attempt): number =>
  tally(car, penalties, { crew: person, on }).total;

/** The chance of a check, by the odds that the built-in driver goes by. */
export const likelyChanceOf = ({ table: { rules } }: Play, attempt: Attempt): number =>
  oddsAt(rules, attempt.dice, targetOf(rules, attempt).total).success;

/** An option's `chance`, which a check without odds cannot give. */
export const chanceOf = ({ table: { rules } }: Play, attempt: Attempt): number | undefined =>
  rules.checkOdds(attempt.dice, targetOf(rules, attempt).total)?.success;
