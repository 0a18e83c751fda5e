import { conditionOf, gapToFraction } from '../input/portable';
import { latestOf, type Standing } from '../model/cast';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { clamp } from '../rules/ranking';

/** Everyone's condition by id, and each pursuer's gap by {@link gapKey}, from 0 to 1. */
export type Fractions = ReadonlyMap<string, number>;

/** A condition or a gap from 0 to 1: what it was before any switch rounded it, and what today's rules made of that. */
export interface Rounding {
  readonly of: string;
  readonly exact: number;
  readonly arrived: number;
}

export const gapKey = (id: string): string => `${id}:gap`;

export const fractionsOf = (ruleset: Ruleset, state: ChaseState, vehicles = state.vehicles): Fractions =>
  new Map(
    vehicles.flatMap(({ id, stats, gap, crew }): [string, number][] => [
      [id, conditionOf(ruleset, 'vehicle', stats)],
      ...(gap === undefined ? [] : [[gapKey(id), gapToFraction(ruleset, state, gap)] satisfies [string, number]]),
      ...crew.map((person): [string, number] => [person.id, conditionOf(ruleset, 'crew', person.stats)]),
    ]),
  );

export const firstKey = (id: string): string => `${id}:first`;

/** The fractions of all who are or were in a chase, with the condition that each first had by {@link firstKey}. */
export function allFractionsOf(ruleset: Ruleset, standing: Standing): Fractions {
  const { state, cast } = standing;
  const atFirst = [...fractionsOf(ruleset, state, cast.first)].filter(([key]) => !key.includes(':'));
  return new Map([
    ...fractionsOf(ruleset, state, latestOf(standing)),
    ...atFirst.map(([id, condition]): [string, number] => [firstKey(id), condition]),
  ]);
}

/** Takes out what earlier switches rounded, so that passing through coarse rules neither heals nor hurts. */
export function unrounded(now: Fractions, carried: readonly Rounding[]): Fractions {
  const fractions = new Map(now);
  for (const { of, exact, arrived } of carried) {
    const present = now.get(of);
    if (present === arrived) fractions.set(of, exact);
    else if (present && present < 1 && !of.includes(':')) fractions.set(of, clamp(exact + present - arrived, 0.001, 1));
  }
  return fractions;
}

export const roundingBetween = (exact: Fractions, arrived: Fractions): Rounding[] =>
  [...arrived].flatMap(([of, value]) =>
    exact.get(of) === value ? [] : [{ of, exact: exact.get(of) ?? value, arrived: value }],
  );
