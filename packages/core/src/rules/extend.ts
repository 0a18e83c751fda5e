import { refusal } from '../errors';
import { nearestName, refuseSlips } from '../hints';
import type { Messages } from '../model/events';
import type { Game, RulesOf } from '../model/game';
import { mapValues, own } from '../model/json';
import type { Procedure, ProcedureInputs, Ruleset, Schemas } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Action, Actions, Table } from '../model/table';
import type { GameOf } from './define';
import { changedRule, type Rule } from './named-rules';

/** For any of some named rules, a function to call in its place. That is given the `usual` rule, and then all it would be. */
export type RuleChanges<Rules> = {
  readonly [Name in keyof Rules]?: Rules[Name] extends (...given: infer Given) => infer Result
    ? (usual: Rules[Name], ...given: Given) => Result
    : never;
};

/** An action to add or to put in the place of the base's, a function that makes one from the base's, or `null` for none. */
export type ActionChange<G extends Game = Game> = Action<G> | ((usual: Action<G>) => Action<G>) | null;

/** House rules to lay over a ruleset. */
export interface Extension<G extends Game = Game>
  extends Pick<Ruleset<G>, 'id' | 'name' | 'description' | 'models' | 'messages' | 'terms' | 'migrate'> {
  /** `0.0.0` unless given. The base's own version is kept beside it. */
  readonly version?: string;
  readonly actions?: Readonly<Record<string, ActionChange<G>>>;
  readonly rules?: RuleChanges<RulesOf<G>>;
  beforeRound?(state: ChaseState<G>, table: Table<G>): void;
  afterRound?(state: ChaseState<G>, table: Table<G>): void;
}

// biome-ignore format: one list of words
const ACTION_FIELDS = ['name', 'help', 'house', 'by', 'turn', 'quiet', 'offered', 'targets', 'blocked', 'values', 'public', 'chance', 'suggest', 'play'];
// biome-ignore format: one list of words
const EXTENSION_FIELDS = ['id', 'name', 'description', 'version', 'schemas', 'actions', 'rules', 'models', 'messages', 'procedures', 'terms', 'beforeRound', 'afterRound', 'migrate'];

const TAKERS = ['driver', 'passenger', 'anyone'];

type Extended<G extends Game, S extends Partial<Schemas>> = G & GameOf<S>;

function refuse(extension: Extension, path: string, message: string): never {
  throw refusal('invalid-ruleset', `extension "${extension.id}"`, [{ path, message }]);
}

/** One of the base's rules or actions, which an extension means to change. */
function usualOf<T>(
  extension: Extension,
  field: 'rules' | 'actions',
  all: Readonly<Record<string, T>>,
  name: string,
): T {
  const hint = (): string => nearestName(name, Object.keys(all));
  return own(all, name) ?? refuse(extension, `${field}.${name}`, `is not one of its base’s ${field}; ${hint()}`);
}

/** Always a new object, because what a driver has worked out is kept by it. */
function changedRules(base: Ruleset, extension: Extension): object {
  const usualRules: Readonly<Record<string, Rule>> = { ...base.rules };
  const changed = mapValues({ ...extension.rules }, (change: unknown, name) => {
    const usual = usualOf(extension, 'rules', usualRules, name);
    if (typeof change !== 'function')
      refuse(extension, `rules.${name}`, 'must be a function, such as (usual, ...given) => 2 * usual(...given)');
    return changedRule(name, usual, (...given) => change(...given));
  });
  return { ...usualRules, ...changed };
}

function changedActions({ actions: usualActions = {} }: Ruleset, extension: Extension): Actions {
  const actions = new Map(Object.entries(usualActions));
  for (const [id, change] of Object.entries(extension.actions ?? {})) {
    if (change === null) {
      usualOf(extension, 'actions', usualActions, id);
      actions.delete(id);
      continue;
    }
    const action = typeof change === 'function' ? change(usualOf(extension, 'actions', usualActions, id)) : change;
    refuseSlips(action, ...ACTION_FIELDS);
    if (typeof action?.play !== 'function') refuse(extension, `actions.${id}`, 'needs a function called play');
    if (!TAKERS.includes(action.by ?? 'driver'))
      refuse(extension, `actions.${id}.by`, `is not a seat; ${nearestName(action.by, TAKERS)}`);
    // Unless it says otherwise, a replacement is for the same people, in the same turn.
    const { by, turn } = actions.get(id) ?? {};
    actions.set(id, { ...(by && { by }), ...(turn && { turn }), ...action, house: true });
  }
  return Object.fromEntries(actions);
}

/** The base's words for an action that has been replaced would say what it no longer does, for runners and riders too. */
function changedMessages(base: Ruleset, { actions = {}, messages }: Extension): Messages {
  const replaced = Object.keys(actions).filter((id) => actions[id] !== null && typeof actions[id] !== 'function');
  const outdated = replaced.flatMap((id) => [`option.${id}`, `help.${id}`]).concat(Object.keys(messages ?? {}));
  const kept = Object.entries(base.messages ?? {}).filter(
    ([key]) => !outdated.includes(key.replace(/^(foot|mount|legs)\./, '')),
  );
  return { ...Object.fromEntries(kept), ...messages };
}

function withFields(base: Schemas, added: Partial<Schemas>): Schemas {
  const merged = mapValues({ ...added }, ({ properties, required = [] }, part) => {
    const under = Object.entries(base).find(([name]) => name === part)?.[1];
    return {
      ...under,
      properties: { ...under?.properties, ...properties },
      required: [...(under?.required ?? []), ...required],
    };
  });
  return { ...base, ...merged };
}

/** A ruleset with house rules over it. It reads its base's scenarios and saves, and a switch between them keeps every stat. */
export function extendRuleset<
  G extends Game,
  P extends ProcedureInputs,
  S extends Partial<Schemas> = Record<never, never>,
  Added extends ProcedureInputs = Record<never, never>,
>(
  base: Ruleset<G, P>,
  extension: {
    /** Fields to add to the base's schemas. Each needs a default. */
    readonly schemas?: S;
    readonly procedures?: { readonly [Name in keyof Added]: Procedure<NoInfer<Extended<G, S>>, Added[Name]> };
  } & NoInfer<Extension<Extended<G, S>>>,
): Ruleset<Extended<G, S>, P & Added>;
export function extendRuleset(
  base: Ruleset,
  extension: Extension & Pick<Partial<Ruleset>, 'procedures'> & { schemas?: Partial<Schemas> },
): Ruleset {
  refuseSlips(extension, ...EXTENSION_FIELDS);
  const { id, name, description = `${base.name}, with house rules.`, version = '0.0.0', terms, migrate } = extension;
  const { migrate: _, ...inherited } = base;
  return {
    ...inherited,
    id,
    name,
    description,
    version,
    base,
    ...(migrate && { migrate }),
    ...(terms && { terms: (check) => [...(base.terms?.(check) ?? []), ...terms(check)] }),
    schemas: withFields(base.schemas, extension.schemas ?? {}),
    rules: changedRules(base, extension),
    actions: changedActions(base, extension),
    models: { ...base.models, ...mapValues(extension.models ?? {}, (model) => ({ house: true, ...model })) },
    ...((base.messages || extension.messages) && { messages: changedMessages(base, extension) }),
    examples: (base.examples ?? []).map((example) => ({ ...example, ruleset: id })),
    procedures: { ...base.procedures, ...extension.procedures },
    playRound(state, table) {
      extension.beforeRound?.(state, table);
      base.playRound(state, table);
      extension.afterRound?.(state, table);
    },
  };
}
