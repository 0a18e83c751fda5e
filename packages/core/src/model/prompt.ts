import type { DiceRequest } from '../dice/source';
import type { Term } from './events';
import type { CallKind, ThrownDie } from './requests';

/** What every prompt has. */
interface PromptBase {
  /** Short, and never reused, in this chase or another. Pass it back as `prompt` to have a stale answer refused. */
  readonly id: string;
  readonly text: string;
  /** The name of the procedure that is waiting for this answer, if one is. */
  readonly procedure?: string;
  /** No player is shown it or may answer it: it is part of a secret step, or asks for a ruling or for nobody's dice. */
  readonly forReferee?: true;
  /** The dice on the table that it is about, such as those of a roll that may be pushed. */
  readonly thrown?: readonly ThrownDie[];
}

/** The pause before a round. Answer with `{}`. */
export interface RoundPrompt extends PromptBase {
  readonly type: 'round';
  readonly round: number;
}

/** One thing that a chooser might do. */
export interface PromptOption {
  readonly id: string;
  /** The parts of its id, for a menu in two steps: what is done, to which vehicle, and to whom aboard. */
  readonly action: string;
  readonly target?: string;
  readonly person?: string;
  readonly text: string;
  /** One line on what the action does, if its ruleset gives one. */
  readonly help?: string;
  /** The exact chance, from 0 to 1, that its roll succeeds. */
  readonly chance?: number;
  /** In the players' view, one of five words in place of a chance that rests on a figure which they may not know. */
  readonly likelihood?: string;
  /** Why it cannot be taken now. */
  readonly blocked?: string;
}

/** A decision. Answer with `{ option }`. */
export interface ChoicePrompt extends PromptBase {
  readonly type: 'choice';
  readonly key: string;
  readonly vehicle: string;
  readonly crew: string;
  readonly options: readonly PromptOption[];
}

/** Dice for a person to roll. Answer with `{ faces }`, with a call that it `accepts`, or with `{ roll: true }`. */
export interface RollPrompt extends PromptBase, DiceRequest {
  readonly type: 'roll';
  /** What may be given as one number, in place of the faces. */
  readonly accepts: readonly CallKind[];
  /** The number that a die must reach to be a success, unless that is always the same. */
  readonly target?: number;
  /** Present when the dice belong to a check. */
  readonly terms?: readonly Term[];
  readonly total?: number;
  /** Present when it is a card that is wanted, and `{ card }` is the answer. Each face stands for one of these. */
  readonly cards?: readonly string[];
}

/** What a chase is waiting for. */
export type Prompt = RoundPrompt | ChoicePrompt | RollPrompt;

/** A roll's result as a player calls it out. */
export type Call = { readonly total: number } | { readonly successes: number } | { readonly ones: number };

/** The reply to a prompt. `prompt` is the id of the prompt that is meant. */
export type Answer = { readonly prompt?: string } & (
  | { readonly option?: never; readonly faces?: never }
  | ((Call | { readonly card: string } | { readonly roll: true }) & { readonly option?: never; readonly faces?: never })
  | {
      readonly option: string;
      /** With `improvise`, what is tried, for the log. */
      readonly text?: string;
      readonly faces?: never;
    }
  | {
      /** The faces, or whatever else `parseFaces` has read. */
      readonly faces: readonly number[] | Call;
      readonly option?: never;
    }
);
