import { describeEvent, scriptedDice, startChase } from '@chasekit/core';
import { expect, test } from 'vitest';
import { calc, dice, duel, playRound, STANDOFF } from './duel.fixture';
import electricState from './index';

const linesOf = ({ log }) => log.filter(({ quiet }) => !quiet).map((event) => describeEvent(electricState, event));
const player = { crew: [{ player: true }] };

test.each([
  [[2, 3, 4, 5, 2], 'You would roll the 2 3 4 5 2 again.'],
  [
    [1, 1, 4, 1, 2],
    'You would keep the 1 1 1, and roll the 4 2 again. The 1s that you keep would cost 2 Hope and 1 gear.',
  ],
])('the push prompt for %j lists dice once, and prices the 1s', (faces, ending) => {
  const chase = startChase(electricState, duel(player), { dice: scriptedDice(faces) });
  chase.apply('check', { vehicle: 'q' });
  expect(chase.prompt.text).toBe(`Driver (Q): check, 0 successes. Push the roll? ${ending}`);
  expect(chase.prompt.thrown).toEqual(faces.map((face) => ({ face, kept: face === 1 })));
  expect(chase.prompt.options.map(({ text }) => text)).toEqual(['Keep the roll', 'Push the roll']);
});

test('the open dice are listed again only after a push', () => {
  const listed = (script) =>
    linesOf(playRound(duel(player, player), script)).filter((line) => line.startsWith('On the table'));
  expect(listed({ faces: STANDOFF })).toHaveLength(2);
  expect(listed({ faces: [STANDOFF, dice(5, 1)], choices: ['push'] })).toEqual([
    'On the table: Q 3 3 3 3 3',
    'On the table: P 3 3 3 3 3',
    'On the table: Q 6 3 3 3 3',
    'On the table: P 3 3 3 3 3',
  ]);
});

test.each([
  ['ram', 'dodge the ram from P?'],
  ['cut-off', 'dodge the cut-off by P?'],
  ['shoot', 'dodge the shot from P?'],
])('the target of %s is asked a question', (attack, text) => {
  const scenario = duel({}, { gap: 0, crew: [{ weapon: 'pistol' }] });
  const chase = startChase(electricState, scenario, { dice: scriptedDice(STANDOFF) });
  for (const answer of [{}, { option: 'wait' }, { option: `${attack}:q` }]) chase.answer(answer);
  expect(chase.prompt.text).toBe(`Driver (Q): ${text}`);
});

test('a dodge that tells is not called a miss', () => {
  const script = { faces: [STANDOFF, dice(5, 1), dice(5, 1)], choices: ['ram:q', 'dodge'] };
  expect(linesOf(playRound(duel({}, { gap: 0 }), script))).toContain('Q dodged P');
});

test('a flipped quarry that is cut off is boxed in', () => {
  const script = { faces: [dice(5), dice(5, 1)], choices: ['cut-off:q'] };
  expect(linesOf(playRound(duel({ stats: { flipped: true } }, { gap: 0 }), script))).toContain('P boxed Q in');
});

test.each([
  ['accident', {}, [4, dice(4, 1)], 'Q, accident: 4 → Collision (3 damage, from its Speed)'],
  ['accident', {}, [6, dice(3)], 'Q, accident: 6 → Tumble (wrecked, and anyone aboard braces against 3 damage)'],
  ['damage', { amount: 2 }, dice(4, 1), 'Q, Armor: 6 3 3 3 → 1 damage stopped'],
  ['damage', { amount: 3 }, [dice(4), 2], 'The hit found no passenger aboard Q'],
  ['damage', { amount: 3 }, [dice(4), 6, dice(8, 1)], 'Driver (Q), fire: 6 3 3 3 3 3 3 3 → 1 damage'],
  ['damage', { amount: 1 }, dice(4, 1), 'Damage: no damage'],
  ['check', {}, dice(5, 2), 'Check: passed, 2 successes'],
  ['check', { modifier: -3 }, dice(3), expect.stringContaining('− modifier 3 + one-die minimum 1 = 3 dice')],
  [
    'hazard',
    {},
    [dice(6, 1), dice(6, 1)],
    expect.stringContaining('obstacle: Agility 3 + Maneuverability 2 + conditions 1'),
  ],
  ['repair', {}, dice(5), 'Repair: 0 successes, 0 restored'],
  ['fuel', {}, [], 'Fuel: enough for 200 miles'],
  ['fuel', { gallons: 0, miles: 20 }, [], 'Fuel: enough for 0 miles, 1 gallon needed, 1 to buy, cost $1'],
  [
    'fuel',
    { miles: 500, milesPerGallon: 17 },
    [],
    'Fuel: enough for 170 miles, 29.4 gallons needed, 19.4 to buy, cost $19.41',
  ],
])('%s with %j and dice %j reads well', (procedure, input, faces, line) => {
  expect(linesOf(calc(procedure, input, faces))).toContainEqual(line);
});

test.each([
  ['movement', { stats: { speed: 1 } }, [], 'Combat movement: 1 zone'],
  ['accident', { kind: 'aircraft' }, [5], 'Q, accident: 5 → Stall (no power left)'],
  [
    'obstacle',
    { kind: 'aircraft' },
    [6, 1, dice(6, 1), dice(5, 1)],
    'Obstacle table: 61 → a fallen tree, turbulence in the air',
  ],
])('%s on %j reads well', (procedure, quarry, faces, line) => {
  expect(linesOf(calc(procedure, {}, faces, duel(quarry)))).toContain(line);
});
