import { manualDice, startChase } from '@chasekit/core';
import { checksIn, duel, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import electricState from '../index';

/** A player's check of 3 base dice and 2 gear dice, with real dice. */
function checking() {
  const chase = startChase(electricState, duel({ crew: [{ player: true, stats: { hope: 4 } }] }), {
    dice: manualDice(),
  });
  chase.apply('check', { vehicle: 'q' });
  return chase;
}

const costs = (chase) => {
  const { stats, crew } = vehicleIn(chase, 'q');
  return { hope: 4 - crew[0].stats.currentHope, gear: 2 - stats.currentManeuverability };
};

test('base and gear dice are one prompt, and a push shows the dice that are kept', () => {
  const chase = checking();
  expect(chase.prompt).toMatchObject({ key: 'check', count: 5, accepts: ['successes'] });
  expect(chase.prompt.text).toMatch(/, with the 3 base dice first$/);
  chase.answer({ faces: [6, 1, 3, 4, 2] });
  chase.answer({ option: 'push' });
  expect(chase.prompt).toMatchObject({ count: 3, accepts: [] });
  expect(chase.prompt.text).toMatch(/, as a push, keeping the 6 1, with the base die first$/);
  chase.answer({ faces: [5, 1, 6] });
  expect(checksIn(chase).at(-1)).toMatchObject({ faces: [6, 1, 5, 1, 6], successes: 2 });
  expect(costs(chase)).toEqual({ hope: 1, gear: 1 });
});

test('a call that is kept needs nothing more, and logs no faces', () => {
  const chase = checking();
  chase.answer({ successes: 2 });
  expect(chase.prompt.text).toContain('2 successes. Push the roll? You would roll again all but the 1s and 6s.');
  chase.answer({ option: 'keep' });
  expect(checksIn(chase)).toMatchObject([{ faces: [], called: true, successes: 2 }]);
});

test.each([
  [0, { ones: 1 }, 1, [6, 5, 2], [1, 6, 5, 1, 2], { hope: 1, gear: 1 }],
  [2, { faces: [6, 3] }, 0, [1, 6, 1], [6, 1, 6, 6, 1], { hope: 1, gear: 1 }],
])('a push after a call of %i asks only what is kept', (successes, ofGear, ones, again, faces, cost) => {
  const chase = checking();
  for (const answer of [{ successes }, { option: 'push' }, ofGear, { ones }, { faces: again }]) chase.answer(answer);
  expect([checksIn(chase).at(-1).faces, costs(chase)]).toEqual([faces, cost]);
});
