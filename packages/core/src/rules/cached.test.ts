import { expect, test } from 'vitest';
import { cached, forgetCaches } from '../index';

const RULES = {};

/** A cached function whose result is the number of times that it has been worked out. */
function counter(most) {
  let calls = 0;
  return cached(() => ++calls, most);
}

test('equal arguments are worked out once, and any that differ are told apart', () => {
  const count = counter();
  const all = () => [
    [],
    [undefined],
    [null],
    [0],
    ['0'],
    [false],
    [0.5],
    [Number.NaN],
    [0, 0],
    [[0]],
    [[0], 0],
    [[0, 0]],
    [[]],
    [{}],
    [{ a: 1 }],
    [{ b: 1 }],
    [{ c: 1 }],
    [{ a: 1 }, 2],
    [{ a: 1, b: 2 }],
    [{ b: 1, a: 2 }],
    [{ a: { b: 1 } }],
    [{ b: { b: 1 } }],
    [{ a: {}, b: 1 }],
  ];
  const first = all().map((given) => count(RULES, ...given));
  expect(first).toEqual(all().map((_, place) => place + 1));
  expect(all().map((given) => count(RULES, ...given))).toEqual(first);
});

test('each set of rules has results of its own', () => {
  const speedOf = cached((rules, gear) => rules.speed(gear));
  expect([{ speed: (gear) => gear }, { speed: (gear) => 2 * gear }].map((rules) => speedOf(rules, 3))).toEqual([3, 6]);
});

test('a result does not change with an argument that it holds on to', () => {
  const later = cached((_, stats) => () => stats.speed);
  const stats = { speed: 1 };
  const result = later(RULES, stats);
  stats.speed = 2;
  expect([result(), later(RULES, stats)()]).toEqual([1, 2]);
});

test('the result of one cached function is passed to another as it is', () => {
  const driverOf = cached((_, skill) => ({ chance: () => skill / 6 }));
  const same = cached((_, driver) => driver);
  expect(same(RULES, driverOf(RULES, 3))).toBe(driverOf(RULES, 3));
  expect(same(RULES, driverOf(RULES, 6)).chance()).toBe(1);
});

test('it starts afresh when it is full, and when caches are forgotten', () => {
  const count = counter(3);
  expect(['a', 'a', 'b', 'c', 'a', 'a'].map((key) => count(RULES, key))).toEqual([1, 1, 2, 3, 4, 4]);
  forgetCaches();
  expect(count(RULES, 'a')).toBe(5);
});
