import { ableCrew, countAtLeast, type Message, rollExploding } from '@chasekit/core';
import { ALL_BOXES, BOXES, type Car, LEVELS, type Level, type Person, type Table } from '../schema';
import { topSpeedOf, wound } from './condition';
import { LOWEST_TARGET } from './dice';

/** How hard something hits: the target number to resist it, and the harm that it does. */
export interface DamageCode {
  readonly power: number;
  readonly level: Level;
}

export const LEVEL_NAMES: Readonly<Record<Level | 'none', Message>> = {
  none: { key: 'level.none' },
  light: { key: 'level.light' },
  moderate: { key: 'level.moderate' },
  serious: { key: 'level.serious' },
  deadly: { key: 'level.deadly' },
};

/** A level moved up or down by some steps. Nothing is worse than Deadly; `undefined` is no damage. */
const shiftLevel = (level: Level, steps: number): Level | undefined =>
  LEVELS[Math.min(LEVELS.length - 1, LEVELS.indexOf(level) + steps)];

/** The level that is left after resisting. Every two successes by which one side leads move it a step. */
export const stagedLevel = (level: Level, resisted: number, attackSuccesses = 0): Level | undefined =>
  shiftLevel(level, Math.trunc((attackSuccesses - resisted) / 2));

function impactLevel(speed: number): Level {
  if (speed > 200) return 'deadly';
  if (speed > 60) return 'serious';
  return speed > 20 ? 'moderate' : 'light';
}

/** The damage of an impact at some speed. There is none at a standstill. */
export const impactCode = (speed: number): DamageCode | undefined =>
  speed > 0 ? { power: Math.ceil(speed / 10), level: impactLevel(speed) } : undefined;

/** What a firearm does to a vehicle: half its Power less the Armor, and a level lower. That may be nothing. */
export function gunfireCode({ power, level }: DamageCode, armor: number): DamageCode | undefined {
  const through = Math.floor(power / 2) - armor;
  const lowered = shiftLevel(level, -1);
  return through > 0 && lowered ? { power: through, level: lowered } : undefined;
}

export const boxesOf = (level: Level | undefined): number => (level ? BOXES[level] : 0);

function resist(table: Table, car: Car, crew: Person | undefined, code: DamageCode, attack: number): Level | undefined {
  const count = (crew ?? car).stats.body;
  const faces = rollExploding(table, { vehicle: car, crew, key: 'resist', count, sides: 6, quiet: true }, 6);
  const successes = countAtLeast(faces, Math.max(LOWEST_TARGET, code.power));
  const taken = stagedLevel(code.level, successes, attack);
  table.emit({
    key: crew ? 'person-resists' : 'vehicle-resists',
    vehicle: car,
    crew,
    values: {
      power: code.power,
      level: LEVEL_NAMES[code.level],
      faces,
      successes: { key: 'successes', values: { successes } },
      against: attack > 0 ? { key: 'against', values: { attack } } : '',
      taken: LEVEL_NAMES[taken ?? 'none'],
    },
  });
  return taken;
}

/** A wreck keeps its speed, for the crash that `takeBlow` deals. */
function batter(table: Table, car: Car, taken: Level | undefined): void {
  const { stats } = car;
  stats.damage = Math.min(ALL_BOXES, stats.damage + boxesOf(taken));
  if (stats.damage === ALL_BOXES) car.status = 'wrecked';
  else if (stats.currentSpeed > topSpeedOf(stats)) {
    table.emit({ key: 'slowed', vehicle: car });
    stats.currentSpeed = topSpeedOf(stats);
  }
}

/** Returns the level that the person took. */
export function hurtPerson(table: Table, car: Car, person: Person, code: DamageCode): Level | undefined {
  const taken = resist(table, car, person, code, 0);
  wound(car, person, boxesOf(taken));
  return taken;
}

export const occupantsLevel = (taken: Level, seatBelts: boolean): Level | undefined =>
  shiftLevel(taken, seatBelts ? -1 : 0);

/** A blow to a vehicle, and through it to all aboard. Returns the level that the vehicle took. */
export function sufferImpact(table: Table, car: Car, code: DamageCode): Level | undefined {
  const taken = resist(table, car, undefined, code, 0);
  batter(table, car, taken);
  const level = taken && occupantsLevel(taken, car.stats.seatBelts);
  // The driver is hurt last, so that the wheel never passes to someone who is about to be knocked out too.
  if (level) for (const person of ableCrew(car).reverse()) hurtPerson(table, car, person, { power: code.power, level });
  return taken;
}

/** A hit on a vehicle by a firearm. Returns the level that the vehicle took. */
export function sufferGunfire(table: Table, car: Car, weapon: DamageCode, successes: number): Level | undefined {
  const code = gunfireCode(weapon, car.stats.armor);
  if (!code) {
    table.emit({ key: 'glances-off', vehicle: car });
    return undefined;
  }
  const taken = resist(table, car, undefined, code, successes);
  batter(table, car, taken);
  return taken;
}
