import { sum } from '@chasekit/core';
import type { Car, Table } from '../schema';
import { afterArmor, loseHitPoints, wound } from './condition';
import type { Dice } from './dice';

/** The damage of each type of crash, to the larger and to the smaller party. */
export const CRASH_DICE = {
  low: { larger: { dice: 1, sides: 6 }, smaller: { dice: 1, sides: 6 } },
  high: { larger: { dice: 2, sides: 10 }, smaller: { dice: 4, sides: 10 } },
} as const;

/** The two types of crash. */
export type CrashSpeed = keyof typeof CRASH_DICE;

/** The dice that a vehicle of one size takes in a crash with one of another. Equals both count as the larger. */
export const crashDice = (speed: CrashSpeed, size: number, otherSize: number): Dice =>
  CRASH_DICE[speed][size < otherSize ? 'smaller' : 'larger'];

/** What each occupant takes of the crash damage that got through the Armor. */
export const occupantDamage = (vehicleDamage: number, safetyEquipment: boolean): number =>
  Math.floor(vehicleDamage / (safetyEquipment ? 4 : 2));

export const inOneElement = (car: Car, other: Car): boolean => car.stats.element === other.stats.element;

const rollCrash = (table: Table, vehicle: Car, { dice, sides }: Dice): number =>
  sum(table.roll({ vehicle, key: 'crash', count: dice, sides }));

/** Does some harm to a vehicle or its people. If that wrecks an aircraft in flight, it crashes at high speed. */
export function fallIfWrecked(table: Table, car: Car, harm: () => void): void {
  const wasFlying = car.stats.element === 'air' && car.status === 'running';
  harm();
  if (!wasFlying || car.status !== 'wrecked') return;
  table.emit({ key: 'falls', vehicle: car });
  sufferCrash(table, car, CRASH_DICE.high.smaller);
}

function takeCrashDamage(table: Table, car: Car, damage: number): number {
  const { armor, safetyEquipment } = car.stats;
  const dealt = afterArmor(damage, armor);
  table.emit({ key: 'crash-damage', vehicle: car, values: { damage, armor, dealt } });
  fallIfWrecked(table, car, () => {
    loseHitPoints(car, dealt);
    const hurt = occupantDamage(dealt, safetyEquipment);
    if (hurt) table.emit({ key: 'jolt', vehicle: car, values: { hurt } });
    for (const person of car.crew) wound(car, person, hurt);
  });
  return dealt;
}

/** One vehicle's share of a crash. Returns the damage that got through. */
export const sufferCrash = (table: Table, car: Car, dice: Dice, effect = 1): number =>
  takeCrashDamage(table, car, effect * rollCrash(table, car, dice));

/** A crash between two vehicles. `effect` multiplies only the target's damage. Returns what got through to each. */
export function collide(
  table: Table,
  car: Car,
  target: Car,
  speed: CrashSpeed,
  effect = 1,
): { dealt: number; taken: number } {
  const dealt = sufferCrash(table, target, crashDice(speed, target.stats.size, car.stats.size), effect);
  const taken = sufferCrash(table, car, crashDice(speed, car.stats.size, target.stats.size));
  return { dealt, taken };
}

/** A sideswipe's crash: each rolls its low-speed die, and both take the lower. */
export function scrape(table: Table, car: Car, target: Car, effect: number): void {
  const { larger, smaller } = CRASH_DICE.low;
  const lower = Math.min(rollCrash(table, target, larger), rollCrash(table, car, smaller));
  takeCrashDamage(table, target, effect * lower);
  takeCrashDamage(table, car, lower);
}
