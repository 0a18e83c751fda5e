import { simulate } from '@chasekit/core';
import { checksIn, playScript, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { at, dice, duel, withHouseRule, withPursuer } from './duel.fixture';
import shadowrun from './index';

const otherwise = ['hold', 'wait'];
const rollsIn = (chase) => checksIn(chase).map(({ key }) => key);

test.each(Object.entries(shadowrun.actions))('%s has one line of help', (_, { help }) => {
  expect(help).toMatch(/^.{10,105}$/);
});

test.each([
  ['a new action', 'honk', { play() {} }, ['hold']],
  ['one in the place of a manoeuvre', 'brake', { play() {} }, ['hold']],
  [
    'one that plays a manoeuvre',
    'brake',
    (usual) => ({ ...usual, play: (...given) => usual.play(...given) }),
    ['brake'],
  ],
])('over the rating, a driver who takes %s makes one driving roll, and loses their aim', (_, id, action, rolls) => {
  const house = withHouseRule({ actions: { [id]: action } });
  const scenario = duel(at(120, { aim: 2, aimedAt: 'p' }));
  const chase = playScript(house, scenario, { faces: dice(4, 1), choices: [id], otherwise });
  expect(rollsIn(chase)).toEqual(rolls);
  expect(vehicleIn(chase, 'q').stats.aim).toBe(0);
});

test('a driver shoots with their aim, loses it, and keeps control even where nobody may choose to hold', () => {
  const house = withHouseRule({ actions: { hold: null } });
  const scenario = duel({ ...at(120, { aim: 2, aimedAt: 'p' }), crew: [{ weapon: 'pistol' }] });
  const chase = playScript(house, scenario, { faces: [dice(4), dice(4, 1), dice(4)], choices: ['shoot:p', 'brake'] });
  expect(rollsIn(chase)).toEqual(['shot', 'hold', 'brake']);
  expect(checksIn(chase, 'shot')[0].total).toBe(9 - 2);
  expect(vehicleIn(chase, 'q').stats.aim).toBe(0);
});

test.each(Object.keys(shadowrun.actions))('the built-in drivers play on without %s', (id) => {
  const armed = { crew: [{ weapon: 'pistol' }, { weapon: 'pistol' }, { player: true }] };
  const scenario = withPursuer(duel(armed, { gap: 0 }), armed);
  const { outcomes } = simulate(withHouseRule({ actions: { [id]: null } }), scenario, { runs: 2, seed: 1 });
  expect(outcomes.escaped.count + outcomes.caught.count).toBe(2);
});
