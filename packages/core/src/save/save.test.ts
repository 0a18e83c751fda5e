import { describe, expect, test } from 'vitest';
import { loadChase, recap, rulesetIdOf, schema, seededDice, startChase } from '../index';
import { answerAll, car, duel, errorOf, finish, seeded, texts, toy } from '../toy.fixture';

const midRound = () => answerAll(seeded(4), 'go', 'race', 'race', 'go', 'race');

test('with hand-rolled and seeded dice mixed, a load before every answer gives the same chase', () => {
  const play = (reload) => {
    let chase = seeded(9, duel({ stats: { hull: 30 } }), { manual: ['q'] });
    while (chase.prompt) {
      chase = reload(chase);
      chase.answer(chase.prompt.type === 'roll' ? { faces: [5] } : { ...chase.suggest(), prompt: chase.prompt.id });
    }
    return [chase.log, chase.state, { ...chase.save(), prompt: chase.save().prompt.serial }];
  };
  expect(play((chase) => loadChase(toy, JSON.stringify(chase.save())))).toStrictEqual(play((chase) => chase));
});

test('a prompt’s id survives a load, and so does the place of a seed that is passed again', () => {
  const chase = midRound();
  const loaded = loadChase(toy, chase.save(), { dice: seededDice(4) });
  expect(loaded.prompt.id).toBe(chase.prompt.id);
  expect(finish(loaded).log).toEqual(finish(chase).log);
});

test('without history, events keep their numbers and undo stops at the round’s start', () => {
  const chase = midRound();
  const loaded = loadChase(toy, chase.save({ history: false }));
  expect(loaded.log).toEqual(chase.log.filter(({ round }) => round === 2));
  while (loaded.canUndo) loaded.undo();
  expect(loaded.prompt).toMatchObject({ type: 'round', round: 2 });
  const again = loadChase(toy, finish(loaded).save());
  expect(again.log).toEqual(finish(chase).log.filter(({ round }) => round >= 2));
});

test('a host’s own source must be passed again', () => {
  const save = startChase(toy, duel(), { dice: { roll: () => [1] } }).save();
  expect(errorOf(() => loadChase(toy, save)).code).toBe('dice-required');
});

describe('after the rules have changed', () => {
  test('new defaults are filled, and the ruleset migrates every stored state', () => {
    const next = {
      ...toy,
      version: '2.0.0',
      schemas: {
        ...toy.schemas,
        crew: schema.object({ skill: schema.integer('Skill'), luck: schema.integer('Luck', { default: 7 }) }),
        scene: undefined,
      },
      migrate(state, version) {
        if (version === '1.0.0') delete state.scene.weather;
      },
    };
    const loaded = loadChase(next, midRound().save());
    while (loaded.canUndo) loaded.undo();
    expect([loaded.state.round, loaded.state.scene, car(loaded, 'q').crew[0].stats]).toEqual([
      1,
      {},
      { skill: 3, luck: 7 },
    ]);
  });

  test('a round that no longer replays starts again from how things stand, with its log, and says so', () => {
    const chase = answerAll(seeded(4, duel({}, {}, { script: [{ round: 2, say: 'Rain' }] })), 'go', 'coast', 'coast');
    answerAll(chase, 'go', 'coast').apply('damage', { vehicle: 'p', amount: 2 });
    chase.edit({ type: 'add-crew', vehicle: 'q', crew: { id: 'late' } });
    const fixed = { ...toy, playRound: (_, table) => void table.roll({ key: 'weather', count: 1, sides: 4 }) };
    const loaded = loadChase(fixed, chase.save());
    expect(loaded.notes).toEqual([
      'Round 2 cannot be played on as it was recorded, so it starts again from how things stand.',
    ]);
    expect([loaded.prompt.type, loaded.prompt.id === chase.prompt.id, loaded.log]).toEqual(['round', false, chase.log]);
    expect([car(loaded, 'p').stats.currentHull, car(loaded, 'q').crew[1].id]).toEqual([4, 'late']);
    expect(texts(answerAll(loaded, 'go')).filter((text) => text === 'Rain')).toHaveLength(1);
  });

  test('undo goes back by a whole round that no longer replays, and says so, and redo brings it back', () => {
    const chase = answerAll(seeded(4), 'go', 'coast', 'coast');
    const loaded = loadChase({ ...toy, playRound() {} }, chase.save());
    expect(loaded.undo()).toEqual(chase.log);
    expect([loaded.prompt.round, loaded.notes]).toEqual([1, [expect.stringContaining('the whole of it is undone')]]);
    expect([loaded.redo(), loaded.state]).toEqual([chase.log, chase.state]);
  });

  test('a save without history starts its round again too, and its events keep their numbers', () => {
    const chase = answerAll(seeded(4), 'go', 'coast');
    chase.apply('damage', { vehicle: 'p', amount: 2 });
    const loaded = loadChase({ ...toy, playRound() {} }, chase.save({ history: false }));
    expect([car(loaded, 'p').stats.currentHull, loaded.answer({})[0].n]).toEqual([4, chase.log.length + 1]);
    expect(loadChase(loaded.ruleset, loaded.save()).log).toEqual(loaded.log);
  });
});

describe('a bad save is refused with its cause', () => {
  const spoil = (change) => {
    const save = midRound().save();
    change(save);
    return save;
  };

  test.each([
    ['invalid-save', 'may be cut off', JSON.stringify(midRound().save()).slice(0, -20)],
    ['invalid-save', 'not a chasekit save', duel()],
    [
      'newer-save',
      'format 4, but this chasekit reads up to format 3',
      spoil((save) => Object.assign(save, { format: 4 })),
    ],
    ['wrong-ruleset', '"other", not for "toy"', spoil((save) => Object.assign(save.ruleset, { id: 'other' }))],
    ['invalid-save', 'dice is missing', spoil((save) => delete save.dice)],
    [
      'invalid-save',
      'round.state.vehicles[1].gap is 9',
      spoil((save) => Object.assign(save.round.state.vehicles[1], { gap: 9 })),
    ],
    [
      'invalid-save',
      'round.state.vehicles[0].stats.hull is "x"',
      spoil((save) => Object.assign(save.round.state.vehicles[0].stats, { hull: 'x' })),
    ],
    ['invalid-save', '9 is not a face of a d6', spoil((save) => Object.assign(save.round.answers[2], { faces: [9] }))],
    ['invalid-save', 'history.log[2].terms is missing', spoil((save) => delete save.history.log[2].terms)],
    ['invalid-save', 'events missing', spoil((save) => save.history.log.splice(1, 1))],
  ])('%s: %s', (code, message, save) => {
    expect(errorOf(() => loadChase(toy, save))).toMatchObject({ code, message: expect.stringContaining(message) });
  });
});

test('a host can tell which ruleset some data names', () => {
  expect([seeded().save(), { ruleset: 'Toy Cars' }, duel(), null].map(rulesetIdOf)).toEqual([
    'toy',
    'toy-cars',
    undefined,
    undefined,
  ]);
});

test('history does not repeat what did not change, even across a change of driver', () => {
  const crew = ['a', 'b', 'c'].map((letter) => ({ meta: letter.repeat(100_000) }));
  const chase = seeded(1, duel({ crew }), { auto: [] });
  for (let round = 0; round < 12; round++) {
    chase.edit({ type: 'vehicle', vehicle: 'q', driver: `q.${(round % 3) + 1}` });
    answerAll(chase, 'go', 'coast', 'coast');
  }
  const text = JSON.stringify(chase.save());
  expect(text.length).toBeLessThan(320_000);
  const loaded = loadChase(toy, text);
  while (chase.canUndo) expect([loaded.undo(), loaded.state]).toEqual([chase.undo(), chase.state]);
});

test('without history, the last choice can still be undone once the next round has begun', () => {
  const chase = answerAll(seeded(4), 'go', 'race');
  const { state } = chase;
  const loaded = loadChase(toy, answerAll(chase, 'race', 'go').save({ history: false }));
  loaded.undo();
  loaded.undo();
  expect([loaded.prompt.vehicle, loaded.state]).toEqual(['p', state]);
});

describe('under another version of the ruleset', () => {
  const doubled = {
    ...toy,
    version: '2.0.0',
    migrate({ vehicles, script = [] }) {
      const cued = script.flatMap(({ edits }) => edits);
      for (const { stats } of [...vehicles, ...cued])
        for (const stat of ['hull', 'currentHull']) if (stat in stats) stats[stat] *= 2;
    },
  };

  test('what the referee’s edits did is migrated with the state, its cues, its past rounds and its recap', () => {
    const hurt = (currentHull) => ({ type: 'vehicle', vehicle: 'q', stats: { currentHull } });
    const chase = seeded(1, duel({ stats: { hull: 60 } }, {}, { script: [{ round: 2, edits: [hurt(10)] }] }));
    chase.edit(hurt(50));
    answerAll(chase, 'go', 'coast', 'coast').edit(hurt(40));
    chase.edit({ type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer', stats: { hull: 7 } } });
    const loaded = loadChase(doubled, chase.save());
    expect([car(loaded, 'q').stats, car(loaded, 'late').stats.hull]).toMatchObject([
      { currentHull: 80, hull: 120 },
      14,
    ]);
    expect(recap(loaded).vehicles[0].changes).toEqual([{ stat: 'currentHull', from: 120, to: 80 }]);
    expect(car(answerAll(loaded, 'go'), 'q').stats.currentHull).toBe(20);
    const hullAfterUndo = () => loaded.undo() && car(loaded, 'q').stats.currentHull;
    expect([hullAfterUndo(), hullAfterUndo(), hullAfterUndo(), loaded.canUndo]).toEqual([80, 100, 120, false]);
  });

  test('a round with no step of the referee’s stays at its prompt if it still leads there', () => {
    const chase = midRound();
    const loaded = loadChase({ ...toy, version: '1.0.1' }, chase.save());
    expect([loaded.prompt, loaded.notes]).toEqual([chase.prompt, []]);
  });

  test('an edit of a stat that has been renamed follows it, and a cue that the migration forgets is pointed out', () => {
    const { armor: plating, ...fields } = toy.schemas.vehicle.properties;
    const migrate = ({ vehicles }) => {
      for (const { stats } of vehicles) {
        stats.plating = stats.armor;
        delete stats.armor;
      }
    };
    const renamed = {
      ...toy,
      version: '2.0.0',
      settle: undefined,
      migrate,
      schemas: { ...toy.schemas, vehicle: schema.object({ ...fields, plating }) },
    };
    const chase = seeded();
    chase.edit({ type: 'vehicle', vehicle: 'q', stats: { armor: 3 } });
    const loaded = loadChase(renamed, chase.save());
    expect([car(loaded, 'q').stats, loaded.notes]).toEqual([{ hull: 6, currentHull: 6, plating: 3 }, []]);

    const script = [{ round: 2, edits: [{ type: 'vehicle', vehicle: 'q', stats: { armor: 3 } }] }];
    expect(loadChase(renamed, seeded(1, duel({}, {}, { script })).save()).notes).toEqual([
      'The cue of round 2: dropped armor, which these rules do not take.',
    ]);
  });

  test('a newer one’s save is refused, by number and not by text', () => {
    const saveBy = (version) => startChase({ ...toy, version }, duel()).save();
    expect(errorOf(() => loadChase({ ...toy, version: '1.9.0' }, saveBy('1.10.0'))).code).toBe('newer-save');
    expect(loadChase({ ...toy, version: '1.10.0' }, saveBy('1.9.0')).notes).toEqual([]);
  });

  test('a round that would play out to other stats keeps those that the table saw', () => {
    const chase = answerAll(seeded(), 'go');
    chase.apply('damage', { vehicle: 'p', amount: 1 });
    const { damage } = toy.procedures;
    const fixed = {
      ...toy,
      procedures: { damage: { ...damage, run: ({ amount }, context) => damage.run({ amount: 2 * amount }, context) } },
    };
    const loaded = loadChase(fixed, chase.save());
    expect([car(loaded, 'p').stats.currentHull, loaded.notes]).toEqual([5, [expect.stringContaining('starts again')]]);
    const later = loadChase(fixed, answerAll(chase, 'coast', 'coast').save());
    later.undo();
    expect([car(later, 'p').stats.currentHull, later.prompt.type]).toEqual([6, 'round']);
  });
});
