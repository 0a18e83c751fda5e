import type { Car, State, Table } from '../schema';
import { afterArmor, loseHitPoints } from './condition';
import { rollForControl } from './control';
import { fallIfWrecked } from './crashes';
import { crippleEngine } from './engine';

/** The parts of a vehicle that a hit can land on. */
export const PARTS = ['body', 'headlight', 'tire', 'engine'] as const;
/** One of the {@link PARTS}. */
export type Part = (typeof PARTS)[number];

/** The modifier of the Drive roll to keep control as a tire bursts. */
export const BLOWOUT = -15;

/** The least damage, before Armor, that smashes a headlight, bursts a tire or cripples an engine. */
export function breakingDamage(part: Exclude<Part, 'body'>, armor: number): number {
  if (part === 'engine') return 2 * armor + 5;
  return armor + (part === 'tire' ? 2 : 1);
}

/** What a hit on a part does: the Hit Points that the vehicle loses, and whether the part breaks. */
export function resolveHit(part: Part, damage: number, armor: number): { dealt: number; broken: boolean } {
  const through = afterArmor(damage, armor);
  return {
    dealt: part === 'headlight' ? Math.min(1, through) : through,
    broken: part !== 'body' && damage >= breakingDamage(part, armor),
  };
}

/** Whether a vehicle has such a part left to hit. */
export function hasPart({ stats }: Car, part: Part): boolean {
  if (part === 'tire') return stats.element === 'road' && stats.burstTires < stats.tires;
  return part !== 'headlight' || stats.smashedHeadlights < stats.headlights;
}

function burstTire(state: State, table: Table, car: Car, rival: Car | undefined, effect: number): void {
  table.emit({ key: 'blowout', vehicle: car });
  car.stats.burstTires++;
  rollForControl(state, table, car, rival, { key: 'blowout', value: BLOWOUT * effect });
}

/** A hit on one part of a vehicle. */
export interface Hit {
  readonly part: Part;
  readonly damage: number;
  /** What multiplies the penalty of any control roll. */
  readonly effect: number;
  /** Whom any control roll is measured against. */
  readonly rival: Car | undefined;
}

/** One hit on a vehicle, with its Armor and all that follows. Returns the Hit Points that it costs. */
export function hitVehicle(state: State, table: Table, car: Car, { part, damage, effect, rival }: Hit): number {
  const { armor } = car.stats;
  const { dealt, broken } = resolveHit(part, damage, armor);
  table.emit({ key: `hit.${part}`, vehicle: car, values: { damage, armor, dealt } });
  fallIfWrecked(table, car, () => loseHitPoints(car, dealt));
  if (!broken) return dealt;
  if (part === 'tire') burstTire(state, table, car, rival, effect);
  else if (part === 'engine') crippleEngine(table, car);
  else car.stats.smashedHeadlights++;
  return dealt;
}
