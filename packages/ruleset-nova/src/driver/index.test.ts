import { expect, test } from 'vitest';
import { turnOf } from '../duel.fixture';

const at = (currentSpeed, rest) => ({ ...rest, stats: { currentSpeed } });
const suggestion = (...turn) => turnOf(...turn).suggest().option;

test.each([
  ['floors it on a clear road', 'clear', {}, {}, 'floor-it'],
  ['slows to cruise speed for a hard hazard', 'hard', at(130), at(130), 'cruise'],
  ['brakes when nothing less will do', 'hard', at(150), at(130), 'brake'],
  ['takes a tighter line at cruise speed before a hazard', 'average', {}, {}, 'tight-line'],
  [
    'holds cruise speed through a hazard as a novice with a lead',
    'average',
    { crew: [{ skill: 'novice' }] },
    { kind: 'truck', crew: [{ skill: 'novice' }] },
    'hold',
  ],
  ['rams a speeding equal alongside', 'clear', { crew: [{ skill: 'ace' }] }, at(150, { gap: 0 }), 'ram:p'],
])('a quarry %s', (_, ahead, quarry, pursuer, option) => {
  expect(suggestion('q.1', ahead, quarry, pursuer)).toBe(option);
});

test.each([
  ['floors it to close on an equal', 'clear', {}, {}, 'floor-it'],
  ['keeps to its cruise speed when that closes the gap', 'hard', {}, { kind: 'sports-car' }, 'tight-line'],
  [
    'rams a damaged quarry that is smaller',
    'clear',
    { kind: 'motorcycle', stats: { currentSpeed: 100, currentResilience: 3 } },
    { gap: 0 },
    'ram:q',
  ],
])('a pursuer %s', (_, ahead, quarry, pursuer, option) => {
  expect(suggestion('p.1', ahead, quarry, pursuer)).toBe(option);
});

test('a pursuer does not ram what is too large', () => {
  expect(suggestion('p.1', 'clear', {}, { gap: 0, stats: { size: 'small' } })).not.toBe('ram:q');
});

test('a driver leaves the mounted weapon to a passenger, who fires at the other driver', () => {
  const truck = { model: 'gun-truck', crew: [{}, {}] };
  expect(suggestion('q.1', 'clear', truck, {})).not.toMatch('fire');
  expect(suggestion('q.2', 'clear', truck, {})).toBe('fire-occupant:p:p.1:1');
});

test.each([
  ['aims before a hard shot', 25, 'aim'],
  ['assists in place of a hopeless one', 50, 'assist'],
])('at speed, a passenger with a pistol %s', (_, gap, option) => {
  const quarry = at(120, { crew: [{}, { weapon: 'pistol', stats: { shooting: gap > 40 ? 1 : 3 } }] });
  expect(suggestion('q.2', 'clear', quarry, at(120, { gap }))).toBe(option);
});

test.each([
  ['aims at a pursuer that is closing', 140, true],
  ['does not aim at one that will have fallen out of range', 60, false],
])('a passenger at the edge of a pistol’s range %s', (_, speed, aims) => {
  const quarry = { crew: [{}, { weapon: 'pistol', stats: { shooting: 5, driving: 1 } }] };
  expect(suggestion('q.2', 'clear', quarry, at(speed, { gap: 55 })) === 'aim').toBe(aims);
});

test('a quarry that could not brake to cruise speed does not brake into a faster pursuer', () => {
  const quarry = at(215, { kind: 'sports-car', crew: [{ skill: 'ace' }, { weapon: 'pistol' }] });
  const pursuer = at(240, { kind: 'sports-car', gap: 66, crew: [{ skill: 'expert' }] });
  expect(suggestion('q.1', 'average', quarry, pursuer)).not.toBe('brake');
});
