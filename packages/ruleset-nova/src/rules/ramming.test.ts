import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { calc, damageIn, duel, FAIL, firstTurn, HARMLESS_CRASH, PASS, playRound } from '../duel.fixture';

const checksBy = (run) => checksIn(run).map(({ vehicle, key }) => `${vehicle} ${key}`);

describe('ramming a vehicle', () => {
  const ram = (quarry, pursuer, faces) =>
    playRound(duel({ stats: quarry }, { gap: 0, stats: pursuer }), { faces, choices: ['ram:q'] });

  test('the dice come from the rammer’s own speed, the armor is 2 worse, and equals both fight for control', () => {
    const chase = ram({ currentSpeed: 20, armor: [3, 0, 0] }, {}, [PASS, 2, [5, 6, 4, 4], PASS, PASS, PASS]);
    expect(damageIn(chase)).toEqual([[2 + 2, 4 + 1]]);
    expect(chase.state.vehicles.map(({ stats }) => stats.currentResilience)).toEqual([12 - 2, 12]);
    expect(checksBy(chase)).toEqual(['p ram', 'q control', 'p control', 'q cut-off']);
  });

  test('at 160 km/h on a car at 150, with a D3 of 1, it is five dice', () => {
    const scenario = duel({ stats: { currentSpeed: 150 } }, { gap: 0, stats: { currentSpeed: 160 } });
    const run = calc('ram', { vehicle: 'p' }, [PASS, 1, [1, 1, 1, 1, 1], PASS, PASS], scenario);
    expect(damageIn(run)).toEqual([[5, 4 - 2]]);
  });

  test.each([
    ['that is falling back', { stats: { currentSpeed: 101 } }, 'falling back'],
    [
      'of an aircraft',
      { kind: 'aircraft', stats: { currentSpeed: 100 } },
      'Both must be on land, on water or in the air.',
    ],
    ['of a boat', { kind: 'boat' }, 'Both must be on land, on water or in the air.'],
  ])('a pursuer %s cannot ram', (_, quarry, reason) => {
    const scenario = duel(quarry, { gap: 0 });
    const chase = firstTurn(scenario);
    chase.answer({ option: 'hold' });
    expect(optionIn(chase, 'ram:q').blocked).toContain(reason);
    expect(() => calc('ram', { vehicle: 'p' }, [], scenario)).toThrow(reason);
  });

  test('only the lighter target of a ram fights for control', () => {
    expect(checksBy(ram({}, { size: 'large' }, [PASS, 1, [1, 1, 1], PASS]))).toEqual(['p ram', 'q control']);
  });

  test('ramming a larger vehicle deals its damage, and is an accident', () => {
    const chase = ram({}, { size: 'small' }, [PASS, 1, [3, 1, 1], HARMLESS_CRASH]);
    expect(chase.state).toMatchObject({
      outcome: 'escaped',
      vehicles: [{ stats: { currentResilience: 11 } }, { status: 'stopped' }],
    });
  });

  test('a miss is a failed manoeuvre', () => {
    expect(checksBy(ram({}, {}, [FAIL, PASS]))).toEqual(['p ram', 'p avoid-accident']);
  });

  test('a quarry rams at +2', () => {
    const chase = playRound(duel({}, { gap: 0 }), { faces: [FAIL, PASS], choices: ['ram:p'] });
    expect(checksIn(chase, 'ram')[0].total).toBe(4 + 2);
  });

  test('a target that cannot react takes no check to hit', () => {
    expect(checksIn(calc('ram', { canReact: false }, [1, [1, 1, 1], PASS, PASS]), 'ram')).toEqual([]);
    expect(checksIn(calc('ram', {}, [1, [1, 1, 1], PASS], duel({}, { status: 'stopped' })), 'ram')).toEqual([]);
  });

  test.each([
    [0, 100, undefined],
    [1, 100, 'The target must be alongside.'],
    [0, 0, 'The vehicle is standing still.'],
  ])('at a gap of %i and %i km/h it is blocked by: %s', (gap, currentSpeed, reason) => {
    expect(optionIn(firstTurn(duel({ stats: { currentSpeed } }, { gap })), 'ram:p').blocked).toBe(reason);
  });
});

describe('ramming a person or an object', () => {
  test.each([
    ['small', 5],
    ['moderate', 4],
    ['large', 3],
  ])('a %s vehicle deals damage at t# %i', (size, target) => {
    const run = calc('ram-obstacle', { armor: [2, 0, 0] }, [1, [3, 4, 5]], duel({ stats: { size } }));
    expect(damageIn(run)).toEqual([[2 + 1, target]]);
    expect(run.result).toEqual({ hit: true, dealt: 6 - target });
  });

  test('someone who can react must be hit first, and has the natural −2', () => {
    expect(calc('ram-obstacle', { canReact: true }, [FAIL, PASS]).result).toEqual({ hit: false, dealt: 0 });
    expect(damageIn(calc('ram-obstacle', { canReact: true }, [PASS, 1, FAIL]))).toEqual([[3, 4 - 2]]);
  });

  test('something too large is an accident', () => {
    expect(vehicleIn(calc('ram-obstacle', { tooLarge: true }, [1, FAIL, HARMLESS_CRASH]), 'q').status).toBe('stopped');
  });
});
