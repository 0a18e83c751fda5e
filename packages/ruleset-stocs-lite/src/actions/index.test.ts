import { extendRuleset, simulate } from '@chasekit/core';
import { checksIn, playScript, vehicleIn } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { CLEAR, duel, mildCrash, PASS } from '../duel.fixture';
import stocsLite from '../index';

const withActions = (actions) => extendRuleset(stocsLite, { id: 'house', name: 'House', actions });
const wrapped = (usual) => ({ ...usual, play: (move, table) => usual.play(move, table) });
const otherwise = ['maintain', 'wait'];
const isPanicked = (chase) => vehicleIn(chase, 'q').crew[0].stats.panicked;

test.each(Object.keys(stocsLite.actions))('the built-in driver does without %s', (id) => {
  const armed = { stats: { weapons: [{ dice: 4 }] }, crew: [{ weapon: 'pistol' }, { weapon: 'rifle' }] };
  const scenario = duel(armed, { ...armed, gap: 1 }, { roundLimit: 5 });
  expect(() => simulate(withActions({ [id]: null }), scenario, { runs: 10, seed: 1 })).not.toThrow();
});

test('a new drive action ends a panic, as maintaining distance does', () => {
  const house = withActions({ honk: { turn: 'drive', play() {} } });
  const scenario = duel({ crew: [{ stats: { panicked: true } }] });
  expect(isPanicked(playScript(house, scenario, { faces: [CLEAR, PASS], choices: ['honk'], otherwise }))).toBe(false);
});

test('a panic that a wrapped ram causes lasts until the next drive action', () => {
  // The ram fails and deals 7 to each. The target keeps calm and the rammer does not, but keeps control.
  const faces = [CLEAR, 15, 7, PASS, 19, PASS, PASS];
  const chase = playScript(withActions({ ram: wrapped }), duel({}, { gap: 1 }), {
    faces,
    choices: ['ram:p'],
    otherwise,
  });
  expect(isPanicked(chase)).toBe(true);
});

test('a crash in a wrapped action spares the slower driver no roll', () => {
  const faces = [CLEAR, 16, 11, mildCrash(4, 8), PASS];
  const chase = playScript(withActions({ maintain: wrapped }), duel({ stats: { av: 30 } }), { faces, otherwise });
  expect(checksIn(chase, 'maintain')).toMatchObject([{ vehicle: 'q' }, { vehicle: 'p', total: 15 }]);
});

test('a house rule can deal out a turn of its own, which knows nothing of the round', () => {
  const afterRound = ({ vehicles: [quarry] }, table) => table.act({ vehicle: quarry, key: 'action' });
  const house = extendRuleset(stocsLite, { id: 'house', name: 'House', afterRound });
  const script = { faces: [CLEAR, PASS, 20, PASS, 20], otherwise: ['maintain', 'shoot:p'] };
  expect(checksIn(playScript(house, duel({ crew: [{ weapon: 'rifle' }] }), script), 'shot')).toHaveLength(2);
});
