import { expect, test } from 'vitest';
import { seededDice, simulate, startChase } from '../index';
import { duel, finish, toy } from '../toy.fixture';

test('rules are not played in a round whose cue has left nobody chasing, live or simulated', () => {
  const rounds = [];
  const idle = { ...toy, playRound: ({ round }) => void rounds.push(round) };
  const script = [{ round: 3, edits: [{ type: 'vehicle', vehicle: 'p', status: 'stopped' }] }];
  finish(startChase(idle, { ...duel(), script }, { dice: seededDice(1) }));
  simulate(idle, { ...duel(), script }, { runs: 2 });
  expect(rounds).toEqual([1, 2, 1, 2, 1, 2]);
});

test('a vehicle’s fate is logged after what befell the vehicles listed after it', () => {
  const playRound = ({ vehicles: [quarry, pursuer] }) => {
    pursuer.gap = 0;
    quarry.status = 'stopped';
  };
  const events = startChase({ ...toy, playRound }, duel()).answer({});
  expect(events.filter(({ type }) => type === 'change').map(({ vehicle, stat }) => [vehicle, stat])).toEqual([
    ['p', 'gap'],
    ['q', 'status'],
  ]);
});
