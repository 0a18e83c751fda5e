import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { duel, gaps, hitPoints, pausedAfter, play, statuses } from '../duel.fixture';

const ahead = duel({}, { gap: -3 });
const totals = (chase) => checksIn(chase).map(({ total }) => total);
const atRoadblock = (scenario, roll = 30) => pausedAfter(scenario, ['wait', 'roadblock:q'], [roll]);

test.each([
  [3, 'You must be ahead of Q.'],
  [0, 'You must be ahead of Q.'],
  [-1, undefined],
])('at a gap of %i, a roadblock is blocked by: %s', (gap, reason) => {
  expect(optionIn(pausedAfter(duel({}, { gap }), ['wait']), 'roadblock:q').blocked).toBe(reason);
});

test.each([
  [-1, 1],
  [-2, 0],
  [-7, 0],
])('it is at −20, and a quarry that evades it from %i gains 2 or draws level: %i', (gap, after) => {
  const chase = play(duel({}, { gap }), ['roadblock:q'], [31]);
  expect([totals(chase), gaps(chase)]).toEqual([[30], [after]]);
});

test('a fumble also has the pursuer make a plain control roll', () => {
  const chase = play(ahead, ['roadblock:q'], [100, 51, 77]);
  expect([totals(chase), gaps(chase), chase.state.outcome]).toEqual([[30, 50, 76], [0], 'escaped']);
});

test('a quarry that stops is caught unharmed', () => {
  const chase = play(ahead, ['roadblock:q', 'stop'], [30]);
  expect([chase.state.outcome, hitPoints(chase)]).toEqual(['caught', [60, 60]]);
});

test('a low-speed crash leaves them level, after a control roll at −10%', () => {
  const chase = play(ahead, ['roadblock:q', 'crash-low'], [30, 6, 5, 40]);
  expect([totals(chase), gaps(chase), hitPoints(chase)]).toEqual([[30, 40], [0], [58, 59]]);
});

test('a high-speed crash puts the quarry 1 ahead, and the smaller party takes 4d10', () => {
  const scenario = duel({}, { gap: -3, stats: { size: 5 } });
  const chase = play(scenario, ['roadblock:q', 'crash-high'], [30, [5, 5, 5, 5], [4, 5], 50]);
  expect([gaps(chase), hitPoints(chase), statuses(chase)]).toEqual([[1], [60 - 16, 60 - 5], ['running', 'running']]);
});

test('a critical doubles the quarry’s damage and penalty', () => {
  const chase = play(ahead, ['roadblock:q', 'crash-low'], [1, 6, 6, 31, 15]);
  expect([totals(chase), hitPoints(chase), vehicleIn(chase, 'q').status]).toEqual([
    [30, 30, 10 + 52 - 58],
    [52, 58],
    'stopped',
  ]);
});

test('it lapses if the referee moves the pursuer out of the way', () => {
  const chase = atRoadblock(ahead);
  chase.edit({ type: 'vehicle', vehicle: 'p', gap: 4 });
  chase.answer({ option: 'crash-high' });
  expect([chase.prompt.type, gaps(chase), hitPoints(chase)]).toEqual(['round', [4], [60, 60]]);
});

describe('the chance of keeping control after a crash', () => {
  const frail = { stats: { currentHitPoints: 1 } };
  const bare = { armor: 0, safetyEquipment: false };

  test.each([
    ['is that of the control roll', {}, 'crash-low', 0.4],
    ['counts the 5 or 6 that would wreck', { stats: { currentHitPoints: 1 } }, 'crash-low', (4 / 6) * 0.2],
    ['counts the 6 that would cost half', { stats: { currentHitPoints: 32 } }, 'crash-low', (5 * 0.4 + 0.2) / 6],
    ['counts the 20 that would cost half', { stats: { currentHitPoints: 46 } }, 'crash-high', 0.99 * 0.4 + 0.01 * 0.2],
    ['counts losing the only driver', { stats: bare, crew: [frail] }, 'crash-low', 0.4 / 6],
    ['counts a relief driver', { stats: bare, crew: [frail, { skill: 'ace' }] }, 'crash-low', (0.4 + 5 * 0.7) / 6],
  ])('%s', (_, quarry, option, chance) => {
    expect(optionIn(atRoadblock(duel(quarry, { gap: -1 })), option).chance).toBeCloseTo(chance, 12);
  });
});
