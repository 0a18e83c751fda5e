import { expect, test } from 'vitest';
import { at, atFirstTurn, driver, duel, withPursuer } from '../duel.fixture';

test.each([
  ['accelerate', 'on a clear road', duel()],
  ['hide', 'once out of sight of a faster car', duel({}, { gap: 130, ...at(90) })],
  ['ram-side:q', 'on the quarry’s bumper', duel({}, { gap: 0, ...driver({ reaction: 5 }) })],
  [
    'reversal',
    'as an ace with a far faster car closing on a straight road',
    duel(
      { ...at(100), ...driver({ driving: 8 }) },
      { kind: 'sports-car', gap: 120, ...at(220) },
      { options: { normalSpeed: 500 } },
    ),
  ],
])('the built-in driver picks %s %s', (option, _, scenario) => {
  expect(atFirstTurn(scenario).suggest().option).toBe(option);
});

const armored = { kind: 'armored-car', gap: 5 };
const gunner = { crew: [{}, { weapon: 'pistol' }] };

test.each([
  [
    'shoot:p2',
    'at what the weapon can harm, though another target is nearer',
    withPursuer(duel(gunner, armored), { gap: 10 }),
  ],
  ['assist', 'over a shot that can do no harm', duel(gunner, armored)],
  ['assist', 'when unarmed', duel({ crew: [{}, { player: true }] })],
])('a passenger picks %s %s', (option, _, scenario) => {
  const chase = atFirstTurn(scenario);
  chase.answer({ option: 'hold' });
  expect(chase.suggest().option).toBe(option);
});
