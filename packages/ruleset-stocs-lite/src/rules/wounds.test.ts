import { manualDice, startChase } from '@chasekit/core';
import { vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { calc, dice, duel, mildCrash, TORSO, woundsOf } from '../duel.fixture';
import stocsLite from '../index';

const hurt = (amount, location, stats = {}) =>
  calc('damage', { crew: 'q.2', amount }, [location], duel({ crew: [{}, { stats }] }));

test.each([
  [1, 'head', 1],
  [2, 'left-arm', 3],
  [3, 'right-arm', 3],
  [4, 'torso', 2],
  [8, 'torso', 2],
  [9, 'left-leg', 3],
  [10, 'right-leg', 3],
])('a %i is the %s, under armour %i', (face, location, armour) => {
  const run = hurt(10, face, { headArmour: 1, torsoArmour: 2, limbArmour: 3 });
  expect(run.result).toEqual({ dealt: 10 - armour });
  expect(run.log.find(({ key }) => key === 'wounds').values.locations).toEqual([{ key: `location.${location}` }]);
});

test('real dice are asked for a location only if the armour differs from place to place', () => {
  const hit = (stats) => {
    const chase = startChase(stocsLite, duel({ crew: [{}, { stats }] }), { dice: manualDice() });
    chase.apply('damage', { vehicle: 'q', crew: 'q.2', amount: 10 });
    return chase;
  };
  expect(hit({ headArmour: 2 }).prompt.key).toBe('location');
  const even = hit({ headArmour: 2, torsoArmour: 2, limbArmour: 2 });
  expect(even.result).toEqual({ dealt: 10 - 2 });
  expect(even.log.map((event) => even.text(event)).join('\n')).toContain('takes 10 damage, of which armour stops 2');
});

test.each([
  [49, 'active'],
  [50, 'out'],
])('with DL 5, %i damage leaves a person %s', (amount, status) => {
  expect(vehicleIn(hurt(amount, TORSO), 'q').crew[1].status).toBe(status);
});

test('armour counts against each of a crash’s wounds, and stops no more than that wound', () => {
  const scenario = duel({ stats: { currentAgility: 6 }, crew: [{ stats: { torsoArmour: 20 } }] });
  expect(woundsOf(calc('crash', {}, [dice(3, 6), [TORSO, TORSO, 1], dice(6)], scenario))).toEqual([18 - 6 - 6]);
});

test('a vehicle whose only occupant is put out crashes: at Agility 15, 8d10 with a belt and 15d10 to itself', () => {
  const run = calc('damage', { crew: 'q.1', amount: 50 }, [TORSO, mildCrash(8, 15)], duel({ stats: { av: 30 } }));
  expect(vehicleIn(run, 'q')).toMatchObject({ status: 'stopped', stats: { currentAgility: 0 } });
  expect(woundsOf(run)).toEqual([50 + 8]);
});

test('an aircraft that loses its pilot comes down at its full Agility of 25', () => {
  const scenario = duel({ kind: 'aircraft', stats: { av: 30, currentAgility: 0 } });
  const run = calc('damage', { crew: 'q.1', amount: 50 }, [TORSO, mildCrash(13, 25)], scenario);
  expect(run.log.map(({ key }) => key)).toContain('crash.air');
  expect(vehicleIn(run, 'q').status).toBe('stopped');
});

test('a parked one does not', () => {
  expect(woundsOf(calc('damage', { crew: 'q.1', amount: 50 }, [TORSO], duel({ status: 'stopped' })))).toEqual([50]);
});

test('a person has no facing', () => {
  expect(() => calc('damage', { crew: 'q.1', amount: 9, facing: 'tyre' }, [])).toThrow(/is a person/);
});
