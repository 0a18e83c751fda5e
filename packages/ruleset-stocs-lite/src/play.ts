import type { ActionOption, Move as CoreMove, Table as CoreTable, WithRules } from '@chasekit/core';
import type { Rules } from './rules/named';
import type { Car, State, StocsLite } from './schema';

/** What the rules ask of the built-in driver. */
export interface Driver {
  pickDriveAction(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined;
  /** The current Agility to try for, once it has chosen to change it. */
  pickAgility(play: Play, car: Car): number;
  /** `longestRng` is that of the round's weapons. */
  pickCrewAction(open: readonly ActionOption<Game>[], longestRng: number): ActionOption<Game> | undefined;
}

/** What a round knows and its state does not. */
export interface RoundSoFar {
  /** The longest RNG of any weapon in the chase, as the round began. */
  readonly longestRng: number;
  /** The vehicles whose drive action has come. */
  readonly driven: Car[];
}

/** A turn that a house rule deals out may say nothing of the round. */
export type About = RoundSoFar | undefined;

export type Game = WithRules<StocsLite, Rules, Driver>;
export type Table = CoreTable<Game>;
export type Move = CoreMove<Game, About>;

/** What every rule is played on. A move is one, and so is a procedure's context. */
export interface Play {
  readonly state: State;
  readonly table: Table;
}
