import {
  askForOnes,
  countAtLeast,
  driverOf,
  elementOf,
  rollSuccesses,
  type Successes,
  type Tally,
  type Term,
  tally,
} from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Manoeuvre, Person, Range, Scene, Traffic } from '../schema';
import { LOWEST_TARGET, successChance } from './dice';
import { drivingTerms, type Situation } from './terms';

type TestKey = Manoeuvre | 'crash' | 'hazard' | 'bend' | 'hide' | 'sensor' | 'shot' | 'assist' | 'check' | 'scene';
type TestKind = 'driving' | 'attacks' | 'other';

/** Dice about to be rolled against a target number, which is the tally's total. */
export interface Test {
  readonly car: Car;
  readonly person: Person;
  readonly key: TestKey;
  readonly dice: number;
  readonly tally: Tally;
}

interface TestResult {
  readonly successes: number;
  /** Every die showed a 1. */
  readonly disaster: boolean;
}

export const testOf = (
  car: Car,
  person: Person,
  key: TestKey,
  dice: number,
  terms: readonly Term[],
  on: TestKind = 'driving',
): Test => ({ car, person, key, dice, tally: tally(car, terms, { crew: person, on, floor: LOWEST_TARGET }) });

export const chanceOf = ({ dice, tally }: Test): number => successChance(dice, tally.total);

/** Whether every die of a roll that had no success shows a 1. Someone who called that out is asked, if it matters. */
function isDisaster(table: Table, { car, person, dice, tally }: Test, { faces }: Successes, matters: boolean): boolean {
  if (faces) return dice > 0 && countAtLeast(faces, 2) === 0;
  const sides = Math.min(6, tally.total - 1);
  if (sides === 1) return true;
  return matters && askForOnes(table, { vehicle: car, crew: person, key: 'ones', count: dice, sides }) === dice;
}

/** `disasterMatters` says whether more comes of a disaster than a word in the log. */
export function rollTest(table: Table, test: Test, disasterMatters = false): TestResult {
  const { car: vehicle, person: crew, key, dice: count, tally } = test;
  const rolled = rollSuccesses(table, {
    vehicle,
    crew,
    key,
    count,
    sides: 6,
    tally,
    target: tally.total,
    explodes: true,
  });
  const { faces, successes } = rolled;
  const disaster = successes === 0 && isDisaster(table, test, rolled, disasterMatters);
  const result = disaster ? 'disaster' : undefined;
  table.check({ vehicle, crew, key, tally, faces, successes, success: successes > 0, result });
  return { successes, disaster };
}

/** An aircraft is above the traffic. */
export const trafficFor = ({ traffic }: Scene, car: Car): Traffic => (elementOf(car) === 'air' ? 'none' : traffic);

export function situationOf(
  scene: Scene,
  car: Car,
  manoeuvre?: Manoeuvre,
  range?: Range,
  traffic = trafficFor(scene, car),
): Situation {
  const { handling, currentSpeed, speedRating, autonav, autonavOn, damage, assist } = car.stats;
  const { vcr, reaction, wounds } = driverOf(car).stats;
  const { terrain, weather, oncoming, trafficSpeed } = scene;
  return {
    handling,
    manoeuvre,
    range,
    speed: currentSpeed,
    speedRating,
    autonav: autonavOn ? autonav : 0,
    damage,
    vcr,
    reaction,
    wounds,
    assist,
    terrain,
    weather,
    traffic,
    oncoming,
    trafficSpeed,
  };
}

function drivingTest(car: Car, key: TestKey, terms: readonly Term[]): Test {
  const driver = driverOf(car);
  return testOf(car, driver, key, driver.stats.driving, terms);
}

export const manoeuvreTest = ({ state, table }: Play, car: Car, manoeuvre: Manoeuvre, range?: Range): Test =>
  drivingTest(car, manoeuvre, drivingTerms(table.rules, situationOf(state.scene, car, manoeuvre, range)));

/** Keeping control is no manoeuvre, so only the source's second table counts. Traffic is in the first. */
export const controlSituation = (scene: Scene, car: Car): Situation =>
  situationOf(scene, car, undefined, undefined, 'none');

export function controlTest({ state, table }: Play, car: Car, key: 'crash' | 'hazard' | 'bend', extra?: Term): Test {
  const terms = drivingTerms(table.rules, controlSituation(state.scene, car));
  if (extra) terms.push(extra);
  return drivingTest(car, key, terms);
}
