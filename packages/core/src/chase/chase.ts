import type { DiceSource } from '../dice/source';
import type { Edit, Secrecy } from '../model/edits';
import type { ChaseEvent, Messages, Values } from '../model/events';
import type { Game } from '../model/game';
import type { Frozen } from '../model/json';
import type { Answer, Prompt } from '../model/prompt';
import type { ProcedureInput, ProcedureInputs, Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Side } from '../model/words';
import type { Save } from '../save/format';
import type { SideView } from '../view/side-view';
import type { ChaseView } from '../view/view';
import type { Control } from './seating';

/** Who is answering. */
export interface AnswerOptions {
  /** The id of a person. The answer is refused unless the prompt is theirs, and always if this is given as `undefined`. */
  readonly as?: string | undefined;
}

/** How much of the log a view has. */
export interface ViewOptions {
  /** The `latest` of an earlier view for the same side. Only the events after it are given. */
  readonly since?: number | undefined;
}

/** A chase in progress. Every method either does all of its work, or throws and changes nothing. */
export interface Chase<G extends Game = Game, P extends ProcedureInputs = ProcedureInputs> {
  /** The rules in play. An undo or a redo across a switch changes them, whatever the type says. */
  readonly ruleset: Ruleset<G, P>;
  /** What the chase is waiting for, or `null` at its end. */
  readonly prompt: Prompt | null;
  /** The state as of the prompt, frozen. */
  readonly state: Frozen<ChaseState<G>>;
  /** The events so far. */
  readonly log: readonly ChaseEvent[];
  readonly view: ChaseView;
  /** What the latest procedure found. It is unset while that procedure is waiting at a prompt. */
  readonly result: Values | undefined;
  readonly dice: DiceSource;
  /** The host's own wording, if it gave any. */
  readonly messages: Messages | undefined;
  /** The vehicles and crew whose dice are asked for. */
  readonly manual: readonly string[];
  /** The vehicles and crew that the built-in driver plays. */
  readonly auto: readonly string[];
  /** What the start, the load or the last step has to tell the referee: what was assumed, or what changed rules have cut short. */
  readonly notes: readonly string[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Answers the prompt and plays on to the next. Returns the new events. */
  answer(answer: Answer, options?: AnswerOptions): readonly ChaseEvent[];
  /** The built-in driver's answer to a round or choice prompt. It draws no dice. */
  suggest(): Answer;
  /** Goes back to before the host's last answer, edit, procedure or switch of rules. Returns the events removed. */
  undo(options?: { readonly reroll?: boolean }): readonly ChaseEvent[];
  /** Takes back the last undo, unless a new step has been taken since. Returns the events brought back. */
  redo(): readonly ChaseEvent[];
  /** Overrules, at a round or choice prompt or after the end. Returns the new events. */
  edit(edit: Edit<G>): readonly ChaseEvent[];
  /** Runs one of the ruleset's procedures, at a round or choice prompt or after the end. Returns the new events. */
  apply<Name extends keyof P & string>(
    procedure: Name,
    input?: ProcedureInput<P[Name]>,
    options?: Secrecy,
  ): readonly ChaseEvent[];
  /** Replaces the `manual` or `auto` list, and plays on if the prompt is no longer a person's. Returns the new events. */
  control(control: Control): readonly ChaseEvent[];
  /** All that may be sent to one side's players, or to one person: nothing of the other side's stats, no secret and no seed. */
  viewFor(viewer: Side | { readonly crew: string }, options?: ViewOptions): SideView;
  /** An event in words. */
  text(event: ChaseEvent): string;
  /** The chase as plain JSON. Without its history it is small, and undo goes back at least as far as the last choice. */
  save(options?: { readonly history?: boolean }): Save;
}
