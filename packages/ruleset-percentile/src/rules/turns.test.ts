import { checksIn, optionIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { convoy, duel, gaps, pausedAfter, play, statuses, turnsTaken } from '../duel.fixture';

const totals = (chase) => checksIn(chase).map(({ total }) => total);

describe.each([
  ['sudden-turn', 40, 25, 3],
  ['bootlegger', 20, 20, 4],
])('%s, at %i to make and %i to follow, for %i', (turn, make, follow, distance) => {
  const close = duel({}, { gap: 1 });

  test('each pursuer rolls, and still has its own maneuver', () => {
    const chase = play(convoy({}, [{ gap: 0 }, { gap: 2 }, { gap: -1 }]), [turn], [make, follow + 1, follow, follow]);
    expect(totals(chase)).toEqual([make, follow, follow, follow]);
    expect(gaps(chase)).toEqual([distance, 2, -1]);
    expect(turnsTaken(chase)).toEqual(['q', 'p', 'r', 's']);
  });

  test('a failure moves nobody', () => {
    expect(gaps(play(close, [turn], [make + 1]))).toEqual([1]);
  });

  test('a critical doubles the distance, and the penalty to follow', () => {
    const chase = play(close, [turn], [1, 90]);
    expect([totals(chase), gaps(chase)]).toEqual([[make, 50 - 2 * (50 - follow)], [1 + 2 * distance]]);
  });

  test('a pursuer may lose the distance without rolling', () => {
    expect(gaps(play(close, [turn, 'let-go'], [make]))).toEqual([1 + distance]);
  });

  test('a fumble by either side calls for a plain control roll', () => {
    const fleeing = play(close, [turn], [100, 51, 77]);
    expect([totals(fleeing), fleeing.state.outcome]).toEqual([[make, 50, 76], 'caught']);
    const chasing = play(close, [turn], [make, 100, 51, 77]);
    expect([totals(chasing), statuses(chasing)]).toEqual([
      [make, follow, 50, 76],
      ['escaped', 'stopped'],
    ]);
  });

  test('a pursuer that is ahead and fails to follow has overshot, and loses the distance from as far behind', () => {
    expect(gaps(play(duel({}, { gap: -3 }), [turn], [make, follow + 1]))).toEqual([3 + distance]);
    expect(statuses(play(duel({}, { gap: -7 }), [turn], [make, follow + 1]))).toEqual(['escaped', 'dropped']);
  });

  test('it is open with every pursuer ahead, and never offered to one', () => {
    const chase = pausedAfter(duel({}, { gap: -1 }));
    expect(optionIn(chase, turn).chance).toBe(make / 100);
    chase.answer({ option: 'wait' });
    expect(optionIn(chase, turn)).toBeUndefined();
  });
});

test.each([
  ['takes the quarry out', { vehicle: 'q', status: 'stopped' }, 5],
  ['takes the pursuer out', { vehicle: 'p', status: 'stopped' }, 5],
])('nobody rolls to follow once the referee %s', (_, edit, gap) => {
  const chase = pausedAfter(duel(), ['sudden-turn'], [40]);
  chase.edit({ type: 'vehicle', ...edit });
  if (chase.prompt) chase.answer({ option: 'follow' });
  expect(chase.prompt?.type).not.toBe('roll');
  expect(gaps(chase)).toEqual([gap]);
});

test('the choice to follow comes to nothing once the quarry’s only driver has left it', () => {
  const chase = pausedAfter(duel(), ['sudden-turn'], [40]);
  chase.edit({ type: 'move-crew', crew: 'q.1', vehicle: 'p' });
  while (chase.prompt) chase.answer(chase.suggest());
  expect([chase.state.outcome, gaps(chase)]).toEqual(['caught', [5]]);
});
