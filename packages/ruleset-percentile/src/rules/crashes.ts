import { rollTotal } from '@chasekit/core';
import type { Table } from '../play';
import type { Car, CarStats } from '../schema';
import { loseHitPoints, throughArmor, wound } from './condition';
import { rollable, whole } from './figures';
import type { Rules } from './named';
import type { CrashParty, CrashSpeed, Dice } from './tables';

type Sized = Pick<CarStats, 'size'>;

/** The dice that one vehicle takes in a crash with another. */
export const diceAgainst = (rules: Rules, speed: CrashSpeed, own: Sized, other: Sized): Dice =>
  rollable(rules.crashDice(speed, rules.crashParty(own.size, other.size)));

/** What each person aboard takes of the crash damage that got through. */
export const joltOf = (rules: Rules, { stats }: Car, dealt: number): number =>
  whole(rules.occupantDamage(dealt, stats.safetyEquipment));

export const inOneElement = (car: Car, other: Car): boolean => car.stats.element === other.stats.element;

const rollCrash = (table: Table, vehicle: Car, { dice, sides }: Dice): number =>
  rollTotal(table, { vehicle, key: 'crash', count: dice, sides });

/** The damage that a vehicle rolls in a crash with another. */
export const rollAgainst = (table: Table, speed: CrashSpeed, car: Car, other: Car): number =>
  rollCrash(table, car, diceAgainst(table.rules, speed, car.stats, other.stats));

/** Does some harm to a vehicle or its people. If that wrecks an aircraft in flight, it crashes at high speed. */
export function fallIfWrecked(table: Table, car: Car, harm: () => void): void {
  const wasFlying = car.stats.element === 'air' && car.status === 'running';
  harm();
  if (!wasFlying || car.status !== 'wrecked') return;
  table.emit({ key: 'falls', vehicle: car });
  crashAlone(table, car, 'high', 'smaller');
}

/** Returns the damage that got through. */
export function takeCrashDamage(table: Table, car: Car, damage: number): number {
  const { armor } = car.stats;
  const dealt = throughArmor(table.rules, damage, armor);
  const seen = { key: dealt > 0 ? 'seen.crash-damage' : 'seen.no-crash-damage' };
  table.emit({ key: 'crash-damage', vehicle: car, values: { damage, armor, dealt }, public: seen });
  fallIfWrecked(table, car, () => {
    loseHitPoints(car, dealt);
    const hurt = joltOf(table.rules, car, dealt);
    if (hurt) table.emit({ key: 'jolt', vehicle: car, values: { hurt } });
    for (const person of car.crew) wound(car, person, hurt);
  });
  return dealt;
}

/** A crash into something outside the chase. Returns the damage that got through. */
export const crashAlone = (table: Table, car: Car, speed: CrashSpeed, party: CrashParty): number =>
  takeCrashDamage(table, car, rollCrash(table, car, rollable(table.rules.crashDice(speed, party))));

/** A crash between two vehicles. `effect` multiplies only the target's damage. Returns what got through to each. */
export function collide(
  table: Table,
  car: Car,
  target: Car,
  speed: CrashSpeed,
  effect = 1,
): { dealt: number; taken: number } {
  const dealt = takeCrashDamage(table, target, whole(effect * rollAgainst(table, speed, target, car)));
  const taken = takeCrashDamage(table, car, rollAgainst(table, speed, car, target));
  return { dealt, taken };
}
