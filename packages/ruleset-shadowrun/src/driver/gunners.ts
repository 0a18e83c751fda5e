import { cached, tally } from '@chasekit/core';
import type { Table } from '../play';
import type { DamageCode } from '../rules/damage-codes';
import type { Rules } from '../rules/named';
import { aimTerm, shotTest } from '../rules/shooting';
import { woundTerm } from '../rules/terms';
import { readyWeapon } from '../rules/weapons';
import { type Car, type Person, RANGES, type Range } from '../schema';
import { type Hull, shotHarm } from './harm';
import { glossedOver } from './racer';

/** The harm that some guns do in a round, by the gap and by the successes at Aim Car. */
type Volley = (metres: number, aim: number) => number;

/** What a vehicle's guns do to one target. */
export interface Firepower {
  /** The gaps at which the first gun's shots get harder. */
  readonly bandEnds: readonly number[];
  /** The range band that Aim Car would go by. */
  rangeAt(metres: number): Range | undefined;
  readonly ofDriver: Volley;
  readonly ofPassengers: Volley;
}

/** A gun that can harm the target, in someone's hands. Under each band's name is where that band ends. */
interface Gun extends Readonly<Record<Range, number>> {
  readonly isDrivers: boolean;
  /** What it does to the target, after Armor. */
  readonly code: DamageCode;
  readonly dice: number;
  /** What is added to the target number of each band. */
  readonly penalty: number;
}

/** What someone's gun does to a vehicle, if anything. */
function codeAgainst(rules: Rules, shooter: Person, target: Car): DamageCode | undefined {
  const weapon = readyWeapon(shooter);
  if (!weapon) return undefined;
  const code = { power: weapon.power, level: weapon.level };
  return target.kind === 'foot' ? code : rules.gunfireDamage(code, target.stats.armor);
}

/** The harm to expect of one person's shot, as things stand. */
export function harmOfShot(rules: Rules, car: Car, shooter: Person, target: Car, range: Range): number {
  const code = codeAgainst(rules, shooter, target);
  if (!code) return 0;
  const test = shotTest(rules, car, shooter, target, range);
  const { body, damage, seatBelts } = target.stats;
  return shotHarm(rules, { dice: test.dice, target: test.tally.total }, code, {
    body,
    damage,
    seatBelts,
    side: target.side,
  });
}

function harmOfGuns(rules: Rules, guns: readonly Gun[], hull: Hull, metres: number, aim: number): number {
  let harm = 0;
  for (const gun of guns) {
    const range = rules.rangeBand(gun, metres);
    if (!range) continue;
    const target = rules.rangeTarget(range) + gun.penalty - aimTerm(rules, aim);
    harm += (1 - harm) * shotHarm(rules, { dice: gun.dice, target }, gun.code, hull);
  }
  return harm;
}

/** The solver asks about the same few gaps again and again, so a volley keeps its answers. */
function volleyOf(rules: Rules, guns: readonly Gun[], hull: Hull): Volley {
  if (guns.length === 0) return () => 0;
  const known: number[][] = [];
  return (metres, aim) => {
    known[aim] ??= [];
    known[aim][metres] ??= harmOfGuns(rules, guns, hull, metres, aim);
    return known[aim][metres];
  };
}

const firepowerOfGuns = cached((rules: Rules, guns: readonly Gun[], hull: Hull): Firepower => {
  const drivers = guns.filter(({ isDrivers }) => isDrivers);
  const passengers = guns.filter(({ isDrivers }) => !isDrivers);
  return {
    bandEnds: RANGES.map((range) => guns[0]?.[range] ?? 0),
    rangeAt: (metres) => RANGES.find((range) => guns.some((gun) => rules.rangeBand(gun, metres) === range)),
    ofDriver: volleyOf(rules, drivers, hull),
    ofPassengers: volleyOf(rules, passengers, hull),
  };
}, 1_000);

function gunOf(rules: Rules, car: Car, shooter: Person, target: Car): Gun | undefined {
  const code = codeAgainst(rules, shooter, target);
  if (!code || !shooter.weapon) return undefined;
  const { short, medium, long, extreme } = shooter.weapon;
  const modifiers = tally(car, [], { crew: shooter, on: 'attacks' }).total;
  const penalty = modifiers + woundTerm(rules, shooter.stats.wounds) - glossedOver(rules, shooter);
  const isDrivers = shooter === car.crew[0];
  return { isDrivers, code, dice: shooter.stats.firearms, penalty, short, medium, long, extreme };
}

/** A vehicle's guns, with those of its escorts' passengers. There is none if none can harm the target, whose `hull` is as the look ahead has it. */
export function firepowerOf(table: Table, car: Car, target: Car, hull: Hull): Firepower | undefined {
  const { rules } = table;
  const guns: Gun[] = [];
  for (const carrier of [car, ...table.escortsOf(car)]) {
    for (const person of carrier.crew) {
      const gun = gunOf(rules, carrier, person, target);
      if (gun && (carrier === car || !gun.isDrivers)) guns.push(gun);
    }
  }
  return guns.length > 0 ? firepowerOfGuns(rules, guns, hull) : undefined;
}
