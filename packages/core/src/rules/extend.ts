import { refuseSlips } from '../hints';
import type { Messages, Term, Values } from '../model/events';
import type { Game } from '../model/game';
import { mapValues } from '../model/json';
import type { Model, Procedure, ProcedureInputs, Ruleset, Schemas } from '../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import type { Choice, Option, Table, TableLayer } from '../model/table';
import { driverOf } from './crew';
import type { GameOf } from './define';
import { withLayer } from './layer';
import { addHouseTerms, type CheckKind } from './tally';

/** Who is acting or rolling. */
export interface Actor<G extends Game = Game> {
  readonly vehicle: Vehicle<G>;
  readonly crew: CrewMember<G>;
  readonly state: ChaseState<G>;
}

/** Something more to do with a turn. Its message is `option.KEY`. */
export interface HouseAction<G extends Game = Game> {
  /** Whose turn it joins: the driver's, unless given. */
  readonly by?: 'driver' | 'passenger' | 'anyone';
  /** Whether it is listed at all. */
  offered?(actor: Actor<G>): boolean;
  /** Why it cannot be taken now: a key whose message is `blocked.KEY`. */
  blocked?(actor: Actor<G>): string | undefined;
  values?(actor: Actor<G>): Values;
  chance?(actor: Actor<G>): number;
  /** Whether the built-in driver takes it. Without this, it never does. */
  suggest?(actor: Actor<G>): boolean;
  play(actor: Actor<G>, table: Table<G>): void;
}

/** House rules to lay over a ruleset. */
export interface Extension<G extends Game = Game> extends Pick<Ruleset, 'id' | 'name' | 'description'> {
  /** `0.0.0` unless given. The base's own version is kept beside it. */
  readonly version?: string;
  readonly actions?: Readonly<Record<string, HouseAction<G>>>;
  readonly models?: Readonly<Record<string, Model<G>>>;
  readonly messages?: Messages;
  /** More terms for a check, each with the message `term.KEY`. */
  terms?(check: Actor<G> & { readonly on: CheckKind }): readonly Term[];
  beforeRound?(state: ChaseState<G>, table: Table<G>): void;
  afterRound?(state: ChaseState<G>, table: Table<G>): void;
  migrate?(state: ChaseState<G>, savedVersion: string): void;
}

const ACTION_FIELDS = ['by', 'offered', 'blocked', 'values', 'chance', 'suggest', 'play'];
// biome-ignore format: one list of words
const EXTENSION_FIELDS = ['id', 'name', 'description', 'version', 'schemas', 'actions', 'models', 'messages', 'procedures', 'terms', 'beforeRound', 'afterRound', 'migrate'];

type Extended<G extends Game, S extends Partial<Schemas>> = { [Part in keyof Game]: G[Part] & GameOf<S>[Part] };

const actionLayer =
  (actions: Readonly<Record<string, HouseAction>>): TableLayer =>
  (table, state) => ({
    turn<O extends Option>(choice: Choice<Game, O>): O | undefined {
      const { vehicle, options } = choice;
      const actor = (): Actor => ({ vehicle, crew: choice.crew ?? driverOf(vehicle), state });
      let own: readonly O[] = [];
      const house = new Map<Option, HouseAction>();
      const taken = table.turn<Option>({
        ...choice,
        options() {
          const seat = actor().crew === vehicle.crew[0] ? 'driver' : 'passenger';
          own = typeof options === 'function' ? options() : options;
          for (const [id, action] of Object.entries(actions)) {
            const { by = 'driver', offered, blocked, values, chance } = action;
            if ((by !== seat && by !== 'anyone') || (offered && !offered(actor()))) continue;
            house.set(
              {
                id,
                blocked: blocked?.(actor()),
                values: values && (() => values(actor())),
                chance: chance && (() => chance(actor())),
              },
              action,
            );
          }
          return [...own, ...house.keys()];
        },
        suggest(open) {
          const usual = own.filter((option) => open.includes(option));
          return (
            open.find((option) => house.get(option)?.suggest?.(actor())) ??
            (usual.length > 1 ? choice.suggest?.(usual) : usual[0])
          );
        },
      });
      if (taken) house.get(taken)?.play(actor(), table);
      return own.find((option) => option === taken);
    },
  });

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
  for (const action of Object.values(extension.actions ?? {})) refuseSlips(action, ...ACTION_FIELDS);
  const {
    id,
    name,
    description = `${base.name}, with house rules.`,
    version = '0.0.0',
    actions,
    terms,
    migrate,
  } = extension;
  const { migrate: _, ...inherited } = actions ? withLayer(base, actionLayer(actions)) : base;
  const prepare = (state: ChaseState): void => {
    if (terms)
      for (const vehicle of state.vehicles)
        addHouseTerms(vehicle, id, (crew = driverOf(vehicle), on) => terms({ vehicle, crew, state, on }));
  };
  return {
    ...inherited,
    id,
    name,
    description,
    version,
    base,
    ...(migrate && { migrate }),
    schemas: withFields(base.schemas, extension.schemas ?? {}),
    models: { ...base.models, ...mapValues(extension.models ?? {}, (model) => ({ house: true, ...model })) },
    messages: { ...base.messages, ...extension.messages },
    examples: (base.examples ?? []).map((example) => ({ ...example, ruleset: id })),
    procedures: mapValues({ ...base.procedures, ...extension.procedures }, (procedure) => ({
      ...procedure,
      run(input, context) {
        prepare(context.state);
        return procedure.run(input, context);
      },
    })),
    playRound(state, table) {
      prepare(state);
      extension.beforeRound?.(state, table);
      inherited.playRound(state, table);
      extension.afterRound?.(state, table);
    },
  };
}
