import type { ActionOption, Move as CoreMove, Table as CoreTable, WithRules } from '@chasekit/core';
import type { Rules } from './rules/named';
import type { Car, Hazard, Nova, State } from './schema';

/** What the rules ask of the built-in driver: its pick of the open options, at the wheel and as a passenger. */
export interface Driver {
  pickDriving(play: Play, round: Round, car: Car, open: readonly Option[]): Option | undefined;
  pickSupport(play: Play, round: Round, car: Car, open: readonly Option[]): Option | undefined;
}

export type Game = WithRules<Nova, Rules, Driver>;
export type Table = CoreTable<Game>;
export type Move = CoreMove<Game, Round>;
export type Option = ActionOption<Game>;

/** What every rule is played on. A move is one, and so is a procedure's context. */
export interface Play {
  readonly state: State;
  readonly table: Table;
}

/** What a round in progress knows and the state does not. An action finds it as `about`. */
export interface Round {
  /** The hazard in each quarry's way, by the quarry's id. */
  readonly hazards: ReadonlyMap<string, Hazard>;
  /** The vehicles whose drivers have had their turn. */
  readonly acted: Set<Car>;
  /** The mounted weapons that have been fired, each by its vehicle and its name. */
  readonly fired: { readonly car: Car; readonly name: string }[];
}
