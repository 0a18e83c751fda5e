import { clamp, driverOf, LIMITS } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, LOWEST_RECHECK, type Person } from '../schema';
import { crashModifier, crashTally, rollDamage, rollTask, type Task } from './checks';
import type { Severity } from './collisions';
import { asCount, capped, elementOf, halt, isMoving, topAgilityOf } from './condition';
import { damageVehicle } from './damage';
import type { Facing } from './damage-tables';
import { isTooFastForCorner } from './terrain';
import { wound } from './wounds';

/** Stops a vehicle, and hurts each occupant and then the vehicle. Returns the vehicle's VAM. */
export function crash(play: Play, car: Car, severity: Severity): number {
  const { table } = play;
  const { rules } = table;
  const { currentAgility, seatbelts, airbags } = car.stats;
  const element = elementOf(car);
  table.emit({ key: element === 'road' ? 'crash' : `crash.${element}`, vehicle: car });
  halt(car);
  // One that had left the chase was still moving.
  if (isMoving(car)) car.status = 'stopped';
  const wounds = clamp(asCount(rules.crashWounds()), 1, LIMITS.dice);
  let seat = 0;
  for (const person of car.crew) {
    const dice = rules.crashDice(currentAgility, severity, { seatbelt: seatbelts, airbag: seat++ < airbags });
    wound(table, car, person, rollDamage(play, 'crash-injury', dice, car, person), wounds);
  }
  // Runners have been hurt already, and have no vehicle to be hurt by.
  if (car.kind === 'foot') return 0;
  const damage = rollDamage(play, 'crash-damage', rules.crashDice(currentAgility, severity), car);
  return damageVehicle({ state: play.state, table, car, jolt() {} }, damage, 'front');
}

function loseControl({ table }: Play, car: Car, difficulty: number, barely: boolean): void {
  const { stats } = car;
  stats.swervingNext = true;
  table.emit({ key: barely ? 'barely-in-control' : 'loses-control', vehicle: car });
  if (!barely) return;
  const eased = capped(Math.max(LOWEST_RECHECK, difficulty + table.rules.recheckBonus()));
  stats.recheckDifficulty = stats.recheckDue ? Math.min(eased, stats.recheckDifficulty) : eased;
  stats.recheckDue = true;
}

/** A crash avoidance roll and all that follows. A vehicle that has come to rest makes none. */
export function crashCheck(play: Play, car: Car, difficulty: number): Task | undefined {
  if (!isMoving(car)) return undefined;
  const { table } = play;
  const task = rollTask(table, car, driverOf(car), 'crash-check', crashTally(play, car, difficulty));
  car.stats.crashChecked = true;
  if (!task.success) crash(play, car, table.rules.crashSeverity(task.missedBy, task.outcome === 'critical-failure'));
  else if (task.outcome !== 'critical-success') loseControl(play, car, difficulty, task.outcome === 'exact-success');
  return task;
}

/** The crash check of a failed drive roll, if any. */
export function checkAfterFailure(play: Play, car: Car, task: Task, modifier = 0): void {
  const cause = task.outcome === 'critical-failure' ? 'critical-failure' : 'failure';
  if (!task.success) crashCheck(play, car, crashModifier(play.table.rules, cause) + modifier);
}

/**
 * After a hit on a running vehicle, or on its `driver`. If they are out, a passenger has had to grab the wheel. With
 * nobody left to make the roll the crash is not avoided, and an aircraft dives at its full Agility.
 */
function checkAfterHit(play: Play, car: Car, driver?: Person): void {
  const { rules } = play.table;
  if (driver?.status !== 'out') crashCheck(play, car, crashModifier(rules, 'hit'));
  else if (car.status === 'running') crashCheck(play, car, crashModifier(rules, 'lost-driver'));
  else {
    if (elementOf(car) === 'air') car.stats.currentAgility = topAgilityOf(rules, car.stats);
    crash(play, car, 'full');
  }
}

/** One hit on a vehicle, with its AV and all that follows. Returns the VAM. */
export function hitVehicle(play: Play, car: Car, damage: number, facing: Facing): number {
  const jolt = (driver?: Person): void => checkAfterHit(play, car, driver);
  return damageVehicle({ state: play.state, table: play.table, car, jolt }, damage, facing);
}

/** One hit on someone in plain sight, whom the vehicle's AV does not shield. Returns what got past their armour. */
export function hitOccupant(play: Play, car: Car, person: Person, damage: number): number {
  const driving = car.status === 'running' && person === car.crew[0];
  const dealt = wound(play.table, car, person, damage);
  if (driving && damage > 0) checkAfterHit(play, car, person);
  return dealt;
}

export function checkAgain(play: Play, car: Car): void {
  if (!car.stats.recheckDue) return;
  car.stats.recheckDue = false;
  crashCheck(play, car, car.stats.recheckDifficulty);
}

export function takeCorner(play: Play, car: Car): void {
  if (isTooFastForCorner(play, car)) crashCheck(play, car, crashModifier(play.table.rules, 'corner'));
}
