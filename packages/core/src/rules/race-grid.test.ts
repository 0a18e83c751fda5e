import { expect, test } from 'vitest';
import { RaceGrid } from './race-grid';

const grid = new RaceGrid([0, 100, 40], [0, 100]);

/** A table that holds some function of the gap and of the quarry's and the pursuer's speeds. */
const tableOf = (chanceAt) =>
  grid.step('quarry', ({ gap, speed, rivalSpeed }, into, end) => {
    into.wins = chanceAt(gap, speed, rivalSpeed);
    end();
  })(grid.filled(0));

function read(side, table, ...position) {
  const total = grid.total(side, table);
  total.goesOn(1, ...position);
  return total.wins;
}

test('a position between others is a mix of them, and each side reads its own chance', () => {
  const table = tableOf((gap, ahead, behind) => 0.2 + gap / 500 + ahead / 200 - behind / 1_000);
  expect(read('quarry', table, 70, 30, 80)).toBeCloseTo(0.2 + 0.14 + 0.15 - 0.08);
  expect(read('pursuer', table, 70, 80, 30)).toBeCloseTo(1 - 0.41);
  expect(read('quarry', table, 900, 900, -5)).toBeCloseTo(0.2 + 0.2 + 0.5);
});

test('two equal speeds stay equal', () => {
  const table = tableOf((_, ahead, behind) => Number(ahead === behind));
  expect(read('quarry', table, 0, 50, 50)).toBe(1);
});

test('a side takes its best plan at each position', () => {
  const after = tableOf((gap) => gap / 100);
  const before = grid.step('pursuer', ({ gap, speed, rivalSpeed }, into, end) => {
    into.goesOn(1, gap, speed, rivalSpeed);
    end();
    into.wins = 0.25;
    into.goesOn(0.25, 0, speed, rivalSpeed);
    end();
  })(after);
  expect([0, 40, 100].map((gap) => read('quarry', before, gap, 0, 0))).toEqual([0, expect.closeTo(0.4), 0.5]);
});
