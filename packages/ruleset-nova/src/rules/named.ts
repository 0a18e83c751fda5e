import { inWholeNumbers, mayGiveNothing } from '@chasekit/core';
import type { Difficulty, Hazard, Size } from '../schema';
import { impactArmor, layeredArmor, NATURAL_ARMOR } from './armor';
import { type CheckOdds, type CheckResult, type Draw, type NovaCheck, standInCheck } from './dice';
import {
  ACCIDENT_TARGET,
  accelerationPenalty,
  avoidancePenalty,
  BLIND_PENALTY,
  handHeldPenalty,
  impactDice,
  lossPenalty,
  metresCovered,
  mountedPenalty,
  movingTargetPenalty,
  occupantDice,
  pointsBeyondHalf,
  RAM_TARGETS,
  speedPenalty,
  vehicleDice,
} from './formulas';
import { HAZARD_TABLE } from './hazard-table';
import { journey, spareCapacity, spareMounting } from './load';
import { IMPAIRMENTS, type Impairment, onTopOf, SYSTEM_DAMAGE_TABLE, type SystemDamage } from './system-table';

/** The formulas and tables that a house rule can replace, but for the check's. None of them calls another. */
export const RULES = inWholeNumbers({
  speedPenalty,
  avoidancePenalty,
  accelerationPenalty,
  lossPenalty,
  pointsBeyondHalf,

  occupantDice,
  vehicleDice,
  /** The t# of the damage that an accident does to the vehicle. */
  accidentTarget: (): number => ACCIDENT_TARGET,
  /** The damage dice of a ram, from the rammer's speed in km/h and a D3. */
  ramDice: (speed: number, d3: number): number => impactDice(speed, d3),
  /** The damage t# of a ram, by the size of the rammer. */
  ramTarget: (size: Size): number => RAM_TARGETS[size],

  handHeldPenalty,
  mountedPenalty,
  movingTargetPenalty,
  /** The penalty for attacking someone who cannot be seen. */
  blindPenalty: (): number => BLIND_PENALTY,
  /** How hard a shot is at some distance, with a weapon of some range, both in metres. */
  shotDifficulty: (distance: number, range: number): Difficulty => (distance > range / 2 ? 'hard' : 'average'),

  /** The rating of someone with no armor at all. */
  naturalArmor: (): number => NATURAL_ARMOR,
  layeredArmor,
  impactArmor,

  /** The system damage table, by a D6. */
  systemDamage: (roll: number): SystemDamage => SYSTEM_DAMAGE_TABLE.at(roll),
  /** What a result of that table does to a system that has lasting damage already. */
  furtherDamage: (earlier: SystemDamage, latest: SystemDamage): SystemDamage => onTopOf(earlier, latest),
  /** The percentage of its function that a damaged system loses, and its penalty. */
  impairment: (damage: Exclude<SystemDamage, 'unaffected'>): Impairment => IMPAIRMENTS[damage],
  /** The rounds that a temporary malfunction lasts, by a D6. */
  malfunctionRounds: (roll: number): number => roll,

  journey,
  spareCapacity,
  spareMounting,

  /** A vehicle's initiative, from its driver's Reaction and a D6. */
  initiative: (reaction: number, roll: number): number => reaction + roll,
  /** The hazard table, by a D6. */
  hazard: (roll: number): Hazard => HAZARD_TABLE.at(roll),
  /** How hard it is to take a tighter line. */
  lineDifficulty: (): Difficulty => 'easy',
  /** The metres that each success at a tighter line gains, from the metres that the vehicle covers in a round. */
  lineLead: (metres: number): number => Math.ceil(metres / 12),
  /** How hard a passenger's check to assist is. */
  assistDifficulty: (): Difficulty => 'hard',
  /** What is added to the t# of a scene action. */
  scenePenalty: (): number => 1,
  /** The penalty for being some steps of size lighter than another vehicle. For being heavier, both are below 0. */
  sizePenalty: (steps: number, sizeModifier: number): number => steps * Math.abs(steps) * sizeModifier,
  metresCovered,
  /** The metres that a quarry gains in a round that is so many past the option `longChase`. */
  longChaseLead: (roundsOver: number): number => 20 * Math.ceil(roundsOver / 5),
});

/** The named rules that stand for a {@link NovaCheck}. */
type CheckRules = {
  /** The t# of a difficulty, before penalties. */
  readonly checkTarget: (difficulty: Difficulty) => number;
  /** The lowest that any t# can be. */
  readonly lowestTarget: () => number;
  /** Resolves a check with the dice that it draws. */
  readonly checkRoll: (dice: number, target: number, draw: Draw) => CheckResult;
  /** The exact odds of `checkRoll`, or nothing if they are not known. */
  readonly checkOdds: (dice: number, target: number) => CheckOdds | undefined;
  /** The points that some damage dice deal, or nothing for one point to each success of `checkRoll`. */
  readonly damageRoll: (dice: number, target: number, draw: Draw) => number | undefined;
};

export type Rules = typeof RULES & CheckRules;

/** All the named rules of a ruleset that is made around some check. */
export const rulesWith = (check: NovaCheck): Rules => ({
  ...RULES,
  ...inWholeNumbers({
    checkTarget: (difficulty: Difficulty) => check.targets[difficulty],
    lowestTarget: () => check.lowestTarget,
  }),
  // The log explains a cancelled success only if this is the stand-in's very own function.
  checkRoll: check.roll === standInCheck.roll ? check.roll : check.roll.bind(check),
  checkOdds: mayGiveNothing((dice, target) => check.odds?.(dice, target)),
  damageRoll: mayGiveNothing((dice, target, draw) => check.damage?.(dice, target, draw)),
});
