import { scriptedDice, simulate, startChase } from '@chasekit/core';
import electricState from '@chasekit/ruleset-electric-state';
import { duel, laws, optionIn, playScript, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import gritty from './index';

for (const law of laws(gritty, { runs: 5 })) test(law.name, law.check, 60_000);

/** Both cars' chase rolls, with no 6. */
const STANDOFF = Array(10).fill(3);
const otherwise = ['keep', 'stand-tall', 'wait'];

test('a ram deals twice half the rammer’s Hull', () => {
  const scenario = duel({ stats: { hull: 20, armor: 0 } }, { gap: 0, stats: { hull: 6, armor: 10 } });
  const faces = [STANDOFF, [6, 3, 3, 3, 3], Array(10).fill(6)];
  const chase = playScript(gritty, scenario, { faces, choices: ['ram:q'], otherwise });
  expect(vehicleIn(chase, 'q').stats.currentHull).toBe(20 - 2 * 3);
});

test('oil on a 5 gives its target an accident, in which a 1 is the ditch', () => {
  const chase = playScript(gritty, duel({}, { gap: 1 }), {
    faces: [STANDOFF, 5, 1],
    choices: ['oil-slick:p'],
    otherwise,
  });
  expect(chase.log.map((event) => chase.text(event))).toContain(
    'P, accident: 1 → Into the ditch (stuck until set upright)',
  );
  expect(vehicleIn(chase, 'p').stats.flipped).toBe(true);
});

test('there is no stunt, and oil is blocked at Medium range', () => {
  const chase = startChase(gritty, duel({}, { gap: 2 }), { dice: scriptedDice(STANDOFF) });
  chase.answer({});
  expect([optionIn(chase, 'stunt'), optionIn(chase, 'oil-slick:p').blocked]).toEqual([
    undefined,
    'P has time to steer round it.',
  ]);
});

test('its base plays as it did, whichever of the two is played first', () => {
  const odds = (ruleset) => simulate(ruleset, duel({}, { gap: 0 }), { runs: 300, seed: 1 }).outcomes;
  const before = odds(electricState);
  expect(odds(gritty)).not.toEqual(before);
  expect(odds(electricState)).toEqual(before);
});
