import { expect, test } from 'vitest';
import { startChase } from '../index';
import { answerAll, car, duel, toy } from '../toy.fixture';

test.each([
  ['q', 2, { gap: 4, status: 'running' }],
  ['q', 3, { status: 'dropped' }],
  ['p', 1, { gap: 1 }],
  ['p', 5, { gap: 0 }],
  ['p', -1, { gap: 3 }],
])('from gap 2, %s gains %i', (id, amount, pursuer) => {
  const playRound = ({ vehicles }, table) =>
    table.gain(
      vehicles.find((vehicle) => vehicle.id === id),
      amount,
    );
  expect(car(answerAll(startChase({ ...toy, playRound }, duel()), 'go'), 'p')).toMatchObject(pursuer);
});

test('a choice whose chooser the referee moves away is settled unasked', () => {
  const playRound = ({ vehicles: [vehicle] }, table) =>
    table.choose({ vehicle, key: 'push', options: [{ id: 'keep' }, { id: 'push' }] });
  const chase = answerAll(startChase({ ...toy, playRound }, duel()), 'go');
  chase.edit({ type: 'move-crew', crew: 'q.1', vehicle: 'p' });
  expect(chase.state.outcome).toBe('caught');
});
