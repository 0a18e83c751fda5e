import { countAtLeast, driverOf, elementOf, rollExploding, type Tally, type Term, tally } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Manoeuvre, Person, Range, Scene, Traffic } from '../schema';
import { LOWEST_TARGET, successChance } from './dice';
import { drivingTerms, type Situation } from './terms';

type TestKey = Manoeuvre | 'crash' | 'hazard' | 'hide' | 'sensor' | 'shot' | 'assist' | 'check' | 'scene';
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

export function rollTest(table: Table, { car, person, key, dice, tally }: Test): TestResult {
  const faces = rollExploding(table, { vehicle: car, crew: person, key, count: dice, sides: 6, tally }, 6);
  const successes = countAtLeast(faces, tally.total);
  const disaster = successes === 0 && dice > 0 && countAtLeast(faces, 2) === 0;
  const result = disaster ? 'disaster' : undefined;
  table.check({ vehicle: car, crew: person, key, tally, faces, successes, success: successes > 0, result });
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

export function controlTest({ state, table }: Play, car: Car, key: 'crash' | 'hazard', extra?: Term): Test {
  const terms = drivingTerms(table.rules, controlSituation(state.scene, car));
  if (extra) terms.push(extra);
  return drivingTest(car, key, terms);
}
