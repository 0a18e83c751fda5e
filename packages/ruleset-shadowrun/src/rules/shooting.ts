import type { Car, Level, Person, Range, Scene, Table } from '../schema';
import { rollTest, type Test, testOf } from './checks';
import { damageModifier } from './condition';
import { takeBlow } from './crashes';
import { type DamageCode, sufferGunfire } from './damage';
import { drive } from './driving';
import { addTerm, RANGE_TARGETS } from './modifiers';

export function aimCar(scene: Scene, table: Table, car: Car, target: Car, range: Range): void {
  const successes = drive(scene, table, car, 'aim', range);
  car.stats.aim = successes;
  car.stats.aimedAt = target.id;
}

export const aimOn = ({ stats }: Car, target: Car): number => (stats.aimedAt === target.id ? stats.aim : 0);

export function shotTest(car: Car, shooter: Person, target: Car, range: Range, aim = aimOn(car, target)): Test {
  const terms = [{ key: range, value: RANGE_TARGETS[range] }];
  addTerm(terms, 'aim', -aim);
  addTerm(terms, 'wounds', damageModifier(shooter.stats.wounds));
  return testOf(car, shooter, 'shot', shooter.stats.firearms, terms, 'attacks');
}

/** Returns the level that the target took. */
export function shoot(table: Table, shot: Test, weapon: DamageCode, target: Car): Level | undefined {
  const { successes } = rollTest(table, shot);
  return successes > 0 ? takeBlow(table, target, () => sufferGunfire(table, target, weapon, successes)) : undefined;
}
