import { describe, expect, test } from 'vitest';
import { loadChase, schema, startChase, tally } from '../index';
import { answerAll, car, duel, refusalOf, scripted, seeded, texts, toy } from '../toy.fixture';
import { applyEdit } from './edit';

const crewOf = (chase, id = 'q') => car(chase, id).crew;
const edited = (chase, ...edits) => {
  for (const edit of edits) chase.edit(edit);
  return chase;
};

test('an edit is a function of a state, which it leaves as it was', () => {
  const { state } = seeded();
  const after = applyEdit(toy, state, { type: 'vehicle', vehicle: 'q', stats: { currentHull: 0 } }).state;
  expect([state.vehicles[0].status, after.vehicles[0].status]).toEqual(['running', 'wrecked']);
});

test('a set of fields is changed in part, and an optional stat can be unset, which is logged', () => {
  const gun = schema.optional(
    schema.object(
      { bonus: schema.integer('Bonus', { default: 2 }), wear: schema.integer('Wear', { default: 0 }) },
      { title: 'Gun' },
    ),
  );
  const armed = {
    ...toy,
    schemas: { ...toy.schemas, vehicle: schema.object({ ...toy.schemas.vehicle.properties, gun }) },
  };
  const chase = edited(startChase(armed, duel({ stats: { gun: { bonus: 3 } } })), {
    type: 'vehicle',
    vehicle: 'q',
    stats: { gun: { wear: 1 } },
  });
  expect(car(chase, 'q').stats.gun).toEqual({ bonus: 3, wear: 1 });
  expect(chase.edit({ type: 'vehicle', vehicle: 'q', stats: { gun: null } }).at(-1)).toMatchObject({
    stat: 'gun',
    to: null,
  });
  expect(car(loadChase(armed, chase.save()), 'q').stats).not.toHaveProperty('gun');
  expect(() => chase.edit({ type: 'vehicle', vehicle: 'q', stats: { armor: null } })).toThrow('armor is empty');
});

describe('an id is never reused', () => {
  const remove = { type: 'remove-crew', crew: 'q.2' };
  const add = { type: 'add-crew', vehicle: 'q', crew: { player: true } };

  test('by a newcomer, after a load too', () => {
    const chase = loadChase(
      toy,
      edited(seeded(1, duel({ crew: [{}, {}] }), { auto: ['q.2'] }), remove).save({ history: false }),
    );
    expect(answerAll(edited(chase, add), 'go', 'coast').prompt.crew).toBe('q.3');
    expect(refusalOf(chase, () => chase.edit({ ...add, crew: { id: 'q.2' } })).message).toContain(
      'ids are never reused',
    );
  });

  test('and a seat does not outlast an arrival that is undone', () => {
    const chase = edited(seeded(), add);
    chase.control({ auto: ['q.2', 'p'] });
    chase.undo();
    expect(chase.auto).toEqual(['p']);
  });
});

test.each([
  ['between rounds', []],
  ['in the middle of one', ['go']],
])('when the only driver is replaced %s, the new one drives on', (_, answers) => {
  const chase = edited(
    answerAll(seeded(), ...answers),
    { type: 'remove-crew', crew: 'q.1' },
    { type: 'add-crew', vehicle: 'q', crew: { name: 'Bo' } },
  );
  answerAll(chase, ...['go', 'coast', 'coast'].slice(answers.length));
  expect([chase.state.outcome, car(chase, 'q').status, crewOf(chase).map(({ name }) => name)]).toEqual([
    null,
    'running',
    ['Bo'],
  ]);
});

describe('what was out comes back', () => {
  const mend = (currentHull) => ({ type: 'vehicle', vehicle: 'q', stats: { currentHull } });
  const rule = (status) => ({ type: 'vehicle', vehicle: 'q', status });

  test.each([
    ['running', 'a wreck is mended at all', [mend(0), mend(1)]],
    ['running', 'one that was ruled a wreck is mended to full', [mend(3), rule('wrecked'), mend(6)]],
    ['running', 'it is mended by its condition', [mend(0), { type: 'vehicle', vehicle: 'q', condition: 1 }]],
    ['wrecked', 'one that was ruled a wreck is only patched', [mend(3), rule('wrecked'), mend(4)]],
    ['stopped', 'one that was ruled stopped is mended', [mend(3), rule('stopped'), mend(6)]],
    ['stopped', 'a wreck with no driver is mended', [mend(0), { type: 'crew', crew: 'q.1', status: 'out' }, mend(6)]],
    [
      'running',
      'its only driver comes round',
      ['out', 'active'].map((status) => ({ type: 'crew', crew: 'q.1', status })),
    ],
  ])('%s, when %s', (status, _, edits) => {
    expect(car(edited(seeded(), ...edits), 'q').status).toBe(status);
  });

  test('someone who is healed, and until then rolls no check', () => {
    const crew = schema.object({
      ...toy.schemas.crew.properties,
      life: schema.integer('Life', { default: 4 }),
      left: schema.current('Left', 'life'),
    });
    const settle = (vehicle) =>
      vehicle.crew.map((person) => person.stats.left === 0 && Object.assign(person, { status: 'out' }));
    const chase = startChase({ ...toy, settle, schemas: { ...toy.schemas, crew } }, duel({ crew: [{ condition: 0 }] }));
    expect(refusalOf(chase, () => chase.apply('check', { vehicle: 'q' })).message).toContain('out of action');
    edited(chase, { type: 'crew', crew: 'q.1', stats: { left: 4 } });
    expect([crewOf(chase)[0].status, car(chase, 'q').status]).toEqual(['active', 'running']);
  });
});

test('names are always told apart', () => {
  const vehicles = ['Van', 'Cruiser', 'Cruiser', 'Cruiser 2'].map((name, n) => ({
    id: `v${n}`,
    name,
    side: n ? 'pursuer' : 'quarry',
    crew: [{}, {}, {}],
  }));
  const chase = edited(
    seeded(1, { vehicles }),
    { type: 'add-vehicle', vehicle: { id: 'cruiser', side: 'pursuer' } },
    { type: 'vehicle', vehicle: 'v1', name: 'Van' },
    { type: 'remove-crew', crew: 'v0.2' },
    { type: 'add-crew', vehicle: 'v0', crew: {} },
  );
  expect(chase.state.vehicles.map(({ name }) => name)).toEqual(['Van', 'Van 2', 'Cruiser 3', 'Cruiser 2', 'Cruiser 4']);
  expect(crewOf(chase, 'v0').map(({ name }) => name)).toEqual(['Driver', 'Passenger 2', 'Passenger 3']);
});

test('a modifier can be for one person, and for driving or attacks', () => {
  const modifier = (label, scope) => ({ type: 'modifier', vehicle: 'q', label, value: 1, ...scope });
  const chase = edited(
    seeded(1, duel({ crew: [{}, {}] })),
    modifier('any'),
    modifier('map', { on: 'driving' }),
    modifier('scope', { crew: 'q.2', on: 'attacks' }),
  );
  const labels = (options) => tally(car(chase, 'q'), [], options).terms.map(({ label }) => label);
  const [driver, gunner] = crewOf(chase);
  expect([labels(), labels({ crew: gunner, on: 'attacks' }), labels({ crew: driver, on: 'attacks' })]).toEqual([
    ['any', 'map'],
    ['any', 'scope'],
    ['any'],
  ]);
});

describe('boarding', () => {
  const board = { type: 'move-crew', crew: 'kofi', vehicle: 'p' };
  const party = duel({ crew: [{}, { id: 'kofi', name: 'Kofi', player: true }] });

  test('happens at once, and the boarder is neither played by that vehicle’s driver nor drives it', () => {
    const chase = edited(answerAll(scripted([6], party, { auto: ['p'] }), 'go', 'coast'), board);
    expect([chase.prompt.vehicle, chase.prompt.crew, crewOf(chase, 'p')[1].boarder]).toEqual(['p', 'kofi', true]);
    edited(chase, { type: 'crew', crew: 'p.1', status: 'out' });
    expect(car(chase, 'p').status).toBe('stopped');
  });

  test('gives the boarder no shots at their friends, and their friends none at them', () => {
    const playRound = ({ vehicles }, table) => {
      for (const [vehicle, target] of [vehicles, vehicles.toReversed()])
        table.turn({
          vehicle,
          crew: vehicle.crew.at(-1),
          key: 'x',
          options: target.crew.map((person) => ({ id: 'shoot', target, person })),
        });
    };
    const chase = answerAll(edited(startChase({ ...toy, playRound }, party), board), 'go');
    const ids = () => chase.prompt.options.map(({ id }) => id);
    expect([ids(), answerAll(chase, 'shoot:p:p.1') && ids()]).toEqual([
      ['shoot:p:p.1', 'improvise'],
      ['wait', 'seize', 'improvise'],
    ]);
  });

  test('can end in a hijack, which changes the vehicle’s side and its driver', () => {
    const chase = edited(seeded(1, party), board);
    expect(texts(chase, chase.edit({ type: 'vehicle', vehicle: 'p', side: 'quarry' }))).toEqual([
      'The referee changes P',
      'P: now fleeing',
      'Kofi takes the controls of P',
    ]);
    expect(car(loadChase(toy, answerAll(chase, 'go').save()), 'p')).toMatchObject({
      side: 'quarry',
      status: 'escaped',
      crew: [{ id: 'kofi' }, { boarder: true }],
    });
  });
});
