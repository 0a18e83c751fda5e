import { expect, test } from 'vitest';
import { memo } from './memo';

test('a memo works each result out once, and tells apart keys that hash alike', () => {
  const kept = memo();
  const keys = [[1, 2], [1, 2.5], [0, 1, 2], [1_000_005], [1], [0, 1], []];
  const first = keys.map((key, place) => kept(key, () => place));
  const again = keys.map((key) => kept([...key], () => 'worked out again'));
  expect(first).toEqual([0, 1, 2, 3, 4, 5, 6]);
  expect(again).toEqual(first);
});

test('a full memo starts afresh', () => {
  const kept = memo(2);
  for (const key of [1, 2, 3]) kept([key], () => 'old');
  expect([kept([3], () => 'new'), kept([1], () => 'new')]).toEqual(['old', 'new']);
});
