import { describeEvent } from '@chasekit/core';
import { optionIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { at, atFirstTurn, calc, dice, duel, highDice, playRound } from './duel.fixture';
import shadowrun from './index';

const lines = ({ log }) => log.filter(({ quiet }) => !quiet).map((event) => describeEvent(shadowrun, event));
const shotAt = (target, input, faces) => lines(calc('shot', input, faces, duel({}, target)));

test.each([
  [0, 1, '2 2 2: 0 successes against the shot’s 1, so still Light'],
  [0, 2, '2 2 2: 0 successes against the shot’s 2, so Moderate'],
  [3, 1, '5 5 5: 3 successes against the shot’s 1, so no damage'],
])('resisting with %i against %i says what became of the level', (resisted, hits, end) => {
  expect(shotAt({}, {}, [dice(4, hits), dice(3, resisted)])[2]).toBe(`P, resisting Light damage of Power 4 → ${end}`);
});

test('a person resists by name, and Power 1 shows its TN', () => {
  expect(lines(calc('damage', { damage: '1M' }, [1, 1, 2, 1, 2, 2])).slice(-2)).toEqual([
    'Driver (Q), resisting Light damage of Power 1 (TN 2) → 1 2 2: 2 successes, so no damage',
    'Damage: Moderate, 3 boxes',
  ]);
});

test('a shot names its range band, and may do nothing', () => {
  expect(shotAt(at(60, { armor: 9 }), { range: 'medium' }, dice(4, 1)).slice(1, 3)).toEqual([
    'Driver (Q), shot: medium range TN 5 → 5 2 2 2: 1 success',
    'The shot did nothing to P',
  ]);
});

test.each([
  ['family-car', 3, 'P crashed at speed 60'],
  ['aircraft', 4, 'P fell, and hit the ground at speed 100'],
])('a shot that wrecks the %s is told before the crash, and the crash before the stop', (kind, body, crash) => {
  const faces = [dice(4, 1), dice(body), dice(body), dice(3)];
  expect(shotAt({ kind, ...at(60, { damage: 9 }) }, {}, faces).slice(3, 7)).toEqual([
    'P: Boxes of damage 9 → 10',
    'P: wrecked',
    crash,
    'P: Speed 60 → 0',
  ]);
});

test('speed that is lost to damage has its reason', () => {
  expect(shotAt(at(200, { damage: 2 }), {}, [dice(4, 1), dice(3)]).slice(3, 6)).toEqual([
    'P: Boxes of damage 2 → 3',
    'The damage slowed P',
    'P: Speed 200 → 158',
  ]);
});

test.each([
  ['P eased off, to stay behind Q', duel({}, { gap: 0, ...at(100) }), {}],
  [
    'Q reached top speed',
    duel(at(205), {}, { options: { normalSpeed: 210 } }),
    { choices: ['accelerate'], faces: dice(4, 2) },
  ],
  ['Q went where P could not follow (rolled 3)', duel({ kind: 'boat' }), { faces: [1, 2] }],
  ['Q doubled back, forcing the pursuit to turn', duel({}, at(0)), { choices: ['reversal'], faces: highDice(4, 1) }],
  [
    'P rammed Q at an impact speed of 21',
    duel(at(60, { body: 4 }), { gap: 0, ...at(60, { body: 4 }) }),
    { choices: ['ram-front:q'], faces: [highDice(4, 1), dice(4, 4), dice(4, 4)] },
  ],
])('the log says "%s"', (line, scenario, script) => {
  expect(lines(playRound(scenario, script))).toContain(line);
});

test('the options suit a boat', () => {
  const chase = atFirstTurn(duel({ kind: 'boat' }, { kind: 'boat' }));
  expect(['brake', 'ram-rear:p', 'aim:p'].map((id) => optionIn(chase, id).text)).toEqual([
    'Slow down',
    'Drop back into P, to halve both speeds and open a gap',
    'Line up on P, for easier shots',
  ]);
});

test('a target number is named once', () => {
  expect(lines(calc('target-number', {})).at(-1)).toBe('Target number: 4, made of Handling 4, with a chance of 94%');
});
