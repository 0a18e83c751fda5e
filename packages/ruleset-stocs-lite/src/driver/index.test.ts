import { seededDice, startChase } from '@chasekit/core';
import { duel as plainDuel } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { CLEAR, duel, opening, PASS } from '../duel.fixture';
import stocsLite from '../index';

const first = { stats: { dex: 11 } };
const pickOf = (scenario, conditions = CLEAR) => opening(scenario, [conditions]).suggest().option;

test('with a clear edge it moves, and in bad conditions it does not', () => {
  const scenario = duel({ kind: 'sports-car' }, { kind: 'van' });
  expect(pickOf(scenario)).toBe('move-band');
  expect(pickOf(scenario, 16)).not.toBe('move-band');
});

test('it slows down when its pace is more danger than help', () => {
  const slow = { kind: 'truck', stats: { currentAgility: 0 } };
  const chase = opening(duel({ kind: 'sports-car' }, slow, { scene: { terrain: 'close' } }));
  expect(chase.suggest().option).toBe('change-agility');
  chase.answer(chase.suggest());
  expect(Number(chase.suggest().option.split(':')[1])).toBeLessThan(20);
});

test('it rams what is slow and light, but not a tank', () => {
  const pursuer = { gap: 1, crew: [first] };
  expect(pickOf(duel({ kind: 'motorcycle', stats: { currentAgility: 8 } }, pursuer))).toBe('ram:q');
  expect(pickOf(duel({ kind: 'armored-car', stats: { currentAgility: 8 } }, pursuer))).not.toBe('ram:q');
});

test('it backs away from a truck that could ram it', () => {
  const truck = { kind: 'truck', stats: { currentAgility: 5 } };
  const chase = opening(duel(truck, { kind: 'motorcycle', gap: 1, stats: { currentAgility: 9 } }), [CLEAR, PASS]);
  chase.answer({ option: 'maintain' });
  expect(chase.suggest().option).toBe('give-ground');
});

test('between equal cars, under one change of Agility in ten turns back on the last', () => {
  let changes = 0;
  let reversals = 0;
  for (let seed = 1; seed <= 60; seed++) {
    const chase = startChase(stocsLite, plainDuel(), { dice: seededDice(seed) });
    while (chase.prompt) chase.answer(chase.suggest());
    for (const { stat, from, to } of chase.log) {
      changes += Number(stat === 'lastChange');
      reversals += Number(stat === 'lastChange' && from * to < 0);
    }
  }
  expect(reversals).toBeLessThan(changes / 10);
});

test('a gunner aims where a hit does most, and fires no shot that cannot matter', () => {
  const slow = { currentAgility: 0 };
  const gunner = (weapon, kind) =>
    pickOf(duel({ stats: slow, crew: [{}, { weapon, ...first }] }, { kind, stats: slow, gap: 1 }));
  expect(gunner('pistol', 'family-car')).toBe('shoot-occupant:p:p.1');
  expect(gunner('heavy', 'motorcycle')).toBe('shoot:p');
  expect(gunner('pistol', 'armored-car')).toBe('assist');
});

test('a pursuer behind a nearer one closes in, as its own Agility cannot hinder the quarry from there', () => {
  const vehicles = [
    { id: 'q', side: 'quarry', kind: 'motorcycle', stats: { currentAgility: 5 } },
    { id: 'far', side: 'pursuer', kind: 'sports-car', gap: 4, stats: { currentAgility: 5 }, crew: [first] },
    { id: 'near', side: 'pursuer', gap: 3, stats: { currentAgility: 5 }, crew: [{ skill: 'novice' }] },
  ];
  expect(pickOf({ road: 'open', vehicles })).toBe('move-band');
});
