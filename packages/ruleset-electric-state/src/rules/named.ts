import { type Difficulty, inWholeNumbers, mayGiveNothing } from '@chasekit/core';
import type { Trait } from '../schema';
import { ACCIDENT_TABLES, type Accident, type AccidentTableName } from './accident-tables';
import { COMPONENT_TABLE, type Component } from './component-table';
import { attackDamage, halfHull, rangeAfter, zonesMoved } from './formulas';
import { OBSTACLE_TABLE, type Obstacle } from './obstacle-table';
import { TRAIT_TABLE, traitChanges } from './traits';
import { FUEL, fuelNeeded, fuelRange, SPARE_PART_COST, TOOLS } from './upkeep';

const HAZARD_DICE: Readonly<Record<Difficulty, number>> = { easy: 3, normal: 1, hard: -1 };

const WHOLE_NUMBERED = inWholeNumbers({
  rangeAfter: mayGiveNothing(rangeAfter),
  /** The Hope that a push costs, for the 1s on its base dice. */
  pushHopeCost: (ones: number): number => ones,
  /** The Maneuverability or weapon bonus that a push costs, for the 1s on its gear dice. */
  pushGearCost: (ones: number): number => ones,
  /** The dice added to an action in a moving vehicle that is no maneuver, such as a shot. */
  notManeuveringDice: (): number => -2,

  /** What a ram that hits deals to its target, before Armor. */
  ramDamage: (rammerHull: number, successes: number): number => attackDamage(halfHull(rammerHull), successes),
  /** What a ram that hits deals to the rammer, before Armor. */
  ramRecoil: (targetHull: number): number => halfHull(targetHull),
  /** The dice added to a cut-off, which is harder against a vehicle of twice the starting Hull. */
  cutOffDice: (ownHull: number, targetHull: number): number => (targetHull >= 2 * ownHull ? -2 : 0),
  /** What a shot that hits deals, before Armor. */
  shotDamage: (weaponDamage: number, successes: number): number => attackDamage(weaponDamage, successes),
  /** What is left of a hit once the Armor has rolled some sixes. */
  damageAfterArmor: (damage: number, sixes: number): number => Math.max(0, damage - sixes),
  /** The least damage, after Armor, that also damages a component. */
  componentThreshold: (startingHull: number): number => halfHull(startingHull),
  /** The component table, by a D6. */
  componentDamage: (roll: number): Component => COMPONENT_TABLE.at(roll),
  /** The dice that exploding fuel rolls against each person aboard. */
  fuelFireIntensity: (): number => 8,

  /** The accident tables, by a row from 1 to 6. */
  accident: (table: AccidentTableName, row: number): Accident => ACCIDENT_TABLES[table].at(row),
  /** The dice added to every roll aboard a skidding vehicle. */
  skidDice: (): number => -2,
  /** What a spin that is not recovered adds to the next accident roll. */
  spinModifier: (): number => 2,
  /** The Maneuverability that a blowout costs. */
  blowoutLoss: (): number => 1,
  /** What a collision deals to the vehicle, before Armor. */
  collisionDamage: (speed: number): number => speed,
  /** What a tumble deals to each person aboard, less the successes of their bracing. */
  tumbleDamage: (speed: number): number => speed,
  /** The obstacle table, by a D66. `null` is a clear road. */
  obstacle: (roll: number): Obstacle | null => OBSTACLE_TABLE.at(roll),
  /** The dice added to the roll to get past a hazard. */
  hazardDice: (difficulty: Difficulty): number => HAZARD_DICE[difficulty],

  zonesMoved,
  /** The trait table, by a D66. */
  trait: (roll: number): Trait => TRAIT_TABLE.at(roll),
  traitChanges,
  /** The dice that tools add to a repair. */
  toolDice: (tools: keyof typeof TOOLS): number => TOOLS[tools].bonus,
  /** The dice that the Reliable trait adds to a repair. */
  reliableDice: (): number => 2,
  /** The points that the successes of a repair restore. */
  pointsRepaired: (successes: number): number => successes,
  /** The price in dollars of the part that an inoperable vehicle needs first. */
  sparePartCost: (): number => SPARE_PART_COST,
});

/** The formulas and tables that a house rule can replace. None of them calls another. */
export const RULES = {
  ...WHOLE_NUMBERED,
  fuelRange,
  fuelNeeded,
  /** The price of some gallons, in dollars. */
  fuelCost: (gallons: number): number => gallons * FUEL.dollarsPerGallon,
};

export type Rules = typeof RULES;
