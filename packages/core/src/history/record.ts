import type { DiceRequest } from '../dice/source';
import type { RefereeStep } from '../model/edits';
import type { RulesetStamp } from '../model/lineage';
import type { Roll } from '../model/requests';
import type { ChaseState } from '../model/state';
import { type Decision, type Pause, rollerOf } from '../round/questions';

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

/** The same round with other answers. It is open, so it has not been `switched`. */
export const withAnswers = ({ rules, state, eventsBefore }: RoundRecord, answers: readonly Entry[]): RoundRecord => ({
  rules,
  state,
  answers,
  eventsBefore,
});

export const isHosts = ({ mark }: Entry): boolean => mark !== undefined;

export const isRefereeStep = (entry: Entry): entry is Entry & RefereeStep =>
  entry.type === 'edit' || entry.type === 'apply';

export function requestOf(roll: Roll): DiceRequest {
  const { key, count, sides, vehicle } = roll;
  return { key, count, sides, vehicle: vehicle?.id, crew: rollerOf(roll)?.id };
}

/** A person's id says whose dice they are, and most of a small save is rolls. */
export function rollQuestion(roll: Roll): RollQuestion {
  const { key, count, sides, vehicle, crew } = requestOf(roll);
  return crew === undefined ? { type: 'roll', key, count, sides, vehicle } : { type: 'roll', key, count, sides, crew };
}

export const choiceQuestion = ({ choice, person }: Decision): ChoiceQuestion => ({
  type: 'choice',
  key: choice.key,
  vehicle: choice.vehicle.id,
  crew: person.id,
});

export function questionOf(pause: Pause): Question {
  if (pause.type === 'round') return { type: 'round' };
  return pause.type === 'roll' ? rollQuestion(pause.roll) : choiceQuestion(pause);
}

/** Whether an entry answers a question. Someone's question stays theirs when they change vehicles. */
export function isSameQuestion(entry: Entry, question: Question): boolean {
  if (entry.type !== 'choice' && entry.type !== 'roll') return entry.type === question.type;
  if (entry.type !== question.type || entry.key !== question.key) return false;
  if ((entry.crew ?? entry.vehicle) !== (question.crew ?? question.vehicle)) return false;
  return (
    entry.type === 'choice' ||
    (question.type === 'roll' && entry.count === question.count && entry.sides === question.sides)
  );
}

/** A question in words, which are the same only for the same question. */
export function describeQuestion(question: Question | Entry): string {
  if (question.type !== 'choice' && question.type !== 'roll') return question.type;
  const { type, key, vehicle, crew: who = vehicle } = question;
  return `${type} ${key}${type === 'roll' ? ` ${question.count}d${question.sides}` : ''}${who ? ` for ${who}` : ''}`;
}
