import type { Game, Stats } from '../model/game';
import type { Procedure, ProcedureInputs, Ruleset, Schemas } from '../model/ruleset';
import type { Schema } from '../model/schema';

/** The stats that one of a ruleset's schemas describes: none, if it lacks that schema. */
type StatsOf<S, Part extends keyof Game> = S extends { readonly [_ in Part]: Schema<infer T extends Stats> }
  ? T
  : Record<never, never>;

/** A ruleset's types, from its schemas: `type Car = Vehicle<GameOf<typeof schemas>>`. */
export type GameOf<S extends Partial<Schemas>> = { [Part in keyof Game]: StatsOf<S, Part> };

/** Types a ruleset from its schemas. It registers nothing: export what it returns. */
export function defineRuleset<S extends Schemas, P extends ProcedureInputs = ProcedureInputs>(
  ruleset: {
    readonly schemas: S;
    readonly procedures?: { readonly [Name in keyof P]: Procedure<NoInfer<GameOf<S>>, P[Name]> };
  } & NoInfer<Omit<Ruleset<GameOf<S>>, 'schemas' | 'procedures'>>,
): Ruleset<GameOf<S>, P>;
export function defineRuleset(ruleset: Ruleset): Ruleset {
  return ruleset;
}

/** Gives a function that types a game's procedures, each from its own input schema. */
export const proceduresFor =
  <G extends Game>() =>
  <Input extends Stats>(procedure: Procedure<G, Input>): Procedure<G, Input> =>
    procedure;
