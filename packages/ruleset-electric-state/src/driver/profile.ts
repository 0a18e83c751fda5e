import { memo } from '@chasekit/core';
import { usualAccidents } from '../rules/accident-tables';
import { isWorking } from '../rules/actions';
import { canDrive, isMount } from '../rules/condition';
import { drivingPool, shotPool } from '../rules/pools';
import { type Car, ELEMENTS, RANGES } from '../schema';
import { accidentLoss, type Body } from './losses';

/** All that a driver weighs of a vehicle. Equal profiles have one `id`, by which what follows from them is cached. */
export interface Profile extends Body {
  readonly id: number;
  readonly flees: boolean;
  readonly pushes: boolean;
  /** The loss from an accident. */
  readonly risk: number;
  /** The passengers who get a turn. */
  readonly hands: number;
  /** How many working weapons are aboard. All are taken to be like the last of them. */
  readonly guns: number;
  readonly gunDice: number;
  readonly gunDamage: number;
  readonly gunRange: number;
}

/** More dice than these change no decision, and would only slow the sums. */
export const MOST_DICE = 20;
/** What being able to push is worth, as a factor on the dice. */
const PUSHING = 1.25;
const OUT_OF_REACH = 10_000;

const profiles = memo<Profile>();
let made = 0;

/** A vehicle as it is, or as it would be if a push cost it some Maneuverability. */
export function profileOf(car: Car, lost = 0): Profile {
  const { stats } = car;
  const { hull, currentHull, armor, speed, componentHits, element } = stats;
  const pool = drivingPool(car, 'chase');
  const driver = pool.person;
  const flees = car.side === 'quarry';
  const gear = isMount(stats) ? OUT_OF_REACH : pool.gear - lost;
  const pushes = driver.player && driver.stats.currentHope > 0;
  const factor = stats.flipped ? 0.5 : pushes && gear > 1 ? PUSHING : 1;
  const dice = Math.min(MOST_DICE, Math.round((pool.tally.total - lost) * factor));
  let health = stats.remote ? OUT_OF_REACH : 0;
  let hands = 0;
  let guns = 0;
  let gunDice = 0;
  let gunDamage = 0;
  let gunRange = 0;
  for (const person of car.crew) {
    if (!canDrive(person)) continue;
    const weapon = (person === driver && stats.mountedWeapon) || person.weapon;
    health += person.stats.currentHealth;
    if (person !== driver && (weapon || person.player)) hands++;
    if (!weapon || !isWorking(car, weapon)) continue;
    guns++;
    gunDice = shotPool(car, person, weapon).tally.total;
    gunDamage = weapon.damage;
    gunRange = RANGES.indexOf(weapon.range);
  }
  const place = ELEMENTS.indexOf(element);
  // biome-ignore format: one key
  const keys = [+flees, +pushes, place, hull, currentHull, armor, speed, componentHits, dice, gear, health, hands, guns, gunDice, gunDamage, gunRange];
  return profiles(keys, () => {
    const body = { element, hull, currentHull, armor, speed, componentHits, dice, gear, health };
    const risk = accidentLoss(body, usualAccidents(stats));
    return { id: made++, flees, pushes, risk, hands, guns, gunDice, gunDamage, gunRange, ...body };
  });
}
