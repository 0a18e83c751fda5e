import type { Cue, GoalSpec, SceneAction } from './edits';
import type { Game } from './game';
import type { VehicleSpec } from './specs';
import type { Road, StockAction } from './words';

/** How a chase starts. */
export interface Scenario<G extends Game = Game> {
  /** The id of the ruleset that the stats are written for. */
  ruleset?: string;
  name?: string;
  seed?: number | string;
  /** The round after which the chase is a stalemate: 100 unless given. */
  roundLimit?: number;
  /** The ruleset turns it into a scene, over which `scene` lies. */
  road?: Road;
  goal?: GoalSpec;
  script?: readonly Cue<G>[];
  /** More things to do with a turn. A stock action needs only its id. */
  actions?: readonly (StockAction | SceneAction<G>)[];
  scene?: Partial<G['scene']>;
  options?: Partial<G['options']>;
  /** Who rolls real dice, and whom the built-in driver plays, unless the host says otherwise. */
  manual?: readonly string[];
  auto?: readonly string[];
  /** Models of the scenario's own, by id, for its vehicles and its cues to name. */
  models?: Readonly<Record<string, Pick<VehicleSpec<G>, 'name' | 'kind' | 'model' | 'stats'>>>;
  vehicles: readonly VehicleSpec<G>[];
}
