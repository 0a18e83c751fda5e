import { scriptedDice, startChase } from '@chasekit/core';
import { checksIn, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { calc, dice, duel, playRound, STANDOFF } from '../duel.fixture';
import electricState from '../index';

const player = (stats = {}, rest = {}) => ({ crew: [{ player: true, stats, ...rest }] });

test('a push re-rolls what shows neither 1 nor 6, and every 1 costs', () => {
  const chase = playRound(duel(player()), { faces: [[1, 3, 6], [2, 4], dice(5), [5], [1, 6]], choices: ['push'] });
  expect(checksIn(chase)[0]).toMatchObject({ faces: [1, 5, 6, 1, 6], successes: 2 });
  const { stats, crew } = vehicleIn(chase, 'q');
  expect([stats.currentManeuverability, crew[0].stats.currentHope]).toEqual([1, 3]);
});

test('1s cost nothing without a push', () => {
  const { stats, crew } = vehicleIn(playRound(duel(player()), { faces: [[1, 1, 3, 1, 1], dice(5)] }), 'q');
  expect([stats.currentManeuverability, crew[0].stats.currentHope]).toEqual([2, 4]);
});

test('a vehicle pushed to Maneuverability 0 stops', () => {
  const chase = playRound(duel(player()), { faces: [[3, 3, 3, 1, 3], dice(5), [3, 3, 3, 1]], choices: ['push'] });
  expect([vehicleIn(chase, 'q').status, chase.state.outcome]).toEqual(['stopped', 'caught']);
});

const firstChoice = (scenario) => {
  const chase = startChase(electricState, scenario, { dice: scriptedDice([1, 3, 6, 2, 4, 6, 6, 3, 3, 3]) });
  chase.answer({});
  return chase.prompt;
};

test('the choice comes after seeing the dice of both sides', () => {
  const { text, options } = firstChoice(duel(player()));
  expect(text).toBe(
    'Driver (Q): chase roll, 1 success against 2. Push the roll? You would keep the 1 6, and roll the 3 2 4 again. The 1s that you keep would cost 1 Hope.',
  );
  expect(options[1].chance).toBeCloseTo(91 / 216);
});

test('only player characters push, on either side, and only with Hope', () => {
  expect(firstChoice(duel()).key).toBe('action');
  expect(firstChoice(duel({}, player()))).toMatchObject({ key: 'push-opposed', vehicle: 'p' });
  expect(firstChoice(duel(player({ currentHope: 0 }))).options[1].blocked).toMatch(/Hope/);
});

test('a pushed shot wears the weapon and not the vehicle', () => {
  const faces = [STANDOFF, [3], [1, 3], [3], [3]];
  const chase = playRound(duel(player({}, { weapon: 'pistol' })), { faces, choices: ['shoot:p', 'push'] });
  const { stats, crew } = vehicleIn(chase, 'q');
  expect([stats.currentManeuverability, crew[0].weapon.wear]).toEqual([2, 1]);
});

test('a modifier leaves at least one base die, and all the gear dice', () => {
  const [check] = checksIn(calc('check', { modifier: -6 }, dice(3)));
  expect(check.terms.map(({ key, value }) => [key, value])).toEqual([
    ['agility', 3],
    ['maneuverability', 2],
    ['modifier', -6],
    ['floor', 4],
  ]);
});

test('the push prompt names the dice to roll again, and both rolls are in the log by then', () => {
  const chase = startChase(electricState, duel(player()), { dice: scriptedDice([1, 3, 6, 2, 4, 6, 6, 3, 3, 3]) });
  chase.answer({});
  expect(chase.prompt.text).toContain('roll the 3 2 4 again');
  expect(chase.log.slice(-2).map((event) => chase.text(event))).toEqual([
    'On the table: Q 1 3 6 2 4',
    'On the table: P 6 6 3 3 3',
  ]);
  expect(
    chase
      .viewFor('quarry')
      .log.slice(-2)
      .map(({ text }) => text),
  ).toEqual(['On the table: Q 1 3 6 2 4', 'On the table: P 2 successes']);
});

test('any other roll is logged before its push, and again after it', () => {
  const chase = startChase(electricState, duel(player()), { dice: scriptedDice([1, 3, 3, 2, 4, 6, 3, 3, 3]) });
  chase.apply('check', { vehicle: 'q' });
  expect(checksIn(chase)).toMatchObject([{ faces: [1, 3, 3, 2, 4], success: false }]);
  chase.answer({ option: 'push' });
  expect(checksIn(chase)[1]).toMatchObject({ faces: [1, 6, 3, 3, 3], success: true });
});

test('a modifier goes to the person and the kind of check that it names', () => {
  const modifiers = [
    { label: 'map', value: 1, until: 'removed', on: 'driving' },
    { label: 'scope', value: 2, until: 'removed', on: 'attacks', crew: 'q.2' },
  ];
  const scenario = duel({ modifiers, crew: [{}, { weapon: 'pistol' }] });
  const chase = playRound(scenario, { faces: [dice(6), dice(5), dice(5)], choices: ['shoot:p'] });
  expect(checksIn(chase).map(({ total }) => total)).toEqual([5 + 1, 5, 3 + 2]);
  expect(checksIn(calc('check', { attribute: 'wits' }, dice(3), scenario))[0].total).toBe(3);
});

test('a stunt that has passed is offered no push', () => {
  const chase = startChase(electricState, duel(player()), { dice: scriptedDice(dice(5, 1)) });
  chase.apply('stunt', { vehicle: 'q' });
  expect(chase.result).toEqual({ success: true });
});
