import { expect, test } from 'vitest';
import { duel, gaps, play } from '../duel.fixture';

test.each([
  [50, -9],
  [51, -9 + 1],
  [60, -9 + 10],
  [62, -9 + 10 + 2 * 2],
])('in a long chase, round %i leaves a pursuer that was 9 ahead at %i', (rounds, gap) => {
  expect(gaps(play(duel({}, { gap: -9 }), [], [], rounds))).toEqual([gap]);
});

test.each([
  ['aircraft', 'truck'],
  ['boat', 'aircraft'],
])('a pursuer never gets ahead of a %s that it cannot block, being a %s', (quarry, pursuer) => {
  const from = (gap) => duel({ kind: quarry }, { kind: pursuer, gap });
  expect(gaps(play(from(1), ['wait', 'pedal-down'], [1]))).toEqual([0]);
  expect(gaps(play(from(0), ['speed-up'], [100]))).toEqual([0]);
  expect(gaps(play(from(-4), [], []))).toEqual([0]);
});
