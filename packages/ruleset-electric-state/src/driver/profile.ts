import { cached } from '@chasekit/core';
import { accidentTableOf } from '../rules/accident-tables';
import { canDrive, needsGear } from '../rules/condition';
import type { Rules } from '../rules/named';
import { drivingPool, shotPool } from '../rules/pools';
import { isWorking } from '../rules/shooting';
import { type Car, RANGES } from '../schema';
import { accidentLoss, type Body } from './losses';

/** What the people aboard add to a vehicle. */
interface Hands {
  health: number;
  /** The passengers who get a turn. */
  passengers: number;
  /** How many working weapons are aboard. All are taken to be like the last of them. */
  guns: number;
  gunDice: number;
  gunDamage: number;
  gunRange: number;
}

/** All that a driver reads off a vehicle. */
interface Traits extends Omit<Body, 'dice'>, Readonly<Hands> {
  readonly flees: boolean;
  readonly pushes: boolean;
  readonly flipped: boolean;
  /** The dice of a plain driving roll. */
  readonly pool: number;
}

/** A vehicle as a driver weighs it. */
export interface Profile extends Traits, Body {
  /** The loss from an accident. */
  readonly accidentLoss: number;
}

/** More dice than these change no decision, and would only slow the sums. */
export const MOST_DICE = 20;
/** What being able to push is worth, and what lying flipped leaves, as factors on the dice. */
const PUSHING = 1.25;
const FLIPPED = 0.5;
/** Stands for the Maneuverability of a mount and the Health of a drone's crew, which nothing wears down. */
const INEXHAUSTIBLE = 10_000;

function handsOf(rules: Rules, car: Car): Hands {
  const { stats, crew } = car;
  const health = stats.remote ? INEXHAUSTIBLE : 0;
  const hands = { health, passengers: 0, guns: 0, gunDice: 0, gunDamage: 0, gunRange: 0 };
  for (const person of crew) {
    if (!canDrive(person)) continue;
    const isDriver = person === crew[0];
    const weapon = (isDriver && stats.mountedWeapon) || person.weapon;
    hands.health += person.stats.currentHealth;
    if (!isDriver && (weapon || person.player)) hands.passengers++;
    if (!weapon || !isWorking(car, weapon)) continue;
    hands.guns++;
    hands.gunDice = shotPool(rules, car, person, weapon).tally.total;
    hands.gunDamage = weapon.damage;
    hands.gunRange = RANGES.indexOf(weapon.range);
  }
  return hands;
}

function diceFactor({ flipped, pushes, gear }: Traits): number {
  if (flipped) return FLIPPED;
  return pushes && gear > 1 ? PUSHING : 1;
}

function profileWith(rules: Rules, traits: Traits): Profile {
  const body = { ...traits, dice: Math.min(MOST_DICE, Math.round(traits.pool * diceFactor(traits))) };
  return { ...body, accidentLoss: accidentLoss(rules, body) };
}

/** Vehicles that are alike get the very same profile, so that what follows from it is worked out once. */
const knownProfile = cached(profileWith);

export function profileOf(rules: Rules, car: Car): Profile {
  const { stats } = car;
  const { element, hull, currentHull, armor, speed, componentHits, flipped } = stats;
  const { person: driver, tally } = drivingPool(rules, car, 'chase');
  const { health, passengers, guns, gunDice, gunDamage, gunRange } = handsOf(rules, car);
  const gear = needsGear(car) ? stats.currentManeuverability : INEXHAUSTIBLE;
  const pushes = driver.player && driver.stats.currentHope > 0;
  // biome-ignore format: the vehicle, its driving and its crew
  return knownProfile(rules, {
    element, hull, currentHull, armor, speed, componentHits, accidents: accidentTableOf(car),
    flees: car.side === 'quarry', pool: tally.total, gear, pushes, flipped,
    health, passengers, guns, gunDice, gunDamage, gunRange,
  });
}

/** A vehicle as it would be if a push cost it some Maneuverability. */
export const wornBy = cached(
  (rules: Rules, car: Profile, gearLost: number): Profile =>
    profileWith(rules, { ...car, gear: car.gear - gearLost, pool: car.pool - gearLost }),
);
