import { memo } from '@chasekit/core';
import { type DamageCode, gunfireCode } from '../rules/damage';
import { RANGE_TARGETS } from '../rules/modifiers';
import { shotTest } from '../rules/shooting';
import { rangeBand, readyWeapon } from '../rules/weapons';
import { type Car, LEVELS, type Person, RANGES, type Range } from '../schema';
import { type Hull, shotHarm } from './odds';
import { glossedOver } from './racer';

/** The harm that a vehicle's guns do to one target in a round. Guns that do alike share one, with one `id`. */
export interface Firepower {
  /** 0 if no gun can do any. */
  readonly id: number;
  /** The gaps at which the first gun's shots get harder. */
  readonly ranges: readonly number[];
  /** The range that Aim Car would go by. */
  rangeAt(metres: number): Range | undefined;
  ofDriver(metres: number, aim: number): number;
  ofPassengers(metres: number, aim: number): number;
}

/** A gun that can harm the target, in someone's hands. */
interface Gun extends Readonly<Record<Range, number>> {
  readonly drives: boolean;
  readonly code: DamageCode;
  readonly dice: number;
  /** What is added to the target number of each range. */
  readonly penalty: number;
}

const NO_GUNS: Firepower = { id: 0, ranges: [], rangeAt: () => undefined, ofDriver: () => 0, ofPassengers: () => 0 };

/** The harm to expect of one person's shot, as things stand. */
export function shotWorth(car: Car, shooter: Person, target: Car, range: Range): number {
  const code = shooter.weapon && gunfireCode(shooter.weapon, target.stats.armor);
  if (!code) return 0;
  const { dice, tally } = shotTest(car, shooter, target, range);
  return shotHarm(dice, tally.total, code, target.stats);
}

function harmBy(guns: readonly Gun[], hull: Hull): Firepower['ofDriver'] {
  const known: number[][] = [];
  const harmAt = (metres: number, aim: number): number =>
    guns.reduce((harm, gun) => {
      const range = rangeBand(gun, metres);
      return range
        ? harm + (1 - harm) * shotHarm(gun.dice, RANGE_TARGETS[range] + gun.penalty - aim, gun.code, hull)
        : harm;
    }, 0);
  return (metres, aim) => {
    if (guns.length === 0) return 0;
    known[aim] ??= [];
    known[aim][metres] ??= harmAt(metres, aim);
    return known[aim][metres];
  };
}

const firepowers = memo<Firepower>(1_000);
let made = 0;

export function firepowerOf(car: Car, target: Car, hull: Hull): Firepower {
  if (!car.crew.some(readyWeapon)) return NO_GUNS;
  const keys = [hull.body, hull.damage];
  const guns: Gun[] = [];
  for (const person of car.crew) {
    const weapon = readyWeapon(person);
    const code = weapon && gunfireCode(weapon, target.stats.armor);
    if (!code) continue;
    const { dice, tally } = shotTest(car, person, target, 'extreme', 0);
    const { short, medium, long, extreme } = weapon;
    const penalty = tally.total - RANGE_TARGETS.extreme - glossedOver(person);
    const drives = person === car.crew[0];
    guns.push({ drives, code, dice, penalty, short, medium, long, extreme });
    keys.push(+drives, code.power, LEVELS.indexOf(code.level), dice, penalty, short, medium, long, extreme);
  }
  const [first] = guns;
  if (!first) return NO_GUNS;
  return firepowers(keys, () => ({
    id: ++made,
    ranges: RANGES.map((range) => first[range]),
    rangeAt: (metres) => RANGES.find((range) => guns.some((gun) => rangeBand(gun, metres) === range)),
    ofDriver: harmBy(
      guns.filter(({ drives }) => drives),
      hull,
    ),
    ofPassengers: harmBy(
      guns.filter(({ drives }) => !drives),
      hull,
    ),
  }));
}
