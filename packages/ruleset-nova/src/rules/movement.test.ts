import { startChase } from '@chasekit/core';
import { checksIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { duel, FAIL, PASS, playRound, textsOf } from '../duel.fixture';
import nova, { metresCovered } from '../index';

const at = (currentSpeed, rest) => ({ stats: { currentSpeed, cruiseSpeed: 180 }, ...rest });

test('120 km/h is 100 m in three seconds', () => {
  expect([metresCovered(120, 3), metresCovered(36, 10), metresCovered(100, 3)]).toEqual([100, 100, 83]);
});

test.each([
  [135, 160, 'running'],
  [136, 161, 'dropped'],
])('a quarry 30 km/h faster takes a gap of %i to %i, and the pursuer is %s', (gap, after, status) => {
  expect(vehicleIn(playRound(duel(at(120), at(90, { gap }))), 'p')).toMatchObject({ gap: after, status });
});

test('the portable gaps are shares of the escape distance', () => {
  const gapOf = (gap) => vehicleIn(startChase(nova, duel({}, { gap }, { escapeDistance: 400 })), 'p').gap;
  expect(['close', 'medium', 'far'].map(gapOf)).toEqual([100, 200, 300]);
});

describe('cutting off', () => {
  const closing = (gap) => duel(at(90), at(120, { gap }));

  test('drawing level is not enough', () => {
    expect(checksIn(playRound(closing(25)))).toEqual([]);
  });

  test('a pursuer that would overtake stays alongside, and the quarry makes a hard check or stops', () => {
    const passed = playRound(closing(24), { faces: [PASS] });
    expect(checksIn(passed)).toMatchObject([{ key: 'cut-off', vehicle: 'q', total: 5 }]);
    expect(passed.state).toMatchObject({ outcome: null, vehicles: [{}, { gap: 0 }] });
    expect(playRound(closing(24), { faces: [FAIL, PASS] }).state.outcome).toBe('caught');
  });

  const sized = (quarry, pursuer) =>
    duel({ stats: { currentSpeed: 90, size: quarry } }, { gap: 0, stats: { size: pursuer } });

  test.each([
    ['small', 'moderate', [5 + 1]],
    ['large', 'moderate', [5 - 1, 4 + 1]],
    ['large', 'small', [2, 4 + 4]],
  ])('a %s quarry and a %s pursuer roll at t# %j', (quarry, pursuer, totals) => {
    const chase = playRound(sized(quarry, pursuer), { faces: totals.map(() => PASS) });
    expect(checksIn(chase).map(({ total }) => total)).toEqual(totals);
  });

  test('a smaller pursuer that fails to stand firm is stopped', () => {
    expect(playRound(sized('large', 'moderate'), { faces: [PASS, FAIL, PASS] }).state.outcome).toBe('escaped');
  });

  test('an aircraft cuts off no moving car', () => {
    const chase = playRound(duel({}, { kind: 'aircraft', gap: 0 }));
    expect([checksIn(chase), chase.state.outcome]).toEqual([[], null]);
  });

  test('a quarry at a standstill is stopped with no roll', () => {
    expect(playRound(duel(at(0), at(60, { gap: 10 }))).state.outcome).toBe('caught');
  });

  test('several pursuers force one check, and each keeps its own gap', () => {
    const scenario = closing(10);
    scenario.vehicles.push({ id: 'p2', side: 'pursuer', ...at(120, { gap: 5 }) });
    scenario.vehicles.push({ id: 'p3', side: 'pursuer', ...at(60, { gap: 50 }) });
    expect(playRound(scenario, { faces: [PASS] }).state.vehicles.map(({ gap }) => gap)).toEqual([undefined, 0, 0, 75]);
  });
});

test('fuel for 1 km lasts ten rounds at 120 km/h', () => {
  const scenario = duel({ stats: { currentSpeed: 120, currentAutonomy: 1 } }, at(120));
  expect(playRound(scenario, { rounds: 20 }).state).toMatchObject({ outcome: 'caught', round: 10 });
});

describe('a long chase', () => {
  test.each([
    [2, 0],
    [3, 20],
    [7, 100],
    [8, 140],
  ])('with `longChase` at 2, the quarry has by round %i gained %i m', (rounds, gap) => {
    expect(vehicleIn(playRound(duel({}, { gap: 0 }, { longChase: 2 }), { rounds }), 'p').gap).toBe(gap);
  });

  test('first tells in round 26', () => {
    const gains = (rounds) => textsOf(playRound(duel(), { rounds })).filter((text) => text.includes('gained'));
    expect([gains(25), gains(26)]).toEqual([[], ['Q: gained 20 m, as the chase drags on']]);
  });
});
