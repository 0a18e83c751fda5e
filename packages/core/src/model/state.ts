import type { Cue, SceneAction } from './edits';
import type { Game, Goal, Modifier } from './game';
import type { Kind, Outcome, Road, Skill, Status, WeaponKind } from './words';

/** A weapon's stats, with the portable word that is nearest to them. */
export type Weapon<G extends Game = Game> = G['weapon'] & { kind: WeaponKind };

/** A person aboard a vehicle. */
export interface CrewMember<G extends Game = Game> {
  /** Stable, and unlike that of any other person or vehicle that has been in the chase. */
  readonly id: string;
  /** Unlike that of anyone else aboard. */
  readonly name: string;
  readonly skill: Skill;
  /** Whether this is a player character. */
  readonly player: boolean;
  /** Built-in drivers never aim at them. */
  readonly spare?: boolean;
  /** Someone who is `out` takes no more turns and cannot drive. */
  status: 'active' | 'out';
  stats: G['crew'];
  weapon: Weapon<G> | null;
  /** Aboard a vehicle of the other side. They neither drive it nor fight for it. */
  readonly boarder?: boolean;
  /** The host's own JSON, carried untouched. */
  readonly meta?: unknown;
}

/** What quarries and pursuers have in common. */
interface VehicleBase<G extends Game = Game> {
  readonly id: string;
  /** Unlike that of any other vehicle. */
  readonly name: string;
  readonly kind: Kind;
  status: Status;
  /** The driver comes first. A running vehicle always has an active one. */
  crew: readonly CrewMember<G>[];
  stats: G['vehicle'];
  modifiers: readonly Modifier[];
  /** The host's own JSON, carried untouched. */
  readonly meta?: unknown;
}

/** A vehicle that flees. */
export interface Quarry<G extends Game = Game> extends VehicleBase<G> {
  readonly side: 'quarry';
  /**
   * The id of its ward, if it is an escort. An escort shares its ward's position and opponents, but nobody follows it,
   * and it makes no ground of its own.
   */
  readonly escorts?: string;
  readonly follows?: never;
  readonly gap?: never;
}

/** A vehicle that chases one quarry. */
export interface Pursuer<G extends Game = Game> extends VehicleBase<G> {
  readonly side: 'pursuer';
  readonly escorts?: never;
  /** The id of its quarry. Only the referee changes it. */
  readonly follows: string;
  /** How far it is behind its quarry, in the ruleset's own unit. */
  gap: number;
}

/** A vehicle on either side of a chase. */
export type Vehicle<G extends Game = Game> = Quarry<G> | Pursuer<G>;

/** Where a chase takes place, and which variants of the rules are in force. */
export interface Setting<G extends Game = Game> {
  readonly scene: G['scene'];
  readonly options: Readonly<G['options']>;
}

/** A vehicle or a person that the referee has removed. */
export interface Departure extends Pick<CrewMember, 'id' | 'name' | 'meta'> {
  /** Of a person, the id of the vehicle that they were aboard. */
  readonly vehicle?: string;
}

/** All that the rules know of a chase, as plain JSON. It holds neither the log nor the dice. */
export interface ChaseState<G extends Game = Game> extends Setting<G> {
  readonly name: string;
  /** The open round, counted from 1. After the end, the last one played. */
  readonly round: number;
  /** The round after which the chase is a stalemate. */
  readonly roundLimit: number;
  /** Rules change vehicles, but never add, remove or reorder them. */
  readonly vehicles: readonly Vehicle<G>[];
  /** `null` while the chase runs. The engine derives it from the statuses. */
  readonly outcome: Outcome | null;
  /** The portable word that the scene was last set from. Rules read the scene. */
  readonly road?: Road;
  readonly goal?: Goal;
  /** Every cue, those of past rounds too. */
  readonly script?: readonly Cue[];
  /** The places in `script` of the cues that have played. */
  readonly played?: readonly number[];
  /** The cues whose `when` has held, and the rounds at whose end they are to play. */
  readonly due?: readonly { readonly cue: number; readonly round: number }[];
  readonly actions?: readonly SceneAction[];
  /** Each try at a scene action whose uses are limited. */
  readonly tries?: readonly { readonly action: string; readonly vehicle: string; readonly round: number }[];
  /** Why the referee or a cue called the chase, if they said. */
  readonly reason?: string;
  /** Their ids are not given out again. */
  readonly departed?: readonly Departure[];
  /** The positions of the marks that secret edits have put on the track. */
  readonly secretMarks?: readonly number[];
}
