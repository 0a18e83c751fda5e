import { AS_CALLED, ableCrew, type Message, rollSuccesses } from '@chasekit/core';
import type { Table } from '../play';
import { ALL_BOXES, type Car, type Level, type Person } from '../schema';
import { topSpeedOf, wound } from './condition';
import type { DamageCode } from './damage-codes';
import { LOWEST_TARGET } from './dice';
import type { Rules } from './named';

export const LEVEL_NAMES: Readonly<Record<Level | 'none', Message>> = {
  none: { key: 'level.none' },
  light: { key: 'level.light' },
  moderate: { key: 'level.moderate' },
  serious: { key: 'level.serious' },
  deadly: { key: 'level.deadly' },
};

export const boxesOf = (rules: Rules, level: Level | undefined): number =>
  level ? Math.max(0, rules.boxesFilled(level)) : 0;

/** The Power that a blow is resisted at, where a house rule has left a fraction or less than nothing. */
export const powerOf = ({ power }: DamageCode): number => Math.max(0, Math.round(power));

function resist(table: Table, car: Car, crew: Person | undefined, code: DamageCode, attack: number): Level | undefined {
  const count = (crew ?? car).stats.body;
  const power = powerOf(code);
  const target = Math.max(LOWEST_TARGET, power);
  const dice = {
    vehicle: car,
    crew,
    key: 'resist',
    count,
    sides: 6,
    quiet: true,
    target,
    hiddenTarget: true,
    explodes: true,
  };
  const { faces = AS_CALLED, successes } = rollSuccesses(table, dice);
  const taken = table.rules.stagedLevel(code.level, successes, attack);
  table.emit({
    key: crew ? 'person-resists' : 'vehicle-resists',
    vehicle: car,
    crew,
    values: {
      power,
      level: LEVEL_NAMES[code.level],
      faces,
      successes: { key: 'successes', values: { successes } },
      against: attack > 0 ? { key: 'against', values: { attack } } : '',
      taken: LEVEL_NAMES[taken ?? 'none'],
    },
    hidden: { key: 'seen.resists', values: { faces, taken: LEVEL_NAMES[taken ?? 'none'] } },
    public: { key: taken ? 'seen.damaged' : 'seen.unharmed' },
  });
  return taken;
}

/** A wreck keeps its speed, for the crash that `takeBlow` deals. */
function batter(table: Table, car: Car, taken: Level | undefined): void {
  const { stats } = car;
  stats.damage = Math.min(ALL_BOXES, stats.damage + boxesOf(table.rules, taken));
  const topSpeed = topSpeedOf(table.rules, stats);
  if (stats.damage === ALL_BOXES) car.status = 'wrecked';
  else if (stats.currentSpeed > topSpeed) {
    table.emit({ key: 'slowed', vehicle: car });
    stats.currentSpeed = topSpeed;
  }
}

/** Returns the level that the person took. */
export function hurtPerson(table: Table, car: Car, person: Person, code: DamageCode, attack = 0): Level | undefined {
  const taken = resist(table, car, person, code, attack);
  wound(car, person, boxesOf(table.rules, taken));
  return taken;
}

/** A blow to a vehicle, and through it to all aboard. Returns the level that the vehicle took. */
export function sufferImpact(table: Table, car: Car, code: DamageCode): Level | undefined {
  const taken = resist(table, car, undefined, code, 0);
  batter(table, car, taken);
  const level = taken && table.rules.occupantsLevel(taken, car.stats.seatBelts);
  // The driver is hurt last, so that the wheel never passes to someone who is about to be knocked out too.
  if (level) for (const person of ableCrew(car).reverse()) hurtPerson(table, car, person, { power: code.power, level });
  return taken;
}

/** A hit on a vehicle by a firearm. Returns the level that the vehicle took. */
export function sufferGunfire(
  table: Table,
  car: Car,
  { power, level }: DamageCode,
  successes: number,
): Level | undefined {
  const code = table.rules.gunfireDamage({ power, level }, car.stats.armor);
  if (!code) {
    table.emit({ key: 'glances-off', vehicle: car });
    return undefined;
  }
  const taken = resist(table, car, undefined, code, successes);
  batter(table, car, taken);
  return taken;
}
