import type { ActionOption, Move as CoreMove, Table as CoreTable, Option, WithRules } from '@chasekit/core';
import type { Rules } from './rules/named';
import type { CrashSpeed, Turn } from './rules/tables';
import type { Percentile, PursuerCar, QuarryCar, State } from './schema';

/** A quarry's answer to a roadblock: to crash through at some speed, or else to stop. */
export interface RoadblockAnswer extends Option<Percentile> {
  readonly speed?: CrashSpeed;
}

/** What the rules ask of the built-in driver. An `effect` is that of the roll that it has to answer. */
export interface Driver {
  pickAction(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined;
  shouldGoAhead(play: Play, pursuer: PursuerCar, quarry: QuarryCar, distance: number): boolean;
  shouldFollow(play: Play, pursuer: PursuerCar, quarry: QuarryCar, turn: Turn, effect: number): boolean;
  answerRoadblock(
    play: Play,
    quarry: QuarryCar,
    blocker: PursuerCar,
    effect: number,
    open: readonly RoadblockAnswer[],
  ): RoadblockAnswer | undefined;
}

export type Game = WithRules<Percentile, Rules, Driver>;
export type Table = CoreTable<Game>;
export type Move = CoreMove<Game>;

/** What every rule is played on. A move is one, and so is a procedure's context. */
export interface Play {
  readonly state: State;
  readonly table: Table;
}
