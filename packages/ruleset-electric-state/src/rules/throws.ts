// Base dice and gear dice are thrown together. They are told apart only by what their 1s cost if the roll is pushed.
import { askForOnes, clamp, type Message, type ThrownDie } from '@chasekit/core';
import type { Table } from '../play';
import { isLoose, onesIn, sixesIn } from './dice';
import type { Pool, Throw } from './pools';

type Faces = Pick<Throw, 'base' | 'gear'>;

/** Stands for a die of a called throw that is neither a 1 nor a 6, or not known to be. It is never shown. */
const UNKNOWN = 3;

const standIns = (count: number, sixes: number, ones = 0): number[] =>
  Array.from({ length: count }, (_, die) => (die < sixes ? 6 : die < sixes + ones ? 1 : UNKNOWN));

export const facesOf = ({ base, gear }: Faces): number[] => [...base, ...gear];

/** A throw's faces, unless all that is known of them is what a player called out. */
export const shownFaces = (dice: Throw): number[] | undefined => (dice.called ? undefined : facesOf(dice));

/** The dice of a throw, with the 1s and 6s that a push keeps. */
export const thrownOf = (faces: readonly number[]): ThrownDie[] =>
  faces.map((face) => ({ face, kept: !isLoose(face) }));

const orderNote = (base: number, gear: number): Message | undefined =>
  base > 0 && gear > 0 ? { key: 'base-first', values: { base } } : undefined;

/** Rolls some of a pool's dice, in one prompt. Unless some are `kept` for a push, a player may call out the sixes. */
function throwDice(table: Table, pool: Pool, base: number, gear: number, kept?: readonly number[]): Faces | number {
  const { car: vehicle, person: crew, key, tally } = pool;
  const order = orderNote(base, gear);
  const note = kept ? { key: 'pushing', values: { kept: kept.length > 0 ? kept : undefined, order } } : order;
  const together = { key, count: base + gear };
  const call = kept ? undefined : 'successes';
  const first = table.rollOrCall({
    vehicle,
    crew,
    key: `${key}-base`,
    count: base,
    sides: 6,
    tally,
    note,
    thrown: kept && thrownOf(kept),
    call,
    together,
  });
  if (typeof first === 'number') return first;
  if (first.length > base) return { base: first.slice(0, base), gear: first.slice(base) };
  const continues = base > 0;
  const rest = {
    vehicle,
    crew,
    key: `${key}-gear`,
    count: gear,
    sides: 6,
    tally,
    continues,
    note: continues ? undefined : note,
    thrown: kept && thrownOf(kept),
  };
  return { base: first, gear: table.roll(rest) };
}

export function cast(table: Table, pool: Pool, rivals: readonly Throw[] = []): Throw {
  const baseDice = pool.tally.total - pool.gear;
  const thrown = throwDice(table, pool, baseDice, pool.gear);
  const called = typeof thrown === 'number';
  const base = called ? standIns(baseDice, thrown) : thrown.base;
  const gear = called ? standIns(pool.gear, thrown - baseDice) : thrown.gear;
  return { pool, base, gear, called, pushed: false, cutShort: false, rivals };
}

/** What a push needs to know of the gear dice. If any die shows a 6, that takes their faces. */
function askAboutGear(table: Table, { pool, base, gear }: Throw, sixes: number): number[] {
  const dice = { vehicle: pool.car, crew: pool.person, count: gear.length };
  if (sixes === 0) return standIns(gear.length, 0, askForOnes(table, { ...dice, key: 'gear-ones', sides: 5 }));
  const faces = table.roll({ ...dice, key: 'gear-faces', sides: 6, quiet: true, isOnTable: true });
  // The call stands, whatever the faces say.
  const gearSixes = clamp(sixesIn(faces), sixes - base.length, sixes);
  return standIns(gear.length, gearSixes, onesIn(faces));
}

/** Finds out which dice of a called throw are kept. */
function sortOut(table: Table, dice: Throw): Faces {
  const { car: vehicle, person: crew } = dice.pool;
  const sixes = sixesIn(facesOf(dice));
  const gear = askAboutGear(table, dice, sixes);
  const baseSixes = sixes - sixesIn(gear);
  const ones = askForOnes(table, { vehicle, crew, key: 'base-ones', count: dice.base.length - baseSixes, sides: 5 });
  return { base: standIns(dice.base.length, baseSixes, ones), gear };
}

/** Rolls again every die that shows neither a 1 nor a 6. That leaves no die unknown. */
export function push(table: Table, dice: Throw): void {
  const before = dice.called ? sortOut(table, dice) : dice;
  const kept = facesOf(before).filter((face) => !isLoose(face));
  const looseIn = (faces: readonly number[]): number => faces.filter(isLoose).length;
  const fresh = throwDice(table, dice.pool, looseIn(before.base), looseIn(before.gear), kept);
  if (typeof fresh === 'number') return;
  const unused = facesOf(fresh);
  for (const kind of ['base', 'gear'] as const)
    dice[kind] = before[kind].map((face) => (isLoose(face) && unused.shift()) || face);
  dice.called = false;
  // A player who called may turn out to have had no die to roll again.
  dice.pushed = kept.length < dice.pool.tally.total;
}
