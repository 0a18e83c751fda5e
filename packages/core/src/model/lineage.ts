import type { Ruleset } from './ruleset';

/** Which rules something was saved under, with those that they extend. */
export interface RulesetStamp {
  readonly id: string;
  readonly version: string;
  readonly base?: RulesetStamp;
}

/** A ruleset or a stamp, after all that it extends. */
export const lineageOf = <T extends { readonly base?: T }>(rules: T): T[] => [
  ...(rules.base ? lineageOf(rules.base) : []),
  rules,
];

export const stampOf = ({ id, version, base }: Ruleset): RulesetStamp => ({
  id,
  version,
  ...(base && { base: stampOf(base) }),
});

/** Whether a ruleset opens the scenarios and saves that name an id: its own, or that of one that it extends. */
export const readsFilesOf = (ruleset: Ruleset, id: string): boolean =>
  lineageOf(ruleset).some((level) => level.id === id);

/** Whether two rulesets are one game, under the same house rules or others. */
export const areRelated = (one: RulesetStamp, other: RulesetStamp): boolean =>
  lineageOf(one)[0]?.id === lineageOf(other)[0]?.id;

/** Each ruleset of a lineage that has changed its version since a stamp, the base first, with the stamp's version. */
export const changedSince = (ruleset: Ruleset, stamp: RulesetStamp): [level: Ruleset, saved: string][] =>
  lineageOf(ruleset).flatMap((level): [Ruleset, string][] => {
    const saved = lineageOf(stamp).find(({ id }) => id === level.id)?.version;
    return saved === undefined || saved === level.version ? [] : [[level, saved]];
  });
