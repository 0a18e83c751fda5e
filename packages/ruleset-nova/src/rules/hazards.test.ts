import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import {
  calc,
  duel,
  FAIL,
  FUMBLE,
  firstTurn,
  HARMLESS_CRASH,
  notesIn,
  PASS,
  playRound,
  road,
  textsOf,
} from '../duel.fixture';

const totals = (chase) => checksIn(chase, 'hazard').map(({ total }) => total);

test.each([
  [1, 3],
  [2, 3],
  [3, 3],
  [4, 4],
  [5, 4],
  [6, 5],
])('hazard %i is t# %i for the quarry, and 1 less for the pursuer that follows it', (row, total) => {
  expect(totals(playRound(road(), { faces: [1, row, PASS, PASS] }))).toEqual([total, total - 1]);
});

test('a hazard comes on a D6 up to the frequency, from the table’s own list if there is one', () => {
  const scenario = road({}, {}, { hazardFrequency: 2, hazardTable: [{ name: 'black ice', difficulty: 'hard' }] });
  expect(totals(playRound(scenario, { faces: [3] }))).toEqual([]);
  const chase = playRound(scenario, { faces: [2, PASS, PASS] });
  expect(totals(chase)).toEqual([5, 4]);
  expect(textsOf(chase)).toContain('Ahead of Q: black ice (hard)');
});

test('flooring it costs +1 on top of the +2 for speed, in that round only', () => {
  const hazard = [1, 1, PASS, PASS].flat();
  const chase = playRound(road({}, { gap: 10 }), {
    rounds: 2,
    faces: [hazard, hazard],
    choices: ['floor-it', 'accelerate'],
  });
  expect(totals(chase)).toEqual([3 + 2 + 1, 2 + 2, 3 + 2, 2 + 2]);
});

test.each([
  ['passes', 80, 100, [PASS, PASS]],
  ['fails', 80, 60, [FAIL, PASS, PASS]],
  ['passes and its pursuer fails', 80, 120, [PASS, FAIL, PASS]],
])('when the quarry %s, a gap of %i becomes %i', (_, gap, after, faces) => {
  expect(vehicleIn(playRound(road({}, { gap }), { faces: [1, 4, ...faces] }), 'p').gap).toBe(after);
});

test('a quarry that crashes is caught before its pursuers roll, and a lone pursuer’s crash lets it go', () => {
  expect(playRound(road(), { faces: [1, 1, FUMBLE, HARMLESS_CRASH] }).state.outcome).toBe('caught');
  expect(playRound(road(), { faces: [1, 4, PASS, FUMBLE, HARMLESS_CRASH] }).state.outcome).toBe('escaped');
});

test('a driver sees the hazard, and each speed shows the chance of passing it', () => {
  const passes = (misses) => 1 - (misses / 6) ** 3;
  const chase = firstTurn(road(), [1, 4]);
  expect(chase.prompt.text).toContain('what do you do about a tight turn?');
  expect(optionIn(chase, 'hold').chance).toBeCloseTo(passes(3), 12);
  expect(optionIn(chase, 'accelerate').chance).toBeCloseTo(passes(5), 12);
  expect(optionIn(chase, 'floor-it').chance).toBeCloseTo(16 / 216, 12);
  chase.edit({ type: 'modifier', vehicle: 'q', label: 'Dry road', value: -2 });
  expect(optionIn(chase, 'hold').chance).toBeCloseTo(passes(1), 12);
  expect(optionIn(firstTurn(road(), [2]), 'hold').chance).toBeUndefined();
});

test.each([
  ['open', 2],
  ['normal', 3],
  [undefined, 3],
  ['tight', 5],
])('the road %s has a hazard on a D6 of up to %i', (word, highest) => {
  const scenario = { ...road({}, {}, { hazardFrequency: 3 }), road: word };
  expect(totals(playRound(scenario, { faces: [highest, 1, PASS, PASS] }))).toHaveLength(2);
  expect(totals(playRound(scenario, { faces: [highest + 1] }))).toEqual([]);
});

test('a frequency of 0 keeps even a tight road clear', () => {
  expect(totals(playRound({ ...duel(), road: 'tight' }))).toEqual([]);
});

test.each([
  ['moderate', 4 + 1],
  ['small', 4 + 4],
])('a large quarry blocks the view of a %s pursuer', (size, total) => {
  const scenario = road({ stats: { size: 'large' } }, { stats: { size } });
  expect(totals(playRound(scenario, { faces: [1, 4, PASS, PASS] }))).toEqual([4, total]);
});

describe('elements', () => {
  test.each([
    ['boat', 'floating wreckage'],
    ['aircraft', 'a flock of birds'],
  ])('a %s meets hazards of its own', (kind, name) => {
    const chase = playRound(road({ kind }, { kind }), { faces: [1, 6, PASS, PASS] });
    expect(textsOf(chase)).toContain(`Ahead of Q: ${name} (hard)`);
  });

  test('an aircraft meets no hazard of a car’s, but loses 20 m if it fails to keep it in sight', () => {
    const after = (sighting) => playRound(road({}, { kind: 'aircraft' }), { faces: [1, 1, PASS, sighting] });
    const [kept, lost] = [after([4, 1]), after([3, 3])];
    expect(checksIn(lost).map(({ key }) => key)).toEqual(['hazard', 'sighting']);
    expect(vehicleIn(lost, 'p')).toMatchObject({ status: 'running', gap: vehicleIn(kept, 'p').gap + 20 });
  });
});

describe('a hazard that the referee calls', () => {
  test.each([
    ['easy', 3],
    ['normal', 4],
    ['hard', 5],
  ])('that is %s is t# %i for everyone', (difficulty, total) => {
    expect(totals(calc('hazard', { difficulty }, [PASS, PASS]))).toEqual([total, total]);
  });

  test.each([
    [90, 90, 4],
    [140, 100, 4],
    [160, 110, 4 + 2],
  ])('is met from %i km/h at %i, and t# %i', (currentSpeed, speed, total) => {
    const run = calc('hazard', { vehicle: 'q' }, [PASS], duel({ stats: { currentSpeed } }));
    expect([vehicleIn(run, 'q').stats.currentSpeed, totals(run)]).toEqual([speed, [total]]);
  });

  test('costs 20 m when failed, which may lose the trail, and may end in an accident', () => {
    const failing = (gap, faces) => calc('hazard', { vehicle: 'p' }, faces, duel({}, { gap }));
    expect(vehicleIn(failing(140, [FAIL, PASS]), 'p')).toMatchObject({ gap: 160, status: 'running' });
    expect(vehicleIn(failing(141, [FAIL, PASS]), 'p').status).toBe('dropped');
    expect(notesIn(failing(80, [FAIL, FAIL, HARMLESS_CRASH]), 'accident')).toHaveLength(1);
  });
});
