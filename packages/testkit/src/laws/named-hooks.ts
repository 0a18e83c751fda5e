import { type Choice, type Game, isChaseError, type Option, type Ruleset, withLayer } from '@chasekit/core';

/** Hooks call each other, and only the innermost is to be named. */
const named = new WeakSet<Error>();

/** The engine's own errors say enough, and its signal to pause is no error. */
function guarded<Result>(hook: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!(cause instanceof Error) || isChaseError(cause) || named.has(cause)) throw cause;
    const error = new Error(`${hook} threw: ${cause.message}`, { cause });
    named.add(error);
    throw error;
  }
}

const isGenerator = (value: unknown): value is Iterable<unknown> =>
  Object.prototype.toString.call(value) === '[object Generator]';

/** These hold data or other rulesets' code, and no hooks of this one's. */
const WITHOUT_HOOKS = ['schemas', 'examples', 'models', 'layers'];

/** A copy in which each function names itself by its path if it throws. What is shared stays shared. */
function withNames<T>(value: T, path: string, copies: Map<unknown, unknown>): T;
function withNames(value: unknown, path: string, copies: Map<unknown, unknown>): unknown {
  if (typeof value === 'function') {
    return function (this: unknown, ...given: unknown[]): unknown {
      return guarded(path, () => {
        const result = Reflect.apply(value, this, given);
        return isGenerator(result) ? [...result] : result;
      });
    };
  }
  if (typeof value !== 'object' || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  if (copies.has(value)) return copies.get(value);
  const copy: Record<string, unknown> = {};
  copies.set(value, copy);
  for (const [name, part] of Object.entries(value))
    copy[name] =
      !path && WITHOUT_HOOKS.includes(name) ? part : withNames(part, path ? `${path}.${name}` : name, copies);
  return copy;
}

function withNamedChoice<O extends Option>(choice: Choice<Game, O>): Choice<Game, O> {
  const { key, options, values, suggest } = choice;
  const guardChance = (option: O): O => {
    const { chance, id } = Object.hasOwn(option, 'chance') ? option : { id: option.id, chance: undefined };
    if (chance) Reflect.set(option, 'chance', () => guarded(`the chance of the option "${id}"`, chance));
    return option;
  };
  const list = (): readonly O[] => (typeof options === 'function' ? options() : options).map(guardChance);
  return {
    ...choice,
    options: () => guarded(`the options of the choice "${key}"`, list),
    values: values && (() => guarded(`the values of the choice "${key}"`, values)),
    suggest: suggest && ((open) => guarded(`the suggest of the choice "${key}"`, () => suggest(open))),
  };
}

/** The same rules, but an error that one of their hooks throws says which. They are slower, so use them once a law has failed. */
export const withNamedHooks = (ruleset: Ruleset): Ruleset =>
  withLayer(withNames(ruleset, '', new Map()), ({ turn, choose }) => ({
    turn: (choice) => turn(withNamedChoice(choice)),
    choose: (choice) => choose(withNamedChoice(choice)),
  }));
