import { driverOf, LIMITS, rollDie, rollTotal, type Tally, type Term, tally } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Person } from '../schema';
import { aamOf, asCount } from './condition';
import { D20, type Difficulty, isSuccess, type TaskOutcome } from './dice';
import type { CrashCause, Rules } from './named';
import { conditionsOnCrashCheck, conditionsOnDriving } from './terrain';

export interface Task {
  readonly outcome: TaskOutcome;
  readonly success: boolean;
  readonly missedBy: number;
}

export function rollTask(table: Table, vehicle: Car, crew: Person, key: string, target: Tally): Task {
  const face = rollDie(table, { vehicle, crew, key, sides: 20, tally: target });
  const outcome = table.rules.taskOutcome(target.total, face);
  const success = isSuccess(outcome);
  table.check({ vehicle, crew, key, tally: target, faces: [face], success, result: outcome });
  return { outcome, success, missedBy: face - target.total };
}

/** The chance of a success of any kind against a target number. */
export const successChance = (rules: Rules, target: number): number =>
  D20.filter((face) => isSuccess(rules.taskOutcome(target, face))).length / D20.length;

/** How many dice these have rests on the other vehicle's Agility, or on its weapon. */
const FROM_THE_OTHER_SIDE = ['ram-damage', 'wreck-injury'];

/** Rolls d10s of damage, with their roll-ups. */
export function rollDamage({ state, table }: Play, key: string, dice: number, vehicle: Car, crew?: Person): number {
  const count = Math.min(asCount(dice), LIMITS.dice);
  const hidden = FROM_THE_OTHER_SIDE.includes(key);
  return rollTotal(table, { vehicle, crew, key, count, sides: 10, hidden }, state.options.rollUpFrom);
}

/** A bonus has a name of its own, since "+ difficulty 5" would read as harder. */
const modifierTerm = (value: number): Term => ({ key: value > 0 ? 'easy' : 'difficulty', value });

export const difficultyTerm = (rules: Rules, level: Difficulty): Term => modifierTerm(rules.difficultyModifier(level));

/** Sums a task's own terms with those that hinder every task of someone aboard a vehicle. */
export function taskTally(
  { state, table: { rules } }: Play,
  car: Car,
  crew: Person,
  on: 'driving' | 'attacks' | 'other',
  terms: Term[],
): Tally {
  if (state.scene.offRoad && car.stats.locomotion === 'road')
    terms.push({ key: 'off-road', value: rules.offRoadModifier() });
  // A boarder is not told the other side's VAM, and does not suffer it.
  if (car.stats.vam > 0 && !crew.boarder) terms.push({ key: 'vam', value: -car.stats.vam });
  if (crew.stats.damage > 0) terms.push({ key: 'wounds', value: 0 - aamOf(rules, crew.stats) });
  return tally(car, terms, { crew, on });
}

/** Adds the terms of every roll at the wheel in a chase. Fatigue ends those in which nobody would ever fail. */
export function steeringTally(play: Play, car: Car, terms: Term[]): Tally {
  const { scene, options, round, outcome } = play.state;
  const { rules } = play.table;
  const tiringRounds = outcome ? 0 : round - options.fatigueAfter;
  terms.push({ key: 'terrain', value: rules.terrainModifier(scene.terrain) });
  if (car.stats.assistRounds > 0) terms.push({ key: 'assist', value: options.assistBonus });
  if (car.side === 'quarry' && play.table.escortsOf(car).length > 0)
    terms.push({ key: 'escorted', value: rules.escortBonus() });
  if (tiringRounds > 0) terms.push({ key: 'fatigue', value: rules.fatigueModifier(tiringRounds) });
  return taskTally(play, car, driverOf(car), 'driving', terms);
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

/** `difficulty` is what the task's level adds, here and in `crashTally`. */
export function driveTally(play: Play, car: Car, opposition: Opposition, difficulty: number): Tally {
  const { rules } = play.table;
  return steeringTally(play, car, [
    { key: 'base', value: rules.driveBase() },
    { key: 'drive', value: driverOf(car).stats.drive },
    { key: 'opposing-drive', value: 0 - opposition.drive, hidden: true },
    modifierTerm(difficulty),
    { key: 'agility', value: rules.agilityOnDriving(car.stats.currentAgility) },
    { key: 'opposing-agility', value: 0 - rules.agilityOnDriving(opposition.agility), hidden: true },
    {
      key: 'speed',
      value: rules.speedBonus(car.stats.maxSpeed, opposition.maxSpeed, play.state.scene.terrain),
      hidden: true,
    },
    { key: 'conditions', value: conditionsOnDriving(play, car) },
  ]);
}

/** What the cause of a crash check adds to its target number. */
export const crashModifier = (rules: Rules, cause: CrashCause): number =>
  rules.difficultyModifier(rules.crashCheckDifficulty(cause));

export function crashTally(play: Play, car: Car, difficulty: number): Tally {
  const { rules } = play.table;
  const { currentAgility, locomotion, ease } = car.stats;
  const terms: Term[] = [
    { key: 'base', value: rules.crashCheckBase() },
    { key: 'drive', value: driverOf(car).stats.drive },
    modifierTerm(difficulty),
    { key: 'agility', value: rules.agilityOnCrashCheck(currentAgility) },
    { key: 'conditions', value: conditionsOnCrashCheck(play, car) },
  ];
  if (locomotion === 'water' || (locomotion === 'air' && !play.state.scene.lowAltitude))
    terms.push({ key: 'time-to-recover', value: rules.recoveryBonus() });
  if (ease > 0) terms.push({ key: 'ease', value: ease });
  return steeringTally(play, car, terms);
}
