import { describe, expect, test } from 'vitest';
import { loadChase, startChase, switchRuleset } from '../index';
import { answerAll, duel, errorOf, refusalOf, scripted, toy } from '../toy.fixture';

const crew = [
  { id: 'ada', name: 'Ada', player: true, stats: { skill: 4 } },
  { id: 'kofi', name: 'Kofi', player: true, stats: { skill: 1 } },
];
const start = (options) => scripted([6, 6, 6, 6], duel({ crew }, { gap: 0 }), options);
const atAdasTurn = (options) => answerAll(start(options), 'go');

describe('a seat', () => {
  test('has its side’s view, its own stats, and the prompt only if it is its own', () => {
    const chase = atAdasTurn();
    const { seat, ...seen } = chase.viewFor({ crew: 'ada' });
    expect(seat).toEqual({ id: 'ada', name: 'Ada', side: 'quarry', vehicle: 'q', stats: { skill: 4 }, weapon: null });
    expect(seen).toEqual(chase.viewFor('quarry'));
    expect([chase.viewFor({ crew: 'kofi' }).prompt, chase.viewFor({ crew: 'p.1' }).prompt]).toEqual([
      { type: 'waiting', vehicle: 'q', crew: 'ada', text: 'Waiting for Ada (Q)' },
      { type: 'waiting', vehicle: 'q', text: 'Waiting for Q' },
    ]);
  });

  test('does not get the start of a round, which is the referee’s', () => {
    expect(start().viewFor({ crew: 'ada' }).prompt).toEqual({ type: 'waiting', text: 'Waiting for the referee' });
    expect(errorOf(() => start().answer({}, { as: 'ada' })).code).toBe('not-your-prompt');
  });

  test('stays on its side aboard the other’s vehicle, and after it has left the chase', () => {
    const chase = start();
    chase.edit({ type: 'move-crew', crew: 'kofi', vehicle: 'p' });
    expect(chase.viewFor({ crew: 'kofi' }).seat).toMatchObject({ side: 'quarry', vehicle: 'p' });
    chase.edit({ type: 'remove-crew', crew: 'kofi' });
    expect(chase.viewFor({ crew: 'kofi' }).log).toEqual(chase.viewFor('quarry').log);
  });

  test('keeps its prompt and its roll when it is moved across in the middle of a rule', () => {
    const playRound = ({ vehicles: [vehicle] }, table) => {
      const crew = vehicle.crew[1];
      table.choose({ vehicle, crew, key: 'push', options: [{ id: 'push' }] });
      table.roll({ vehicle, crew, key: 'push', count: 1, sides: 6 });
    };
    const chase = answerAll(startChase({ ...toy, playRound }, duel({ crew }), { auto: ['pursuers'] }), 'go');
    chase.edit({ type: 'move-crew', crew: 'kofi', vehicle: 'p' });
    expect([chase.viewFor({ crew: 'kofi' }).prompt.type, chase.viewFor('pursuer').prompt.type]).toEqual([
      'choice',
      'waiting',
    ]);
    chase.answer({ option: 'push' }, { as: 'kofi' });
    const rollsFor = (side) => chase.viewFor(side).log.filter(({ type }) => type === 'roll').length;
    expect([rollsFor('quarry'), rollsFor('pursuer')]).toEqual([1, 0]);
  });

  test('does not get dice that are nobody’s, which are the referee’s', () => {
    const playRound = (_, table) => table.roll({ key: 'weather', count: 1, sides: 6 });
    const chase = answerAll(startChase({ ...toy, playRound }, duel({ crew }), { manual: ['all'] }), 'go');
    expect([chase.prompt.forReferee, chase.viewFor({ crew: 'ada' }).prompt.type]).toEqual([true, 'waiting']);
  });

  test('that is nobody’s is refused by name', () => {
    expect(() => start().viewFor({ crew: 'adda' })).toThrow(/no person "adda".*"ada"/);
  });

  test('of a driver has the vehicle’s own dice', () => {
    const chase = answerAll(start({ manual: ['p'] }), 'go', 'coast', 'wait', 'ram:q');
    expect(chase.viewFor({ crew: 'p.1' }).prompt).toMatchObject({ type: 'roll', key: 'damage' });
    expect(chase.answer({ faces: [1] }, { as: 'p.1' })).not.toEqual([]);
  });
});

describe('an answer as someone', () => {
  test.each(['kofi', 'p.1', 'q', 'nobody', undefined, null])('is refused from %s, and changes nothing', (as) => {
    const chase = atAdasTurn();
    const error = refusalOf(chase, () => chase.answer({ option: 'coast', prompt: 'old' }, { as }));
    expect([error.code, error.message.includes(chase.prompt.id)]).toEqual(['not-your-prompt', false]);
  });

  test('is taken from the person who is asked, with an id that a secret step has not outdated', () => {
    const chase = atAdasTurn({ manual: ['all'] });
    const { id } = chase.viewFor({ crew: 'ada' }).prompt;
    chase.apply('check', { vehicle: 'q' }, { secret: true });
    const loaded = loadChase(toy, chase.save({ history: false }));
    expect(errorOf(() => loaded.answer({ faces: [1], prompt: id })).code).toBe('stale-prompt');
    loaded.answer({ faces: [1] });
    loaded.answer({ option: 'coast', prompt: id }, { as: 'ada' });
    expect(loaded.prompt.crew).toBe('kofi');
  });

  test('must name them in the options', () => {
    for (const options of ['kofi', { crew: 'kofi' }])
      expect(() => atAdasTurn().answer({ option: 'coast' }, options)).toThrow('must be { as }');
    expect(() => start().viewFor({ crew: 'ada', since: 1 })).toThrow('viewFor({ crew }, { since })');
  });
});

describe('since', () => {
  const newsOf = (chase, since) => {
    const { log, latest, startOver } = chase.viewFor({ crew: 'kofi' }, { since });
    return { lines: log.map(({ n, text }) => `${n} ${text}`), latest, startOver };
  };

  test('gives only later events, across a small save too', () => {
    const chase = answerAll(atAdasTurn(), 'coast', 'wait', 'coast', 'go', 'coast');
    const loaded = answerAll(loadChase(toy, chase.save({ history: false })), 'wait', 'coast');
    expect(newsOf(chase, 4)).toEqual({ lines: ['5 Ada (Q): Coast'], latest: 5, startOver: false });
    expect(newsOf(loaded, 5)).toEqual({ lines: ['6 Driver (P): Coast'], latest: 6, startOver: false });
  });

  test('says to start over where a small save has dropped some of what was unread', () => {
    const chase = answerAll(atAdasTurn(), 'coast', 'wait', 'coast', 'go', 'coast');
    const loaded = loadChase(toy, chase.save({ history: false }));
    const lines = ['4 Round 2', '5 Ada (Q): Coast'];
    expect([newsOf(loaded, 2), newsOf(loaded, 3)]).toEqual([
      { lines, latest: 5, startOver: true },
      { lines, latest: 5, startOver: false },
    ]);
  });

  test('says to start over to those who read what has been undone, however far play has gone since', () => {
    const chase = answerAll(atAdasTurn(), 'coast');
    chase.undo();
    expect(newsOf(chase, 2)).toEqual({ lines: ['1 Round 1'], latest: 1, startOver: true });
    const later = loadChase(toy, answerAll(chase, 'race').save());
    const lines = ['3 Ada (Q): Race', '4 Ada (Q), Drive: Skill 4 → 6: failure'];
    expect(newsOf(later, 2)).toEqual({ lines: ['1 Round 1', ...lines], latest: 4, startOver: true });
    expect(newsOf(later, 1)).toEqual({ lines, latest: 4, startOver: false });
  });

  test('is as it was after a redo', () => {
    const chase = answerAll(atAdasTurn(), 'race');
    const before = newsOf(chase, 1);
    chase.undo();
    const loaded = loadChase(toy, chase.save());
    loaded.redo();
    expect(newsOf(loaded, 1)).toEqual(before);
  });

  test('says to start over once after a switch', () => {
    const { chase } = switchRuleset(atAdasTurn(), { ...toy, id: 'other', name: 'Other' });
    const lines = ['1 Round 1', '2 The rules switch from Toy to Other'];
    expect([newsOf(chase, 1), newsOf(chase, 2)]).toEqual([
      { lines, latest: 2, startOver: true },
      { lines: [], latest: 2, startOver: false },
    ]);
  });

  test.each([-1, 1.5, '2'])('of %j is refused', (since) => {
    expect(() => start().viewFor('quarry', { since })).toThrow('must be the number of an event');
  });
});
