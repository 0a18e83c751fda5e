import { chanceOfAtLeast, clamp, countAtLeast, type Message, successOdds, sum } from '@chasekit/core';
import type { Difficulty } from '../schema';

/** Rolls some d6s at the table. A check may call it again, for dice that explode, but never inside `try`. */
export type Draw = (count: number) => readonly number[];

/** How a check went. It passes with one success or more. */
export interface CheckResult {
  readonly successes: number;
  /** A failure so bad that, at the wheel, an accident is certain. */
  readonly critical: boolean;
}

/** The exact chances, from 0 to 1, that a check passes and that it is a critical failure. */
export interface CheckOdds {
  readonly success: number;
  readonly critical: number;
}

/** All that the vehicle rules need from Nova's core book. Its functions must depend on their arguments alone. */
export interface NovaCheck {
  /** The t# of each difficulty, before penalties. */
  readonly targets: Readonly<Record<Difficulty, number>>;
  /** No bonus takes a t# below this. */
  readonly lowestTarget: number;
  roll(dice: number, target: number, draw: Draw): CheckResult;
  /** Without it, options show no chance, and the built-in driver judges risks by the stand-in's odds. */
  odds?(dice: number, target: number): CheckOdds;
  /** The points that some damage dice deal, with armor already in the t#. Without it, one for each success. */
  damage?(dice: number, target: number, draw: Draw): number;
}

const LOWEST_TARGET = 2;
const lowestHit = (target: number): number => clamp(target, LOWEST_TARGET, 6);
const excess = (target: number): number => Math.max(0, target - 6);

function workOutOdds(dice: number, target: number): CheckOdds {
  const passing = (count: number, sides: number): number =>
    chanceOfAtLeast(excess(target) + 1, count, (7 - lowestHit(target)) / sides);
  // Once the 1s are counted, each other die shows one of five faces.
  const byOnes = successOdds(dice, 1 / 6).map((chance, ones) =>
    ones > dice / 2 ? chance * (1 - passing(dice - ones, 5)) : 0,
  );
  return { success: passing(dice, 6), critical: sum(byOnes) };
}

// The built-in driver asks for the same few odds on every turn.
const knownOdds: CheckOdds[][] = [];

/**
 * chasekit's stand-in for Nova's check. Each die at or over the t# is a success, and each point of t# over 6 cancels
 * one. With none left and more than half the dice showing 1, the failure is critical.
 */
export const standInCheck = {
  targets: { easy: 3, average: 4, hard: 5 },
  lowestTarget: LOWEST_TARGET,
  roll(dice: number, target: number, draw: Draw): CheckResult {
    const faces = draw(dice);
    const successes = Math.max(0, countAtLeast(faces, lowestHit(target)) - excess(target));
    const ones = dice - countAtLeast(faces, 2);
    return { successes, critical: successes === 0 && ones > dice / 2 };
  },
  odds(dice: number, target: number): CheckOdds {
    knownOdds[dice] ??= [];
    knownOdds[dice][target] ??= workOutOdds(dice, target);
    return knownOdds[dice][target];
  },
} satisfies NovaCheck;

/** Some successes, points or kilometres as a whole number, though a house rule may have halved them. */
export const asCount = (figure: number): number => Math.max(0, Math.round(figure));

/** A note for whoever rolls at a t# that the stand-in check takes successes away for. */
export const cancellingNote = (roll: NovaCheck['roll'], target: number): Message | undefined =>
  excess(target) > 0 && roll === standInCheck.roll
    ? { key: 'cancelling', values: { lost: excess(target) } }
    : undefined;

/** The most successes that the stand-in check can give. */
export const mostSuccesses = (dice: number, target: number): number => Math.max(0, dice - excess(target));
