import { gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, type Person, RANGES, type WeaponStats } from '../schema';
import { rollAttack } from './attacks';
import { takeHit } from './damage';
import { shotPool } from './pools';

export const isWorking = ({ stats }: Car, weapon: WeaponStats): boolean =>
  weapon.wear < weapon.bonus && !(stats.weaponDisabled && weapon === stats.mountedWeapon);

/** Why a weapon cannot be fired at a vehicle just now. */
export function whyNoShot(car: Car, weapon: WeaponStats, target: Car): string | undefined {
  if (!isWorking(car, weapon)) return 'weapon-broken';
  return gapBetween(car, target) > RANGES.indexOf(weapon.range) ? 'out-of-range' : undefined;
}

/** Fires at a vehicle, or at someone in it. Returns the damage that got through. */
export function shoot(
  play: Play,
  car: Car,
  shooter: Person,
  weapon: WeaponStats,
  target: Car,
  occupant?: Person,
): number {
  const { net } = rollAttack(play, shotPool(play.table.rules, car, shooter, weapon), target, occupant);
  if (net === 0) return 0;
  const damage = play.table.rules.shotDamage(weapon.damage, net);
  // Whoever has left the vehicle by now, the shot strikes where they were.
  const victim = occupant && target.crew.includes(occupant) ? occupant : undefined;
  const struck = { victim: (victim ?? target).name };
  const seen = { key: 'seen.shot-hit', values: struck };
  play.table.emit({ key: 'shot-hit', vehicle: car, target, values: { damage, ...struck }, public: seen });
  return takeHit(play, target, damage, victim);
}
