import type { DiceRequest } from '../dice/source';
import type { RefereeStep } from '../model/edits';
import type { RulesetStamp } from '../model/lineage';
import type { Roll } from '../model/requests';
import type { ChaseState } from '../model/state';
import { type Pause, rollerOf } from '../round/questions';

/** Where the dice stood, as stream and position. Only what a host gave has one, and undo winds back to it. */
export type DiceMark = readonly [stream: number, position: number];

type RoundQuestion = { readonly type: 'round' };
type ChoiceQuestion = {
  readonly type: 'choice';
  readonly key: string;
  readonly vehicle: string;
  readonly crew: string;
};
type RollQuestion = DiceRequest & { readonly type: 'roll' };

/** What a pause asks, as plain JSON. */
export type Question = RoundQuestion | ChoiceQuestion | RollQuestion;

interface RollAnswer {
  /** There are none if the result was `called`, or if the dice were `skipped` as needless. */
  readonly faces: readonly number[];
  readonly called?: number;
  readonly skipped?: true;
  /** The faces of the dice that were thrown together with these. */
  readonly rest?: readonly number[];
  /** The host left it to the chase's own dice. */
  readonly drawn?: true;
}

/** A question with its answer, or a step that the referee took. */
export type Entry = { readonly mark?: DiceMark } & (
  | RoundQuestion
  | (ChoiceQuestion & { readonly option: string; readonly text?: string })
  | (RollQuestion & RollAnswer)
  | RefereeStep
);

/** All that it takes to play a round again. */
export interface RoundRecord {
  /** The rules that it was played under. */
  readonly rules: RulesetStamp;
  /** The state at the round's start. */
  readonly state: ChaseState;
  readonly answers: readonly Entry[];
  /** How many events came before this round. */
  readonly eventsBefore: number;
  /** It was left for other rules, under which the next record begins the same round. */
  readonly switched?: true;
}

export const isHosts = ({ mark }: Entry): boolean => mark !== undefined;

export const isRefereeStep = (entry: Entry): entry is Entry & RefereeStep =>
  entry.type === 'edit' || entry.type === 'apply';

export function requestOf(roll: Roll): DiceRequest {
  const { key, count, sides, vehicle } = roll;
  return { key, count, sides, vehicle: vehicle?.id, crew: rollerOf(roll)?.id };
}

/** A person's id says whose dice they are, and most of a small save is rolls. */
export function rollQuestion(roll: Roll): RollQuestion {
  const { vehicle, crew, ...dice } = requestOf(roll);
  return { type: 'roll', ...dice, ...(crew === undefined ? { vehicle } : { crew }) };
}

export function questionOf(pause: Extract<Pause, { type: 'choice' }>): ChoiceQuestion;
export function questionOf(pause: Pause): Question;
export function questionOf(pause: Pause): Question {
  if (pause.type === 'round') return { type: 'round' };
  if (pause.type === 'roll') return rollQuestion(pause.roll);
  return { type: 'choice', key: pause.choice.key, vehicle: pause.choice.vehicle.id, crew: pause.person.id };
}

/** Two questions are the same if these words are. */
export function describeQuestion(question: Question | Entry): string {
  if (question.type !== 'choice' && question.type !== 'roll') return question.type;
  const { type, key, vehicle, crew: who = vehicle } = question;
  return `${type} ${key}${type === 'roll' ? ` ${question.count}d${question.sides}` : ''}${who ? ` for ${who}` : ''}`;
}
