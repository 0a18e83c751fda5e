import { messageOf } from '@chasekit/core/display';

/** Something to tell the referee. */
export interface Notice {
  readonly tone: 'news' | 'error';
  readonly title: string;
  readonly lines: readonly string[];
}

/** A new chase or a switch of rules. It can be taken back for as long as it `isInForce`, however many steps follow. */
export interface Change {
  readonly title: string;
  /** Its notes, until the next step. */
  readonly lines: readonly string[] | undefined;
  isInForce(): boolean;
  takeBack(): Promise<void>;
}

export const WELCOME: Notice = {
  tone: 'news',
  title: 'chasekit runs a tabletop-RPG chase: you make the choices, and it rolls the dice and keeps the rules.',
  lines: ['Press Play round 1 to try this one, or New chase to set up your own.'],
};

export const problem = (title: string, error: unknown): Notice => ({
  tone: 'error',
  title,
  lines: messageOf(error).split('\n'),
});
