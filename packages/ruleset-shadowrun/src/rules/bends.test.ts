import { simulate } from '@chasekit/core';
import { checksIn, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { at, dice, duel, playRound } from '../duel.fixture';
import shadowrun from '../index';

/** Handling 3 and a Speed Rating of 210, so from speed 106 a roll starts from TN 3. */
const sportsCar = (speed) => ({ kind: 'sports-car', ...at(speed) });

test.each([
  ['normal', 120, []],
  ['normal', 121, [3 + 1]],
  ['normal', 140, [3 + 2]],
  ['open', 160, []],
  ['open', 161, [3 - 1 + 1]],
  ['tight', 91, [3 - 1 + 2 + 1]],
])('on a %s road, speed %i calls for bends at TNs %j', (road, speed, targets) => {
  const chase = playRound(duel(sportsCar(speed), {}, { road }), { faces: targets.map(() => dice(4, 1)) });
  expect(checksIn(chase, 'bend').map(({ total }) => total)).toEqual(targets);
});

test('failing a bend halves the speed before the move, and calls for a crash test', () => {
  const chase = playRound(duel(sportsCar(140)), { faces: [dice(4), dice(4, 1)] });
  expect(checksIn(chase).map(({ key }) => key)).toEqual(['bend', 'crash']);
  expect([vehicleIn(chase, 'q').stats.currentSpeed, vehicleIn(chase, 'p').gap]).toEqual([70, 60 + 70 - 60]);
});

test('an aircraft has no bends', () => {
  const aircraft = { kind: 'aircraft', ...at(190) };
  expect(checksIn(playRound(duel(aircraft, aircraft), {}))).toEqual([]);
});

test('two aces in sports cars keep near a normal road’s safe speed, and mostly do something other than accelerate', () => {
  const ace = { kind: 'sports-car', crew: [{ skill: 'ace' }] };
  const picks = [];
  const speeds = [];
  const pickManoeuvre = (open) => {
    const pick = shadowrun.driver.pickManoeuvre(open);
    picks.push(pick.id);
    speeds.push(pick.move.vehicle.stats.currentSpeed);
    return pick;
  };
  simulate({ ...shadowrun, driver: { ...shadowrun.driver, pickManoeuvre } }, duel(ace, ace), { runs: 200, seed: 1 });
  // The safe speed is 120, and 30 more makes a bend TN 6.
  expect(speeds.filter((speed) => speed <= 150).length / speeds.length).toBeGreaterThan(0.75);
  expect(picks.filter((id) => id === 'accelerate').length / picks.length).toBeLessThan(0.5);
});
