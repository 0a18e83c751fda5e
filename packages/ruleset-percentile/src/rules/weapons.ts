import { rollTotal, type WeaponKind } from '@chasekit/core';
import type { Table } from '../play';
import type { Car, Person, WeaponStats } from '../schema';
import { totalOdds } from './dice';

/** A weapon's damage. Extra dice below 0 are rolled and taken off. */
export type DamageDice = Omit<WeaponStats, 'range' | 'damage'>;

export function rollDamage(table: Table, vehicle: Car, crew: Person, weapon: DamageDice): number {
  const { dice, sides, bonus, extraDice, extraSides } = weapon;
  const roll = (key: string, count: number, sides: number): number =>
    rollTotal(table, { vehicle, crew, key, count: Math.max(0, count), sides });
  const rolled =
    roll('damage', dice, sides) + roll('damage', extraDice, extraSides) - roll('damage-less', -extraDice, extraSides);
  if (bonus) table.emit({ key: 'damage-bonus', vehicle, crew, values: { bonus } });
  return Math.max(0, rolled + bonus);
}

/** Each damage that a weapon can roll, with its probability. */
export function damageOdds(weapon: DamageDice): [damage: number, chance: number][] {
  const { bonus, extraDice, extraSides } = weapon;
  // Taking off a d4 is as adding a d4 and taking off 5.
  const shift = bonus + Math.min(0, extraDice) * (extraSides + 1);
  const odds = totalOdds({ dice: Math.abs(extraDice), sides: extraSides }, totalOdds(weapon));
  return odds.map((chance, total) => [total + shift, chance]);
}

/** By average damage. A handgun and a light rifle can do the same, and then range tells them apart. */
export function weaponKind({ dice, sides, bonus, extraDice, extraSides, range }: WeaponStats): WeaponKind {
  const average = (dice * (sides + 1) + extraDice * (extraSides + 1)) / 2 + bonus;
  if (average >= 13) return 'heavy';
  return average >= (range > 4 ? 7 : 9) ? 'rifle' : 'pistol';
}
