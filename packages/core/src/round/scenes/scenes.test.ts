import { describe, expect, test } from 'vitest';
import { parseScenario, startChase } from '../../index';
import { answerAll, car, duel, errorOf, scripted, seeded, texts, toy } from '../../toy.fixture';

// The toy has no check of its own, so a scene action rolls a d20, +0 if competent and +6 for an ace, against 6, 10 or 14.
// Its gaps of close and medium are 1 and 2, so a step is 1.

const ids = ({ prompt }) => prompt.options.filter(({ blocked }) => !blocked).map(({ id }) => id);
const optionIn = ({ prompt }, wanted) => prompt.options.find(({ id }) => id === wanted);
const WITH_MEI = { crew: [{ id: 'ada' }, { id: 'mei', player: true }] };
const meisTurn = (faces, actions, quarry = {}, pursuer = {}) =>
  answerAll(scripted(faces, duel({ ...WITH_MEI, ...quarry }, { gap: 1, ...pursuer }, { actions })), 'go', 'coast');

describe('a scene action', () => {
  const ALLEY = { id: 'alley', name: 'Try the alley', difficulty: 'hard', success: { gain: 2 }, failure: { gain: -1 } };

  test('shows its name and chance, and plays what comes of its roll', () => {
    expect(optionIn(meisTurn([], [ALLEY]), 'alley')).toMatchObject({ text: 'Try the alley', chance: 7 / 20 });
    const gapAfter = (face) => car(answerAll(meisTurn([face], [ALLEY]), 'alley'), 'p').gap;
    expect([gapAfter(14), gapAfter(13)]).toEqual([3, 0]);
  });

  test('counts a failure among its uses', () => {
    const chase = answerAll(meisTurn([1], [{ ...ALLEY, uses: 1 }]), 'alley', 'coast', 'go', 'coast');
    expect(ids(chase)).toEqual(['wait', 'improvise']);
  });

  test.each([
    [{}, ['mei']],
    [{ by: 'driver' }, ['ada', 'p.1']],
    [{ by: 'anyone', vehicle: 'q' }, ['ada', 'mei']],
    [{ by: 'driver', side: 'pursuer' }, ['p.1']],
  ])('with %j is offered to %j', (who, offered) => {
    const chase = answerAll(seeded(1, duel(WITH_MEI, {}, { actions: [{ ...ALLEY, ...who }] })), 'go');
    const found = [];
    for (const option of ['coast', 'wait', 'coast']) {
      if (ids(chase).includes('alley')) found.push(chase.prompt.crew);
      chase.answer({ option });
    }
    expect(found).toEqual(offered);
  });

  test('brings a vehicle at the end of the round, as the referee would', () => {
    const radio = { id: 'radio', success: { edits: [{ type: 'add-vehicle', vehicle: { id: 'n', side: 'pursuer' } }] } };
    const chase = answerAll(meisTurn([], [radio]), 'radio');
    expect(car(chase, 'n')).toBeUndefined();
    expect(car(answerAll(chase, 'coast'), 'n').follows).toBe('q');
    expect(ids(answerAll(chase, 'go', 'coast'))).not.toContain('radio');
  });

  test('that nobody is offered is pointed out', () => {
    const notesWith = (quarry) => startChase(toy, duel(quarry, {}, { actions: ['shortcut'] })).notes;
    expect([notesWith({}), notesWith(WITH_MEI)]).toEqual([[expect.stringMatching(/"shortcut".*"by" says driver/)], []]);
  });

  test('is taken by the built-in driver if it is worth it, and not if it does harm', () => {
    const pickWith = (gain) => meisTurn([], [{ id: 'x', success: { gain } }]).suggest().option;
    expect([pickWith(1), pickWith(-1)]).toEqual(['x', 'wait']);
  });

  // One that joins counts as half a vehicle, and one that goes as its share of the pack.
  test.each([
    [1, 'swap'],
    [3, 'wait'],
  ])('that swaps one of %i pursuers for a newcomer has the built-in driver pick %s', (count, pick) => {
    const pursuers = Array.from({ length: count }, (_, place) => ({ id: `p${place}`, side: 'pursuer' }));
    const edits = [
      { type: 'add-vehicle', vehicle: { id: 'new', side: 'pursuer' } },
      { type: 'remove-vehicle', vehicle: 'p0' },
    ];
    const vehicles = [{ id: 'q', side: 'quarry', ...WITH_MEI }, ...pursuers];
    const chase = answerAll(scripted([], { vehicles, actions: [{ id: 'swap', success: { edits } }] }), 'go', 'coast');
    expect(chase.suggest().option).toBe(pick);
  });

  test.each([
    ['the nearest is "board"', ['bord']],
    ['ids must differ', ['board', 'board']],
    ['give the action a difficulty', [{ id: 'x', name: 'X', failure: { gain: -1 } }]],
    ['actions[0].vehicle is "limo"', [{ id: 'x', name: 'X', vehicle: 'limo' }]],
  ])('refused: %s', (message, actions) => {
    expect(errorOf(() => parseScenario(toy, duel({}, {}, { actions }))).message).toContain(message);
  });
});

describe('the stock actions', () => {
  test('a throw is a hazard for one pursuer that is close', () => {
    expect(optionIn(meisTurn([], ['throw'], {}, { gap: 2 }), 'throw:p').blocked).toBe('It must be close.');
    const chase = answerAll(meisTurn([6, 4], ['throw']), 'throw:p');
    expect([car(chase, 'q').stats.currentHull, car(chase, 'p').stats.currentHull]).toEqual([6, 4]);
  });

  test('a patch mends a quarter, and is offered once, to the damaged', () => {
    expect(ids(meisTurn([], ['patch']))).not.toContain('patch');
    const chase = answerAll(meisTurn([10], ['patch'], { stats: { hull: 8, currentHull: 2 } }), 'patch');
    expect(car(chase, 'q').stats.currentHull).toBe(4);
    expect(ids(answerAll(chase, 'coast', 'go', 'coast'))).not.toContain('patch');
  });

  test('a vehicle tries one shortcut in a round, and two in all', () => {
    const crew = [{}, { player: true }, { player: true }];
    const chase = answerAll(meisTurn([10, 9], ['shortcut'], { crew }), 'shortcut');
    expect([car(chase, 'p').gap, ids(chase)]).toEqual([2, ['wait', 'improvise']]);
    answerAll(chase, 'wait', 'coast', 'go', 'coast', 'shortcut', 'wait', 'coast', 'go', 'coast');
    expect([car(chase, 'p').gap, ids(chase)]).toEqual([1, ['wait', 'improvise']]);
  });

  const leap = (faces, quarry = {}) => {
    const pursuer = { gap: 0, crew: [{}, { id: 'cy', name: 'Cy', player: true }] };
    return answerAll(scripted(faces, duel(quarry, pursuer, { actions: ['board'] })), 'go', 'coast', 'coast', 'board:q');
  };
  const cyIn = (chase, vehicle) => car(chase, vehicle).crew.find(({ id }) => id === 'cy');

  test('a leap ends aboard, where it began, or in a fall', () => {
    expect(cyIn(leap([14]), 'q')).toMatchObject({ boarder: true, status: 'active' });
    expect(cyIn(leap([13, 6]), 'p').status).toBe('active');
    expect(cyIn(leap([13, 5]), 'p').status).toBe('out');
  });

  test('a boarder stops the vehicle, unless its driver holds on', () => {
    const outcomeAfter = (holdingOn) => {
      const chase = answerAll(leap([14, 10, holdingOn]), 'go', 'coast', 'seize');
      while (chase.prompt?.type === 'choice') chase.answer({ option: 'coast' });
      return chase.state.outcome;
    };
    expect([outcomeAfter(9), outcomeAfter(10)]).toEqual(['caught', null]);
  });

  test('a quarry with no pursuer left gets away only once its boarder is out', () => {
    const scenario = duel({ crew: [{ id: 'ada' }, { id: 'cy', boarder: true }] }, { status: 'dropped' });
    const chase = answerAll(scripted([9, 9, 10, 9], scenario), 'go', 'repel:cy', 'seize');
    expect([chase.state.round, chase.state.outcome]).toEqual([2, null]);
    expect(answerAll(chase, 'go', 'repel:cy').state.outcome).toBe('escaped');
  });

  test('the crew can throw a boarder off', () => {
    const chase = answerAll(scripted([10, 9], duel({ crew: [...WITH_MEI.crew, { id: 'cy', boarder: true }] })), 'go');
    expect(cyIn(answerAll(chase, 'coast', 'repel:cy'), 'q').status).toBe('out');
  });
});

describe('an escort', () => {
  const convoy = (escort = {}, rest = {}) => ({
    ...rest,
    vehicles: [...duel({}, { gap: 1 }).vehicles, { id: 'e', side: 'quarry', escorts: 'q', ...escort }],
  });

  test('makes no ground, and can block', () => {
    const chase = answerAll(scripted([10], convoy()), 'go', 'coast');
    expect(ids(chase)).toEqual(['wait', 'block:p', 'improvise']);
    expect(car(answerAll(chase, 'block:p'), 'p').gap).toBe(2);
  });

  test('gets away with its ward, and does not count towards the outcome', () => {
    const endOf = (status) => {
      const chase = seeded(1, convoy());
      chase.edit({ type: 'vehicle', vehicle: status === 'stopped' ? 'q' : 'p', status });
      chase.answer({});
      return [chase.state.outcome, car(chase, 'e').status];
    };
    expect([endOf('dropped'), endOf('stopped')]).toEqual([
      ['escaped', 'escaped'],
      ['caught', 'running'],
    ]);
  });

  test('becomes the quarry when its ward’s people have all moved into it', () => {
    const chase = seeded(1, convoy());
    chase.edit({ type: 'move-crew', crew: 'q.1', vehicle: 'e' });
    expect([car(chase, 'e').escorts, car(chase, 'p').follows, chase.notes]).toEqual([undefined, 'e', []]);
    expect(answerAll(chase, 'go').prompt).toMatchObject({ vehicle: 'e', key: 'move' });
  });

  test('on foot is left behind by a car', () => {
    const chase = answerAll(seeded(1, convoy({ kind: 'foot' })), 'go', 'coast', 'wait', 'coast');
    expect([car(chase, 'e').status, texts(chase)]).toEqual([
      'dropped',
      expect.arrayContaining(['E: could not keep up']),
    ]);
  });

  test('cannot be followed or escorted', () => {
    const also = (vehicle) => ({ vehicles: [...convoy().vehicles, vehicle] });
    for (const vehicle of [
      { id: 'n', side: 'pursuer', follows: 'e' },
      { id: 'n', side: 'quarry', escorts: 'e' },
    ])
      expect(errorOf(() => parseScenario(toy, also(vehicle))).message).toContain('"e", which is an escort');
  });

  test('is suggested for a quarry that nobody follows', () => {
    const { notes } = startChase(toy, { vehicles: [...duel().vehicles, { id: 'van', side: 'quarry' }] });
    expect(notes).toEqual([expect.stringMatching(/^Nobody follows Van.* escorts: q\.$/)]);
  });
});

test('a hazard concerns its own element, and the side that it names', () => {
  const hullsAfter = (vehicle) => {
    const vehicles = [...duel().vehicles, { id: 'heli', side: 'pursuer', kind: 'aircraft' }];
    const chase = scripted([6, 6, 6], { vehicles });
    chase.apply('hazard', { name: 'Stalls', ...(vehicle && { vehicle }) });
    return chase.state.vehicles.map(({ stats }) => stats.currentHull);
  };
  expect([undefined, 'quarries', 'pursuers', 'heli'].map(hullsAfter)).toEqual([
    [4, 4, 3],
    [4, 6, 3],
    [6, 4, 3],
    [6, 6, 1],
  ]);
});

test('a runner has words of their own, but a host’s translation goes before them', () => {
  const wrecked = (messages) => {
    const chase = seeded(1, duel({ kind: 'foot' }), { messages });
    chase.edit({ type: 'vehicle', vehicle: 'q', status: 'wrecked' });
    return texts(chase).at(-1);
  };
  expect([wrecked(), wrecked({ 'change.status.wrecked': '{who}: détruit' })]).toEqual(['Q: down', 'Q: détruit']);
});
