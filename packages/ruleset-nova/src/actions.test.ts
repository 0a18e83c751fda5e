import { extendRuleset, simulate } from '@chasekit/core';
import { checksIn, playScript } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { duel, FAIL, firstTurn, PASS, playRound } from './duel.fixture';
import nova from './index';

const withActions = (actions) => extendRuleset(nova, { id: 'house', name: 'House', actions });
const IDS = Object.keys(nova.actions);
const ARMED = { model: 'gun-truck', crew: [{ weapon: 'pistol' }, { weapon: 'rifle' }, {}] };

/** The actions that the built-in drivers take in a few armed chases. */
function takenUnder(changes) {
  const taken = new Set();
  const noting = (id) => (usual) => ({
    ...usual,
    play(move, table) {
      taken.add(id);
      usual.play(move, table);
    },
  });
  const house = withActions({ ...Object.fromEntries(IDS.map((id) => [id, noting(id)])), ...changes });
  simulate(house, { ...duel(ARMED, { ...ARMED, gap: 0 }), roundLimit: 6 }, { runs: 5, seed: 1 });
  return [...taken];
}

test.each(IDS)('a chase goes on without %s, and with nothing else', (id) => {
  expect(takenUnder({ [id]: null })).not.toContain(id);
  const others = IDS.filter((other) => other !== id);
  expect([[], [id]]).toContainEqual(takenUnder(Object.fromEntries(others.map((other) => [other, null]))));
});

test('gunners shoot at vehicles where they may not shoot at people', () => {
  expect(takenUnder({ 'shoot-occupant': null, 'fire-occupant': null })).toContain('fire');
});

test.each([
  ['wait', [], 0],
  ['assist', [FAIL], 0],
  ['wave', [], 1],
])('after aiming and then taking %s, with %j, a shot is %i easier', (between, faces, bonus) => {
  const house = withActions({ wave: { by: 'passenger', play() {} } });
  const scenario = duel({ crew: [{}, { weapon: 'pistol' }] }, { gap: 10 }, { hazardFrequency: 0 });
  const choices = ['aim', between, 'shoot:p'];
  const chase = playScript(house, scenario, { rounds: 3, faces: [6, 5, ...faces, FAIL], choices, otherwise: ['hold'] });
  expect(checksIn(chase, 'shot')[0].total).toBe(4 + 1 + 1 - bonus);
});

test('two vehicles each fire their own weapon of one name', () => {
  const truck = { model: 'gun-truck' };
  const chase = playRound(duel(truck, truck), { faces: [FAIL, FAIL], choices: ['fire:p:1', 'fire:q:1'] });
  expect(checksIn(chase, 'shot').map(({ vehicle }) => vehicle)).toEqual(['q', 'p']);
});

test('someone who takes the wheel after the driver’s turn chooses no speed', () => {
  const chase = firstTurn(duel({ crew: [{}, { player: true, weapon: 'rifle' }] }), [PASS]);
  chase.answer({ option: 'hold' });
  chase.edit({ type: 'vehicle', vehicle: 'q', driver: 'q.2' });
  while (chase.prompt.crew !== 'q.2') chase.answer(chase.suggest());
  expect(chase.prompt.options.map(({ id }) => id)).toEqual(['wait', 'shoot:p', 'shoot-occupant:p:p.1', 'improvise']);
});
