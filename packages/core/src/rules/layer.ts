import type { Game } from '../model/game';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import type { TableLayer } from '../model/table';

/** The same rules, with every round, cue and procedure played at a table that has a layer over it. */
export function withLayer<G extends Game, P extends ProcedureInputs>(
  ruleset: Ruleset<G, P>,
  layer: TableLayer<NoInfer<G>>,
): Ruleset<G, P>;
export function withLayer(ruleset: Ruleset, layer: TableLayer): Ruleset {
  return { ...ruleset, layers: [...(ruleset.layers ?? []), layer] };
}
