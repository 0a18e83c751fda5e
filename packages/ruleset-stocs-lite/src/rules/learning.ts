import type { Rules } from './named';
import type { Attributes, GeneralSkill } from './skills';

export function baseIn(rules: Rules, skill: GeneralSkill, attributes: Attributes, heroic: boolean): number {
  const [first, second] = rules.governingAttributes(skill);
  return rules.baseOfAttributes(attributes[first], attributes[second], heroic);
}

export function targetToImprove(rules: Rules, skill: GeneralSkill, attributes: Attributes): number {
  const [first, second] = rules.governingAttributes(skill);
  return rules.targetOfAttributes(attributes[first], attributes[second]);
}
