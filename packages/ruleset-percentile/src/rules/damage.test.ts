import { checksIn, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { calc, duel, pausedAfter, statsOf, statuses } from '../duel.fixture';

test.each([
  ['body', 4, [], { currentHitPoints: 60 }],
  ['body', 5, [], { currentHitPoints: 59 }],
  ['headlight', 4, [], { currentHitPoints: 60, smashedHeadlights: 0 }],
  ['headlight', 5, [], { currentHitPoints: 59, smashedHeadlights: 1 }],
  ['headlight', 30, [], { currentHitPoints: 59, smashedHeadlights: 1 }],
  ['tire', 5, [], { currentHitPoints: 59, burstTires: 0 }],
  ['tire', 6, [20], { currentHitPoints: 58, burstTires: 1 }],
  ['engine', 12, [], { currentHitPoints: 60 - 8, engineCrippled: false }],
  ['engine', 13, [4], { currentHitPoints: 60 - 9, engineCrippled: true, segmentsLeft: 4 }],
])('on Armor 4, a hit to the %s for %i', (part, amount, faces, stats) => {
  expect(statsOf(calc('damage', { part, amount }, faces), 'q')).toMatchObject(stats);
});

test.each([
  [63, 'running', 1],
  [64, 'wrecked', 0],
  [500, 'wrecked', 0],
])('%i damage leaves a 60-point car %s at %i', (amount, status, currentHitPoints) => {
  expect(vehicleIn(calc('damage', { amount }), 'q')).toMatchObject({ status, stats: { currentHitPoints } });
});

test('a blowout is rolled at −15%, with the penalty of earlier tires only', () => {
  const run = calc('damage', { part: 'tire', amount: 6 }, [26, 75], duel({ stats: { burstTires: 1 } }));
  expect(checksIn(run, 'control')).toMatchObject([{ total: 50 - 15 - 10 }]);
  expect(vehicleIn(run, 'q')).toMatchObject({ status: 'stopped', stats: { burstTires: 2 } });
});

test('a vehicle at rest makes no roll for a blowout', () => {
  const run = calc('damage', { part: 'tire', amount: 6 }, [], duel({ status: 'stopped' }));
  expect(statsOf(run, 'q').burstTires).toBe(1);
});

test('a part that is not there is refused, as a hit and as a stat', () => {
  expect(() => calc('damage', { part: 'tire', amount: 6 }, [], duel({ kind: 'boat' }))).toThrow('none left on Q');
  expect(() => pausedAfter(duel({ stats: { tires: 4, burstTires: 5 } }))).toThrow('must be at most tires, which is 4');
});

test('the referee can wreck a vehicle in a live chase', () => {
  const chase = pausedAfter(duel());
  chase.apply('damage', { vehicle: 'p', amount: 64 });
  expect(statuses(chase)).toEqual(['escaped', 'wrecked']);
});

test('a hit cannot be on both a person and a part', () => {
  expect(() => calc('damage', { crew: 'q.1', part: 'engine', amount: 9 })).toThrow('Give a part or a person, not both');
});

test.each([
  ['headlight', '12 damage against Armor 4 deals 1 (a headlight takes at most 1)'],
  ['engine', '12 damage against Armor 4 deals 8 (a hit of 13 cripples it)'],
])('the log explains a hit to the %s', (part, text) => {
  const chase = pausedAfter(duel());
  chase.apply('damage', { vehicle: 'p', part, amount: 12 });
  expect(chase.text(chase.log.find(({ key }) => key === `hit.${part}`))).toContain(text);
});
