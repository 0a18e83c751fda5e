import type { Criticals } from '../schema';
import { type Body, toughnessTotal } from './control';
import { diceAgainst } from './crashes';
import { effectOfHit } from './damage';
import { type Attempt, beats, chanceToBeat, gradeRoll, type Level } from './dice';
import { RULES } from './named';
import type { CrashSpeed, Dice, Part } from './tables';

// Formulas that are made of several named rules, as they are without house rules. Only the package's users call these.

/** The level of a d100 roll, with 00 as 100, against a percentage. */
export const levelOf = (roll: number, chance: number, criticals: Criticals = 'twentieth'): Level =>
  gradeRoll(RULES, roll, chance, criticals);

/** Whether one side wins an opposed roll: it must succeed, and then have the better level, roll or chance. */
export const winsOpposed = (own: Attempt, other: Attempt, criticals: Criticals = 'twentieth'): boolean =>
  beats(RULES, own, other, criticals);

/** The exact probability, from 0 to 1, that a roll against `chance` wins over one against `otherChance`. */
export const opposedChance = (chance: number, otherChance: number, criticals: Criticals = 'twentieth'): number =>
  chanceToBeat(RULES, chance, otherChance, criticals);

/** The dice that a vehicle of one size takes in a crash with one of another. Equals both count as the larger. */
export const crashDice = (speed: CrashSpeed, size: number, otherSize: number): Dice =>
  diceAgainst(RULES, speed, { size }, { size: otherSize });

/** What a hit on a part does: the Hit Points that the vehicle loses, and whether the part breaks. */
export const resolveHit = (part: Part, damage: number, armor: number): { dealt: number; broken: boolean } =>
  effectOfHit(RULES, part, damage, armor);

/** The percentage with which a vehicle that is out of control only skids, unless another has hit it. A house rule. */
export const toughnessOf = (body: Body): number => toughnessTotal(RULES, body);
