import { scriptedDice } from '@chasekit/core';
import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { describe, expect, test } from 'vitest';
import { at, atFirstTurn, dice, duel, highDice, playRound, withPursuer } from '../duel.fixture';

const speeds = ({ state }) => state.vehicles.map(({ stats }) => stats.currentSpeed);
const gaps = ({ state }) => state.vehicles.slice(1).map(({ gap }) => gap);
const NO_BENDS = { options: { normalSpeed: 500 } };
const rolled = (chase) => checksIn(chase).map(({ key }) => key);

test.each([
  ['accelerate', 60, 3, 84],
  ['accelerate', 60, 0, 60],
  ['accelerate', 200, 2, 210, 2],
  ['accelerate', 97, 3, 105, 1],
  ['brake', 60, 1, 52],
  ['brake', 60, 2, 44, 2],
  ['brake', 60, 4, 52, 1],
  ['brake', 10, 2, 0, 2],
])('%s from %i with %i successes gives speed %i', (manoeuvre, from, successes, to, used) => {
  const choices = [manoeuvre, ...(used ? [`use:${used}`] : [])];
  expect(speeds(playRound(duel(at(from), {}, NO_BENDS), { faces: dice(4, successes), choices }))[0]).toBe(to);
});

test('four successes at braking leave a motorcycle a choice of speed, and its driver does not stop dead', () => {
  const chase = atFirstTurn(duel({ kind: 'motorcycle', ...at(52) }), scriptedDice(dice(4, 4)));
  chase.answer({ option: 'brake' });
  expect(chase.prompt.options.map(({ text }) => text)).toEqual([
    'Use 4 successes, for speed 0',
    'Use 3 successes, for speed 13',
    'Use 2 successes, for speed 26',
    'Use 1 success, for speed 39',
  ]);
  expect(chase.suggest().option).not.toBe('use:4');
});

test.each([
  [209, 'accelerate', undefined],
  [210, 'accelerate', 'The vehicle is at double its Speed Rating.'],
  [1, 'brake', undefined],
  [0, 'brake', 'The vehicle is not moving.'],
  [0, 'position', 'The vehicle is not moving.'],
  [0, 'reversal', 'The vehicle is not moving.'],
])('at speed %i, %s is blocked by: %s', (speed, option, reason) => {
  expect(optionIn(atFirstTurn(duel(at(speed))), option).blocked).toBe(reason);
});

describe('when a roll is needed, and when it brings a crash test', () => {
  test('holding speed needs no roll at the rating, and one above it', () => {
    expect(rolled(playRound(duel(at(105)), {}))).toEqual([]);
    expect(rolled(playRound(duel(at(106)), { faces: dice(4, 1) }))).toEqual(['hold']);
    expect(rolled(playRound(duel(at(106)), { faces: [dice(4), dice(4, 1)] }))).toEqual(['hold', 'crash']);
  });

  test('the speed before the manoeuvre counts', () => {
    const chase = playRound(duel(at(105)), { faces: dice(4, 4), choices: ['accelerate'] });
    expect(checksIn(chase)).toMatchObject([{ total: 4 }]);
  });

  test('in traffic everyone rolls, even at the traffic’s own speed', () => {
    const scenario = duel({}, {}, { scene: { traffic: 'light', trafficSpeed: 60 } });
    const chase = playRound(scenario, { faces: [dice(4, 1), dice(4), dice(4, 1)] });
    expect(rolled(chase)).toEqual(['hold', 'hold', 'crash']);
  });

  test('a parked car and an aircraft meet no traffic', () => {
    expect(
      rolled(
        playRound(duel(at(0), { kind: 'aircraft', gap: 100 }, { scene: { traffic: 'heavy' } }), { faces: [6, 6] }),
      ),
    ).toEqual([]);
  });

  test('on a clear road, only a disaster brings a crash test', () => {
    const after = (faces) => rolled(playRound(duel(), { faces, choices: ['accelerate'] }));
    expect(after([1, 1, 1, 2])).toEqual(['accelerate']);
    expect(after([[1, 1, 1, 1], dice(4, 1)])).toEqual(['accelerate', 'crash']);
  });

  test('improvising is no way round the roll', () => {
    const chase = atFirstTurn(duel(at(106)), scriptedDice(dice(4, 1)));
    chase.answer({ option: 'improvise' });
    chase.answer({ option: 'carry-on' });
    expect(rolled(chase)).toEqual(['hold']);
  });
});

describe('Positioning', () => {
  const three = withPursuer(duel(), { gap: 10 });

  test('a quarry gains 20 m a success on every pursuer', () => {
    expect(gaps(playRound(three, { faces: highDice(4, 2), choices: ['position'] }))).toEqual([100, 50]);
  });

  test('an aircraft over its quarry takes 20 off its speed for each success', () => {
    const faces = [highDice(4, 2), [6, 6]];
    expect(speeds(playRound(duel({}, { kind: 'aircraft', gap: 0 }), { faces, choices: ['hold', 'position'] }))).toEqual(
      [20, 20],
    );
  });

  test('a pursuer gains on its own, and does not pass', () => {
    const faces = [highDice(4, 1), highDice(4, 1)];
    const scenario = { ...three, options: { positionMetres: 15 } };
    expect(gaps(playRound(scenario, { faces, choices: ['hold', 'position', 'position'] }))).toEqual([45, 0]);
  });
});

describe('Reversal', () => {
  test('all lose half their speed, and a pursuer that fails to follow overshoots by half a turn’s travel', () => {
    const faces = [highDice(4, 1), highDice(4, 1), dice(4)];
    const chase = playRound(withPursuer(duel(), at(80)), { faces, choices: ['reversal'] });
    expect(checksIn(chase).map(({ total }) => total)).toEqual([10, 10, 10]);
    expect(speeds(chase)).toEqual([30, 30, 40]);
    expect(gaps(chase)).toEqual([60, 60 + 40 + 30 - 40]);
  });

  test('a quarry that fails loses half its speed alone', () => {
    const chase = playRound(duel(), { faces: dice(4), choices: ['reversal'] });
    expect([speeds(chase), vehicleIn(chase, 'p').gap]).toEqual([[30, 60], 30]);
  });
});
