import { checksIn, optionIn, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { calc, duel, hitPoints, pausedAfter, play } from '../duel.fixture';

const gunner = { crew: [{}, { weapon: 'rifle', stats: { firearms: 70 } }] };

test.each([
  ['shoot:p', 70],
  ['shoot-headlight:p', 50],
  ['shoot-tire:p', 55],
  ['shoot-engine:p', 60],
  ['shoot-occupant:p:p.1', 60],
])('a passenger with Firearms 70 takes %s at %i', (option, total) => {
  const chase = play(duel(gunner), [option], [total + 1]);
  expect(checksIn(chase)).toMatchObject([{ crew: 'q.2', total, success: false }]);
});

test('a hit deals the weapon’s dice and bonus, less Armor', () => {
  expect(hitPoints(play(duel(gunner), ['shoot:p'], [70, [3, 4]]))).toEqual([60, 60 - (7 + 2 - 4)]);
});

test('a critical doubles the damage and the penalty for a blowout', () => {
  const chase = play(duel(gunner), ['shoot-tire:p'], [1, [3, 4], 21, 62]);
  expect(hitPoints(chase)).toEqual([60, 60 - (18 - 4)]);
  expect(checksIn(chase, 'control')).toMatchObject([{ total: 50 - 30, success: false }]);
});

test('shooting the driver ends a pursuit', () => {
  expect(play(duel(gunner), ['shoot-occupant:p:p.1'], [60, [3, 3], 10]).state.outcome).toBe('escaped');
});

test.each([
  ['pedal-down', 'pedal-down', 40, 30],
  ['pedal-down', 'pedal-down', 41, 60],
  ['pedal-down', 'speed-up', 40, 60],
  ['always', 'speed-up', 90, 30],
  ['never', 'pedal-down', 40, 60],
])('with full speed on %s, %s and a roll of %i leave an occupant at %i', (fullSpeed, maneuver, roll, total) => {
  const chase = pausedAfter(duel(gunner, { gap: 1 }, { options: { fullSpeed } }), [maneuver], [roll]);
  expect(optionIn(chase, 'shoot-occupant:p:p.1').chance).toBe(total / 100);
  expect(optionIn(chase, 'shoot:p').chance).toBe(0.7);
});

test('the target’s full speed counts too, until its next turn', () => {
  const shot = 'shoot-occupant:q:q.1';
  const chase = play(duel({}, { ...gunner, gap: 1 }), ['pedal-down', shot, shot], [40, 90, 90], 2);
  expect(checksIn(chase, 'shot').map(({ total }) => total)).toEqual([30, 60]);
});

test.each([
  ['shoot:p', { gap: 3 }, undefined],
  ['shoot:p', { gap: 4 }, 'The weapon cannot reach P.'],
  ['shoot:p', { gap: -4 }, 'The weapon cannot reach P.'],
  ['shoot-tire:p', { gap: 3, model: 'light-tank' }, 'There is none to hit on P.'],
  ['shoot-headlight:p', { gap: 3, stats: { smashedHeadlights: 2 } }, 'There is none to hit on P.'],
])('for a driver with a pistol, %s at %j is blocked by: %s', (option, pursuer, reason) => {
  expect(optionIn(pausedAfter(duel({ crew: [{ weapon: 'pistol' }] }, pursuer)), option).blocked).toBe(reason);
});

test('the shot procedure takes any weapon, at any part or occupant', () => {
  expect(calc('shot', { dice: 2, sides: 8, bonus: 1, modifier: 20 }, [70, 8, 2]).result).toEqual({
    hit: true,
    dealt: 7,
  });
  expect(calc('shot', { part: 'tire' }, [36]).result).toEqual({ hit: false, dealt: 0 });
  expect(vehicleIn(calc('shot', { occupant: 'p.1' }, [40, 6, 1]), 'p').crew[0].stats.currentHitPoints).toBe(10);
  expect(() => calc('shot', { occupant: 'p.2' })).toThrow('occupant is "p.2", which is not there');
});

test('the shot procedure fires the person’s own weapon, but for the stats that it is given', () => {
  const dealt = (input, faces) => calc('shot', { crew: 'q.2', ...input }, faces, duel(gunner)).result.dealt;
  expect(dealt({}, [70, 6, 5])).toBe(6 + 5 + 2 - 4);
  expect(dealt({ bonus: 0 }, [70, 6, 5])).toBe(6 + 5 - 4);
});

test('a shot cannot be at both an occupant and a part', () => {
  expect(() => calc('shot', { occupant: 'p.1', part: 'tire' })).toThrow('Give a part or a person, not both');
});
