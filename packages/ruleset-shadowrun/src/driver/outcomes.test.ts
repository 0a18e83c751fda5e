import { expect, test } from 'vitest';
import { RULES } from '../rules/named';
import { moveOn } from './outcomes';

// One die against TN 4 fails half the time, and a crash takes two failures: 1/4 for each driver.
test.each([
  ['the quarry wins only if it has got round itself', true, (1 / 4) * (3 / 4)],
  ['the pursuer wins without taking it', false, 1 / 4],
])('when the rival crashes at a bend, %s', (_, flees, wins) => {
  const racer = { dice: 1, baseTarget: 4, safeSpeed: 10 };
  const party = {
    rules: { ...RULES, bendModifier: () => 0, speedModifier: () => 0 },
    course: { trail: Number.POSITIVE_INFINITY },
    matchup: { partingChance: 0 },
    flees,
    own: racer,
    rival: racer,
  };
  const into = { wins: 0, goesOn() {} };
  moveOn(party, { gap: 50, speed: 20, rivalSpeed: 20 }, into);
  expect(into.wins).toBeCloseTo(wins, 10);
});
