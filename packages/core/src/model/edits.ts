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
  /** The id of the person who takes the wheel. */
  driver?: string;
  /** Soundness from 0 to 1, under any ruleset. */
  condition?: number;
  stats?: StatChanges<G['vehicle']>;
}

/** Changes whichever of a person's fields are given. */
export interface CrewEdit<G extends Game = Game> extends Pick<CrewSpec<G>, 'name' | 'status' | 'player' | 'condition'> {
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

/** Something in the way, which calls for the game's own control roll from one vehicle or from all that are running. */
export type Hazard = { name: string; difficulty?: Difficulty; vehicle?: string };

/** The referee's steps, written beforehand. They play once, in the order of these fields, as their round begins. */
export interface Cue<G extends Game = Game> extends Secrecy {
  round: number;
  say?: string;
  road?: Road;
  edits?: readonly Edit<G>[];
  hazard?: Hazard;
  apply?: readonly { procedure: string; input?: Stats }[];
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
