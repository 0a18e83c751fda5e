import { driverOf, LIMITS, rollDie, rollExploding, sum, type Tally, type Term, tally } from '@chasekit/core';
import type { Car, Person, State, Table, Terrain } from '../schema';
import { aam } from './condition';
import { DIFFICULTY, type Difficulty, ONE_LEVEL, type TaskOutcome, taskOutcome } from './dice';
import { conditionsOnCrashCheck, conditionsOnDriving, isTight, TERRAIN } from './terrain';

export interface Task {
  readonly outcome: TaskOutcome;
  readonly success: boolean;
  readonly missedBy: number;
}

export function rollTask(table: Table, vehicle: Car, crew: Person, key: string, target: Tally): Task {
  const face = rollDie(table, { vehicle, crew, key, sides: 20, tally: target });
  const outcome = taskOutcome(target.total, face);
  const success = outcome !== 'failure' && outcome !== 'critical-failure';
  table.check({ vehicle, crew, key, tally: target, faces: [face], success, result: outcome });
  return { outcome, success, missedBy: face - target.total };
}

/** Rolls d10s of damage, with their roll-ups. */
export function rollDamage(state: State, table: Table, key: string, dice: number, vehicle: Car, crew?: Person): number {
  const count = Math.min(dice, LIMITS.dice);
  return sum(rollExploding(table, { vehicle, crew, key, count, sides: 10 }, state.options.rollUpFrom));
}

/** A bonus has a name of its own, since "+ difficulty 5" would read as harder. */
export const difficultyTerm = (value: number): Term => ({ key: value > 0 ? 'easy' : 'difficulty', value });

/** Sums a task's own terms with those that hinder every task of someone aboard a vehicle. */
export function taskTally(
  { scene }: State,
  car: Car,
  crew: Person,
  on: 'driving' | 'attacks' | 'other',
  terms: Term[],
): Tally {
  if (scene.offRoad && car.stats.locomotion === 'road') terms.push({ key: 'off-road', value: -ONE_LEVEL });
  if (car.stats.vam > 0) terms.push({ key: 'vam', value: -car.stats.vam });
  if (crew.stats.damage > 0) terms.push({ key: 'wounds', value: 0 - aam(crew.stats) });
  return tally(car, terms, { crew, on });
}

/** Adds the terms of every roll at the wheel in a chase. Fatigue ends those in which nobody would ever fail. */
export function steeringTally(state: State, car: Car, terms: Term[]): Tally {
  const { scene, options, round, outcome } = state;
  terms.push({ key: 'terrain', value: TERRAIN[scene.terrain] });
  if (car.stats.assistRounds > 0) terms.push({ key: 'assist', value: options.assistBonus });
  if (!outcome && round > options.fatigueAfter) terms.push({ key: 'fatigue', value: options.fatigueAfter - round });
  return taskTally(state, car, driverOf(car), 'driving', terms);
}

/** What a drive action is rolled against. */
export interface Opposition {
  readonly drive: number;
  readonly agility: number;
  readonly maxSpeed: number;
}

export const oppositionOf = (car: Car): Opposition => ({
  drive: driverOf(car).stats.drive,
  agility: car.stats.currentAgility,
  maxSpeed: car.stats.maxSpeed,
});

/** What a higher Max Speed adds to a drive action. */
export function speedBonus(maxSpeed: number, opposingMaxSpeed: number, terrain: Terrain): number {
  if (maxSpeed > 2 * opposingMaxSpeed && !isTight(terrain)) return 10;
  return maxSpeed > opposingMaxSpeed ? 5 : 0;
}

export const driveTally = (state: State, car: Car, opposition: Opposition, difficulty: Difficulty): Tally =>
  steeringTally(state, car, [
    { key: 'base', value: 10 },
    { key: 'drive', value: driverOf(car).stats.drive },
    { key: 'opposing-drive', value: 0 - opposition.drive, hidden: true },
    difficultyTerm(DIFFICULTY[difficulty]),
    { key: 'agility', value: car.stats.currentAgility },
    { key: 'opposing-agility', value: 0 - opposition.agility, hidden: true },
    { key: 'speed', value: speedBonus(car.stats.maxSpeed, opposition.maxSpeed, state.scene.terrain) },
    { key: 'conditions', value: conditionsOnDriving(state, car) },
  ]);

export function crashTally(state: State, car: Car, difficulty: number): Tally {
  const { currentAgility, locomotion, ease } = car.stats;
  const terms: Term[] = [
    { key: 'base', value: 10 },
    { key: 'drive', value: driverOf(car).stats.drive },
    difficultyTerm(difficulty),
    { key: 'agility', value: 0 - currentAgility },
    { key: 'conditions', value: conditionsOnCrashCheck(state, car) },
  ];
  if (locomotion === 'water' || (locomotion === 'air' && !state.scene.lowAltitude))
    terms.push({ key: 'time-to-recover', value: ONE_LEVEL });
  if (ease > 0) terms.push({ key: 'ease', value: ease });
  return steeringTally(state, car, terms);
}
