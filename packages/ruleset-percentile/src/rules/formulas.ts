import type { BreakablePart, HitLocation } from './tables';

// The usual formulas that the package exports. Play and the driver call them only by way of the named rules.

/** What a vehicle's damage adds to every roll made inside it: −20 once half of its Hit Points are gone. */
export const damagePenalty = (hitPointsLeft: number, fullHitPoints: number): number =>
  hitPointsLeft * 2 <= fullHitPoints ? -20 : 0;

/** What some burst tires add to every Drive roll. */
export const tirePenalty = (burstTires: number): number => 0 - 10 * burstTires;

/** The damage that gets through some Armor. */
export const afterArmor = (damage: number, armor: number): number => Math.max(0, damage - armor);

/** What each occupant takes of the crash damage that got through the Armor. */
export const occupantDamage = (vehicleDamage: number, safetyEquipment: boolean): number =>
  Math.floor(vehicleDamage / (safetyEquipment ? 4 : 2));

/** The least damage, before Armor, that smashes a headlight, bursts a tire or cripples an engine. */
export function breakingDamage(part: BreakablePart, armor: number): number {
  if (part === 'engine') return 2 * armor + 5;
  return armor + (part === 'tire' ? 2 : 1);
}

const PARTS_OF_WHOLE: Readonly<Record<HitLocation, number>> = {
  abdomen: 3,
  chest: 2.5,
  'right-arm': 4,
  'left-arm': 4,
  head: 3,
};

/** The least damage from one hit that disables a location, for someone of these full Hit Points. A house rule. */
export const disablingDamage = (location: HitLocation, hitPoints: number): number =>
  Math.ceil(hitPoints / PARTS_OF_WHOLE[location]);
