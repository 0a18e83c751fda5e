import { dieTable, type Message } from '@chasekit/core';
import type { CarStats, PersonStats, SpecialEffect } from '../schema';

/** Where a vehicle is struck. `side` is also the rear, the top and the belly. */
export const FACINGS = ['front', 'side', 'tyre'] as const;
/** Where a hit lands on a vehicle. */
export type Facing = (typeof FACINGS)[number];

/** The AV that a hit meets: half for a tyre, and for an armoured vehicle anywhere but the front. */
export const facingAv = ({ av, armoured }: Pick<CarStats, 'av' | 'armoured'>, facing: Facing): number =>
  facing === 'tyre' || (facing === 'side' && armoured) ? Math.ceil(av / 2) : av;

/** The vehicle activities minus of a hit, as a positive number. */
export const vamOf = (damage: number, av: number, dl: number): number => Math.floor(Math.max(0, damage - av) / dl);

/** A light hit shakes those aboard, and a heavy one also has a special effect. */
export type DamageBand = 'light' | 'heavy' | 'destroying';

/** How bad a hit that gets past the AV is, by its VAM. The bands are chasekit's. */
export function damageBand(vam: number): DamageBand {
  if (vam >= 10) return 'destroying';
  return vam >= 5 ? 'heavy' : 'light';
}

/** The special effect for each d10 roll. */
export const EFFECT_TABLE = dieTable<SpecialEffect>(10, [
  [1, 1, 'mobility'],
  [2, 3, 'occupant'],
  [4, 4, 'cargo'],
  [5, 5, 'engine'],
  [6, 6, 'fuel-tank'],
  [7, 7, 'electronics'],
  [8, 8, 'weapon'],
  [9, 9, 'ammunition'],
  [10, 10, 'body'],
]);

const PERCENT_PER_VAM: Readonly<Record<SpecialEffect, number>> = {
  mobility: 1,
  occupant: 0,
  cargo: 0,
  engine: 2,
  'fuel-tank': 1,
  electronics: 10,
  weapon: 10,
  ammunition: 0,
  body: 1,
};

/** The cost of mending a special effect, in % of the price: of the device or weapon that was hit, else the vehicle. */
export const repairPercent = (effect: SpecialEffect, vam: number): number => PERCENT_PER_VAM[effect] * vam;

/** Something worse that may follow from a special effect. */
export type Mishap = 'engine-failure' | 'fuel-explosion' | 'ammunition-explosion' | 'equipment-loss';

/** The highest d10 on which a mishap happens. Ammunition is safer unless it is volatile. */
export const mishapTarget = (mishap: Mishap, vam: number, volatileAmmunition: boolean): number =>
  mishap === 'ammunition-explosion' && !volatileAmmunition ? vam - 2 : vam;

/** The penalty that wounds put on a person's tasks, as a positive number. */
export const aam = ({ damage, dl }: Pick<PersonStats, 'damage' | 'dl'>): number => Math.floor(damage / dl);

/** Where a wound is, and the armour that covers it. */
export interface Location {
  readonly name: Message;
  readonly armour: 'headArmour' | 'torsoArmour' | 'limbArmour';
}

/** The hit location for each d10 roll, and the armour that covers it. The table is chasekit's own. */
export const LOCATION_TABLE = dieTable<Location>(10, [
  [1, 1, { name: { key: 'location.head' }, armour: 'headArmour' }],
  [2, 2, { name: { key: 'location.left-arm' }, armour: 'limbArmour' }],
  [3, 3, { name: { key: 'location.right-arm' }, armour: 'limbArmour' }],
  [4, 8, { name: { key: 'location.torso' }, armour: 'torsoArmour' }],
  [9, 9, { name: { key: 'location.left-leg' }, armour: 'limbArmour' }],
  [10, 10, { name: { key: 'location.right-leg' }, armour: 'limbArmour' }],
]);
