import { type Difficulty, inWholeNumbers, mayGiveNothing } from '@chasekit/core';
import { BOXES, type Level, type Manoeuvre, type Range, type Terrain, type Traffic, type Weather } from '../schema';
import { type DamageCode, gunfireCode, impactAt, occupantsLevel, rammerPower, stagedLevel } from './damage-codes';
import {
  closingSpeed,
  damageModifier,
  MANOEUVRE_MODIFIERS,
  RANGE_TARGETS,
  speedModifier,
  TERRAIN_MODIFIERS,
  trafficModifier,
  WEATHER_MODIFIERS,
} from './modifiers';
import { damagedRating, gapAfter, halved, toKmh, toMph } from './speeds';
import { rangeBand } from './weapons';

const HAZARD_MODIFIERS: Readonly<Record<Difficulty, number>> = { easy: -1, normal: 1, hard: 3 };
const SCENE_TARGETS: Readonly<Record<Difficulty, number>> = { easy: 5, normal: 6, hard: 9 };

const WHOLE_NUMBERED = inWholeNumbers({
  /** What a manoeuvre adds to Handling. Aim Car adds the target number of a firearm's range as well. */
  manoeuvreModifier: (manoeuvre: Manoeuvre): number => MANOEUVRE_MODIFIERS[manoeuvre],
  closingSpeed,
  trafficModifier,
  speedModifier,
  /** What terrain adds to a driving roll or a sensor check. */
  terrainModifier: (terrain: Terrain): number => TERRAIN_MODIFIERS[terrain],
  /** What weather adds to a driving roll or a sensor check. */
  weatherModifier: (weather: Weather): number => WEATHER_MODIFIERS[weather],
  /** What a VCR adds to a driving roll, unless Reaction does better. */
  vcrModifier: (rating: number): number => -2 * rating,
  /** What Reaction adds to a driving roll, if that is better than the VCR. */
  reactionModifier: (reaction: number): number => -Math.round(reaction / 10),
  /** What an Autonav that is switched on adds to a driving roll. */
  autonavModifier: (rating: number): number => rating,
  /** What a vehicle's filled boxes add to a driving roll. */
  damageModifier: (boxes: number): number => damageModifier(boxes),
  /** What a person's filled boxes add to their rolls. */
  woundModifier: (boxes: number): number => damageModifier(boxes),
  /** What a hazard adds to the roll to get past it. */
  hazardModifier: (difficulty: Difficulty): number => HAZARD_MODIFIERS[difficulty],
  /** What a bend adds to the roll to get round it, from the metres a turn over the safe speed. */
  bendModifier: (excess: number): number => Math.ceil(excess / 10),
  /** Whether even holding speed needs a roll, so that any manoeuvre with no success means a crash test. */
  needsRoll: (traffic: Traffic, speed: number, rating: number): boolean => speed > (traffic === 'none' ? rating : 0),
  /** The target number of a passenger's roll to assist. */
  assistTarget: (): number => 6,
  /** The target number of a plain check of anything but Driving. */
  checkTarget: (): number => 4,
  /** The target number of a scene action. */
  sceneTarget: (difficulty: Difficulty): number => SCENE_TARGETS[difficulty],

  /** The speed that one or more successes gain in accelerating, or lose in braking. */
  speedChange: (acceleration: number, successes: number): number => acceleration * successes,
  damagedRating,
  /** The most that a vehicle can do, by its Speed Rating after damage. */
  topSpeed: (rating: number): number => 2 * rating,
  /** The speed that is left after trying a Reversal. */
  speedAfterReversal: (speed: number): number => halved(speed),
  /** The metres that a pursuer loses by failing to follow a Reversal, from its speed before. */
  overshoot: (speed: number): number => halved(speed),
  /** The speed that is left to each vehicle after a rear ram. */
  speedAfterRearRam: (speed: number): number => halved(speed),
  /** The speed that is left after failing to get past a hazard. */
  speedAfterSwerve: (speed: number): number => halved(speed),
  gapAfter,

  /** The target number of the Vehicle Stealth roll. */
  hidingTarget: (): number => 4,
  /** What one or more successes at Vehicle Stealth add to the Signature. */
  signatureBonus: (successes: number): number => successes,

  /** The damage of a crash at some speed above 0. */
  crashDamage: (speed: number): DamageCode => impactAt(speed),
  /** The least speed at which an aircraft that nobody is flying meets the ground. */
  fallingSpeed: (): number => 100,
  /** The speed at which a ram strikes, from how fast the one behind closes and the option `leastRamSpeed`. */
  ramSpeed: (closing: number, least: number): number => Math.max(least, closing),
  /** The damage of a ram that strikes at some speed above 0. */
  ramDamage: (speed: number): DamageCode => impactAt(speed),
  rammerPower,
  /** What a side ram adds to its target's crash test, from the option `sideRamPenalty` and the ram's successes. */
  shove: (penalty: number, successes: number): number => penalty + successes - 1,
  rangeBand: mayGiveNothing(rangeBand),
  /** A firearm's target number in a range band. */
  rangeTarget: (range: Range): number => RANGE_TARGETS[range],
  /** What one or more successes at Aim Car take off the target number of a shot. */
  aimBonus: (successes: number): number => successes,
  /** What a firearm does to a vehicle with some Armor. `undefined` is nothing. */
  gunfireDamage: mayGiveNothing((weapon: DamageCode, armor: number): DamageCode | undefined =>
    gunfireCode(weapon, armor),
  ),
  /** The Power of gunfire that reaches a person through a vehicle's Armor. */
  powerAfterArmor: (power: number, armor: number): number => power - armor,
  stagedLevel: mayGiveNothing(stagedLevel),
  /** The boxes that a damage level fills, of ten. */
  boxesFilled: (level: Level): number => BOXES[level],
  occupantsLevel: mayGiveNothing(occupantsLevel),
});

/** The formulas and tables that a house rule can replace. None of them calls another. */
export const RULES = { ...WHOLE_NUMBERED, toKmh, toMph };

export type Rules = typeof RULES;
