import { expect, test } from 'vitest';
import { seededDice, simulate, startChase } from '../index';
import { answerAll, duel, finish, seeded, toy } from '../toy.fixture';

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

test('under rules with no late turn, someone who has been moved past their turn can still improvise', () => {
  const scenario = duel({}, { crew: [{}, { id: 'hale', player: true }] });
  const chase = answerAll(seeded(1, scenario), 'go', 'coast');
  chase.edit({ type: 'move-crew', crew: 'hale', vehicle: 'q' });
  expect(answerAll(chase, 'coast').prompt).toMatchObject({
    crew: 'hale',
    options: [{ id: 'wait' }, { id: 'seize' }, { id: 'improvise' }],
  });
  expect(answerAll(chase, 'wait').prompt.type).toBe('round');
});
