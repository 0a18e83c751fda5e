import { inWholeNumbers, mayGiveNothing } from '@chasekit/core';
import type { SpecialEffect, Terrain } from '../schema';
import { crashDice, crashSeverity, ramDamage, ramDice } from './collisions';
import {
  aam,
  damageBand,
  EFFECT_TABLE,
  facingAv,
  LOCATION_TABLE,
  type Location,
  mishapTarget,
  repairPercent,
  vamOf,
} from './damage-tables';
import { agilityFor, avFor, dlFor, massOf } from './design';
import { agilityChangeDifficulty, DIFFICULTY, type Difficulty, ONE_LEVEL, taskOutcome } from './dice';
import { bandLimits, rangeAtDistance, rangeInBand, STABILISATION, type Stabilisation } from './range-tables';
import { CONDITIONS_TABLE, type Conditions, isTight, speedBonus, TERRAIN } from './road-tables';
import { type Attributes, experienceRates, type GeneralSkill, GOVERNING_ATTRIBUTES, levelsGained } from './skills';
import { journeyDifficulty, journeyLength, publicTransport } from './travel-tables';
import { malfunctions, neglectTells, wearFromAge, weeklyMaintenance, workshopJob } from './upkeep';

/** The drive actions whose difficulty is fixed. Giving ground is moving a band. */
export type DriveTask = 'maintain' | 'move-band' | 'tail' | 'ram';
/** What calls for a crash check. */
export type CrashCause = 'failure' | 'critical-failure' | 'corner' | 'hit' | 'lost-driver';

const DRIVE_TASKS: Readonly<Record<DriveTask, Difficulty>> = {
  maintain: 'easy',
  'move-band': 'normal',
  tail: 'hard',
  ram: 'hard',
};

const CRASH_CHECKS: Readonly<Record<CrashCause, Difficulty>> = {
  failure: 'easy',
  'critical-failure': 'normal',
  corner: 'normal',
  hit: 'normal',
  'lost-driver': 'very-hard',
};

const WHOLE_NUMBERED = inWholeNumbers({
  taskOutcome,
  /** What a level of difficulty adds to a target number. */
  difficultyModifier: (level: Difficulty): number => DIFFICULTY[level],
  /** What being off the road adds to every task aboard a road vehicle. */
  offRoadModifier: (): number => -ONE_LEVEL,

  /** The number to which a drive action's modifiers are added. */
  driveBase: (): number => 10,
  /** The table of drive actions. */
  driveDifficulty: (task: DriveTask): Difficulty => DRIVE_TASKS[task],
  agilityChangeDifficulty,
  /** What a current Agility adds to its vehicle's drive actions, and takes off its opponent's. */
  agilityOnDriving: (currentAgility: number): number => currentAgility,
  speedBonus,
  /** What the terrain adds to rolls at the wheel. */
  terrainModifier: (terrain: Terrain): number => TERRAIN[terrain],
  /** The driving conditions table, by a d20. */
  conditions: (roll: number): Conditions => CONDITIONS_TABLE.at(roll),
  /** The rounds from one conditions roll to the next. */
  conditionsInterval: (terrain: Terrain): number => (isTight(terrain) ? 1 : 2),
  /** The rounds that it takes to move from a band. */
  moveRounds: (band: number): number => band,
  /** The current Agility at which a vehicle starts, if its Agility comes from a kind or a model. */
  startingAgility: (): number => 5,
  /** What fatigue adds to rolls at the wheel, some rounds after it has set in. */
  fatigueModifier: (rounds: number): number => 0 - rounds,
  /** How hard it is for a passenger to assist the driver. */
  assistDifficulty: (): Difficulty => 'easy',
  /** What an escort adds to its ward's rolls at the wheel, by keeping the way clear. */
  escortBonus: (): number => 3,

  /** The number to which a crash check's modifiers are added. */
  crashCheckBase: (): number => 10,
  /** How hard a crash check is, by what calls for it. */
  crashCheckDifficulty: (cause: CrashCause): Difficulty => CRASH_CHECKS[cause],
  /** What a current Agility adds to a crash check. */
  agilityOnCrashCheck: (currentAgility: number): number => 0 - currentAgility,
  /** What a boat, or an aircraft with height to spare, adds to a crash check. */
  recoveryBonus: (): number => ONE_LEVEL,
  /** How much easier the crash check is that follows an exact success. */
  recheckBonus: (): number => ONE_LEVEL,
  crashSeverity,
  crashDice,
  /** The wounds over which a person's crash damage is spread. */
  crashWounds: (): number => 3,
  ramDice,
  /** The d10s of a ram that is a critical success. */
  criticalRamDice: (dice: number): number => 2 * dice,
  ramDamage,

  rangeInBand: mayGiveNothing(rangeInBand),
  bandLimits,
  rangeAtDistance: mayGiveNothing(rangeAtDistance),
  /** What a shot adds for a weapon with much less reach than the longest, where bands are not measured. */
  outrangedModifier: (rng: number, longestRng: number): number => (2 * rng < longestRng ? -ONE_LEVEL : 0),
  /** What a current Agility adds to shots from its vehicle, and to shots at it while it evades. */
  agilityOnShots: (currentAgility: number): number => 0 - currentAgility,
  /** The size modifier of a shot at a tyre or at someone aboard. */
  markSize: (mark: 'tyre' | 'occupant'): number => (mark === 'tyre' ? -5 : 0),
  /** What a shot adds for a hand-held weapon in a moving vehicle with no firing ports. */
  hipfireModifier: (): number => -5,
  /** What a shot adds if it is at a vehicle on the shooter's tail. */
  tailedModifier: (): number => -10,
  /** The table of stabilisation and fire control. */
  stabilisation: (quality: keyof typeof STABILISATION): Stabilisation => STABILISATION[quality],

  facingAv,
  vamOf,
  damageBand,
  /** What a hit adds to the WIL rolls against panic. */
  panicModifier: (band: 'light' | 'heavy'): number => (band === 'heavy' ? -5 : 0),
  /** The special effects table, by a d10. */
  specialEffect: (roll: number): SpecialEffect => EFFECT_TABLE.at(roll),
  /** The Agility that a mobility or engine hit costs. */
  agilityLoss: (vam: number): number => vam,
  /** What a hit on the occupants or the cargo deals to them. */
  interiorDamage: (vam: number, dl: number): number => vam * dl,
  /** The sides of the die for how many occupants of an armoured vehicle share a hit. */
  victimsDie: (): number => 5,
  mishapTarget,
  /** The rounds that a failing engine or a leaking tank has left, by a d10. */
  engineRounds: (roll: number): number => roll,
  /** The VAM that an explosion counts as. */
  explosionVam: (): number => 10,
  /** The d10s that each person in a destroyed vehicle takes. */
  wreckDice: (vam: number): number => vam,
  /** What a jury-rigged weapon or device takes off its tasks, for the VAM that has hit it. */
  juryRigPenalty: (vam: number): number => vam,
  aam,
  /** The hit location table, by a d10. */
  hitLocation: (roll: number): Location => LOCATION_TABLE.at(roll),

  /** The Agility that a road vehicle has off the road, in ordinary combat. */
  offRoadAgility: (agility: number): number => agility - 5,
  /** The DEX at which a vehicle moves in ordinary combat. */
  combatDex: (movedLastRound: boolean): number => (movedLastRound ? 20 : 0),

  publicTransport,
  journeyLength,
  journeyDifficulty,
  /** The current Agility at which a journey is driven. */
  journeyAgility: (topAgility: number, speedPercent: number): number => Math.round((topAgility * speedPercent) / 100),
  /** How hard it is to take off or to land. */
  runwayDifficulty: (_stage: 'take-off' | 'landing'): Difficulty => 'easy',

  dlFor,
  avFor,
  agilityFor,
  /** What wear takes off a vehicle's Agility. */
  wearPenalty: (wear: number): number => wear,
  wearFromAge,
  workshopJob,
  neglectTells,
  malfunctions,
  repairPercent,
  /** The cost of a weapon or device that was destroyed, in % of its price. */
  replacementPercent: (): number => 100,

  /** The two attributes that govern a general skill. */
  governingAttributes: (skill: GeneralSkill): readonly [first: keyof Attributes, second: keyof Attributes] =>
    GOVERNING_ATTRIBUTES[skill],
  /** A skill's base, from its governing attributes. A heroic one rests on the first alone. */
  baseOfAttributes: (first: number, second: number, heroic: boolean): number =>
    Math.round(heroic ? first / 4 : (first + second) / 8),
  /** The d20 target for improving a skill, from its governing attributes. */
  targetOfAttributes: (first: number, second: number): number => Math.floor((first + second) / 2),
  levelsGained,
  experienceRates,
});

/** The formulas and tables that a house rule can replace. None of them calls another. */
export const RULES = {
  ...WHOLE_NUMBERED,
  /** The metres that a vehicle may cover in a round of ordinary combat. */
  combatMetres: (maxSpeed: number, currentAgility: number, agility: number): number =>
    currentAgility > agility / 2 ? maxSpeed : maxSpeed / 2,
  massOf,
  weeklyMaintenance,
};

export type Rules = typeof RULES;
