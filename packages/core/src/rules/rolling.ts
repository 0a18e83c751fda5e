import { LIMITS, overLimit } from '../limits';
import type { Message } from '../model/events';
import type { Game } from '../model/game';
import type { QuickRoll, Roll } from '../model/requests';
import type { Table } from '../model/table';

/** The sum of some faces. */
export function sum(faces: readonly number[]): number {
  let total = 0;
  for (const face of faces) total += face;
  return total;
}

/** How many faces show `target` or more. */
export function countAtLeast(faces: readonly number[], target: number): number {
  let count = 0;
  for (const face of faces) if (face >= target) count++;
  return count;
}

/** Rolls one die and returns its face. */
export function rollDie<G extends Game>(table: Table<G>, roll: Omit<Roll<G>, 'count'>): number {
  const { vehicle, crew, key, sides, tally, quiet, hidden, forReferee } = roll;
  return sum(
    table.roll({ vehicle, crew, key, count: 1, sides, tally, quiet, hidden, forReferee, public: roll.public }),
  );
}

/** Picks one of some things with a die of as many sides. With only one to pick from, nothing is rolled. */
export function pickAtRandom<G extends Game, T>(
  table: Table<G>,
  roll: Omit<Roll<G>, 'count' | 'sides' | 'tally'>,
  things: readonly T[],
): T | undefined {
  return things.length < 2 ? things[0] : things[rollDie(table, { ...roll, sides: things.length }) - 1];
}

/** Each die's total, once those that show `explodesFrom` or more have been rolled again, and added, until they do not. */
function explode<G extends Game>(
  table: Table<G>,
  roll: Roll<G>,
  faces: readonly number[],
  explodesFrom: number,
  /** A total beyond which more makes no difference. */
  enough = Number.POSITIVE_INFINITY,
): number[] {
  const { vehicle, crew, sides, tally, quiet, hidden } = roll;
  const totals = faces.slice();
  let exploding: number[] = [];
  for (let die = 0; die < totals.length; die++) if ((totals[die] ?? 0) >= explodesFrom) exploding.push(die);
  for (let depth = 1; exploding.length > 0; depth++) {
    if (depth > LIMITS.explosions) throw overLimit('explosions', `A die of the roll "${roll.key}" keeps exploding`);
    // Any face would add at least 1.
    const needless = exploding.every((die) => (totals[die] ?? 0) + 1 >= enough);
    const again = table.roll({
      vehicle,
      crew,
      key: 'roll-again',
      count: exploding.length,
      sides,
      tally,
      quiet,
      hidden,
      public: roll.public,
      continues: true,
      needless,
    });
    exploding = exploding.filter((die, index) => {
      const face = again[index] ?? 0;
      totals[die] = (totals[die] ?? 0) + face;
      return face >= explodesFrom;
    });
  }
  return totals;
}

/**
 * Rolls dice that are rolled again, and added, for as long as they show `explodesFrom` or more. Returns each die's
 * total. The dice that explode together are asked for together, as the roll `roll-again`.
 */
export const rollExploding = <G extends Game>(table: Table<G>, roll: Roll<G>, explodesFrom: number): number[] =>
  explode(table, roll, table.roll(roll), explodesFrom);

/** Rolls dice of which only the sum matters, so that a player can call it out. Any from `explodesFrom` up explode. */
export function rollTotal<G extends Game>(table: Table<G>, roll: Roll<G>, explodesFrom?: number): number {
  const { vehicle, crew, key, count, sides, tally, quiet, hidden, note } = roll;
  const dice = { vehicle, crew, key, count, sides, tally, quiet, hidden, note, public: roll.public };
  const rolled = table.rollOrCall(Object.assign(dice, { call: 'total' as const, explodesFrom }));
  if (typeof rolled === 'number') return rolled;
  return sum(explodesFrom === undefined ? rolled : explode(table, roll, rolled, explodesFrom));
}

/** Dice that are each held against a target number. */
export interface SuccessRoll<G extends Game = Game> extends Roll<G>, Pick<QuickRoll, 'hiddenTarget'> {
  readonly target: number;
  /** A die that shows its highest face is rolled again and added. */
  readonly explodes?: boolean;
}

/** How many dice reached their target. There are no `faces` if a player called that out. */
export interface Successes {
  readonly faces: readonly number[] | undefined;
  readonly successes: number;
}

/** Rolls dice of which only the number of successes matters, so that a player can call it out. */
export function rollSuccesses<G extends Game>(table: Table<G>, roll: SuccessRoll<G>): Successes {
  const { vehicle, crew, key, count, sides, tally, quiet, hidden, note, target, hiddenTarget, explodes } = roll;
  const dice = { vehicle, crew, key, count, sides, tally, quiet, hidden, note, target, hiddenTarget };
  const rolled = table.rollOrCall(Object.assign(dice, { call: 'successes' as const, public: roll.public }));
  if (typeof rolled === 'number') return { faces: undefined, successes: rolled };
  if (!explodes) return { faces: rolled, successes: countAtLeast(rolled, target) };
  const faces = explode(table, roll, rolled, sides, target);
  // A die that is 1 short and would explode cannot miss, so nobody need have rolled it again.
  const least = target > sides && (target - 1) % sides === 0 ? target - 1 : target;
  return { faces, successes: countAtLeast(faces, least) };
}

/** After a call of successes, asks how many of some dice that failed show a 1. None of them shows more than `sides`. */
export function askForOnes<G extends Game>(table: Table<G>, roll: Omit<Roll<G>, 'tally' | 'quiet'>): number {
  const rolled = table.rollOrCall({ ...roll, call: 'ones', quiet: true, isOnTable: true });
  return typeof rolled === 'number' ? rolled : rolled.length - countAtLeast(rolled, 2);
}

/** What a message shows in place of the faces of a roll that was called out. */
export const AS_CALLED: Message = { key: 'as-called' };
