import { askForOnes, type QuickRoll, type Tally, type Term, tally } from '@chasekit/core';
import type { Game, Play, Table } from '../play';
import type { Car, Difficulty, Person } from '../schema';
import {
  asCount,
  type CheckOdds,
  type CheckResult,
  cancellingNote,
  type Draw,
  mostSuccesses,
  standInCheck,
} from './dice';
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
    | 'line'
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

/** Some d6s against a t#. */
export type Dice = Omit<QuickRoll<Game>, 'sides'> & { readonly target: number };

/** What some dice came to. There are no `faces` if a player called out the successes. */
type Resolved = CheckResult & { readonly faces: readonly number[] | undefined };

/** A check may draw several times, and the log shows all of its faces together. */
export function drawInto(faces: number[], table: Table, { vehicle, crew, key, tally, quiet }: Dice): Draw {
  return (count) => {
    const drawn = table.roll({ vehicle, crew, key, count, sides: 6, tally, quiet });
    faces.push(...drawn);
    return drawn;
  };
}

/** Whether a failure that was called out is critical. A t# of 2 leaves nothing to ask. */
function isCalledCritical(table: Table, { vehicle, crew, count, target }: Dice): boolean {
  const sides = Math.min(6, target - 1);
  return sides <= 1 || askForOnes(table, { vehicle, crew, key: 'ones', count, sides }) > count / 2;
}

/** Rolls some dice by the named rule `checkRoll`. Only of the stand-in is it known that a player can call the result. */
export function resolve(table: Table, dice: Dice, criticalMatters = false): Resolved {
  const { vehicle, crew, key, count, tally, quiet, target, hiddenTarget, note } = dice;
  const { checkRoll } = table.rules;
  if (checkRoll !== standInCheck.roll) {
    const faces: number[] = [];
    const { successes, critical } = checkRoll(count, target, drawInto(faces, table, dice));
    return { faces, successes: asCount(successes), critical };
  }
  const most = mostSuccesses(count, target);
  // Leaving out the successes would give away a hidden t#.
  const isHopeless = most === 0 && note !== undefined && !hiddenTarget;
  const rolled = table.rollOrCall({
    vehicle,
    crew,
    key,
    count,
    sides: 6,
    tally,
    quiet,
    target,
    hiddenTarget,
    note,
    call: isHopeless ? 'ones' : 'successes',
    most: isHopeless ? count : most,
    needless: isHopeless && !criticalMatters,
  });
  if (typeof rolled === 'number' && isHopeless) return { faces: undefined, successes: 0, critical: rolled > count / 2 };
  if (typeof rolled === 'number')
    return {
      faces: undefined,
      successes: rolled,
      critical: rolled === 0 && criticalMatters && isCalledCritical(table, dice),
    };
  const { successes, critical } = checkRoll(count, target, () => rolled);
  return { faces: rolled, successes, critical: critical && rolled.length > 0 };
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

/** `criticalMatters` says whether more comes of a critical failure than a word in the log. */
export function rollCheck({ table }: Play, attempt: Attempt, criticalMatters = false): CheckResult {
  const { rules } = table;
  const { car: vehicle, person: crew, key, dice: count } = attempt;
  const tally = targetOf(rules, attempt);
  // The players read the prompt and the result too, and a word on cancelling would give a secret modifier away.
  const mayExplain = !tally.terms.some(({ secret }) => secret);
  const note = mayExplain ? cancellingNote(rules.checkRoll, tally.total) : undefined;
  const outcome = resolve(table, { vehicle, crew, key, count, tally, target: tally.total, note }, criticalMatters);
  const { faces, successes } = outcome;
  const verdict = verdictOn(outcome);
  const result = note && faces?.includes(6) ? `${verdict}-cancelled` : verdict;
  table.check({ vehicle, crew, key, tally, faces, success: successes > 0, successes, result });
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
