import type { DiceRecord } from '../history/dice-recorder';
import type { History, UndoneStep } from '../history/history';
import type { PromptIds } from '../history/prompt-ids';
import type { Entry } from '../history/record';
import type { ChaseEvent } from '../model/events';
import type { RulesetStamp } from '../model/lineage';
import type { Numberings } from '../model/numbering';
import type { ChaseState } from '../model/state';
import type { Rounding } from '../switching/fractions';
import type { Delta } from './delta';

export const SAVE_FORMAT = 3;

/** A round's record, with its state as it differs from that of a round after it. */
export interface StoredRound {
  readonly state: Delta;
  readonly answers: readonly Entry[];
  readonly eventsBefore: number;
  /** The rules that it was played under, if they are not those of that other round. */
  readonly ruleset?: RulesetStamp;
  readonly switched?: true;
}

/** Everyone as they first stood, and those who have left, each as they differ from a state. */
export interface StoredCast {
  readonly first: Delta;
  readonly left: Delta;
}

/** Where a round stopped. Its state is given by how it differs from the open round's, and its cast from that state. */
export interface StoredPresent {
  readonly question?: string | undefined;
  readonly lastEvent: number;
  readonly state: Delta;
  readonly cast: StoredCast;
}

export interface StoredSwitch extends StoredPresent {
  readonly ruleset: RulesetStamp;
  readonly rounding: readonly Rounding[];
}

export interface StoredUndo extends Omit<UndoneStep, 'next' | 'crossed'> {
  readonly next?: StoredRound | undefined;
  readonly crossed?: { readonly switch: StoredSwitch; readonly cast: StoredCast } | undefined;
}

/** A chase as plain JSON. Store it whole; hosts need read only `ruleset.id`, to know what to open it with. */
export interface Save {
  readonly format: number;
  readonly ruleset: RulesetStamp;
  readonly dice: DiceRecord;
  readonly manual: readonly string[];
  readonly auto: readonly string[];
  /** The open prompt: its id, what it asks, and how things stand there. */
  readonly prompt: PromptIds & StoredPresent;
  /** How each side's events are numbered. */
  readonly told: Numberings;
  /** The open round. After the end, the final state with the referee's steps since. */
  readonly round: { readonly state: ChaseState } & Pick<StoredRound, 'answers' | 'eventsBefore'>;
  /** The whole log, the rounds before the open one, and the steps that redo would bring back. */
  readonly history?: {
    readonly log: readonly ChaseEvent[];
    readonly rounds: readonly StoredRound[];
    readonly undone?: readonly StoredUndo[];
  };
  /** Without history, the round before the open one if the host's last choice was in it. */
  readonly lastRound?: { readonly record: StoredRound };
  /** Where the chase stood at each switch of rules. Without history, only the last from each ruleset. */
  readonly switches?: readonly StoredSwitch[];
}

/** All that a save holds, with every state whole. */
export interface ChaseParts extends Pick<Save, 'dice' | 'manual' | 'auto'> {
  readonly prompt: PromptIds;
  /** Unset if it is to be counted from the log. */
  readonly told: Numberings | undefined;
  readonly history: History;
  /** The last to be undone comes last. */
  readonly undone: readonly UndoneStep[];
}
