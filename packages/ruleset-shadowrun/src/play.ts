import type { ActionOption, Table as CoreTable, Option, WithRules } from '@chasekit/core';
import type { Rules } from './rules/named';
import type { Car, Shadowrun, State } from './schema';

export type SpeedChange = 'accelerate' | 'brake';

/** The option of using some of a roll's successes. */
export interface Use extends Option<Game> {
  readonly detail: number;
}

/** What the rules ask of the built-in driver. */
export interface Driver {
  pickManoeuvre(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined;
  pickPassengersAction(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined;
  pickUse(play: Play, car: Car, manoeuvre: SpeedChange, open: readonly Use[]): Use | undefined;
}

export type Game = WithRules<Shadowrun, Rules, Driver>;
export type Table = CoreTable<Game>;

/** What every rule is played on. A move is one, and so is a procedure's context. */
export interface Play {
  readonly state: State;
  readonly table: Table;
}

/** What an action tells the round about a driver's turn. */
export interface DriversTurn {
  /** The action has seen to the driving, so the driver need not also keep control. */
  hasManoeuvred: boolean;
}
