import { driverOf, type Tally, type Term, tally } from '@chasekit/core';
import type { Car, Person, State, WeaponStats } from '../schema';
import { sixesIn, successChance } from './dice';
import { type Contact, outweighed } from './formulas';

/** What a check is for. Each has its base dice and gear dice asked for apart, as their 1s cost different things. */
export type CheckKey =
  Contact | 'chase' | 'stunt' | 'obstacle' | 'control' | 'dodge' | 'shot' | 'brace' | 'upright' | 'repair' | 'check';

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
function poolOf(
  car: Car,
  person: Person,
  key: CheckKey,
  on: 'driving' | 'attacks' | 'other',
  terms: Term[],
  gear = 0,
  weapon?: WeaponStats,
): Pool {
  if (car.stats.skidding) terms.push({ key: 'skid', value: -2 });
  return { car, person, key, tally: tally(car, terms, { crew: person, on, floor: gear + 1 }), gear, weapon };
}

export function drivingPool(car: Car, key: CheckKey, modifier?: Term, another?: Term): Pool {
  const driver = driverOf(car);
  const gear = car.stats.currentManeuverability;
  const terms = [
    { key: 'agility', value: car.stats.ownAgility ?? driver.stats.agility },
    { key: 'maneuverability', value: gear },
  ];
  if (modifier?.value) terms.push(modifier);
  if (another?.value) terms.push(another);
  return poolOf(car, driver, key, 'driving', terms, gear);
}

export const stuntPool = ({ scene }: State, car: Car, modifier = 0): Pool =>
  drivingPool(car, 'stunt', { key: 'room', value: scene.room }, { key: 'modifier', value: modifier });

export const contactPool = (car: Car, key: Contact, target: Car): Pool =>
  drivingPool(car, key, {
    key: 'outweighed',
    value: key === 'ram' ? 0 : outweighed(car.stats.hull, target.stats.hull),
  });

export const attributePool = (
  car: Car,
  person: Person,
  key: CheckKey,
  attribute: 'strength' | 'agility' | 'wits',
  ...modifiers: Term[]
): Pool => poolOf(car, person, key, 'other', [{ key: attribute, value: person.stats[attribute] }, ...modifiers]);

export const uprightPool = (car: Car, person: Person): Pool => attributePool(car, person, 'upright', 'strength');

export function shotPool(car: Car, shooter: Person, weapon: WeaponStats): Pool {
  const gear = Math.max(0, weapon.bonus - weapon.wear);
  const terms = [
    { key: 'agility', value: shooter.stats.agility },
    { key: 'weapon', value: gear },
    { key: 'not-maneuvering', value: -2 },
  ];
  return poolOf(car, shooter, 'shot', 'attacks', terms, gear, weapon);
}
