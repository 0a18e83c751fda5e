import { checksIn, optionIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { convoy, duel, gaps, hitPoints, pausedAfter, play, statuses } from '../duel.fixture';

const controlRolls = (chase) => checksIn(chase, 'control').map(({ vehicle, total }) => [vehicle, total]);

test.each([
  ['rear-end:q', 2, 'You must be within 1 of Q.'],
  ['rear-end:q', 1, undefined],
  ['rear-end:q', 0, undefined],
  ['rear-end:q', -1, 'You must be behind Q.'],
  ['rear-end:p', 0, 'You must be behind P.'],
  ['rear-end:p', -1, undefined],
  ['rear-end:p', -2, 'You must be within 1 of P.'],
  ['sideswipe:q', 1, 'You must be level with Q.'],
  ['sideswipe:q', 0, undefined],
  ['sideswipe:p', 0, undefined],
  ['sideswipe:p', -1, 'You must be level with P.'],
])('%s at a gap of %i is blocked by: %s', (option, gap, reason) => {
  const chase = pausedAfter(duel({}, { gap }), option.endsWith(':q') ? ['wait'] : []);
  expect(optionIn(chase, option).blocked).toBe(reason);
});

test.each([
  ['rear-end:q', 1],
  ['sideswipe:q', 0],
  ['roadblock:q', -1],
])('%s is blocked between elements', (option, gap) => {
  const blocked = (quarry, pursuer) =>
    optionIn(pausedAfter(duel({ kind: quarry }, { kind: pursuer, gap }), ['wait']), option).blocked;
  for (const kind of ['boat', 'aircraft']) {
    expect([blocked(kind, 'van'), blocked('van', kind)]).toEqual(
      Array(2).fill('Only vehicles in one element can collide.'),
    );
    expect(blocked(kind, kind)).toBeUndefined();
  }
});

describe('a rear end', () => {
  const tailing = duel({}, { gap: 1 });

  test('is a low-speed crash that gives the lead car 1 and a control roll at −10%', () => {
    const chase = play(convoy({}, [{ gap: 1 }, {}]), ['rear-end:q'], [30, 29, 6, 5, 40]);
    expect(hitPoints(chase)).toEqual([60 - 2, 60 - 1, 60]);
    expect([gaps(chase), controlRolls(chase), chase.state.outcome]).toEqual([[2, 5], [['q', 40]], null]);
  });

  test('catches a quarry that loses control', () => {
    expect(statuses(play(tailing, ['rear-end:q'], [30, 29, 1, 1, 41, 21]))).toEqual(['stopped', 'running']);
  });

  test('does nothing if the other driver wins', () => {
    const chase = play(tailing, ['rear-end:q'], [29, 30]);
    expect(checksIn(chase).map(({ success }) => success)).toEqual([false, true]);
    expect([hitPoints(chase), gaps(chase)]).toEqual([[60, 60], [1]]);
  });

  test('on a critical, doubles the distance and the target’s damage and penalty', () => {
    const chase = play(tailing, ['rear-end:q'], [1, 50, 6, 6, 30]);
    expect([hitPoints(chase), gaps(chase), controlRolls(chase)]).toEqual([[60 - 8, 60 - 2], [3], [['q', 30]]]);
  });

  test('on a fumble, has the rammer make a plain control roll', () => {
    const chase = play(tailing, ['rear-end:q'], [100, 60, 51, 77]);
    expect([controlRolls(chase), chase.state.outcome]).toEqual([[['p', 50]], 'escaped']);
  });

  test('that is opposed with a fumble has the target make a plain control roll', () => {
    expect(controlRolls(play(tailing, ['rear-end:q'], [60, 100, 50]))).toEqual([['q', 50]]);
    expect(controlRolls(play(tailing, ['rear-end:q'], [30, 100, 1, 1, 40, 50]))).toEqual([
      ['q', 40],
      ['q', 50],
    ]);
  });

  test('by the quarry shoves a pursuer further ahead', () => {
    const chase = play(duel({}, { gap: -1 }), ['rear-end:p'], [30, 60, 1, 1, 40]);
    expect([gaps(chase), controlRolls(chase)]).toEqual([[-2], [['p', 40]]]);
  });
});

describe('a sideswipe', () => {
  const level = duel({}, { gap: 0 });

  test('deals both the lower die, moves neither, and has both roll at −10%', () => {
    const chase = play(level, ['sideswipe:q'], [30, 60, 6, 5, 40, 41, 21]);
    expect([hitPoints(chase), gaps(chase), statuses(chase)]).toEqual([[59, 59], [0], ['escaped', 'stopped']]);
    expect(Object.fromEntries(controlRolls(chase))).toEqual({ q: 40, p: 40 });
  });

  test('on a critical, doubles only the target’s damage and penalty', () => {
    const chase = play(level, ['sideswipe:p'], [1, 60, 5, 6, 30, 40]);
    expect(hitPoints(chase)).toEqual([60 - 1, 60 - 6]);
    expect(Object.fromEntries(controlRolls(chase))).toEqual({ p: 30, q: 40 });
  });

  test('that puts both off the road catches the quarry', () => {
    expect(play(level, ['sideswipe:p'], [30, 60, 1, 1, 41, 21, 41, 21]).state.outcome).toBe('caught');
  });
});
