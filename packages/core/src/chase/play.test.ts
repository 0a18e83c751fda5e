import { describe, expect, test, vi } from 'vitest';
import { describeEvent, manualDice, refuse, scriptedDice, seededDice, startChase } from '../index';
import { answerAll, car, duel, errorOf, finish, refusalOf, scripted, seeded, texts, toy } from '../toy.fixture';

const withRound = (playRound) => ({ ...toy, playRound });

describe('a round', () => {
  test('pauses before it starts and at each choice, and logs what happens in order', () => {
    const chase = scripted([3, 4]);
    expect(chase.prompt).toMatchObject({ type: 'round', round: 1, text: 'Round 1' });
    chase.answer({});
    expect(JSON.parse(JSON.stringify(chase.prompt))).toMatchObject({
      type: 'choice',
      vehicle: 'q',
      crew: 'q.1',
      text: 'Driver (Q): Move',
      options: [{ id: 'race', text: 'Race', chance: 0.5 }, { id: 'coast' }, { id: 'improvise' }],
    });
    answerAll(chase, 'race', 'race');
    expect(texts(chase)).toEqual([
      'Round 1',
      'Driver (Q): Race',
      'Driver (Q), Drive: Skill 3 → 3: success',
      'P: gap 2 → gap 3',
      'Driver (P): Race',
      'Driver (P), Drive: Skill 3 → 4: failure',
    ]);
    expect(chase.log.map(({ n }) => n)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(chase.log[3]).toMatchObject({ type: 'change', vehicle: 'p', stat: 'gap', from: 2, to: 3 });
  });

  test('never calls the dice source again for a roll that it has', () => {
    const roll = vi.fn(() => [6]);
    answerAll(startChase(toy, duel(), { dice: { roll } }), 'go', 'race', 'race');
    expect(roll.mock.calls.map(([request]) => request)).toEqual([
      { count: 1, sides: 6, key: 'drive', vehicle: 'q', crew: 'q.1' },
      { count: 1, sides: 6, key: 'drive', vehicle: 'p', crew: 'p.1' },
    ]);
  });

  test('gives hosts a state that they cannot change, and carries their meta', () => {
    const meta = JSON.parse('{"token":"007","__proto__":{"x":[1,null]}}');
    const chase = finish(seeded(1, duel({ meta, crew: [{ meta: 0 }] })));
    expect(JSON.stringify(car(chase, 'q').meta)).toBe(JSON.stringify(meta));
    expect(car(chase, 'q').crew[0].meta).toBe(0);
    expect(() => Object.assign(car(chase, 'q').stats, { hull: 99 })).toThrow(TypeError);
    expect(Object.isFrozen(meta)).toBe(false);
  });

  test('works out no chance or text until it is read, and a suggestion draws no dice', () => {
    const chance = vi.fn(() => 0.5);
    const dice = seededDice(1);
    const lazy = withRound(({ vehicles }, table) =>
      table.choose({ vehicle: vehicles[0], key: 'x', options: [{ id: 'a', chance }] }),
    );
    const chase = answerAll(startChase(lazy, duel(), { dice }), 'go');
    expect([chase.suggest(), dice.position, chance.mock.calls.length]).toEqual([{ option: 'a' }, 0, 0]);
    expect(chase.prompt.options[0].chance).toBe(0.5);
  });

  test('shows a value that is no message as it is', () => {
    const telling = {
      ...withRound((_, table) => table.emit({ key: 'found', values: { loot: { gold: 3 } } })),
      messages: { found: 'Found {loot}' },
    };
    expect(texts(answerAll(startChase(telling, duel()), 'go')).at(-1)).toBe('Found {"gold":3}');
  });

  test('is translated by a host’s messages', () => {
    const messages = { round: 'Runde {round}', 'option.race': 'Vollgas', 'stat.currentHull': 'Rumpf' };
    const chase = answerAll(scripted([2], duel({}, { gap: 0 }), { messages }), 'go');
    expect(chase.prompt.options[0].text).toBe('Vollgas');
    answerAll(chase, 'coast', 'ram:q');
    expect([texts(chase)[0], texts(chase).at(-1)]).toEqual(['Runde 1', 'Q: Rumpf 6 → 4']);
    expect(describeEvent(toy, chase.log.at(-1))).toBe('Q: Hull 6 → 4');
  });
});

describe('real dice', () => {
  const atRoll = () => answerAll(startChase(toy, duel({}, { gap: 0 }), { dice: manualDice() }), 'go', 'race');

  test('are asked for with the terms and total of their check', () => {
    expect(atRoll().prompt).toMatchObject({
      type: 'roll',
      count: 1,
      sides: 6,
      total: 3,
      terms: [{ key: 'skill', value: 3 }, { value: 0 }],
    });
  });

  test.each([[[0]], [[7]], [[2.5]], [['3']], [[]], [[1, 2]], [undefined]])(
    '%j is refused, and the prompt stays open',
    (faces) => {
      const chase = atRoll();
      expect(refusalOf(chase, () => chase.answer({ faces }))).toMatchObject({
        code: 'invalid-answer',
        message: expect.stringContaining('from 1 to 6'),
      });
    },
  );

  test('a 6 on an exploding die brings a second prompt, though the source could roll', () => {
    const chase = answerAll(
      seeded(1, duel({ stats: { hull: 20 } }, { gap: 0 }), { manual: ['p'] }),
      'go',
      'coast',
      'ram:q',
      [6],
    );
    expect(chase.prompt).toMatchObject({ type: 'roll', key: 'roll-again' });
    expect(car(answerAll(chase, [2]), 'q').stats.currentHull).toBe(12);
  });

  test('an empty pool asks nobody and draws nothing', () => {
    const roll = vi.fn();
    let faces = null;
    const empty = withRound((_, table) => {
      faces = table.roll({ key: 'none', count: 0, sides: 6 });
    });
    const chase = answerAll(startChase(empty, duel(), { dice: { roll } }), 'go');
    expect([faces, roll.mock.calls, chase.prompt.type, chase.log.length]).toEqual([[], [], 'round', 1]);
  });
});

describe('who plays', () => {
  test('`auto` and `manual` take vehicles or crew, and can change mid-chase', () => {
    const chase = answerAll(scripted([6, 6], duel(), { auto: ['q.1'], manual: ['p'] }), 'go');
    expect(chase.prompt).toMatchObject({ type: 'choice', vehicle: 'p' });
    chase.control({ auto: ['p'] });
    expect(chase.prompt).toMatchObject({ type: 'roll', vehicle: 'p' });
    chase.control({ manual: [] });
    expect(chase.prompt).toMatchObject({ type: 'round', round: 2 });
  });

  test('a side’s word takes in those who arrive later, and dice that are nobody’s are real once everyone’s are', () => {
    const chase = seeded(1, duel(), { auto: ['pursuers'] });
    chase.edit({ type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer' } });
    expect(answerAll(chase, 'go', 'coast').state.round).toBe(2);
    const weather = withRound((_, table) => table.roll({ key: 'weather', count: 1, sides: 6 }));
    const asked = (manual) => answerAll(startChase(weather, duel(), { manual }), 'go').prompt.type;
    expect([['q'], ['q', 'p'], ['all']].map(asked)).toEqual(['round', 'roll', 'roll']);
  });

  test('an id is the same however its accent is composed', () => {
    const chase = answerAll(
      seeded(1, duel({ id: 'café' }, { gap: 0 }), { auto: ['cafe\u0301'], manual: ['café'] }),
      'go',
      [6],
    );
    expect(chase.answer({ option: 'ram:cafe\u0301' })[0].option).toBe('ram:café');
  });

  test('the log does not depend on where the round paused', () => {
    const playRound = ({ vehicles: [quarry, pursuer] }, table) => {
      pursuer.stats.armor++;
      table.roll({ vehicle: quarry, key: 'x', count: 1, sides: 6, tally: { terms: [], total: 0 } });
      quarry.stats.armor++;
    };
    const logWith = (faces, ...answers) =>
      answerAll(startChase(withRound(playRound), duel(), { dice: scriptedDice(faces) }), 'go', ...answers).log;
    expect(logWith([1])).toEqual(logWith([], [1]));
  });

  test('an unknown id is refused with the nearest', () => {
    expect(() => seeded(1, duel({ id: 'van' }), { auto: ['vna'] })).toThrow(/auto lists "vna".*nearest is "van"/);
  });

  test('an unarmed player passenger gets a turn to improvise, which built-in drivers never take', () => {
    const chase = answerAll(seeded(1, duel({ crew: [{}, { player: true }, {}] })), 'go', 'coast');
    expect([chase.prompt.crew, chase.prompt.options.map(({ id }) => id), chase.suggest()]).toEqual([
      'q.2',
      ['wait', 'improvise'],
      { option: 'wait' },
    ]);
    expect(texts(chase, chase.answer({ option: 'improvise', text: 'Oil drums' })).at(-1)).toBe(
      'Passenger 1 tries: Oil drums',
    );
    expect(chase.prompt.key).toBe('improvise');
    expect(answerAll(chase, 'carry-on').prompt.vehicle).toBe('p');
  });
});

describe('a refused answer changes nothing', () => {
  test('a blocked option gives its reason, and an unknown one the nearest', () => {
    const chase = answerAll(seeded(), 'go', 'coast');
    expect(refusalOf(chase, () => chase.answer({ option: 'ram:q' }))).toMatchObject({
      code: 'blocked-option',
      message: '"ram:q" is blocked: Q is too far away.',
    });
    expect(refusalOf(chase, () => chase.answer({ option: 'rase' })).message).toContain('nearest is "race"');
    for (const answer of [{}, { faces: [1] }, null, 'race'])
      expect(refusalOf(chase, () => chase.answer(answer)).code).toBe('invalid-answer');
  });

  test('a double submit applies once, and a button from before an undo is dead', () => {
    const chase = seeded();
    const answer = { prompt: chase.prompt.id };
    chase.answer(answer);
    expect(refusalOf(chase, () => chase.answer(answer)).code).toBe('stale-prompt');
    chase.undo();
    expect(refusalOf(chase, () => chase.answer(answer)).code).toBe('stale-prompt');
  });

  test('nothing is taken after the end', () => {
    const chase = finish(seeded());
    for (const action of [() => chase.answer({}), () => chase.suggest(), () => chase.edit({ type: 'call' })]) {
      expect(refusalOf(chase, action).code).toBe('chase-over');
    }
  });

  test.each([
    ['an endless explosion', () => [6], 'limit-exceeded', 'the limit on explosions is 100'],
    ['a bad face from a source', () => [7], 'dice-failed', '7 is not a face of a d6'],
    ['a promise from a source', async () => [1], 'dice-failed', 'needs a list'],
  ])('%s', (_, roll, code, message) => {
    const chase = answerAll(startChase(toy, duel({}, { gap: 0 }), { dice: { roll } }), 'go', 'coast');
    expect(refusalOf(chase, () => chase.answer({ option: 'ram:q' }))).toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });
});

describe('a host cannot spoil a chase', () => {
  test('with the prompt id of another, even from the same seed', () => {
    const other = seeded();
    expect(refusalOf(other, () => other.answer({ prompt: seeded().prompt.id })).code).toBe('stale-prompt');
  });

  test.each([
    (chase) => chase.answer({ option: 'coast' }),
    (chase) => chase.apply('damage', { vehicle: 'q', amount: 1 }),
    (chase) => chase.edit({ type: 'call' }),
    (chase) => chase.undo(),
    (chase) => chase.control({ auto: ['p'] }),
  ])('by taking a step from inside its dice: %s', (step) => {
    const chase = answerAll(startChase(toy, duel(), { dice: { roll: () => step(chase) } }), 'go');
    expect(refusalOf(chase, () => chase.answer({ option: 'race' })).code).toBe('chase-busy');
  });

  test('by changing what it was handed', () => {
    const chase = answerAll(seeded(1, duel(), { auto: ['p'] }), 'go');
    const events = chase.answer({ option: 'race' });
    for (const handed of [
      events[1],
      events[1].faces,
      events[1].values,
      chase.log,
      chase.auto,
      chase.view.vehicles[0],
      chase.prompt,
    ])
      expect(() => Object.assign(handed, { 0: 'spoilt' })).toThrow(TypeError);
    expect(chase.log).toHaveLength(events.splice(0).length + 1);
  });

  test('and is named when its own wording fails', () => {
    const chase = seeded(1, duel(), { messages: { round: (values) => values.no.thing } });
    expect(errorOf(() => chase.prompt)).toMatchObject({
      code: 'host-failed',
      message: expect.stringContaining('"round"'),
    });
  });
});

describe('the outcome', () => {
  const two = (first, second) => ({
    vehicles: [
      { id: 'a', side: 'quarry', ...first },
      { id: 'b', side: 'quarry', ...second },
      { id: 'p1', side: 'pursuer', gap: 4 },
      { id: 'p2', side: 'pursuer', gap: 4 },
      { id: 'p3', side: 'pursuer', gap: 4, follows: 'a' },
    ],
  });

  test('pursuers are dealt to the quarries in turn', () => {
    expect(seeded(1, two()).state.vehicles.map(({ follows }) => follows)).toEqual([
      undefined,
      undefined,
      'a',
      'b',
      'a',
    ]);
  });

  test.each([
    ['escaped', {}, {}],
    ['split', {}, { status: 'stopped' }],
    ['caught', { condition: 0 }, { status: 'stopped' }],
  ])('is %s', (outcome, first, second) => {
    const chase = finish(scripted([1, 1], two(first, second)));
    expect([chase.state.outcome, chase.state.round, chase.log.at(-1).outcome]).toEqual([outcome, 1, outcome]);
  });

  test('is a stalemate at the round limit, 100 unless set', () => {
    const idle = withRound(() => {});
    expect(finish(startChase(idle, duel())).state).toMatchObject({ outcome: 'stalemate', round: 100 });
    expect(finish(startChase(idle, duel({}, {}, { roundLimit: 3 }))).state.round).toBe(3);
  });

  test('a vehicle wrecked in another’s turn does not act, and the rest act once each', () => {
    const chase = scripted([], {
      vehicles: [{ id: 'q', side: 'quarry' }, ...['a', 'b', 'c'].map((id) => ({ id, side: 'pursuer' }))],
    });
    answerAll(chase, 'go', 'coast').apply('damage', { vehicle: 'b', amount: 9 });
    answerAll(chase, 'coast', 'coast');
    expect(chase.log.filter(({ type }) => type === 'choice').map(({ vehicle }) => vehicle)).toEqual(['q', 'a', 'c']);
    expect(chase.prompt.type).toBe('round');
  });
});

describe('a faulty ruleset is named, and the chase survives', () => {
  const ask = ({ vehicles }, table, key = 'x') => table.choose({ vehicle: vehicles[0], key, options: [{ id: 'a' }] });
  const swallow = (state, table) => {
    try {
      ask(state, table);
    } catch {}
  };

  test.each([
    ['swallowed-signal', 'caught the signal', swallow],
    ['swallowed-signal', 'caught the signal', (state, table) => [swallow(state, table), ask(state, table)]],
    ['ruleset-failed', 'is async', async (state, table) => ask(state, table)],
    ['ruleset-failed', 'reading', (state) => state.missing.field],
    ['ruleset-failed', 'asks for NaNd6', (_, table) => table.roll({ key: 'x', count: Number.NaN, sides: 6 })],
    ['ruleset-failed', 'added or removed', (state) => state.vehicles.pop()],
    [
      'ruleset-failed',
      'has no open option',
      ({ vehicles }, table) => table.choose({ vehicle: vehicles[0], key: 'x', options: [] }),
    ],
  ])('%s: %s', (code, message, playRound) => {
    const chase = startChase(withRound(playRound), duel());
    const error = refusalOf(chase, () => chase.answer({}));
    expect([error.code, error.message]).toEqual([code, expect.stringMatching(new RegExp(`"toy".*${message}`))]);
  });

  test.each([
    ['gap is 12', ({ vehicles }) => Object.assign(vehicles[1], { gap: 12 })],
    ['armor is -1', ({ vehicles }) => vehicles[0].stats.armor--],
    ['status is "escaped"', ({ vehicles }) => Object.assign(vehicles[1], { status: 'escaped' })],
    ['set the outcome', (state) => Object.assign(state, { outcome: 'caught' })],
    ['No', () => refuse('No.')],
    [
      'total',
      ({ vehicles: [vehicle] }, table) =>
        table.check({ vehicle, key: 'x', tally: { terms: [], total: Number.NaN }, faces: [], success: true }),
    ],
  ])('a round that a save could not hold: %s', (message, rule) => {
    for (const playRound of [rule, (state, table) => [rule(state, table), ask(state, table)]].slice(
      0,
      message.includes('outcome') ? 1 : 2,
    )) {
      const chase = startChase(withRound(playRound), duel());
      expect(refusalOf(chase, () => chase.answer({}))).toMatchObject({
        code: 'ruleset-failed',
        message: expect.stringMatching(`"toy".*${message}`),
      });
    }
  });

  test('a step that fails after rolling gives its dice back', () => {
    const chase = startChase(
      withRound((state, table) => [table.roll({ key: 'x', count: 3, sides: 6 }), state.no.thing]),
      duel(),
    );
    refusalOf(chase, () => chase.answer({}));
    expect(chase.dice.position).toBe(0);
  });

  test('a re-run that asks somebody else', () => {
    let runs = 0;
    const playRound = ({ vehicles }, table) =>
      table.choose({ vehicle: vehicles[runs++], key: 'x', options: [{ id: 'a' }] });
    const chase = answerAll(startChase(withRound(playRound), duel()), 'go');
    expect(refusalOf(chase, () => chase.answer({ option: 'a' })).code).toBe('replay-diverged');
  });

  test('a re-run that asks something else', () => {
    let runs = 0;
    const chase = answerAll(
      startChase(
        withRound((state, table) => ask(state, table, `key-${runs++}`)),
        duel(),
      ),
      'go',
    );
    expect(refusalOf(chase, () => chase.answer({ option: 'a' }))).toMatchObject({
      code: 'replay-diverged',
      message: expect.stringMatching(/"toy".*key-1.*key-0/),
    });
  });

  test.each([
    ['dice is 1,000', (_, table) => table.roll({ key: 'x', count: 1_001, sides: 6 })],
    [
      'promptsPerRound is 50,000',
      (_, table) => {
        for (;;) table.roll({ key: 'x', count: 1, sides: 6 });
      },
    ],
  ])('the limit on %s', (limit, playRound) => {
    const chase = startChase(withRound(playRound), duel());
    expect(errorOf(() => chase.answer({}))).toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining(limit),
    });
  });
});
