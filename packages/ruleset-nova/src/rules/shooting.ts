import { gapBetween, type Term } from '@chasekit/core';
import type { Move, Play } from '../play';
import type { Car, MountedWeapon, Person, WeaponStats } from '../schema';
import type { Armor } from './armor';
import { type Attempt, rollCheck } from './checks';
import { resilienceTerm, woundTerm } from './condition';
import { type Blow, blowFrom } from './damage';
import { hitPerson, hitVehicle } from './hits';
import type { Rules } from './named';
import { impaired } from './system-table';
import { impairmentOf, isDestroyed } from './systems';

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

type Wielding = Pick<Move, 'vehicle' | 'crew' | 'detail'>;

/** The weapon of an attack: the mounted one that `detail` numbers from 1, or else the person's own. */
export const weaponIn = ({ vehicle, crew, detail }: Wielding): Shot['weapon'] | null | undefined =>
  typeof detail === 'number' ? vehicle.stats.weapons[detail - 1] : crew.weapon;

/** The shot that an attack stands for. */
export function shotIn(move: Omit<Move, 'about'>): Shot | undefined {
  const { vehicle: car, crew: shooter, target, person: occupant } = move;
  const weapon = weaponIn(move);
  return weapon ? { car, shooter, weapon, target, occupant } : undefined;
}

const isBlind = ({ target, throughBody }: Shot): boolean => throughBody === true || target.stats.windows === 'none';

/** What protects someone aboard from outside: the body or the glass, and then what they wear. */
export function armorInside(rules: Rules, { stats }: Car, person: Person, throughBody: boolean): Armor | undefined {
  const barrier = throughBody ? stats.armor : stats.glass;
  return barrier ? rules.layeredArmor(barrier, person.stats.armor).map(Math.round) : person.stats.armor;
}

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

function weaponPenalties(rules: Rules, { car, weapon }: Shot, speed: number): Term[] {
  if (!isMounted(weapon)) return [{ key: 'hand-held', value: rules.handHeldPenalty(speed) }];
  return [
    { key: 'mounted', value: rules.mountedPenalty(speed) },
    resilienceTerm(rules, car),
    { key: 'system', value: impairmentOf(rules, car.stats, weapon.name).penalty },
  ];
}

export function shotCheck(
  { state, table: { rules } }: Play,
  shot: Shot,
  { distance, speed, targetSpeed, aimed }: Sightline = sightlineOf(shot),
): Attempt {
  const { car, shooter, weapon, target, occupant } = shot;
  const penalties = weaponPenalties(rules, shot, speed);
  penalties.push({ key: 'moving-target', value: rules.movingTargetPenalty(targetSpeed) }, woundTerm(rules, shooter), {
    key: 'aim',
    value: aimed ? 0 - state.options.aimBonus : 0,
  });
  if (occupant && isBlind(shot)) penalties.push({ key: 'blind', value: rules.blindPenalty() });
  else if (occupant && target.stats.windows === 'small') {
    penalties.push({ key: 'cover', value: state.options.smallWindowCover });
  }
  const difficulty = rules.shotDifficulty(distance, weapon.range);
  return { car, person: shooter, key: 'shot', on: 'attacks', dice: shooter.stats.shooting, difficulty, penalties };
}

export function shotBlow(rules: Rules, shot: Shot): Blow {
  const { car, weapon, target, occupant } = shot;
  const armor = occupant ? armorInside(rules, target, occupant, isBlind(shot)) : target.stats.armor;
  const blow = blowFrom(rules, weapon, armor);
  if (!isMounted(weapon)) return blow;
  // A weapon that works at all keeps one die.
  const dice = Math.max(Math.min(1, blow.dice), impaired(blow.dice, impairmentOf(rules, car.stats, weapon.name)));
  return { dice, target: blow.target, armor: blow.armor, lethal: blow.lethal };
}

export function shoot(play: Play, shot: Shot, attempt = shotCheck(play, shot)): { hit: boolean; dealt: number } {
  const { shooter, target, occupant } = shot;
  shooter.stats.aiming = false;
  if (rollCheck(play, attempt).successes === 0) return { hit: false, dealt: 0 };
  const blow = shotBlow(play.table.rules, shot);
  return { hit: true, dealt: occupant ? hitPerson(play, target, occupant, blow) : hitVehicle(play, target, blow) };
}
