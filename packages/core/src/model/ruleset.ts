import type { Message, Messages, Term, Values } from './events';
import type { CheckKind, Game, RulesOf, Stats } from './game';
import { once } from './once';
import type { Scenario } from './scenario';
import type { Schema } from './schema';
import type { ChaseState, CrewMember, Pursuer, Setting, Vehicle } from './state';
import type { Actions, Actor, Table, TableLayer } from './table';
import type { Difficulty, GapWord, Kind, Road, Skill, WeaponKind } from './words';

/** The JSON Schemas of a ruleset's stats. Give every field a title and a default. */
export interface Schemas<G extends Game = Game> {
  readonly vehicle: Schema<G['vehicle']>;
  readonly crew?: Schema<G['crew']>;
  readonly weapon?: Schema<G['weapon']>;
  readonly scene?: Schema<G['scene']>;
  readonly options?: Schema<G['options']>;
}

/** How a ruleset measures the distance between a pursuer and its quarry. */
export interface GapScale<G extends Game = Game> {
  /** The lowest gap of a running pursuer. Below 0, the pursuer is ahead. */
  readonly min: number;
  /** The highest gap of a running pursuer. */
  readonly max: number;
  /** Allows gaps that are not whole numbers. */
  readonly fractional?: boolean;
  /** The gap that counts as fraction 1, if it is not `max`. `close`, `medium` and `far` are ¼, ½ and ¾ of the way. */
  horizon?(setting: Setting<G>): number;
  /** Gaps to use for the portable words instead. */
  readonly words?: Readonly<Record<GapWord, number>>;
  /** Gaps that people may write by the game's own names, such as `{ long: 3 }`. */
  readonly names?: Readonly<Record<string, number>>;
  /** What people may write after a gap's number, such as `m`. */
  readonly unit?: string;
  /** Puts a pursuer at a gap, for `table.gain`. By default it stays at `min` or more, and is dropped past `max`. */
  place?(pursuer: Pursuer<G>, gap: number, state: ChaseState<G>, rules: RulesOf<G>): void;
  /** The gap in the game's own words. */
  describe?(gap: number): Message;
}

/**
 * Reads and sets how sound something is, from 0 to 1. A fraction above 0 must leave it able to go on, so it also
 * clears whatever else would make it a wreck or a casualty.
 */
export interface ConditionScale<S> {
  read(stats: S): number;
  write(stats: S, fraction: number): void;
}

/** The one adapter that lets a chase move between this ruleset and any other. All of it has a default. */
export interface Portability<G extends Game = Game> {
  /** Stats by word. A word that is left out has the schema's defaults. */
  readonly kinds?: { readonly [_ in Kind]?: Partial<G['vehicle']> };
  readonly skills?: { readonly [_ in Skill]?: Partial<G['crew']> };
  readonly weapons?: { readonly [_ in WeaponKind]?: Partial<G['weapon']> };
  /** The scene that each road means. Give all three the same fields, as one is laid over another. */
  readonly roads?: { readonly [_ in Road]?: Partial<G['scene']> };
  /** The word for a weapon that is given only by its stats. By default, the one whose stats are nearest. */
  weaponKind?(weapon: G['weapon']): WeaponKind;
  /** By default, the schema's first `current` field that is no `resource`, as a share of its maximum. */
  readonly vehicleCondition?: ConditionScale<G['vehicle']>;
  /** By default, the schema's first `current` field that is no `resource`, as a share of its maximum. */
  readonly crewCondition?: ConditionScale<G['crew']>;
}

/** Something that lies along a track. */
export interface Mark {
  readonly position: number;
  readonly label: Message;
  /** Only the referee sees it. So it is with any mark that a secret edit has added. */
  readonly hidden?: boolean;
}

/** For a game in which vehicles stand on a row of places. Rules move them, and the engine derives the gaps. */
export interface Track<G extends Game = Game> {
  /** The vehicle's stat that holds its place, in the gap's unit. A higher one is further along. */
  readonly stat: string;
  /** What lies along the way, for a display to draw. */
  marks?(state: ChaseState<G>): readonly Mark[];
}

/** A plain check, ready to be rolled. */
export interface PlainCheck {
  chance(): number;
  /** Rolls it, logs it, and returns whether it passed. */
  roll(): boolean;
}

/** What things are worth to the built-in driver when it weighs a scene action, in steps from `close` to `medium`. */
export interface Worths {
  /** The ruleset's own pick that it would give up: a driver's, an attack that hits, and any other of a passenger's. */
  readonly driving: number;
  readonly hit: number;
  readonly help: number;
  /** Failing a hazard's roll. */
  readonly mishap: number;
  /** All of a vehicle's condition. */
  readonly soundness: number;
  /** A step that is gained by a scene action. */
  readonly step: number;
  /** About how often a boarder gets to try for the controls, which is more often where chases are long. */
  readonly triesAboard: number;
}

/** How a game takes part in escorts and scene actions. All of it has a default. */
export interface Scenes<G extends Game = Game> {
  /**
   * A plain check in the game's own dice, which `skill` makes easier. A boarder's `vehicle` is the other side's, so
   * count none of its stats for anyone but its driver. By default it is a d20 with a bonus for the skill.
   */
  check?(actor: Actor<G> & { readonly table: Table<G> }, difficulty: Difficulty): PlainCheck;
  /** At the end of each round, has an escort match its ward's pace. Returns false if it cannot. */
  keepUp?(escort: Vehicle<G>, ward: Vehicle<G>, context: Pick<ProcedureContext<G>, 'state' | 'table'>): boolean;
  readonly worths?: Partial<Worths>;
}

/** A vehicle in a ruleset's catalogue. Its stats lie over those of its kind. */
export interface Model<G extends Game = Game> {
  readonly name: string;
  readonly kind: Kind;
  readonly stats: Partial<G['vehicle']>;
  /** It is the ruleset author's invention, and not a vehicle of the game's. */
  readonly house?: boolean;
}

/** What a procedure works on. */
export interface ProcedureContext<G extends Game = Game> {
  readonly state: ChaseState<G>;
  readonly table: Table<G>;
  /** The vehicle named, if the procedure `uses` one; else the first. */
  readonly vehicle: Vehicle<G>;
  /** The person named, if any. They are aboard `vehicle`. */
  readonly crew: CrewMember<G> | undefined;
  /** The other vehicle named, if the procedure `uses` one. */
  readonly target: Vehicle<G>;
  /** The person aimed at, if any. They are aboard `target`. */
  readonly occupant: CrewMember<G> | undefined;
}

/** A rule outside the order of play: a repair, a journey, a single shot. */
export interface Procedure<G extends Game = Game, Input extends Stats = Stats> {
  readonly title: string;
  readonly description?: string;
  /** Which of these id fields the engine adds to the input and looks up. */
  readonly uses?: readonly ('vehicle' | 'crew' | 'target' | 'occupant')[];
  /** The person named, or else the driver, does this, and so must not be out. True of one called `check`, unless given. */
  readonly byCrew?: boolean;
  readonly input: Schema<Input>;
  /** Returns its findings. The message of each key is `field.KEY`. */
  run(input: Input, context: ProcedureContext<G>): Values;
}

/** A way in which a state is wrong. */
export interface Violation<G extends Game = Game> {
  readonly vehicle?: Vehicle<G>;
  /** The path from the vehicle, such as `stats.currentSpeed`; without a vehicle, from the state. */
  readonly field: string;
  /** What it is and what would be right: `is 300, but at most 210 is possible`. */
  readonly message: string;
}

/** The input of each of a ruleset's procedures, by name. */
export type ProcedureInputs = Record<string, Stats>;

/** What a host passes to a procedure: the ids that it `uses`, and its own input but for any defaults. */
export type ProcedureInput<Input> = Partial<Input> & { [_ in 'vehicle' | 'crew' | 'target' | 'occupant']?: string };

/** One game system's chase rules. */
export interface Ruleset<G extends Game = Game, P extends ProcedureInputs = ProcedureInputs> {
  /** Lower-case words joined by hyphens. Scenarios and saves name it. */
  readonly id: string;
  readonly version: string;
  /** The version of the plugin interface that it is written for. */
  readonly apiVersion: 1;
  readonly name: string;
  readonly description?: string;
  readonly credits?: string;
  readonly schemas: Schemas<G>;
  readonly gap: GapScale<G>;
  /** Plays one round by changing the state. It may be run again, so it keeps nothing outside the state. */
  playRound(state: ChaseState<G>, table: Table<G>): void;
  /** What people can do with a turn. `table.act` lists them, and plays the one that is taken. */
  readonly actions?: Actions<G>;
  /** The formulas and tables that a house rule can replace. Call them as `table.rules.NAME`, never directly. */
  readonly rules?: RulesOf<G>;
  /** The built-in driver, in any shape. Rules find it as `table.driver`, so that they need not import it. */
  readonly driver?: G['driver'];
  /** More terms for a check, each with the message `term.KEY`. */
  terms?(check: Actor<G> & { readonly on: CheckKind }): readonly Term[];
  /** What `withLayer` has laid over the table, the first nearest to the rules. */
  readonly layers?: readonly TableLayer[];
  /**
   * Plays the turn of someone who has missed theirs, because the referee moved them in the middle of a round. Without
   * this, they get a plain `table.act`.
   */
  lateTurn?(state: ChaseState<G>, table: Table<G>, vehicle: Vehicle<G>, person: CrewMember<G>): void;
  /** The ruleset that `extendRuleset` made this one from. */
  readonly base?: Ruleset;
  readonly track?: Track<G>;
  readonly portable?: Portability<G>;
  readonly scenes?: Scenes<G>;
  readonly models?: Readonly<Record<string, Model<G>>>;
  readonly examples?: readonly Scenario<G>[];
  readonly messages?: Messages;
  readonly procedures?: { readonly [Name in keyof P]: Procedure<G, P[Name]> };
  /** Adjusts a new vehicle's stats once, before its current values default to their maximums. Only `given` were written. */
  prepare?(stats: G['vehicle'], given: Readonly<Partial<G['vehicle']>>, rules: RulesOf<G>): void;
  /** Lays things out when a chase starts or is switched to these rules, and when vehicles arrive later. It rolls no dice. */
  setup?(state: ChaseState<G>, arrivals: readonly Vehicle<G>[], rules: RulesOf<G>): void;
  /**
   * Sets the statuses that a vehicle's stats imply, after a scenario or the referee has set those stats. Play must
   * never leave a vehicle running, or a person active, that this would take out.
   */
  settle?(vehicle: Vehicle<G>, rules: RulesOf<G>): void;
  /** A few words on a vehicle's situation for any display, such as its speed. */
  badges?(vehicle: Vehicle<G>, state: ChaseState<G>, rules: RulesOf<G>): readonly Message[];
  /** Lists of what a vehicle carries, by name, such as its weapons. Forms offer them for a field made by `schema.part`. */
  readonly parts?: Readonly<Record<string, { of(vehicle: Vehicle<G>): readonly string[] }['of']>>;
  /** Floors and ranges that the schemas cannot state. Input that breaks one is refused; play must never break one. */
  invariants?(state: ChaseState<G>, rules: RulesOf<G>): Iterable<Violation<G>>;
  /** Brings a state saved by an earlier version up to date in place, with its `script`. New defaults are already filled. */
  migrate?(state: ChaseState<G>, savedVersion: string): void;
}

/** A ruleset's named rules. Each ruleset has an object of its own, even an empty one, as caches are kept by it. */
export const rulesOf = once(({ rules = {} }: Ruleset): object => rules);
