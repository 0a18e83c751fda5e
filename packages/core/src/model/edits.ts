import type { Game, Goal, Modifier, Stats } from './game';
import type { CrewSpec, VehicleSpec } from './specs';
import type { Difficulty, GapWord, Road, Side, Status, WeaponKind } from './words';

/** Stats to lay over others. A set of fields is laid over the one there, and `null` unsets an optional stat. */
export type StatChanges<S> = {
  readonly [K in keyof S]?:
    | (S[K] extends readonly unknown[] ? S[K] : Partial<S[K]> | S[K])
    | (undefined extends S[K] ? null : never);
};

/** Changes whichever of a vehicle's fields are given. */
export interface VehicleEdit<G extends Game = Game> {
  type: 'vehicle';
  vehicle: string;
  name?: string;
  status?: Status;
  /** In the middle of a round, an edit that gives a side waits for the round's end. */
  side?: Side;
  gap?: GapWord | number;
  follows?: string;
  /** The id of the quarry that it is to escort, or `null` for it to flee on its own. It waits for the round's end too. */
  escorts?: string | null;
  /** The id of the person who takes the wheel. */
  driver?: string;
  /** Soundness from 0 to 1, under any ruleset. */
  condition?: number;
  stats?: StatChanges<G['vehicle']>;
}

/** Changes whichever of a person's fields are given. */
export interface CrewEdit<G extends Game = Game>
  extends Pick<CrewSpec<G>, 'name' | 'status' | 'player' | 'spare' | 'condition'> {
  type: 'crew';
  crew: string;
  stats?: StatChanges<G['crew']>;
  weapon?: WeaponKind | (StatChanges<G['weapon']> & { kind?: WeaponKind }) | null;
}

/** Adds or removes a vehicle or a person. In the middle of a round, it waits for the round's end. */
export type RosterEdit<G extends Game = Game> =
  | { type: 'add-vehicle'; vehicle: VehicleSpec<G> }
  | { type: 'remove-vehicle'; vehicle: string }
  | { type: 'add-crew'; vehicle: string; crew: CrewSpec<G> }
  | { type: 'remove-crew'; crew: string };

/** A step of the referee's that is `secret` is told only in the referee's log. */
export interface Secrecy {
  secret?: boolean;
}

/** One way in which the referee overrules. Vehicles and people are named by id. */
export type Edit<G extends Game = Game> = Secrecy &
  (
    | VehicleEdit<G>
    | CrewEdit<G>
    | RosterEdit<G>
    | { type: 'move-crew'; crew: string; vehicle: string }
    | { type: 'scene'; scene: StatChanges<G['scene']> }
    | { type: 'options'; options: StatChanges<G['options']> }
    | { type: 'road'; road: Road }
    | { type: 'goal'; goal: GoalSpec | null }
    | { type: 'round-limit'; rounds: number }
    | ({ type: 'modifier'; vehicle: string; until?: Modifier['until'] } & Omit<Modifier, 'until'>)
    | { type: 'remove-modifier'; vehicle: string; label: string }
    | { type: 'say'; text: string }
    | { type: 'call'; reason?: string; outcome?: Goal['outcome'] }
  );

/** A goal as it is written. Its outcome is `escaped` unless given. */
export type GoalSpec = Pick<Goal, 'round'> & Partial<Goal>;

/**
 * Something in the way, which calls for the game's own control roll. `vehicle` is an id, `quarries` or `pursuers`. Unless it
 * is an id, it concerns only those in the quarry's element.
 */
export type Hazard = { name: string; difficulty?: Difficulty; vehicle?: string };

/** The referee's steps, written beforehand. They play in the order of these fields. */
export interface Steps<G extends Game = Game> extends Secrecy {
  say?: string;
  road?: Road;
  edits?: readonly Edit<G>[];
  hazard?: Hazard;
  apply?: readonly { procedure: string; input?: Stats }[];
}

/** Something that may come to hold: one of a vehicle's `status`, `gap` and `condition`, or that a person is `out`. */
export interface Trigger {
  vehicle?: string;
  crew?: string;
  /** Of a vehicle, `out` is any but `running`. */
  status?: Status | 'out';
  /** The pursuer is so near, or nearer. */
  gap?: 'alongside' | GapWord | number;
  /** The vehicle's condition is this, or worse. */
  condition?: number;
}

/** Steps that play once: as a `round` begins, or at the end of the first round `when` something holds. */
export interface Cue<G extends Game = Game> extends Steps<G> {
  round?: number;
  when?: Trigger;
  /** So many rounds after `when` has held. */
  after?: number;
}

/** What comes of a scene action. */
export interface Effects<G extends Game = Game> extends Steps<G> {
  /** Steps in the actor's favour, or below 0 against them. A step is the way from `close` to `medium`. */
  gain?: number;
}

/** One more thing to do with a turn: a cue that a player sets off. With a stock action's id, it adjusts that action. */
export interface SceneAction<G extends Game = Game> {
  id: string;
  name?: string;
  help?: string;
  /** Whose people are offered it: one vehicle's, or one side's. */
  vehicle?: string;
  side?: Side;
  /** Passengers who are players, unless given. */
  by?: 'driver' | 'passenger' | 'anyone';
  /** Of a plain check in the game's own dice. Without one, it always succeeds. */
  difficulty?: Difficulty;
  /** How often it can be tried. */
  uses?: number;
  success?: Effects<G>;
  failure?: Effects<G>;
}

/** One of a ruleset's procedures, with its input. */
export interface ProcedureCall {
  readonly procedure: string;
  readonly input: Stats;
}

/** An edit or a procedure, as a round's record holds it. */
export type RefereeStep =
  | { readonly type: 'edit'; readonly edit: Edit }
  | ({ readonly type: 'apply'; readonly secret?: boolean } & ProcedureCall);
