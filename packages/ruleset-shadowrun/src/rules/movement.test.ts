import { startChase } from '@chasekit/core';
import { vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { at, calc, duel, playRound, withPursuer } from '../duel.fixture';
import shadowrun, { gapAfter } from '../index';

test('each gap changes by the difference in speed, and never falls below 0', () => {
  const chase = playRound(withPursuer(duel({}, at(45)), at(80)), {});
  expect(chase.state.vehicles.map(({ gap }) => gap)).toEqual([undefined, 75, 40]);
  expect(gapAfter(10, 60, 100)).toBe(0);
});

test('a pursuer keeps its speed in the round when it catches up, and drops to the quarry’s if it stays there', () => {
  const after = (rounds) => vehicleIn(playRound(duel({}, { gap: 10, ...at(100) }), { rounds }), 'p');
  expect(after(1)).toMatchObject({ gap: 0, stats: { currentSpeed: 100 } });
  expect(after(2)).toMatchObject({ gap: 0, stats: { currentSpeed: 60 } });
});

test('a slower pursuer at gap 0 falls back', () => {
  expect(vehicleIn(playRound(duel({}, { gap: 0, ...at(50) }), {}), 'p')).toMatchObject({ gap: 10, ...at(50) });
});

test.each([
  ['open', 240],
  ['normal', 120],
  ['restricted', 100],
  ['tight', 80],
])('in %s terrain sight reaches %i m, a medium gap is half that, and the trail three times', (terrain, sight) => {
  const from = (gap) => playRound(duel({}, { gap }, { scene: { terrain } }), {});
  expect(vehicleIn(from('medium'), 'p').gap).toBe(sight / 2);
  expect([from(3 * sight).state.outcome, from(3 * sight + 1).state.outcome]).toEqual([null, 'escaped']);
});

test('a quarry at a standstill is cornered by a pursuer that reaches it', () => {
  const outcome = (gap) => playRound(duel(at(0), { gap }), {}).state.outcome;
  expect([outcome(60), outcome(61)]).toEqual(['caught', null]);
});

test.each([
  ['another element', duel({ kind: 'boat' })],
  ['a long chase', duel({}, {}, { options: { longChase: 0 } })],
])('in %s, a pursuer loses the trail on 3 or less', (_, scenario) => {
  const outcome = (faces) => playRound(scenario, { faces }).state.outcome;
  expect([outcome([1, 2]), outcome([2, 2])]).toEqual(['escaped', null]);
});

test('an aircraft loses only a line of sight’s worth of ground on that roll, until the chase is long', () => {
  const after = (options) => playRound(duel({}, { kind: 'aircraft' }, { options }), { faces: [1, 2] });
  expect([vehicleIn(after({}), 'p').gap, after({ longChase: 0 }).state.outcome]).toEqual([60 + 120, 'escaped']);
});

test('the distances are options', () => {
  const options = { normalSight: 50, trailLength: 2 };
  expect(playRound(duel({}, { gap: 101 }, { options }), {}).state.outcome).toBe('escaped');
});

test('a display is told the gap, the speed and the damage', () => {
  const { view } = startChase(shadowrun, withPursuer(duel({}, { gap: 0 }), { gap: 121, ...at(80, { damage: 3 }) }));
  expect(view.vehicles.map(({ gap }) => gap?.text)).toEqual([undefined, 'right behind', '121 m']);
  expect(view.vehicles[2].badges).toEqual(['Speed 80/79 (96 km/h)', 'over its rating', 'out of sight', 'Damage 3/10']);
});

test('speed 70 is 84 km/h and 52.5 mph', () => {
  expect(calc('speed', { speed: 70 }).result).toEqual({ kmh: 84, mph: 52.5 });
});
