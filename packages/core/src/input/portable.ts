import type { Stats } from '../model/game';
import { once } from '../model/once';
import type { ConditionScale, Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { Setting } from '../model/state';
import type { GapWord } from '../model/words';
import { best, clamp } from '../rules/ranking';
import { sum } from '../rules/rolling';
import { schemasOf } from './ruleset-schemas';

/** Each field that is the current value of another, with that other. */
export const currentFields = once(({ properties = {} }: JsonSchema): [current: string, maximum: string][] =>
  Object.entries(properties).flatMap(([name, { currentOf }]) => (currentOf ? [[name, currentOf]] : [])),
);

export function conditionScale(ruleset: Ruleset, part: 'vehicle' | 'crew'): ConditionScale<Stats> | undefined {
  const declared = ruleset.portable?.[`${part}Condition`];
  const schema = schemasOf(ruleset)[part];
  const pair = currentFields(schema).find(([current]) => !schema.properties?.[current]?.resource);
  if (declared || !pair) return declared;
  const [current, maximum] = pair;
  return {
    read: (stats) => (stats[maximum] === 0 ? 1 : Number(stats[current]) / Number(stats[maximum])),
    write(stats, fraction) {
      const full = Number(stats[maximum]);
      stats[current] = clamp(Math.round(full * fraction), Math.ceil(fraction), full);
    },
  };
}

export const conditionOf = (ruleset: Ruleset, part: 'vehicle' | 'crew', stats: Stats): number =>
  clamp(conditionScale(ruleset, part)?.read(stats) ?? 1, 0, 1);

export function gapSpan({ gap }: Ruleset, setting: Setting): { level: number; span: number } {
  const level = Math.max(gap.min, 0);
  return { level, span: (gap.horizon?.(setting) ?? gap.max) - level };
}

/** 0 is level or ahead, and 1 is on the edge of losing the trail. */
export function gapToFraction(ruleset: Ruleset, setting: Setting, gap: number): number {
  const { level, span } = gapSpan(ruleset, setting);
  return span > 0 ? clamp((gap - level) / span, 0, 1) : 0;
}

export function gapFromFraction(ruleset: Ruleset, setting: Setting, fraction: number): number {
  const { level, span } = gapSpan(ruleset, setting);
  const gap = level + fraction * span;
  return clamp(ruleset.gap.fractional ? gap : Math.round(gap), ruleset.gap.min, ruleset.gap.max);
}

const WORD_FRACTIONS: Readonly<Record<GapWord, number>> = { close: 0.25, medium: 0.5, far: 0.75 };

export function resolveGap(ruleset: Ruleset, setting: Setting, gap: GapWord | number): number {
  if (typeof gap === 'number') return gap;
  return ruleset.gap.words?.[gap] ?? gapFromFraction(ruleset, setting, WORD_FRACTIONS[gap]);
}

/** A number that differs from the usual one by less than this share of it has hardly changed. */
const SMALL_SHARE = 0.2;

/** By how much a stat differs from the usual one, or 0 if that is hardly at all. */
function changeIn(value: unknown, usual: unknown): number {
  if (typeof value === 'string') return value === usual ? 0 : Number.POSITIVE_INFINITY;
  if (typeof value !== 'number' || typeof usual !== 'number') return 0;
  const change = Math.abs(value - usual);
  return change < SMALL_SHARE * Math.abs(usual) ? 0 : change;
}

/**
 * The portable word whose stats are nearest to those `given`. It is the `usual` one if they have hardly changed from
 * its, but for `slack` points in all. Each number counts by its share of the range that the words cover. Text, such as
 * road or air, counts even when not given, so that no car is taken for a boat by accident. Another word must be
 * `favour` times as near as the usual one.
 */
export function nearestWord<Word extends string>(
  words: readonly Word[],
  usual: Word,
  byWord: { readonly [_ in Word]?: Stats } | undefined,
  defaults: JsonSchema,
  given: Stats | undefined,
  { slack = 0, favour = 1 } = {},
): Word {
  if (!byWord || !given) return usual;
  const fields = Object.entries(defaults.properties ?? {});
  const statOf = (word: Word, [name, field]: [string, JsonSchema]): unknown => byWord[word]?.[name] ?? field.default;
  const telling = fields.filter((field) => words.some((word) => statOf(word, field) !== statOf(usual, field)));
  if (sum(telling.map((field) => changeIn(given[field[0]], statOf(usual, field)))) <= slack) return usual;

  const distanceOn = (field: [string, JsonSchema], word: Word): number => {
    const stat = given[field[0]];
    if (typeof statOf(usual, field) === 'string') return Number(statOf(word, field) !== (stat ?? statOf(usual, field)));
    if (typeof stat !== 'number') return 0;
    const values = words.map((other) => Number(statOf(other, field)));
    const range = Math.max(...values) - Math.min(...values);
    return range > 0 ? ((stat - Number(statOf(word, field))) / range) ** 2 : 0;
  };
  const closeness = (word: Word): number =>
    -Math.sqrt(sum(telling.map((field) => distanceOn(field, word)))) * (word === usual ? 1 : favour);
  return best([usual, ...words], closeness) ?? usual;
}
