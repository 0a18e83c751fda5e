import { gapBetween } from '@chasekit/core';
import type { Play, Table } from '../play';
import { type Car, type Level, type Person, RANGES, type Range } from '../schema';
import { rollTest, type Test, testOf } from './checks';
import { takeBlow } from './crashes';
import { hurtPerson, sufferGunfire } from './damage';
import type { DamageCode } from './damage-codes';
import { drive } from './driving';
import { sightOf } from './movement';
import type { Rules } from './named';
import { addTerm, termsFrom, woundTerm } from './terms';
import { readyWeapon } from './weapons';

/** The range band of whichever of some people has the easiest shot. Aim Car goes by that of all aboard. */
export function easiestRange(rules: Rules, shooters: readonly Person[], metres: number): Range | undefined {
  const ranges = shooters.map((person) => {
    const weapon = readyWeapon(person);
    return weapon && rules.rangeBand(weapon, metres);
  });
  return RANGES.find((range) => ranges.includes(range));
}

/** Why none of some people aboard a vehicle can shoot at another just now. */
export function whyNoShot(play: Play, car: Car, shooters: readonly Person[], target: Car): string | undefined {
  if (!shooters.some(readyWeapon)) return 'unarmed';
  const metres = gapBetween(car, target);
  if (metres > sightOf(play.state)) return 'out-of-sight';
  return easiestRange(play.table.rules, shooters, metres) ? undefined : 'out-of-range';
}

export function aimCar(play: Play, car: Car, target: Car, range: Range): void {
  const successes = drive(play, car, 'aim', range);
  car.stats.aim = successes;
  car.stats.aimedAt = target.id;
}

/** Aim Car lasts through the driver's own shot on their next turn, and ends as they drive on. */
export function loseAim({ stats }: Car): void {
  stats.aim = 0;
}

/** What successes at Aim Car take off a shot's target number. */
export const aimTerm = (rules: Rules, successes: number): number => (successes > 0 ? rules.aimBonus(successes) : 0);

/** The successes at Aim Car that a vehicle has on a target. */
export const aimOn = ({ stats }: Car, target: Car): number => (stats.aimedAt === target.id ? stats.aim : 0);

export function shotTest(rules: Rules, car: Car, shooter: Person, target: Car, range: Range): Test {
  const terms = termsFrom(range, rules.rangeTarget(range));
  addTerm(terms, 'aim', -aimTerm(rules, aimOn(car, target)));
  addTerm(terms, 'wounds', woundTerm(rules, shooter.stats.wounds));
  return testOf(car, shooter, 'shot', shooter.stats.firearms, terms, 'attacks');
}

/** Fires at a vehicle, or at someone on foot. Returns the level that they took. */
export function shoot(table: Table, shot: Test, weapon: DamageCode, target: Car, runner?: Person): Level | undefined {
  const { successes } = rollTest(table, shot);
  if (successes === 0) return undefined;
  if (runner) return target.crew.includes(runner) ? hurtPerson(table, target, runner, weapon, successes) : undefined;
  return takeBlow(table, target, () => sufferGunfire(table, target, weapon, successes));
}
