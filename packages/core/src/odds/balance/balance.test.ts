import { expect, test } from 'vitest';
import { duel, toy } from '../toy.fixture';
import { balanceStepwise } from './balance';

test('the search goes on if what looked near turns out not to be', () => {
  const search = balanceStepwise(toy, duel(), { escape: 0.5, seed: 1 });
  const { scenarios: asWritten } = search.next().value;
  let step = search.next([0.5]);
  expect(step.value).toMatchObject({ scenarios: asWritten, seed: '1 verdict' });
  step = search.next([0.6]);
  while (!step.done) step = search.next(step.value.scenarios.map(() => 0.51));
  expect(step.value.map(({ changes, escaped }) => [changes.length, escaped])).toEqual([
    [1, 0.51],
    [1, 0.51],
    [1, 0.51],
  ]);
});

test('a goal is added only once the opposition has been tried, and does too little', () => {
  const search = balanceStepwise(toy, duel(), { escape: 0.4, seed: 1 });
  const escapes = ({ goal }) => (goal?.outcome === 'caught' ? goal.round / 10 : 0.9);
  const stages = [];
  let step = search.next();
  for (; !step.done; step = search.next(step.value.scenarios.map(escapes)))
    stages.push(step.value.scenarios.some(({ goal }) => goal));
  expect(stages.indexOf(true)).toBe(5);
  expect(step.value[0]).toMatchObject({ scenario: { goal: { round: 4, outcome: 'caught' } }, escaped: 0.4 });
  expect(step.value[0].changes).toEqual(['A new goal: the cordon, with the quarry caught after round 4']);
});
