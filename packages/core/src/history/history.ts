import type { Cast } from '../model/cast';
import type { ChaseEvent, Message } from '../model/events';
import type { Numberings } from '../model/numbering';
import type { SetAside } from '../switching/set-aside';
import type { Present } from './present';
import type { DiceMark, Entry, RoundRecord } from './record';

/** Where a chase stood when it was switched to other rules: for undo, and for a return to those that it left. */
export type Switch = Present & SetAside;

/** All that has happened in a chase, as plain JSON. */
export interface History {
  /** The open round. After the end, the final state with the referee's steps since. */
  readonly round: RoundRecord;
  readonly present: Present;
  /** The records before the open one, oldest first. Each is read under today's rules only when undo comes to it. */
  readonly past: readonly RoundRecord[];
  /** In place of the `past`, from a save without history: the round before the open one, whose events are not in the log. */
  readonly lastRound?: RoundRecord | undefined;
  /** It runs without a break, but need not begin at the first event, and may lack those of the open round. */
  readonly log: readonly ChaseEvent[];
  /** Oldest first. The last belongs to the last of the `past` that is `switched`, and so on backwards. */
  readonly switches: readonly Switch[];
  /** What reading it from an earlier format has to tell. */
  readonly notes?: readonly Message[];
}

/** What an undo took away, which is all that it takes to redo it. */
export interface Undone {
  readonly answers: readonly Entry[];
  readonly events: readonly ChaseEvent[];
  /** The record that was open, if the undo went back out of it. */
  readonly next?: RoundRecord | undefined;
  /** If it went back across a switch: that switch, and the cast under the rules after it. */
  readonly crossed?: { readonly switch: Switch; readonly cast: Cast } | undefined;
}

/** An undone step, with what else its undo changed: where the dice stood, the sides' numbers, and the seats that it freed. */
export interface UndoneStep extends Undone {
  readonly mark: DiceMark;
  readonly told: Numberings;
  readonly manual: readonly string[];
  readonly auto: readonly string[];
}
