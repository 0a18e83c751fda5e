/** The levels of difficulty, from the easiest. */
export const DIFFICULTIES = ['easy', 'normal', 'hard', 'very-hard'] as const;
/** How hard a task is. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** What each level of difficulty adds to a target number. */
export const DIFFICULTY: Readonly<Record<Difficulty, number>> = { easy: 5, normal: 0, hard: -5, 'very-hard': -10 };
export const ONE_LEVEL = 5;

export const D20: readonly number[] = Array.from({ length: 20 }, (_, place) => place + 1);

/** How a d20 compares with its target number. */
export type TaskOutcome = 'critical-success' | 'success' | 'exact-success' | 'failure' | 'critical-failure';

/** The outcome of a d20. A 1 and a 20 are criticals whatever the target. */
export function taskOutcome(target: number, face: number): TaskOutcome {
  if (face === 1) return 'critical-success';
  if (face === 20) return 'critical-failure';
  if (face === target) return 'exact-success';
  return face < target ? 'success' : 'failure';
}

export const isSuccess = (outcome: TaskOutcome): boolean => outcome !== 'failure' && outcome !== 'critical-failure';

/** How hard it is to change current Agility by some points, up or down. */
export function agilityChangeDifficulty(change: number): Difficulty {
  const points = Math.abs(change);
  if (points <= 1) return 'easy';
  if (points <= 5) return 'normal';
  return points <= 10 ? 'hard' : 'very-hard';
}
