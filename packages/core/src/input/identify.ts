import { isRecord } from '../model/json';

/** A ruleset's id as people might type it: `Road Rage` gives `road-rage`. */
export const toRulesetId = (typed: string): string =>
  typed
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, '-');

/** Whether some data is meant as a save and not as a scenario. It may still be invalid. */
export const isSave = (data: unknown): boolean => isRecord(data) && 'format' in data && !('vehicles' in data);

/** The id of the ruleset that unchecked data names, be it a scenario or a save. A portable scenario names none. */
export function rulesetIdOf(data: unknown): string | undefined {
  const named = isRecord(data) ? data.ruleset : undefined;
  const id = isRecord(named) ? named.id : named;
  return typeof id === 'string' ? toRulesetId(id) : undefined;
}

/** The ids of the other rulesets that undo and redo in a save would cross to, for the option `rulesets` of `loadChase`. */
export function otherRulesetIdsOf(save: unknown): string[] {
  const { switches, history } = isRecord(save) ? save : {};
  const undone = isRecord(history) && Array.isArray(history.undone) ? history.undone : [];
  const naming = [...(Array.isArray(switches) ? switches : []), ...undone.map((step) => isRecord(step) && step.next)];
  return [...new Set(naming.flatMap((part) => rulesetIdOf(part) ?? []))].filter((id) => id !== rulesetIdOf(save));
}
