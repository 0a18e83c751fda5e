import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { at, atFirstTurn, calc, dice, driver, duel, highDice, playRound, termsOf } from '../duel.fixture';
import { rammerPower } from '../index';

const HIT = highDice(4, 1);
/** Body 3 takes Moderate damage down to Light, which a seat belt keeps from the driver. */
const DENTED = dice(3, 2);
const KEEPS_CONTROL = highDice(4, 1);

const damage = ({ state }) => state.vehicles.map(({ stats }) => stats.damage);
const impacts = ({ log }) =>
  log.filter(({ key }) => key === 'vehicle-resists').map(({ values }) => [values.power, values.level.key]);

test('the front is the pursuer’s, the rear the quarry’s and the side either’s, all at gap 0 only', () => {
  const rams = (gap, reaction) =>
    atFirstTurn(duel({}, { gap, ...driver({ reaction }) }))
      .prompt.options.filter(({ id, blocked }) => id.startsWith('ram') && !blocked)
      .map(({ id }) => id);
  expect(rams(0, 4)).toEqual(['ram-rear:p', 'ram-side:p']);
  expect(rams(0, 5)).toEqual(['ram-front:q', 'ram-side:q']);
  expect([rams(1, 4), rams(1, 5)]).toEqual([[], []]);
});

test('at equal speeds a ram strikes at 21, and each vehicle that is damaged makes a crash test', () => {
  const faces = [HIT, DENTED, DENTED, KEEPS_CONTROL, KEEPS_CONTROL];
  const chase = playRound(duel({}, { gap: 0 }), { faces, choices: ['ram-front:q'] });
  expect(impacts(chase)).toEqual([
    [3, 'level.moderate'],
    [2, 'level.moderate'],
  ]);
  expect(damage(chase)).toEqual([1, 1]);
  expect(checksIn(chase).map(({ vehicle, key, total }) => [vehicle, key, total])).toEqual([
    ['p', 'ram-front', 6],
    ['q', 'crash', 5],
    ['p', 'crash', 5],
  ]);
});

test('a ram uses the difference in speed, and the rammer lowers its own Power by Body for each success', () => {
  const faces = [highDice(4, 2), dice(3), dice(3), dice(3, 2), dice(3), KEEPS_CONTROL, KEEPS_CONTROL];
  const chase = playRound(duel(at(10), { gap: 0, ...at(100) }), { faces, choices: ['ram-front:q'] });
  expect(impacts(chase)).toEqual([
    [9, 'level.serious'],
    [9 - 3 * 2, 'level.serious'],
  ]);
  expect(damage(chase)).toEqual([6, 3]);
  expect([rammerPower(9, 3, 2), rammerPower(9, 3, 3)]).toEqual([3, 2]);
});

test.each([
  ['ram-front', 'p', 10, 21],
  ['ram-side', 'p', 10, 21],
  ['ram-side', 'q', 10, 21],
  ['ram-rear', 'q', 10, 21],
  ['ram-side', 'q', 140, 40],
  ['ram-rear', 'q', 140, 40],
])('a %s by %s, with the quarry at 100 and the pursuer at %i, strikes at %i', (manoeuvre, vehicle, speed, impact) => {
  const faces = [HIT, dice(4, 4), dice(4, 4)];
  const scenario = duel(at(100, { body: 4 }), at(speed, { body: 4 }));
  const { log } = calc('ram', { manoeuvre, vehicle }, faces, scenario);
  expect(log.find(({ key }) => key === 'ram-hit').values.speed).toBe(impact);
});

test.each([
  ['a parked car', at(0), 'The vehicle is not moving.', 'cannot ram'],
  ['an aircraft, against a car,', { kind: 'aircraft' }, 'Only vehicles in one element can collide.', 'cannot collide'],
])('%s cannot ram', (_, quarry, blocked, refusal) => {
  const scenario = duel(quarry, { gap: 0 });
  expect(optionIn(atFirstTurn(scenario), 'ram-side:p').blocked).toBe(blocked);
  expect(() => calc('ram', {}, [], scenario)).toThrow(refusal);
});

test('a vehicle that takes no damage makes no crash test', () => {
  const faces = [HIT, DENTED, dice(4, 4), KEEPS_CONTROL];
  const chase = playRound(duel({}, { gap: 0, stats: { body: 4 } }), { faces, choices: ['ram-front:q'] });
  expect(checksIn(chase, 'crash').map(({ vehicle }) => vehicle)).toEqual(['q']);
});

test('a ram with no success does nothing', () => {
  expect(damage(playRound(duel({}, { gap: 0 }), { faces: dice(4, 4), choices: ['ram-front:q'] }))).toEqual([0, 0]);
});

test('a side ram makes only its victim’s crash test harder', () => {
  const faces = [HIT, DENTED, DENTED, dice(4, 4), dice(3), dice(3), KEEPS_CONTROL];
  const chase = playRound(duel({}, { gap: 0 }), { faces, choices: ['ram-side:q'] });
  expect(checksIn(chase, 'crash').map(termsOf)).toEqual([
    { handling: 4, damage: 1, shoved: 3 },
    { handling: 4, damage: 1 },
  ]);
  expect(chase.state.outcome).toBe('caught');
});

test('each further success of a side ram adds 1 more', () => {
  const faces = [[6, 6, 6, 2], [2, 2, 2], DENTED, DENTED, dice(4, 4), dice(3), dice(3), KEEPS_CONTROL];
  const chase = playRound(duel({}, { gap: 0 }), { faces, choices: ['ram-side:q'] });
  expect(termsOf(checksIn(chase, 'crash')[0]).shoved).toBe(3 + 2);
});

test('a rear ram throws the pursuer back, and halves both speeds', () => {
  const faces = [HIT, DENTED, DENTED, KEEPS_CONTROL, KEEPS_CONTROL];
  const chase = playRound(duel({}, { gap: 0 }), { faces, choices: ['ram-rear:p'] });
  expect(vehicleIn(chase, 'p')).toMatchObject({ gap: 30, stats: { currentSpeed: 30 } });
  expect(vehicleIn(chase, 'q').stats.currentSpeed).toBe(30);
});

test('the procedure rams at any gap, and the least speed is an option', () => {
  const run = calc(
    'ram',
    {},
    [HIT, [1, 1, 2], DENTED, KEEPS_CONTROL],
    duel({}, {}, { options: { leastRamSpeed: 20 } }),
  );
  expect(run.result).toEqual({ level: { key: 'level.light' }, boxes: 1 });
  expect(damage(run)).toEqual([0, 1]);
});

test('the procedure refuses a rammer that is wrecked', () => {
  expect(() => calc('ram', { vehicle: 'p' }, [], duel({}, at(0, { damage: 10 })))).toThrow('P is wrecked');
});
