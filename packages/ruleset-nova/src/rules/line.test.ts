import { extendRuleset, simulate } from '@chasekit/core';
import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { duel, FAIL, firstTurn, PASS, playRound } from '../duel.fixture';
import nova from '../index';

const at = (currentSpeed, rest) => ({ ...rest, stats: { currentSpeed } });

// At 100 km/h a round is 83 m, and a twelfth of that rounds up to 7. At 180 km/h those are 150 and 13.
test.each([
  ['a quarry at cruise speed', 100, ['tight-line'], [3, 4, 2], 3, 80 + 2 * 7],
  ['a quarry at speed', 180, ['tight-line'], [5, 4, 2], 3 + 2, 80 + 13],
  ['a pursuer, who is shown the way', 100, ['hold', 'tight-line'], [2, 2, 2], 3 - 1, 80 - 3 * 7],
])('a tighter line gains ground for %s', (_, speed, choices, faces, total, gap) => {
  const chase = playRound(duel(at(speed), at(speed)), { faces: [faces], choices });
  expect([checksIn(chase, 'line')[0].total, vehicleIn(chase, 'p').gap]).toEqual([total, gap]);
});

test.each([
  [PASS, 'running'],
  [FAIL, 'stopped'],
])('failing one risks an accident: avoiding it with %j leaves the vehicle %s', (avoidance, status) => {
  const accident = status === 'stopped' ? [1, 1, 1, 1] : [];
  const chase = playRound(duel(), { faces: [FAIL, avoidance, accident], choices: ['tight-line'] });
  expect(vehicleIn(chase, 'q').status).toBe(status);
});

test('a pursuer that is alongside has nothing to gain by one', () => {
  const chase = firstTurn(duel({}, { gap: 0 }));
  chase.answer({ option: 'hold' });
  expect(optionIn(chase, 'tight-line').blocked).toBe('There is no ground left to gain.');
});

test('flat out on a clear road, an ace can catch an equal car, but only by tighter lines', () => {
  const flatOut = duel(at(180), at(180, { crew: [{ skill: 'ace' }] }), { hazardFrequency: 0 });
  const without = extendRuleset(nova, { id: 'house', name: 'House', actions: { 'tight-line': null } });
  const caught = (ruleset) => simulate(ruleset, flatOut, { runs: 400, seed: 1 }).outcomes.caught.share;
  expect(caught(without)).toBe(0);
  expect(caught(nova)).toBeGreaterThan(0.1);
});
