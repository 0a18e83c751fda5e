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
