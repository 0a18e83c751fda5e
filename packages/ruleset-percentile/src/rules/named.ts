import { type Difficulty, inWholeNumbers } from '@chasekit/core';
import type { Terrain } from '../schema';
import { afterArmor, breakingDamage, damagePenalty, disablingDamage, occupantDamage, tirePenalty } from './formulas';
import {
  AIM_MODIFIERS,
  CRASH_DICE,
  type CrashParty,
  type CrashSpeed,
  type Dice,
  type DriveRoll,
  ESCAPE_DISTANCE,
  FULL_SPEED,
  HIT_LOCATIONS,
  type HitLocation,
  MANEUVERS,
  type Maneuver,
  type Part,
  type Ram,
  TERRAIN_MODIFIERS,
  type Turn,
} from './tables';

const HAZARD_MODIFIERS: Readonly<Record<Difficulty, number>> = { easy: 40, normal: 20, hard: -10 };
const SCENE_MODIFIERS: Readonly<Record<Difficulty, number>> = { easy: 25, normal: 0, hard: -20 };

/** The formulas and tables that a house rule can replace. None of them calls another. */
export const RULES = inWholeNumbers({
  /** The highest roll that is a critical, if it succeeds. */
  highestCritical: (chance: number): number => Math.ceil(chance / 20),
  /** The highest roll that is a special, if it succeeds. */
  highestSpecial: (chance: number): number => Math.ceil(chance / 5),
  /** How many of the top rolls are fumbles, if they fail. 00 always is. */
  fumbleRange: (chance: number): number => Math.ceil((101 - chance) / 20),
  /** What a critical multiplies distance, damage and penalties by. */
  criticalEffect: (): number => 2,
  /** The percentage of a DEX roll. */
  dexChance: (dex: number): number => 5 * dex,
  /** A driver's initiative, from a d10. */
  initiative: (dex: number, roll: number): number => dex + roll,

  /** What the smaller vehicle adds to its Drive rolls. */
  smallerBonus: (_size: number, _rivalSize: number): number => 10,
  /** What the faster vehicle adds to its Drive rolls, where `speedBonus` is the option. */
  fasterBonus: (speedBonus: number, _speed: number, _rivalSpeed: number): number => speedBonus,
  /** What the faster one further adds against a runner or a rider. */
  outpacingBonus: (): number => 20,
  damagePenalty,
  tirePenalty,
  /** What the terrain adds to a Drive roll. */
  terrainModifier: (terrain: Terrain, roll: DriveRoll): number => TERRAIN_MODIFIERS[terrain][roll] ?? 0,
  /** How many passengers' help a driver can use at once. */
  mostAssists: (): number => 2,

  /** The lead at which a quarry shakes off a pursuer. The track ends at 10, so more counts as that. */
  escapeDistance: (): number => ESCAPE_DISTANCE,
  /** What a maneuver adds to its own Drive roll. */
  maneuverModifier: (maneuver: Maneuver): number => MANEUVERS[maneuver].drive,
  /** The distance that a maneuver gains: for the target of a ram, and for a quarry that evades a roadblock. */
  maneuverDistance: (maneuver: Maneuver): number => MANEUVERS[maneuver].distance,
  /** What a turn adds to the Drive roll of a pursuer who follows it. */
  followModifier: (turn: Turn): number => MANEUVERS[turn].follow,
  /** The distance that a fumbled Speed up or Pedal down loses. */
  fumbleDistance: (): number => 1,
  /** The greatest distance from which a rear end can be made. */
  rearEndReach: (): number => 1,
  /** The quarry's lead once it has crashed through a roadblock. */
  leadAfterCrash: (speed: CrashSpeed): number => (speed === 'high' ? 1 : 0),
  /** What the quarry gains at the end of a round that is so many past the option `longChase`. */
  longChaseDistance: (roundsPast: number): number => Math.ceil(roundsPast / 10),

  /** The dice of one party to a crash. */
  crashDice: (speed: CrashSpeed, party: CrashParty): Dice => CRASH_DICE[speed][party],
  /** Which party a vehicle is in a crash with another. Equals both count as the larger. */
  crashParty: (size: number, otherSize: number): CrashParty => (size < otherSize ? 'smaller' : 'larger'),
  /** What a ram deals to its target, before Armor, for the low-speed crash damage that was rolled. */
  ramDamage: (rolled: number, _ram: Ram): number => rolled,
  /** What a ram deals to the rammer, before Armor, for the low-speed crash damage that was rolled. */
  ramRecoil: (rolled: number, _ram: Ram): number => rolled,
  afterArmor,
  occupantDamage,

  /** What a ram or a roadblock adds to the Drive roll to keep control. */
  impactModifier: (): number => -10,
  /** What a bursting tire adds to the Drive roll to keep control. */
  blowoutModifier: (): number => -15,
  /** What a hazard adds to the Drive roll to keep control. */
  hazardModifier: (difficulty: Difficulty): number => HAZARD_MODIFIERS[difficulty],
  /** What its difficulty adds to the roll of a scene action. */
  sceneModifier: (difficulty: Difficulty): number => SCENE_MODIFIERS[difficulty],
  /** What Armor adds to the toughness of a vehicle that is out of control. */
  armorToughness: (armor: number): number => 4 * armor,

  /** What an attack adds for being aimed at a part of a vehicle, or at someone in it. */
  aimModifier: (mark: Part | 'occupant'): number => AIM_MODIFIERS[mark],
  /** What an attack on an occupant further adds at full speed. */
  fullSpeedModifier: (): number => FULL_SPEED,
  breakingDamage,
  /** The most Hit Points that a hit on a headlight costs. */
  mostHeadlightDamage: (): number => 1,
  /** The dice of the rounds until a crippled engine halts. */
  haltDice: (): Dice => ({ dice: 1, sides: 6 }),
  /** The hit location table, by 1D10+10. */
  hitLocation: (roll: number): HitLocation => HIT_LOCATIONS.at(roll),
  disablingDamage,
});

export type Rules = typeof RULES;
