import type { Message } from '../model/events';
import type { Game } from '../model/game';
import { asJson } from '../model/json';
import type { Choice, Option } from '../model/requests';
import { isOnLegs } from '../rules/ranking';
import type { Decision } from './questions';

export const IMPROVISE: Option = { id: 'improvise' };
export const WAIT: Option = { id: 'wait' };

export const isOpen = ({ blocked }: Option): boolean => blocked === undefined;

export function openAmong<O extends Option>(options: readonly O[]): readonly O[] {
  for (const { blocked } of options) if (blocked !== undefined) return options.filter(isOpen);
  return options;
}

export const optionsOf = <O extends Option>({ options }: Choice<Game, O>): readonly O[] =>
  typeof options === 'function' ? options() : options;

export const isSameOption = (one: Option, other: Option): boolean =>
  one.id === other.id && one.target === other.target && one.person === other.person && one.detail === other.detail;

/** Up to this many options, comparing each pair is much faster than spelling out their ids. */
const FEW_OPTIONS = 40;

function repeatedAmong(options: readonly Option[]): Option | undefined {
  if (options.length <= FEW_OPTIONS) {
    for (let later = 1; later < options.length; later++) {
      for (let earlier = 0; earlier < later; earlier++) {
        const one = options[earlier];
        const other = options[later];
        if (one && other && isSameOption(one, other)) return one;
      }
    }
    return undefined;
  }
  const lastWithId = new Map(options.map((option) => [optionId(option), option]));
  return options.find((option) => lastWithId.get(optionId(option)) !== option);
}

/** A host names an option by its id, so it could only ever take the first of two, while a driver might take the other. */
export function assertDistinct({ choice, options, isTurn }: Decision): void {
  const repeated = repeatedAmong(options) ?? (isTurn ? options.find(({ id }) => id === IMPROVISE.id) : undefined);
  if (repeated) throw new Error(`the choice "${choice.key}" lists the option "${optionId(repeated)}" twice`);
}

/** All that a person is shown: the rule's own options, and then those that the engine adds to a turn. */
export const offeredIn = ({ options, open, isTurn }: Decision): readonly Option[] =>
  isTurn ? [...options, ...(open[0] === WAIT ? [WAIT] : []), IMPROVISE] : options;

/** Fails unless what a `suggest` has returned is one of the options that it was given. */
export function assertAmong(open: readonly Option[], pick: Option): void {
  if (open.includes(pick)) return;
  const picked = typeof pick === 'string' ? `the id "${pick}"` : `"${pick.id}"`;
  throw new Error(`its driver picked ${picked}, but must return one of the open options`);
}

/** The built-in driver's pick. */
export function builtInPick({ choice, open, isUnattended }: Decision): Option {
  const first = open[0];
  if (!first) throw new Error(`the choice "${choice.key}" has no open option`);
  if (open.length === 1 || !choice.suggest || isUnattended) return first;
  const pick = choice.suggest(open) ?? first;
  assertAmong(open, pick);
  return pick;
}

export const optionId = ({ id, target, person, detail }: Option): string =>
  `${id}${target ? `:${target.id}` : ''}${person ? `:${person.id}` : ''}${detail === undefined ? '' : `:${detail}`}`;

/** The option that an id from outside means, however its accents are composed. */
export const optionWithId = (options: readonly Option[], id: unknown): Option | undefined =>
  typeof id === 'string' ? options.find((option) => optionId(option).normalize() === id.normalize()) : undefined;

export function optionMessage({ id, name, target, person, detail, values }: Option): Message {
  if (name !== undefined) return { key: 'named-option', values: { name } };
  const key = `option.${id}`;
  if (!target && !person && detail === undefined && !values) return { key };
  return {
    key,
    values: asJson({
      ...(target && { target: target.name }),
      ...(person && { person: person.name }),
      ...(person && target && isOnLegs(target) && { kind: target.kind }),
      ...(detail !== undefined && { detail }),
      ...values?.(),
    }),
  };
}
