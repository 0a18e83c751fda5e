import { expect, test } from 'vitest';
import { loadChase, seededDice, startChase } from '../index';
import { answerAll, duel, errorOf, finish, scripted, seeded, toy } from '../toy.fixture';

const faces = ({ log }) => log.flatMap((event) => event.faces ?? []);
const long = duel({ stats: { hull: 60 } });

test('undo goes back a host’s answer at a time, to any depth and after a load, and returns what it removed', () => {
  const chase = seeded(3, long, { auto: ['p'] });
  const seen = [];
  while (chase.prompt) seen.push({ state: chase.state, log: chase.log, events: chase.answer(chase.suggest()) });
  const loaded = loadChase(toy, chase.save());
  expect(seen.length).toBeGreaterThan(6);
  for (const before of seen.reverse())
    expect({ events: loaded.undo(), state: loaded.state, log: loaded.log }).toEqual(before);
  expect([loaded.canUndo, errorOf(() => loaded.undo()).code]).toEqual([false, 'nothing-to-undo']);
});

const hostSource = () => {
  const dice = seededDice('host');
  return { roll: (request) => dice.roll(request) };
};

test.each([
  ['a seeded source', () => seededDice(3)],
  ['a host’s own source', hostSource],
])('the same dice come up again from %s, across a load too', (_, source) => {
  const dice = source();
  const chase = finish(startChase(toy, long, { dice }));
  const first = faces(chase);
  while (chase.canUndo) chase.undo();
  expect(faces(finish(loadChase(toy, chase.save(), { dice })))).toEqual(first);
});

test.each([
  ['a seeded source', () => seededDice(3)],
  ['a host’s own source', hostSource],
])('reroll gives fresh dice from %s, even after a plain undo', (_, source) => {
  const chase = answerAll(startChase(toy, duel(), { dice: source() }), 'go');
  const rolled = Array.from({ length: 60 }, () => {
    answerAll(chase, 'race').undo();
    const [face] = faces(answerAll(chase, 'race'));
    chase.undo({ reroll: true });
    return face;
  });
  expect(new Set(rolled).size).toBe(6);
});

test('undo asks for hand-entered dice again, and stops at a choice that has since become automatic', () => {
  const chase = answerAll(scripted([]), 'go', 'race', [2]);
  chase.undo();
  expect(chase.prompt.type).toBe('roll');
  chase.control({ auto: ['q'] });
  chase.undo();
  expect(chase.prompt).toMatchObject({ type: 'choice', vehicle: 'q' });
});

test.each([
  ['a seeded source', () => seededDice(3)],
  ['a host’s own source', hostSource],
])('redo brings back every step from %s, across a load too, and the dice go on from there', (_, source) => {
  const play = (chase, steps) => Array.from({ length: steps }, () => chase.answer(chase.suggest()));
  const dice = source();
  const chase = startChase(toy, long, { dice });
  const steps = play(chase, 5);
  while (chase.canUndo) chase.undo();
  const loaded = loadChase(toy, chase.save(), { dice });
  expect(steps.map(() => loaded.redo())).toEqual(steps);
  expect([loaded.canRedo, errorOf(() => loaded.redo()).code]).toEqual([false, 'nothing-to-redo']);
  expect(finish(loaded).log).toEqual(finish(startChase(toy, long, { dice: source() })).log);
});

test('a new step ends redo, but a change of seats or a refused step does not', () => {
  const chase = answerAll(seeded(), 'go', 'race');
  chase.undo();
  chase.control({ manual: ['all'] });
  errorOf(() => chase.answer({ option: 'fly' }));
  expect(chase.canRedo).toBe(true);
  expect(answerAll(chase, 'coast').canRedo).toBe(false);
});

test('redo gives a newcomer back the seat that undo took', () => {
  const chase = seeded();
  chase.edit({ type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer' } });
  chase.control({ auto: ['late'] });
  chase.undo();
  expect(chase.auto).toEqual([]);
  chase.redo();
  expect(chase.auto).toEqual(['late']);
});
