import { expect, test } from 'vitest';
import { RULES as rules } from '../rules/named';
import { ramPlan } from './plans';

test('a ram wins only when it is no critical failure', () => {
  // A ram of 31 dice that lands destroys a target with no armour.
  const frail = { drive: 10, crash: 10, mass: 1, av: 0, dl: 1, opponents: 1 };
  const winsWith = (criticalFailure) => {
    const odds = { rules, success: () => 1, criticalFailure: () => criticalFailure, crashRisk: () => 0 };
    const party = { course: { rules, odds }, side: 'pursuer', own: frail, rival: frail, agility: 30, rivalAgility: 0 };
    return ramPlan(party).wins;
  };
  expect([0, 0.25, 1].map(winsWith)).toEqual([1, 0.75, 0]);
});
