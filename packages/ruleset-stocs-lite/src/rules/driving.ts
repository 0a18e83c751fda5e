import { driverOf } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { driveTally, type Opposition, oppositionOf, rollTask, successChance } from './checks';
import { topAgilityOf } from './condition';
import { checkAfterFailure } from './crashes';
import { DIFFICULTIES, type Difficulty } from './dice';
import { rivalOf } from './movement';

/** The chance of a drive action's roll, against its target or else the vehicle's rival. */
export function driveChance(play: Play, car: Car, level: Difficulty, rival = rivalOf(play.table, car)): number {
  if (!rival) return 0;
  const { rules } = play.table;
  return successChance(rules, driveTally(play, car, oppositionOf(rival), rules.difficultyModifier(level)).total);
}

function rollAgainst(play: Play, car: Car, key: string, level: Difficulty, opposition: Opposition): boolean {
  const { table } = play;
  const target = driveTally(play, car, opposition, table.rules.difficultyModifier(level));
  const task = rollTask(table, car, driverOf(car), key, target);
  checkAfterFailure(play, car, task);
  return task.success;
}

/**
 * A drive action's roll, with a crash check if it fails. Returns whether it succeeded. The referee may step in while an
 * action's details are chosen, so the rival is looked for only now.
 */
export function rollDrive(
  play: Play,
  car: Car,
  key: string,
  level: Difficulty,
  rival = rivalOf(play.table, car),
): boolean {
  return rival !== undefined && rollAgainst(play, car, key, level, oppositionOf(rival));
}

/** A vehicle whose last opponent has crashed before its own turn must still maintain distance. */
export function driveClear(play: Play, car: Car, opposition: Opposition): void {
  const { table } = play;
  if (car.status === 'running' && !table.isActive(car) && car.stats.moveRounds === 0)
    rollAgainst(play, car, 'maintain', table.rules.driveDifficulty('maintain'), opposition);
}

/** The chance to show for an option of a second choice. With no rival left, nothing will be rolled. */
const chanceAgainst = (play: Play, car: Car, rival: Car | undefined, level: Difficulty): (() => number) | undefined =>
  rival && (() => driveChance(play, car, level, rival));

export function changeAgility(play: Play, car: Car): void {
  const { table } = play;
  const crew = driverOf(car);
  const { detail: wanted, level } = table.choose({
    vehicle: car,
    crew,
    key: 'agility',
    values: () => ({ current: car.stats.currentAgility }),
    options() {
      const rival = rivalOf(table, car);
      const top = Math.max(0, topAgilityOf(table.rules, car.stats));
      const options = [];
      for (let detail = 0; detail <= top; detail++) {
        const level = table.rules.agilityChangeDifficulty(detail - car.stats.currentAgility);
        options.push({ id: 'agility', detail, level, chance: chanceAgainst(play, car, rival, level) });
      }
      return options;
    },
    suggest(open) {
      const agility = table.driver.pickAgility(play, car);
      return open.find(({ detail }) => detail === agility);
    },
  });
  // The referee may have put the driver out in the meantime.
  if (crew.status === 'out' || !rollDrive(play, car, 'change-agility', level)) return;
  car.stats.lastChange = wanted - car.stats.currentAgility;
  car.stats.currentAgility = wanted;
}

export function trySpecial(play: Play, car: Car): void {
  const { table } = play;
  const crew = driverOf(car);
  const { id: level } = table.choose({
    vehicle: car,
    crew,
    key: 'special',
    forReferee: true,
    options: () => DIFFICULTIES.map((id) => ({ id, chance: chanceAgainst(play, car, rivalOf(table, car), id) })),
  });
  // The pause lets the referee say what it gains before anyone else acts.
  if (crew.status !== 'out' && rollDrive(play, car, 'special', level))
    table.choose({ vehicle: car, crew, key: 'special-made', forReferee: true, options: [{ id: 'carry-on' }] });
}
