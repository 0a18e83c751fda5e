import type { Game, NamedRules, Part, Stats } from '../model/game';
import type { Procedure, ProcedureInputs, Ruleset, Schemas } from '../model/ruleset';
import type { Schema } from '../model/schema';

/** The stats that one of a ruleset's schemas describes: none, if it lacks that schema. */
type StatsOf<S, Name extends Part> = S extends { readonly [_ in Name]: Schema<infer T extends Stats> }
  ? T
  : Record<never, never>;

/** A ruleset's types, from its schemas: `type Car = Vehicle<GameOf<typeof schemas>>`. */
export type GameOf<S extends Partial<Schemas>> = { [Name in Part]: StatsOf<S, Name> };

/** A game's types, with those of its named rules and its built-in driver: `Table<WithRules<MyGame, typeof rules>>`. */
export type WithRules<G extends Game, Rules extends object, Driver = unknown> = G & { rules?: Rules; driver?: Driver };

/** Types a ruleset from its schemas and its named rules. It registers nothing: export what it returns. */
export function defineRuleset<
  S extends Schemas,
  P extends ProcedureInputs = ProcedureInputs,
  R extends NamedRules = Record<never, never>,
  D = unknown,
>(
  ruleset: {
    readonly schemas: S;
    readonly rules?: R;
    readonly driver?: D;
    readonly procedures?: { readonly [Name in keyof P]: Procedure<NoInfer<WithRules<GameOf<S>, R, D>>, P[Name]> };
  } & NoInfer<Omit<Ruleset<WithRules<GameOf<S>, R, D>>, 'schemas' | 'rules' | 'driver' | 'procedures'>>,
): Ruleset<WithRules<GameOf<S>, R, D>, P>;
export function defineRuleset(ruleset: Ruleset): Ruleset {
  return ruleset;
}

/** Gives a function that types a game's procedures, each from its own input schema. */
export const proceduresFor =
  <G extends Game>() =>
  <Input extends Stats>(procedure: Procedure<G, Input>): Procedure<G, Input> =>
    procedure;
