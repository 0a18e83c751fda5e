import { manualDice } from '@chasekit/core';
import { checksIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { atFirstTurn, calc, dice, driver, duel, termsOf } from '../duel.fixture';
import { dieChance, successChance } from '../index';

test.each([
  [-3, 5 / 6],
  [2, 5 / 6],
  [4, 1 / 2],
  [6, 1 / 6],
  [7, 1 / 6],
  [8, 5 / 36],
  [12, 1 / 36],
  [13, 1 / 36],
  [14, 5 / 216],
  [Number.POSITIVE_INFINITY, 0],
])('one die reaches TN %d with the chance %f', (target, chance) => {
  expect(dieChance(target)).toBeCloseTo(chance, 12);
});

test('the chances of two dice agree with counting every way that they can fall', () => {
  const d6 = [1, 2, 3, 4, 5, 6];
  const totals = d6.flatMap((a) => d6.flatMap((b) => d6.map((c) => (a < 6 ? a : a + (b < 6 ? b : b + c)))));
  for (let target = 2; target <= 18; target++) {
    const ways = [0, 0, 0];
    for (const one of totals) for (const other of totals) ways[Number(one >= target) + Number(other >= target)]++;
    expect(successChance(2, target)).toBeCloseTo((ways[1] + ways[2]) / 216 ** 2, 12);
    expect(successChance(2, target, 2)).toBeCloseTo(ways[2] / 216 ** 2, 12);
  }
  expect(successChance(0, 2)).toBe(0);
});

/** A chase that waits for 4 real dice, to accelerate at some TN. */
function rollingAt(target) {
  const chase = atFirstTurn(
    duel({ modifiers: [{ label: 'Test', value: target - 4, until: 'removed' }] }),
    manualDice(),
  );
  chase.answer({ option: 'accelerate' });
  return chase;
}

test('a 6 entered by hand asks for the follow-up die, for as long as that can matter', () => {
  const chase = rollingAt(15);
  chase.answer({ faces: [6, 1, 6, 3] });
  expect(chase.prompt).toMatchObject({ type: 'roll', count: 2, vehicle: 'q', total: 15 });
  chase.answer({ faces: [2, 6] });
  expect(chase.prompt).toMatchObject({ type: 'roll', count: 1 });
  expect(checksIn(chase)).toEqual([]);
  chase.answer({ faces: [6] });
  expect(checksIn(chase)).toMatchObject([{ faces: [8, 1, 18, 3], successes: 1 }]);
});

test.each([
  [4, [[6, 1, 6, 3]], [6, 1, 6, 3], 2],
  [7, [[6, 1, 5, 3]], [6, 1, 5, 3], 1],
  [
    13,
    [
      [6, 6, 5, 3],
      [6, 5],
    ],
    [12, 11, 5, 3],
    1,
  ],
])('at TN %i, nobody is asked for a die after %j, as any face would do', (target, throws, faces, successes) => {
  const chase = rollingAt(target);
  for (const thrown of throws) chase.answer({ faces: thrown });
  expect(checksIn(chase)).toMatchObject([{ faces, successes }]);
});

test.each([
  [3, 'choice'],
  [4, 'roll'],
])('a call of no successes asks for the 1s, and %i of 4 lead to a %s', (ones, type) => {
  const chase = rollingAt(4);
  chase.answer({ successes: 0 });
  expect(chase.prompt).toMatchObject({ accepts: ['ones'], text: 'Driver (Q): how many of the dice show a 1?' });
  chase.answer({ ones });
  expect([chase.prompt.type, checksIn(chase)[0].faces]).toEqual([type, []]);
});

test('a source that always gives 6 is a quick error that names the limit, and changes nothing', () => {
  let rolls = 0;
  const sixes = ({ count }) => {
    rolls++;
    return Array(count).fill(6);
  };
  const chase = atFirstTurn(duel(), { roll: sixes });
  const snapshot = () => JSON.stringify([chase.state, chase.log, chase.prompt]);
  const before = snapshot();
  expect(() => chase.answer({ option: 'accelerate' })).toThrow(
    expect.objectContaining({ code: 'limit-exceeded', message: expect.stringContaining('explosions is 100') }),
  );
  expect(rolls).toBe(101);
  expect(snapshot()).toBe(before);
});

test('the lowest target number is 2, so a 1 always fails', () => {
  const run = calc('check', { modifier: -9 }, [1, 2, 2, 1]);
  expect(checksIn(run)).toMatchObject([{ total: 2, successes: 2 }]);
  expect(termsOf(checksIn(run)[0])).toEqual({ handling: 4, modifier: -9, floor: 7 });
});

test('only all 1s is a disaster', () => {
  expect(calc('check', {}, [1, 1, 1, 1]).result).toEqual({ success: false, successes: 0, disaster: true });
  expect(calc('check', {}, [1, 1, 1, 2]).result).toEqual({ success: false, successes: 0, disaster: false });
  expect(calc('check', { skill: 'firearms' }, [], duel(driver({ firearms: 0 }))).result.disaster).toBe(false);
});

test('a check by a named passenger uses that person’s stats', () => {
  const scenario = duel({ crew: [{}, { stats: { driving: 2, vcr: 1, body: 5, wounds: 3 } }] });
  const [driving] = checksIn(calc('check', { crew: 'q.2' }, dice(2), scenario));
  const [body] = checksIn(calc('check', { crew: 'q.2', skill: 'body', modifier: 1 }, dice(5), scenario));
  expect(termsOf(driving)).toEqual({ handling: 4, vcr: -2, wounds: 2 });
  expect(termsOf(body)).toEqual({ base: 4, wounds: 2, modifier: 1 });
});
