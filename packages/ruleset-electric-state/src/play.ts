import type { ActionOption, Move as CoreMove, Table as CoreTable, WithRules } from '@chasekit/core';
import type { Rules } from './rules/named';
import type { Pool, Throw } from './rules/pools';
import type { Car, ElectricState, Person, State } from './schema';

/** What the rules ask of the built-in driver. */
export interface Driver {
  pickAction(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined;
  shouldDodge(play: Play, attack: Pool, target: Car, occupant: Person | undefined): boolean;
  shouldPush(play: Play, dice: Throw): boolean;
}

export type Game = WithRules<ElectricState, Rules, Driver>;
export type Table = CoreTable<Game>;
export type Move = CoreMove<Game>;

/** What every rule is played on. A move is one, and so is a procedure's context. */
export interface Play {
  readonly state: State;
  readonly table: Table;
}
