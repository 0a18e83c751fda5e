import type { Side } from './words';

/**
 * How one side's events are numbered. They count up from 1 with no gaps for what the side is not told. No number is
 * ever used for two events, so one number says both how much a player has read and whether any of it has been undone.
 */
export interface Numbering {
  /** How many events the side has been told, in the whole chase. A small save does not keep them all. */
  readonly count: number;
  /** Where an undo has used numbers up: from each place on, counted from 1, the numbers run on from `n`. */
  readonly jumps: readonly { readonly place: number; readonly n: number }[];
}

export type Numberings = Readonly<Record<Side, Numbering>>;

export const UNTOLD: Numbering = { count: 0, jumps: [] };

export function numberAt({ jumps }: Numbering, place: number): number {
  const jump = jumps.findLast((one) => one.place <= place);
  return jump ? jump.n + place - jump.place : place;
}

/** The place of the event with some number, unless it has been undone or has never been. Number 0 has place 0. */
export function placeOf(numbering: Numbering, n: number): number | undefined {
  const jump = numbering.jumps.findLast((one) => one.n <= n);
  const place = jump ? jump.place + n - jump.n : n;
  return place <= numbering.count && numberAt(numbering, place) === n ? place : undefined;
}

export const afterTelling = ({ count, jumps }: Numbering, told: number): Numbering => ({ count: count + told, jumps });

export function afterUndoing(numbering: Numbering, undone: number): Numbering {
  if (undone === 0) return numbering;
  const count = Math.max(0, numbering.count - undone);
  const jump = { place: count + 1, n: numberAt(numbering, numbering.count + 1) };
  return { count, jumps: [...numbering.jumps.filter(({ place }) => place <= count), jump] };
}
