import { type CheckKind, driverOf, type Tally, type Term, tally } from '@chasekit/core';
import type { Car, Person, State, WeaponStats } from '../schema';
import { sixesIn, successChance } from './dice';
import type { Contact } from './formulas';
import type { Rules } from './named';

/** What a check is for. */
export type CheckKey =
  | Contact
  | 'chase'
  | 'stunt'
  | 'obstacle'
  | 'control'
  | 'dodge'
  | 'shot'
  | 'brace'
  | 'upright'
  | 'repair'
  | 'check'
  | 'scene';

/** Dice about to be rolled. */
export interface Pool {
  readonly car: Car;
  readonly person: Person;
  readonly key: CheckKey;
  readonly tally: Tally;
  /** How many of the dice are gear dice. */
  readonly gear: number;
  /** Whose gear dice they are, if not the vehicle's. */
  readonly weapon?: WeaponStats | undefined;
}

/** Dice on the table, which may still be pushed. */
export interface Throw {
  readonly pool: Pool;
  base: readonly number[];
  gear: readonly number[];
  /** A player called out the sixes, so the other faces are stand-ins. */
  called: boolean;
  pushed: boolean;
  /** The referee took the roller or the vehicle out before it was done, so no accident comes of it. */
  cutShort: boolean;
  /** The throws that oppose it. */
  rivals: readonly Throw[];
}

export const successesOf = (dice: Throw | undefined): number => (dice ? sixesIn(dice.base) + sixesIn(dice.gear) : 0);

export const bestRival = ({ rivals }: Throw): number =>
  rivals.reduce((most, rival) => Math.max(most, successesOf(rival)), 0);

/** The sixes that a throw still lacks. It needs one, and no fewer than any rival has. */
export const shortfall = (dice: Throw): number => Math.max(1, bestRival(dice)) - successesOf(dice);

export const chanceOf = (pool: Pool): number => successChance(pool.tally.total);

/** Modifiers change only the base dice, and never leave fewer than one. */
function tallyOf(rules: Rules, car: Car, crew: Person, on: CheckKind, terms: Term[], gear: number): Tally {
  if (car.stats.skidding) terms.push({ key: 'skid', value: rules.skidDice() });
  return tally(car, terms, { crew, on, floor: gear + 1 });
}

export function drivingPool(rules: Rules, car: Car, key: CheckKey, ...modifiers: Term[]): Pool {
  const person = driverOf(car);
  const gear = car.stats.currentManeuverability;
  const terms = [
    { key: 'agility', value: car.stats.ownAgility ?? person.stats.agility },
    { key: 'maneuverability', value: gear },
  ];
  for (const modifier of modifiers) if (modifier.value !== 0) terms.push(modifier);
  return { car, person, key, tally: tallyOf(rules, car, person, 'driving', terms, gear), gear, weapon: undefined };
}

export const stuntPool = (rules: Rules, { scene }: State, car: Car, modifier = 0): Pool =>
  drivingPool(rules, car, 'stunt', { key: 'room', value: scene.room }, { key: 'modifier', value: modifier });

export function contactPool(rules: Rules, car: Car, key: Contact, target: Car): Pool {
  if (key === 'ram') return drivingPool(rules, car, key, { key: 'outweighed', value: 0 });
  const value = rules.cutOffDice(car.stats.hull, target.stats.hull);
  return drivingPool(rules, car, key, { key: 'outweighed', value, hidden: true });
}

export function attributePool(
  rules: Rules,
  car: Car,
  person: Person,
  key: CheckKey,
  attribute: 'strength' | 'agility' | 'wits',
  ...modifiers: Term[]
): Pool {
  const terms = [{ key: attribute, value: person.stats[attribute] }, ...modifiers];
  return { car, person, key, tally: tallyOf(rules, car, person, 'other', terms, 0), gear: 0, weapon: undefined };
}

export const uprightPool = (rules: Rules, car: Car, person: Person): Pool =>
  attributePool(rules, car, person, 'upright', 'strength');

export function shotPool(rules: Rules, car: Car, person: Person, weapon: WeaponStats): Pool {
  const gear = Math.max(0, weapon.bonus - weapon.wear);
  const terms = [
    { key: 'agility', value: person.stats.agility },
    { key: 'weapon', value: gear },
    { key: 'not-maneuvering', value: rules.notManeuveringDice() },
  ];
  return { car, person, key: 'shot', tally: tallyOf(rules, car, person, 'attacks', terms, gear), gear, weapon };
}
