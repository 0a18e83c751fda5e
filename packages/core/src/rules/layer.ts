import type { Game } from '../model/game';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Table, TableLayer } from '../model/table';

/** The same rules, with every round played at a table that has a layer over it. */
export function withLayer<G extends Game, P extends ProcedureInputs>(
  ruleset: Ruleset<G, P>,
  layer: TableLayer<NoInfer<G>>,
): Ruleset<G, P> {
  const { lateTurn } = ruleset;
  const layered = (table: Table<G>, state: ChaseState<G>): Table<G> => ({ ...table, ...layer(table, state) });
  return {
    ...ruleset,
    playRound: (state, table) => ruleset.playRound(state, layered(table, state)),
    ...(lateTurn && { lateTurn: (state, table, ...who) => lateTurn(state, layered(table, state), ...who) }),
  };
}
