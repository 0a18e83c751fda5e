import { gapBetween, type Term } from '@chasekit/core';
import type { Car, Difficulty, MountedWeapon, Person, WeaponStats } from '../schema';
import { type Armor, layeredArmor } from './armor';
import { type Attempt, type Play, rollCheck } from './checks';
import { lossPenalty, woundPenalty } from './condition';
import { type Blow, blowFrom } from './damage';
import { hitPerson, hitVehicle } from './hits';
import { impaired, impairmentOf, isDestroyed } from './systems';

/** The penalty for firing a hand-held weapon from a vehicle at some speed in km/h. */
export const handHeldPenalty = (speed: number): number => (speed > 100 ? 2 : speed > 0 ? 1 : 0);

/** The penalty for firing a mounted weapon from a vehicle at some speed in km/h. */
export const mountedPenalty = (speed: number): number => (speed > 100 ? 1 : 0);

/** The penalty for attacking a vehicle at some speed in km/h, or anyone in it. */
export const movingTargetPenalty = (speed: number): number => (speed > 500 ? 3 : speed > 100 ? 2 : speed > 0 ? 1 : 0);

/** The penalty for attacking someone who cannot be seen. */
export const BLIND_PENALTY = 4;

/** An attack from one vehicle on another, or on the `occupant` of another. */
export interface Shot {
  readonly car: Car;
  readonly shooter: Person;
  readonly weapon: WeaponStats | MountedWeapon;
  readonly target: Car;
  readonly occupant?: Person | undefined;
  /** Goes through the vehicle's body even if it has windows. */
  readonly throughBody?: boolean;
}

export const isMounted = (weapon: Shot['weapon']): weapon is MountedWeapon => 'mounting' in weapon;

const isBlind = ({ target, throughBody }: Shot): boolean => throughBody === true || target.stats.windows === 'none';

/** What protects someone aboard from outside: the body or the glass, and then what they wear. */
export const armorInside = ({ stats }: Car, person: Person, throughBody: boolean): Armor =>
  layeredArmor(throughBody ? stats.armor : stats.glass, person.stats.armor);

/** All that movement changes about a shot. */
export interface Sightline {
  readonly distance: number;
  readonly speed: number;
  readonly targetSpeed: number;
  readonly aimed: boolean;
}

export const sightlineOf = ({ car, shooter, target }: Shot): Sightline => ({
  distance: gapBetween(car, target),
  speed: car.stats.currentSpeed,
  targetSpeed: target.stats.currentSpeed,
  aimed: shooter.stats.aiming,
});

/** Why a weapon cannot be fired at all: the key of a `blocked` message. */
export function whyUnusable({ stats }: Car, weapon: Shot['weapon']): 'weapon-destroyed' | 'sealed' | undefined {
  if (isMounted(weapon)) return isDestroyed(stats, weapon.name) ? 'weapon-destroyed' : undefined;
  return stats.sealed ? 'sealed' : undefined;
}

/** A person's own weapon, and then the vehicle's. */
export const weaponsFor = ({ stats }: Car, { weapon }: Person): readonly Shot['weapon'][] =>
  weapon ? [weapon, ...stats.weapons] : stats.weapons;

export const shotDifficulty = ({ range }: Pick<WeaponStats, 'range'>, distance: number): Difficulty =>
  distance > range / 2 ? 'average' : 'easy';

function weaponPenalties({ car: { stats }, weapon }: Shot, speed: number): Term[] {
  if (!isMounted(weapon)) return [{ key: 'hand-held', value: handHeldPenalty(speed) }];
  return [
    { key: 'mounted', value: mountedPenalty(speed) },
    { key: 'resilience', value: lossPenalty(stats.resilience, stats.currentResilience) },
    { key: 'system', value: impairmentOf(stats, weapon.name).penalty },
  ];
}

export function shotCheck(
  { state }: Play,
  shot: Shot,
  { distance, speed, targetSpeed, aimed }: Sightline = sightlineOf(shot),
): Attempt {
  const { car, shooter, weapon, target, occupant } = shot;
  const penalties = weaponPenalties(shot, speed);
  penalties.push(
    { key: 'moving-target', value: movingTargetPenalty(targetSpeed) },
    { key: 'wounds', value: woundPenalty(shooter) },
    { key: 'aim', value: aimed ? 0 - state.options.aimBonus : 0 },
  );
  if (occupant && isBlind(shot)) penalties.push({ key: 'blind', value: BLIND_PENALTY });
  else if (occupant && target.stats.windows === 'small') {
    penalties.push({ key: 'cover', value: state.options.smallWindowCover });
  }
  const difficulty = shotDifficulty(weapon, distance);
  return { car, person: shooter, key: 'shot', on: 'attacks', dice: shooter.stats.shooting, difficulty, penalties };
}

export function shotBlow(shot: Shot): Blow {
  const { car, weapon, target, occupant } = shot;
  const blow = blowFrom(weapon, occupant ? armorInside(target, occupant, isBlind(shot)) : target.stats.armor);
  if (!isMounted(weapon)) return blow;
  // A weapon that works at all keeps one die.
  const dice = Math.max(Math.min(1, blow.dice), impaired(blow.dice, impairmentOf(car.stats, weapon.name)));
  return { dice, target: blow.target, armor: blow.armor, lethal: blow.lethal };
}

export function shoot(play: Play, shot: Shot, attempt = shotCheck(play, shot)): { hit: boolean; dealt: number } {
  const { shooter, target, occupant } = shot;
  shooter.stats.aiming = false;
  if (rollCheck(play, attempt).successes === 0) return { hit: false, dealt: 0 };
  const blow = shotBlow(shot);
  return { hit: true, dealt: occupant ? hitPerson(play, target, occupant, blow) : hitVehicle(play, target, blow) };
}
