import type { RefereeStep } from '../model/edits';
import type { Choice, Option, Roll } from '../model/requests';
import type { ChaseState, CrewMember } from '../model/state';

/** A rule's choice, as it is put to whoever answers. */
export interface Decision {
  readonly choice: Choice;
  readonly person: CrewMember;
  /** The rule's own options, blocked ones too. */
  readonly options: readonly Option[];
  /** What a driver may pick from. */
  readonly open: readonly Option[];
  /** Whether it is someone's action for the round, which a person may improvise. */
  readonly isTurn: boolean;
  /** The person or their vehicle is out, so nobody is there to ask. */
  readonly isUnattended: boolean;
}

/** The question at which a round stopped, and the procedure that asked it, if one did. */
export type Pause = { readonly procedure?: string | undefined } & (
  | { readonly type: 'round' }
  | { readonly type: 'roll'; readonly roll: Roll }
  | ({ readonly type: 'choice' } & Decision)
);

/** An option that was taken. With `improvise`, it may say what is tried. */
export type Taken = Option & { readonly tried?: string | undefined };

/** Whoever answers a round's questions. Where they give nothing, the round pauses. */
export interface Players {
  /** The referee's next step before the coming question, if there is one. */
  refereeStep(): RefereeStep | undefined;
  startRound(): boolean;
  roll(roll: Roll, state: ChaseState): readonly number[] | undefined;
  pick(decision: Decision, state: ChaseState): Taken | undefined;
}

/** Answers nothing, so that a round stops exactly where its record does. */
export const NOBODY: Players = {
  refereeStep: () => undefined,
  startRound: () => false,
  roll: () => undefined,
  pick: () => undefined,
};

/** Whose dice they are. Those of a check are the driver's, unless the rule says otherwise. */
export const rollerOf = ({ crew, tally, vehicle }: Roll): CrewMember | undefined => crew ?? (tally && vehicle?.crew[0]);
