import { clamp } from '@chasekit/core';
import { type CombatMovement, movementOf } from './rules/combat-movement';
import { topAgilityOf } from './rules/condition';
import { baseIn, targetToImprove } from './rules/learning';
import { RULES } from './rules/named';
import type { FireRange } from './rules/range-tables';
import { measuredRange } from './rules/ranges';
import type { Attributes, GeneralSkill } from './rules/skills';
import type { CarStats } from './schema';

// What the package exports of the formulas that rest on named rules, with no house rule. Play never calls these.

/** The chance of a success of any kind against a target number. */
export const taskChance = (target: number): number => clamp(target, 1, 19) / 20;

/** The highest current Agility that damage and wear allow. Below 0, the vehicle does not move. */
export const topAgility = (stats: Pick<CarStats, 'maxAgility' | 'wear'>): number => topAgilityOf(RULES, stats);

/** A vehicle's movement in ordinary combat. Off the road, a road vehicle has 5 less Agility to use. */
export const combatMovement = (
  stats: Pick<CarStats, 'maxSpeed' | 'maxAgility' | 'currentAgility' | 'wear' | 'locomotion'>,
  { offRoad = false, movedLastRound = true }: { readonly offRoad?: boolean; readonly movedLastRound?: boolean } = {},
): CombatMovement => movementOf(RULES, stats, { offRoad, movedLastRound });

/**
 * The range at which a weapon fires across a band, or `undefined` if it cannot reach. With the RNGs of this weapon and
 * of the longest in the fight, the band is measured at its far end; without them, the two are taken to be alike.
 */
export const fireRange = (band: number, rng = 1, longestRng = rng): FireRange | undefined =>
  measuredRange(RULES, band, rng, longestRng);

/** A character's base in a general skill. A heroic one rests on the first governing attribute alone. */
export const skillBase = (skill: GeneralSkill, attributes: Attributes, heroic = false): number =>
  baseIn(RULES, skill, attributes, heroic);

/** The d20 target for improving a skill: the average of its governing attributes. */
export const improvementTarget = (skill: GeneralSkill, attributes: Attributes): number =>
  targetToImprove(RULES, skill, attributes);
