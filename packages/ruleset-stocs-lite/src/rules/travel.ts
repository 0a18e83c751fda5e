import { driverOf, refuse } from '@chasekit/core';
import type { Car, State, Table } from '../schema';
import { difficultyTerm, rollTask, taskTally } from './checks';
import { isMoving, topAgility } from './condition';
import { checkAfterFailure, checkAgain, takeCorner } from './crashes';
import { DIFFICULTY, type Difficulty } from './dice';
import { conditionsOnDriving, rollConditions } from './terrain';

/** The kinds of public transport. */
export const TRANSPORTS = ['aeroplane', 'cruise-liner', 'ferry', 'train', 'bus', 'taxi', 'rental-car'] as const;
/** A kind of public transport. */
export type Transport = (typeof TRANSPORTS)[number];

interface Tariff {
  readonly kmh: number;
  readonly kmhInBadTraffic?: number;
  readonly flat?: number;
  readonly perKm?: number;
  readonly perDay?: number;
}

const TARIFFS: Readonly<Record<Transport, Tariff>> = {
  aeroplane: { kmh: 900, flat: 100, perKm: 0.1 },
  'cruise-liner': { kmh: 50, perKm: 2 },
  ferry: { kmh: 50, perKm: 1 },
  train: { kmh: 100, perKm: 0.33 },
  bus: { kmh: 80, perKm: 0.25 },
  taxi: { kmh: 50, kmhInBadTraffic: 10, perKm: 5 },
  'rental-car': { kmh: 120, perDay: 50 },
};

/** The fare in dollars and the hours of a trip. Without `days`, a car is hired for as long as the drive takes. */
export function publicTransport(
  transport: Transport,
  km: number,
  { badTraffic = false, days }: { readonly badTraffic?: boolean; readonly days?: number } = {},
): { dollars: number; hours: number } {
  const { kmh, kmhInBadTraffic = kmh, flat = 0, perKm = 0, perDay = 0 } = TARIFFS[transport];
  const hours = km / (badTraffic ? kmhInBadTraffic : kmh);
  const dollars = flat + perKm * km + perDay * (days ?? Math.max(1, Math.ceil(hours / 24)));
  return { dollars: Math.round(100 * dollars) / 100, hours };
}

/** How hard a journey is at some percentage of Max Speed. The steps above half speed are chasekit's. */
export function journeyDifficulty(speedPercent: number): Difficulty {
  if (speedPercent <= 50) return 'easy';
  if (speedPercent <= 70) return 'normal';
  return speedPercent <= 90 ? 'hard' : 'very-hard';
}

const HOURS_PER_ROLL = 8;
const MOST_LEGS = 200;

/** The hours that a journey takes, and its number of 8-hour legs. */
export function journeyLength(km: number, maxSpeed: number, speedPercent = 50): { hours: number; legs: number } {
  const hours = (100 * km) / (maxSpeed * speedPercent);
  return { hours, legs: Math.max(1, Math.ceil(hours / HOURS_PER_ROLL)) };
}

interface Journey {
  readonly km: number;
  readonly speedPercent: number;
  readonly rollEachLeg: boolean;
  readonly withConditions: boolean;
  readonly modifier: number;
}

function driveStage(state: State, table: Table, car: Car, key: string, level: Difficulty, modifier: number): void {
  if (!isMoving(car)) return;
  const driver = driverOf(car);
  const target = taskTally(state, car, driver, 'driving', [
    { key: 'drive', value: driver.stats.drive },
    difficultyTerm(DIFFICULTY[level]),
    { key: 'conditions', value: conditionsOnDriving(state, car) },
    { key: 'modifier', value: modifier },
  ]);
  checkAfterFailure(state, table, car, rollTask(table, car, driver, key, target));
  // A journey has no rounds, so the check that an exact success puts off comes at once.
  while (car.stats.recheckDue) checkAgain(state, table, car);
}

/** Rolls for a journey until it ends or the vehicle crashes, at the share of its Agility that it is of Max Speed. */
export function travel(state: State, table: Table, car: Car, journey: Journey): { hours: number; arrived: boolean } {
  const { km, speedPercent, rollEachLeg, withConditions, modifier } = journey;
  const { hours, legs } = journeyLength(km, car.stats.maxSpeed, speedPercent);
  const rolls = rollEachLeg ? legs : 1;
  if (rolls > MOST_LEGS) {
    refuse(`The journey has ${legs} legs, but at most ${MOST_LEGS} can be rolled for.`);
  }
  const { conditions } = state.scene;
  const { stats } = car;
  const { currentAgility } = stats;
  stats.currentAgility = Math.round((topAgility(stats) * speedPercent) / 100);
  const flying = car.stats.locomotion === 'air';
  if (flying) driveStage(state, table, car, 'take-off', 'easy', modifier);
  for (let leg = 0; leg < rolls && isMoving(car); leg++) {
    if (withConditions) {
      rollConditions(state, table, [car]);
      takeCorner(state, table, car);
    }
    driveStage(state, table, car, 'journey', journeyDifficulty(speedPercent), modifier);
    state.scene.conditions = conditions;
  }
  if (flying) driveStage(state, table, car, 'landing', 'easy', modifier);
  const arrived = isMoving(car);
  if (arrived) stats.currentAgility = currentAgility;
  return { hours, arrived };
}
