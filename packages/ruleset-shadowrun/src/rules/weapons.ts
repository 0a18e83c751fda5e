import { clamp, type Weapon, type WeaponKind } from '@chasekit/core';
import { type Person, RANGES, type Range, type Shadowrun, type WeaponStats } from '../schema';

export const WEAPON_STATS: Readonly<Record<WeaponKind, WeaponStats>> = {
  pistol: { power: 9, level: 'moderate', short: 5, medium: 20, long: 40, extreme: 60 },
  rifle: { power: 8, level: 'moderate', short: 50, medium: 150, long: 350, extreme: 550 },
  heavy: { power: 12, level: 'serious', short: 50, medium: 250, long: 750, extreme: 1_200 },
};

/** The band in which a distance falls for a weapon, or `undefined` beyond its reach. */
export function rangeBand(weapon: Pick<WeaponStats, Range>, metres: number): Range | undefined {
  if (metres <= weapon.short) return 'short';
  if (metres <= weapon.medium) return 'medium';
  if (metres <= weapon.long) return 'long';
  return metres <= weapon.extreme ? 'extreme' : undefined;
}

/** The weapon that someone can fire for the vehicle that they are in. */
export const readyWeapon = ({ status, boarder, weapon }: Person): WeaponStats | null =>
  status === 'active' && !boarder ? weapon : null;

/** A band at its stock distance was not written by anyone, so it gives way to those that were. */
export function fitRanges(weapon: Weapon<Shadowrun>): void {
  const isStock = (band: Range): boolean =>
    weapon[band] === WEAPON_STATS.pistol[band] || weapon[band] === WEAPON_STATS[weapon.kind][band];
  const written = (bands: readonly Range[]): number[] => bands.flatMap((band) => (isStock(band) ? [] : weapon[band]));
  for (const [place, band] of RANGES.entries()) {
    if (!isStock(band)) continue;
    const nearest = Math.max(...written(RANGES.slice(0, place)));
    weapon[band] = clamp(weapon[band], nearest, Math.min(...written(RANGES.slice(place))));
  }
}
