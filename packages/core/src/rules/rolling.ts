import { LIMITS, overLimit } from '../limits';
import type { Game } from '../model/game';
import type { Roll } from '../model/requests';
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
  const { vehicle, crew, key, sides, tally, quiet, hidden } = roll;
  return sum(table.roll({ vehicle, crew, key, count: 1, sides, tally, quiet, hidden, public: roll.public }));
}

/** Picks one of some things with a die of as many sides. With only one to pick from, nothing is rolled. */
export function pickAtRandom<G extends Game, T>(
  table: Table<G>,
  roll: Omit<Roll<G>, 'count' | 'sides' | 'tally'>,
  things: readonly T[],
): T | undefined {
  return things.length < 2 ? things[0] : things[rollDie(table, { ...roll, sides: things.length }) - 1];
}

/**
 * Rolls dice that are rolled again, and added, for as long as they show `explodesFrom` or more. Returns each die's
 * total. The dice that explode together are asked for together, as the roll `roll-again`.
 */
export function rollExploding<G extends Game>(table: Table<G>, roll: Roll<G>, explodesFrom: number): number[] {
  const totals = table.roll(roll).slice();
  let exploding: number[] = [];
  for (let die = 0; die < totals.length; die++) if ((totals[die] ?? 0) >= explodesFrom) exploding.push(die);
  for (let depth = 1; exploding.length > 0; depth++) {
    if (depth > LIMITS.explosions) throw overLimit('explosions', `A die of the roll "${roll.key}" keeps exploding`);
    const faces = table.roll({ ...roll, key: 'roll-again', count: exploding.length });
    exploding = exploding.filter((die, index) => {
      const face = faces[index] ?? 0;
      totals[die] = (totals[die] ?? 0) + face;
      return face >= explodesFrom;
    });
  }
  return totals;
}
