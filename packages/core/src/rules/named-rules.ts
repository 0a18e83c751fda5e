import type { NamedRules } from '../model/game';

/**
 * Marks named rules whose numbers must be whole, such as dice or damage. Whatever a house rule gives in their place is
 * then rounded, so that it can simply halve one.
 */
export function inWholeNumbers<Rules extends NamedRules>(rules: Rules): Rules {
  for (const rule of Object.values(rules)) Object.assign(rule, { isWhole: true });
  return rules;
}

/** Marks a named rule for which `undefined` is an answer. For any other, it means that a house rule lacks a `return`. */
export const mayGiveNothing = <Rule extends NamedRules[string]>(rule: Rule): Rule =>
  Object.assign(rule, { isOptional: true });

export type Rule = ((...given: unknown[]) => unknown) & { readonly isWhole?: boolean; readonly isOptional?: boolean };

/** A named rule as a house rule has changed it. */
export function changedRule(name: string, usual: Rule, change: (usual: Rule, ...given: unknown[]) => unknown): Rule {
  const { isWhole = false, isOptional = false } = usual;
  const changed = (...given: unknown[]): unknown => {
    const result = change(usual, ...given);
    if (Number.isNaN(result)) throw new Error(`its house rule for ${name} gave NaN`);
    if (result === undefined && !isOptional && usual(...given) !== undefined)
      throw new Error(`its house rule for ${name} gave nothing; does it lack a return?`);
    // Adding 0 turns −0 into 0, which JSON can hold.
    return isWhole && typeof result === 'number' ? Math.round(result) + 0 : result;
  };
  return Object.assign(changed, { isWhole, isOptional });
}
