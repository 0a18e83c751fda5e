import type { Outcome, Side } from './words';

/** What fills a message's placeholder. A nested {@link Message} is translated too. */
export type Value = string | number | boolean | null | Message | readonly Value[];
/** Values by placeholder. One that is `undefined` counts as left out. */
export type Values = Readonly<Record<string, Value | undefined>>;

/** Text that has not been put into a language yet. */
export interface Message {
  readonly key: string;
  readonly values?: Values;
}

/** Wording by key: a template with `{placeholders}`, or a function of the values, each already made text. */
export type Messages = Readonly<Record<string, string | ((values: Readonly<Record<string, string>>) => string)>>;

/** One labelled addend of a check. Its message is `term.KEY`; a referee's modifier has a `label` instead. */
export interface Term {
  readonly key: string;
  readonly value: number;
  readonly label?: string;
  /** It is the other side's stat or the referee's secret, so a side's own view leaves it out. */
  readonly hidden?: boolean;
  /** It is the referee's secret, so the players are shown the sum as it would be without it. */
  readonly secret?: boolean;
}

/** Who is told of an event. It is settled when the event is written. Only the referee is told of one with none of these. */
export interface Audience {
  /** The side that it belonged to at the time, which is told it whole unless there is an `own` wording. */
  readonly side?: Side;
  readonly own?: Message;
  /** `true` if everyone is told it whole. Otherwise, a wording with no private figure, for those who are not. */
  readonly public?: true | Message;
}

/** An event's words as they were when the chase left its ruleset, which alone could word it. */
export interface FixedText {
  readonly text?: string;
  /** What a side was told, where that differs. */
  readonly sideText?: { readonly [_ in Side]?: string };
}

/** What every event has. `vehicle`, `crew` and `target` are ids; their names at the time are among the `values`. */
interface EventBase extends Audience, FixedText {
  /** Its place in the chase, counted from 1. */
  readonly n: number;
  readonly round: number;
  readonly key: string;
  readonly values: Values;
  readonly vehicle?: string;
  readonly crew?: string;
  readonly target?: string;
  /** Bookkeeping, which a log meant for people leaves out. */
  readonly quiet?: true;
  /** Part of a step that the referee keeps from the players. */
  readonly secret?: true;
}

/** A skill roll. `total` is the sum of the `terms`: the target number, or the size of the pool. */
export interface CheckEvent extends EventBase {
  readonly type: 'check';
  readonly vehicle: string;
  readonly crew: string;
  readonly terms: readonly Term[];
  readonly total: number;
  readonly faces: readonly number[];
  /** A player called out the result, so there are no faces. */
  readonly called?: true;
  readonly success: boolean;
  readonly successes?: number;
  readonly kept?: readonly number[];
  readonly value?: number;
  readonly against?: number;
}

/** A stat, gap or status that moved: that of the person if there is a `crew`, else that of the vehicle. */
export interface ChangeEvent extends EventBase {
  readonly type: 'change';
  readonly vehicle: string;
  readonly stat: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** A field of the scene or the options that moved. */
export interface SettingEvent extends EventBase {
  readonly type: 'setting';
  readonly part: 'scene' | 'options';
  readonly stat: string;
  readonly from: unknown;
  readonly to: unknown;
}

/** Dice that are not a check: initiative, damage, a table. */
export interface RollEvent extends EventBase {
  readonly type: 'roll';
  readonly sides: number;
  readonly faces: readonly number[];
  /** In place of the faces: the number that a player called out, and how many dice it stands for. */
  readonly called?: { readonly number: number; readonly count: number };
}

/** An option that a person or the built-in driver took. */
export interface ChoiceEvent extends EventBase {
  readonly type: 'choice';
  readonly option: string;
  /** The chooser or their vehicle was out, so the first open option was taken without asking. */
  readonly unattended?: true;
}

/** What a procedure came to. */
export interface ResultEvent extends EventBase {
  readonly type: 'result';
  readonly result: Values;
}

/** The end of the chase. */
export interface OutcomeEvent extends EventBase {
  readonly type: 'outcome';
  readonly outcome: Outcome;
}

/** The start of a round, something that a rule tells, or something that the referee did. */
export interface PlainEvent extends EventBase {
  readonly type: 'round' | 'note' | 'referee';
}

/** One entry of a chase's log. */
export type ChaseEvent =
  CheckEvent | ChangeEvent | SettingEvent | RollEvent | ChoiceEvent | ResultEvent | OutcomeEvent | PlainEvent;
