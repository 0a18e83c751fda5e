import type { Game, Modifier } from './game';
import type { GapWord, Kind, Side, Skill, Status, WeaponKind } from './words';

/** A person, as a scenario gives one. Stats come from `skill`, then `stats`. */
export interface CrewSpec<G extends Game = Game> {
  id?: string;
  name?: string;
  skill?: Skill;
  player?: boolean;
  /** Built-in drivers never aim at them. */
  spare?: boolean;
  status?: 'active' | 'out';
  /** Health from 0 to 1, for a start that is hurt under any ruleset. */
  condition?: number;
  stats?: Partial<G['crew']>;
  weapon?: WeaponKind | (Partial<G['weapon']> & { kind?: WeaponKind }) | null;
  /** Belongs to the other side. */
  boarder?: boolean;
  meta?: unknown;
}

/** A vehicle, as a scenario gives one. Stats come from `kind`, then `model`, then `stats`. */
export interface VehicleSpec<G extends Game = Game> {
  id: string;
  side: Side;
  name?: string;
  kind?: Kind;
  /** An id from the ruleset's catalogue. */
  model?: string;
  status?: Status;
  /** Soundness from 0 to 1, for a start that is damaged under any ruleset. */
  condition?: number;
  stats?: Partial<G['vehicle']>;
  /** The stats are final: the ruleset has already adjusted them, for traits and the like. */
  prepared?: boolean;
  modifiers?: readonly Modifier[];
  /** The driver first. Without it, the vehicle has one competent driver. */
  crew?: readonly CrewSpec<G>[];
  /** A pursuer's quarry. Those not told are dealt to the quarries in turn. */
  follows?: string;
  /** Of a quarry: the id of another, which it travels with and guards. */
  escorts?: string;
  /** A pursuer's distance, `medium` unless given. */
  gap?: GapWord | number;
  meta?: unknown;
}
