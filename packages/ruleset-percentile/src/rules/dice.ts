import { clamp } from '@chasekit/core';
import type { Criticals } from '../schema';
import type { Rules } from './named';
import type { Dice } from './tables';

/** How well a d100 roll went. A special does more than a success only in an opposed roll. */
export type Level = 'fumble' | 'failure' | 'success' | 'special' | 'critical';

/** A d100 roll, with the percentage that it was made against. */
export interface Attempt {
  readonly roll: number;
  readonly chance: number;
}

const RANKS: Readonly<Record<Level, number>> = { fumble: 0, failure: 0, success: 1, special: 2, critical: 3 };

/** 01–05 always succeeds, and 96–00 always fails. */
const highestSuccess = (chance: number): number => clamp(chance, 5, 95);

export const succeeds = (level: Level): boolean => level !== 'failure' && level !== 'fumble';

/** The level of a d100 roll, with 00 as 100, against a percentage. */
export function gradeRoll(rules: Rules, roll: number, chance: number, criticals: Criticals): Level {
  const made = roll <= highestSuccess(chance);
  if (roll === 100) return 'fumble';
  if (criticals === 'doubles') {
    if (roll % 11 === 0) return made ? 'critical' : 'fumble';
    return made ? 'success' : 'failure';
  }
  if (!made) return roll > 100 - rules.fumbleRange(chance) ? 'fumble' : 'failure';
  if (roll <= rules.highestCritical(chance)) return 'critical';
  return roll <= rules.highestSpecial(chance) ? 'special' : 'success';
}

/** The probability, from 0 to 1, that a roll against a percentage succeeds. */
export const successChance = (chance: number): number => highestSuccess(chance) / 100;

/** Whether one side wins an opposed roll: it must succeed, and then have the better level, roll or chance. */
export function beats(rules: Rules, own: Attempt, other: Attempt, criticals: Criticals): boolean {
  const rank = RANKS[gradeRoll(rules, own.roll, own.chance, criticals)];
  if (rank === 0) return false;
  const lead = rank - RANKS[gradeRoll(rules, other.roll, other.chance, criticals)];
  return (lead || own.roll - other.roll || own.chance - other.chance) > 0;
}

/** The exact probability, from 0 to 1, that a roll against `chance` wins over one against `otherChance`. */
export function chanceToBeat(rules: Rules, chance: number, otherChance: number, criticals: Criticals): number {
  let wins = 0;
  for (let roll = 1; roll <= highestSuccess(chance); roll++) {
    for (let otherRoll = 1; otherRoll <= 100; otherRoll++) {
      if (beats(rules, { roll, chance }, { roll: otherRoll, chance: otherChance }, criticals)) wins++;
    }
  }
  return wins / 10_000;
}

/** The probability of each total, indexed by that total, with these dice added to totals that have the odds `before`. */
export function totalOdds({ dice, sides }: Dice, before: readonly number[] = [1]): readonly number[] {
  let odds = before;
  for (let die = 0; die < dice; die++) {
    const last = odds;
    let window = 0;
    odds = Array.from({ length: last.length + sides }, (_, total) => {
      window += (last[total - 1] ?? 0) - (last[total - 1 - sides] ?? 0);
      return window / sides;
    });
  }
  return odds;
}
