import type { JsonSchema, Stats } from '@chasekit/core';

export const fieldsOf = (value: unknown): Stats => (typeof value === 'object' && value !== null ? { ...value } : {});

/** Drops what nobody filled in: an empty `weapon` would otherwise arm someone. A host's `meta` is its own. */
export function withoutBlanks(fields: object): Stats {
  const tidy = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(tidy);
    return typeof value === 'object' && value !== null ? withoutBlanks(value) : value;
  };
  const isBlank = (value: unknown): boolean =>
    value === undefined || value === '' || (!Array.isArray(value) && JSON.stringify(value) === '{}');
  const tidied = Object.entries(fields).map(([name, value]) => [name, name === 'meta' ? value : tidy(value)] as const);
  return Object.fromEntries(tidied.filter(([name, value]) => name === 'meta' || !isBlank(value)));
}

/** Some values with one more. A notation, such as `2D6+2`, takes the place of the stats that it stands for. */
export function withTyped(values: Stats, name: string, { notation, pattern = '' }: JsonSchema, typed: unknown): Stats {
  const isReplaced = (stat: string): boolean =>
    notation !== undefined && (stat in notation || pattern.includes(`(?<${stat}>`));
  return { ...Object.fromEntries(Object.entries(values).filter(([stat]) => !isReplaced(stat))), [name]: typed };
}

/** Each current value with its maximum. They `areOne` if a rulebook would call both by one name, as Hull and Starting Hull. */
const pairsIn = ({ properties = {} }: JsonSchema): { current: string; maximum: string; areOne: boolean }[] =>
  Object.entries(properties).flatMap(([current, { currentOf: maximum, title = current }]) =>
    maximum ? { current, maximum, areOne: properties[maximum]?.title?.endsWith(title) ?? false } : [],
  );

/** A full value rises with its maximum, and takes the maximum along if it is set above that. */
export function withLinkedValues(schema: JsonSchema, present: Stats, changes: Stats): Stats {
  const linked = { ...changes };
  for (const { current, maximum, areOne } of pairsIn(schema)) {
    const full = Number(present[maximum]);
    if (Number(changes[maximum]) > full && present[current] === full) linked[current] ??= changes[maximum];
    if (areOne && Number(changes[current]) > full) linked[maximum] ??= changes[current];
  }
  return linked;
}

/** For a newcomer, Hull and Starting Hull are one field, unless it is `given` as damaged. */
export function asInTheBook(schema: JsonSchema, given: Stats): JsonSchema {
  const properties = { ...schema.properties };
  for (const { current, maximum, areOne } of pairsIn(schema)) {
    if (!areOne || current in given) continue;
    properties[maximum] = { ...properties[maximum], title: properties[current]?.title ?? current };
    delete properties[current];
  }
  return { ...schema, properties };
}
