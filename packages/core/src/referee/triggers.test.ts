import { describe, expect, test } from 'vitest';
import { loadChase, parseScenario, simulate, startChase, switchRuleset } from '../index';
import { answerAll, car, duel, errorOf, seeded, texts, toy } from '../toy.fixture';

const idle = (chase, rounds = 1) => {
  for (let round = 0; round < rounds; round++) {
    chase.answer({});
    while (chase.prompt?.type === 'choice') chase.answer({ option: chase.prompt.options[1].id });
  }
  return chase;
};
const roundsOf = (chase, line) => chase.log.filter((event) => chase.text(event) === line).map(({ round }) => round);
const withCues = (script, quarry = {}, pursuer = {}) => duel(quarry, pursuer, { script });
const BACKUP = { type: 'add-vehicle', vehicle: { id: 'backup', side: 'pursuer' } };

describe('a trigger', () => {
  test.each([
    [
      { vehicle: 'p', gap: 'alongside' },
      { type: 'vehicle', vehicle: 'p', gap: 0 },
    ],
    [
      { vehicle: 'p', gap: 1 },
      { type: 'vehicle', vehicle: 'p', gap: 0 },
    ],
    [
      { vehicle: 'q', condition: 0.5 },
      { type: 'vehicle', vehicle: 'q', stats: { currentHull: 3 } },
    ],
    [
      { vehicle: 'p', status: 'stopped' },
      { type: 'vehicle', vehicle: 'p', status: 'stopped' },
    ],
    [
      { vehicle: 'p', status: 'out' },
      { type: 'vehicle', vehicle: 'p', status: 'wrecked' },
    ],
    [
      { crew: 'voss', status: 'out' },
      { type: 'crew', crew: 'voss', status: 'out' },
    ],
  ])('%j fires once, at the end of the round in which it first holds', (when, edit) => {
    const chase = idle(seeded(1, withCues([{ when, say: 'Now', edits: [BACKUP] }], { crew: [{}, { id: 'voss' }] })));
    expect(roundsOf(chase, 'Now')).toEqual([]);
    chase.edit(edit);
    expect(roundsOf(idle(chase, 3), 'Now')).toEqual([2]);
  });

  test('brings backup before the quarry can get away from the last pursuer', () => {
    const chase = seeded(1, withCues([{ when: { vehicle: 'p', status: 'out' }, edits: [BACKUP] }]));
    chase.edit({ type: 'vehicle', vehicle: 'p', status: 'wrecked' });
    idle(chase);
    expect([chase.state.outcome, car(chase, 'q').status, car(chase, 'backup').follows]).toEqual([null, 'running', 'q']);
  });

  test('waits out its delay, even if what set it off has ceased to hold', () => {
    const chase = idle(seeded(1, withCues([{ when: { vehicle: 'p', gap: 2 }, after: 2, say: 'Now' }], {}, { gap: 2 })));
    chase.edit({ type: 'vehicle', vehicle: 'p', gap: 4 });
    expect(roundsOf(idle(loadChase(toy, chase.save()), 4), 'Now')).toEqual([3]);
  });

  test('sets off others in the same round, each once, though they undo each other', () => {
    const put = (gap) => [{ type: 'vehicle', vehicle: 'p', gap }];
    const script = [
      { when: { vehicle: 'p', gap: 0 }, say: 'Back', edits: put(2) },
      { when: { vehicle: 'p', gap: 2 }, say: 'Forth', edits: put(0) },
    ];
    const chase = idle(seeded(1, withCues(script, {}, { gap: 2 })), 3);
    expect(texts(chase).filter((line) => line === 'Back' || line === 'Forth')).toEqual(['Forth', 'Back']);
  });

  test('fires again after an undo has taken it back, and not after a switch', () => {
    const chase = idle(seeded(1, withCues([{ when: { vehicle: 'p', gap: 'far' }, say: 'Now' }])));
    chase.undo();
    expect(roundsOf(chase, 'Now')).toEqual([]);
    answerAll(chase, 'coast');
    const switched = switchRuleset(chase, { ...toy, id: 'other' }).chase;
    expect(roundsOf(idle(switched, 2), 'Now')).toEqual([1]);
  });

  test('that calls the chase is counted under its reason, with each person’s fate', () => {
    const script = [{ when: { vehicle: 'p', gap: 'far' }, edits: [{ type: 'call', reason: 'Too late' }] }];
    const crew = [{ id: 'ann' }, { id: 'bo', status: 'out' }];
    const { reasons, people } = simulate(toy, withCues(script, { crew }, { gap: 1 }), { runs: 20, seed: 1 });
    expect(reasons).toMatchObject([{ reason: 'Too late', count: 20 }]);
    expect(people.slice(0, 2)).toMatchObject([
      { id: 'ann', fates: { running: { count: 20 } } },
      { id: 'bo', fates: { out: { count: 20 } } },
    ]);
  });

  test('may be about someone whom another cue brings', () => {
    const script = [
      { when: { vehicle: 'backup', gap: 'far' }, say: 'Now' },
      { round: 2, edits: [BACKUP] },
    ];
    expect(roundsOf(idle(seeded(1, withCues(script)), 3), 'Now')).toEqual([2]);
  });
});

test.each([
  ['script[0].when.vehicle is "patrol"', { when: { vehicle: 'patrol', status: 'out' } }],
  ['script[0].when.crew is "voss"', { when: { crew: 'voss', status: 'out' } }],
  ['script[0].when.vehicle is "backup"', { when: { vehicle: 'backup', status: 'out' }, edits: [BACKUP] }],
  ['"Driver", which is a name; give the id, "q.1"', { when: { crew: 'Driver', status: 'out' } }],
  ['only a pursuer has a gap', { when: { vehicle: 'q', gap: 'close' } }],
  ['must have exactly one of status, gap and condition', { when: { vehicle: 'p' } }],
  ['has both a round and a when', { round: 1, when: { vehicle: 'p', status: 'out' } }],
  ['give a round, or a when', { say: 'Now' }],
  ['is only for a cue with a when', { round: 1, after: 1 }],
])('refused: %s', (message, cue) => {
  expect(errorOf(() => parseScenario(toy, withCues([cue]))).message).toContain(message);
});

test('a cue for a round after the goal is pointed out', () => {
  const { notes } = startChase(toy, { ...withCues([{ round: 5, say: 'Late' }]), goal: { round: 4 } });
  expect(notes).toEqual(['The cue of round 5 will never play, as the goal ends the chase in round 4.']);
});

test('so is a trigger that waits for the only quarry to escape', () => {
  const { notes } = startChase(toy, withCues([{ when: { vehicle: 'q', status: 'escaped' }, say: 'Gone' }]));
  expect(notes).toEqual(['Cue 1 will never play, as the chase is over once Q has escaped.']);
});
