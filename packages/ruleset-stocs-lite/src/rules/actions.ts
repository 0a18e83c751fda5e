import { driverOf, gapBetween, type Option } from '@chasekit/core';
import { pickAgility } from '../driver/pace';
import type { Car, State, StocsLite, Table } from '../schema';
import { driveTally, type Opposition, oppositionOf, rollTask } from './checks';
import { elementOf, topAgility } from './condition';
import { checkAfterFailure } from './crashes';
import { agilityChangeDifficulty, DIFFICULTIES, type Difficulty, taskChance } from './dice';
import { beganAlongside, beginMove, beginTail, isAlongside, isTailing, rivalOf } from './movement';
import { ram } from './ramming';

/** A drive action. */
export type Action = Option<StocsLite> &
  (
    | { readonly id: 'maintain' | 'change-agility' | 'special' }
    | { readonly id: 'move-band' | 'give-ground'; readonly opens: boolean }
    | { readonly id: 'tail' | 'ram'; readonly target: Car }
  );

const chanceAgainst = (state: State, car: Car, rival: Car | undefined, level: Difficulty): Option['chance'] =>
  rival && (() => taskChance(driveTally(state, car, oppositionOf(rival), level).total));

function restraintOn(car: Car): string | undefined {
  if (car.stats.crashChecked) return 'crash-checked';
  return driverOf(car).stats.panicked ? 'panicked' : undefined;
}

function tailBlocked(car: Car, target: Car): string | undefined {
  if (!isAlongside(car, target)) return 'pulled-away';
  return isTailing(car, target) ? 'already-tailing' : undefined;
}

export function actionsOf(state: State, table: Table, car: Car): Action[] {
  const rival = rivalOf(table, car);
  if (!rival) return [];
  const restraint = restraintOn(car);
  const move = (id: 'move-band' | 'give-ground', opens: boolean): Action => ({
    id,
    opens,
    chance: chanceAgainst(state, car, rival, 'normal'),
    values: () => ({ way: { key: `${id}.${car.side}` }, rounds: gapBetween(car, rival) }),
    blocked: restraint ?? (!opens && isAlongside(car, rival) ? 'alongside' : undefined),
  });
  const actions: Action[] = [
    { id: 'maintain', chance: chanceAgainst(state, car, rival, 'easy') },
    move('move-band', car.side === 'quarry'),
    move('give-ground', car.side === 'pursuer'),
    { id: 'change-agility', blocked: restraint ?? (topAgility(car.stats) === 0 ? 'no-agility' : undefined) },
  ];
  for (const target of table.opponentsOf(car)) {
    const blocked = restraint ?? (beganAlongside(car, target) ? undefined : 'too-far');
    const chance = blocked ? undefined : chanceAgainst(state, car, target, 'hard');
    actions.push(
      { id: 'tail', target, chance, blocked: blocked ?? tailBlocked(car, target) },
      { id: 'ram', target, chance, blocked: elementOf(car) === elementOf(target) ? blocked : 'other-element' },
    );
  }
  actions.push({ id: 'special', blocked: restraint });
  return actions;
}

/** A drive action's roll, with a crash check if it fails. Returns whether it succeeded. */
function rollDrive(state: State, table: Table, car: Car, key: string, against: Opposition, level: Difficulty): boolean {
  const task = rollTask(table, car, driverOf(car), key, driveTally(state, car, against, level));
  checkAfterFailure(state, table, car, task);
  return task.success;
}

/** A vehicle whose last opponent has crashed before its own turn must still maintain distance. */
export function driveClear(state: State, table: Table, car: Car, against: Opposition): void {
  if (car.status === 'running' && !table.isActive(car) && car.stats.moveRounds === 0)
    rollDrive(state, table, car, 'maintain', against, 'easy');
}

export function resolveAction(state: State, table: Table, car: Car, action: Action): void {
  // The referee may step in while an action's details are chosen, so the rival is looked for at the roll.
  const succeeds = (level: Difficulty, rival = rivalOf(table, car)): boolean =>
    !!rival && rollDrive(state, table, car, action.id, oppositionOf(rival), level);
  const chanceAt = (level: Difficulty): Option['chance'] => chanceAgainst(state, car, rivalOf(table, car), level);
  const crew = driverOf(car);

  switch (action.id) {
    case 'maintain':
      succeeds('easy');
      break;
    case 'move-band':
    case 'give-ground': {
      const rival = rivalOf(table, car);
      if (rival && succeeds('normal')) beginMove(table, car, rival, action.opens);
      break;
    }
    case 'tail':
      if (succeeds('hard', action.target)) beginTail(table, car, action.target);
      break;
    case 'ram':
      ram(state, table, car, action.target);
      break;
    case 'change-agility': {
      const { detail, level } = table.choose({
        vehicle: car,
        crew,
        key: 'agility',
        values: () => ({ current: car.stats.currentAgility }),
        options() {
          const rival = rivalOf(table, car);
          const options = [];
          for (let detail = 0; detail <= Math.max(0, topAgility(car.stats)); detail++) {
            const level = agilityChangeDifficulty(detail - car.stats.currentAgility);
            options.push({ id: 'agility', detail, level, chance: chanceAgainst(state, car, rival, level) });
          }
          return options;
        },
        suggest: (open) => open[pickAgility(state, table, car)],
      });
      // The referee may have put the driver out in the meantime.
      if (crew.status === 'out' || !succeeds(level)) break;
      car.stats.lastChange = detail - car.stats.currentAgility;
      car.stats.currentAgility = detail;
      break;
    }
    case 'special': {
      const options = () => DIFFICULTIES.map((id) => ({ id, chance: chanceAt(id) }));
      const level = table.choose({ vehicle: car, crew, key: 'special', options }).id;
      // The pause lets the referee say what it gains before anyone else acts.
      if (crew.status !== 'out' && succeeds(level))
        table.choose({ vehicle: car, crew, key: 'special-made', options: [{ id: 'carry-on' }] });
    }
  }
}
