import type { NamedRules } from '../model/game';

/**
 * Marks named rules whose numbers must be whole, such as dice or damage. Whatever a house rule gives in their place is
 * then rounded, so that it can simply halve one.
 */
export function inWholeNumbers<Rules extends NamedRules>(rules: Rules): Rules {
  for (const rule of Object.values(rules)) Object.assign(rule, { isWhole: true });
  return rules;
}

export type Rule = ((...given: unknown[]) => unknown) & { readonly isWhole?: boolean };

/** A named rule as a house rule has changed it. */
export function changedRule(name: string, usual: Rule, change: (usual: Rule, ...given: unknown[]) => unknown): Rule {
  const { isWhole = false } = usual;
  const changed = (...given: unknown[]): unknown => {
    const result = change(usual, ...given);
    if (Number.isNaN(result)) throw new Error(`its house rule for ${name} gave NaN`);
    // Adding 0 turns −0 into 0, which JSON can hold.
    return isWhole && typeof result === 'number' ? Math.round(result) + 0 : result;
  };
  return Object.assign(changed, { isWhole });
}
