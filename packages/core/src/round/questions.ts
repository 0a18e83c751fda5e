import type { RefereeStep } from '../model/edits';
import type { Choice, Option, QuickRoll, Roll, Rolled } from '../model/requests';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import type { Side } from '../model/words';
import { presentSideOf } from '../rules/crew';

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

/** The question at which a round stopped, with what the engine knew of it there. */
export type Pause = {
  /** The procedure that asked it, if one did. */
  readonly procedure?: string | undefined;
  readonly secret?: boolean;
  /** Unset if it is the start of a round, or the referee's. */
  readonly asked?: Asked | undefined;
} & (
  | { readonly type: 'round' }
  | { readonly type: 'roll'; readonly roll: QuickRoll }
  | ({ readonly type: 'choice' } & Decision)
);

/** An option that was taken. With `improvise`, it may say what is tried. */
export type Taken = Option & { readonly tried?: string | undefined };

/** Whoever answers a round's questions. Where they give nothing, the round pauses. */
export interface Players {
  /** The referee's next step before the coming question, if there is one. */
  refereeStep(): RefereeStep | undefined;
  startRound(): boolean;
  roll(roll: QuickRoll, state: ChaseState): Rolled | undefined;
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

/** Whom a question is put to. */
export interface Asked {
  readonly side: Side;
  readonly vehicle: Vehicle;
  /** A vehicle's own dice are its driver's to roll. */
  readonly person: CrewMember | undefined;
}

/** It is nobody for the start of a round, a ruling, or dice that belong to no vehicle. */
export function whoIsAsked(state: ChaseState, pause: Pause): Asked | undefined {
  if (pause.type === 'round') return undefined;
  const { vehicle, forReferee } = pause.type === 'roll' ? pause.roll : pause.choice;
  if (!vehicle || forReferee) return undefined;
  const person =
    pause.type === 'roll' ? (pause.roll.crew ?? vehicle.crew.find(({ boarder }) => !boarder)) : pause.person;
  return { side: presentSideOf(state, vehicle, person), vehicle, person };
}
