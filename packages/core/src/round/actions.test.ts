import { describe, expect, test } from 'vitest';
import {
  defineRuleset,
  extendRuleset,
  inWholeNumbers,
  loadChase,
  mayGiveNothing,
  mergeSimulations,
  rollDie,
  schema,
  scriptedDice,
  simulate,
  startChase,
  turnOrder,
  withLayer,
} from '../index';
import { toy } from '../toy.fixture';

const stunts = defineRuleset({
  id: 'stunts',
  version: '1.0.0',
  apiVersion: 1,
  name: 'Stunts',
  schemas: { vehicle: schema.object({ dents: schema.integer('Dents', { default: 0 }) }) },
  gap: { min: 0, max: 9 },
  rules: { ...inWholeNumbers({ dent: () => 1 }), sprint: (roll) => roll },
  actions: {
    wait: { by: 'anyone', play() {} },
    sprint: {
      help: 'Gain a d6.',
      play: ({ vehicle }, table) =>
        table.gain(vehicle, table.rules.sprint(rollDie(table, { vehicle, key: 'sprint', sides: 6 }))),
    },
    ram: {
      targets: ({ opponents }) => opponents,
      blocked: ({ target }) => (target.stats.dents > 0 ? 'dented' : undefined),
      chance: () => 1,
      play: ({ target }, table) => table.apply('dent', { vehicle: target.id }),
    },
    leap: {
      by: 'passenger',
      targets: ({ opponents }) => opponents.flatMap((target) => ['roof', 'door'].map((detail) => ({ target, detail }))),
      play: ({ crew, target }, table) => table.board(crew, target),
    },
  },
  procedures: {
    dent: {
      title: 'Dent',
      uses: ['vehicle'],
      input: schema.object({ times: schema.integer('Times', { default: 1 }) }),
      run({ times }, { vehicle, table }) {
        vehicle.stats.dents += times * table.rules.dent();
        return { dents: vehicle.stats.dents };
      },
    },
  },
  playRound(state, table) {
    const suggest = (open) => open.find(({ id }) => id === 'ram') ?? open.find(({ id }) => id === 'sprint');
    for (const vehicle of turnOrder(state.vehicles)) {
      table.act({ vehicle, key: 'action', suggest });
      for (const crew of vehicle.crew.slice(1)) table.act({ vehicle, crew, key: 'action' });
    }
  },
});

const SCENARIO = {
  roundLimit: 5,
  vehicles: [
    { id: 'q', side: 'quarry', crew: [{ id: 'ada' }, { id: 'kofi', player: true }] },
    { id: 'p', side: 'pursuer', gap: 2 },
    { id: 'b', side: 'pursuer', gap: 2, stats: {} },
  ],
};

function firstTurn(ruleset, faces = [], rest = {}) {
  const chase = startChase(ruleset, { ...SCENARIO, ...rest }, { dice: scriptedDice(faces) });
  chase.answer({});
  return chase;
}

const house = (changes, base = stunts) => extendRuleset(base, { id: `${base.id}-house`, name: 'House', ...changes });
const idsIn = ({ prompt }) => prompt.options.map(({ id }) => id);
const stateOf = ({ state }, id) => state.vehicles.find((vehicle) => vehicle.id === id);

describe('a ruleset’s actions', () => {
  test('are listed for their seat, once for each target, with their help, chance and reason', () => {
    const chase = firstTurn(stunts);
    chase.apply('dent', { vehicle: 'b' });
    expect(chase.prompt.options).toEqual([
      { id: 'wait', action: 'wait', text: 'Do nothing', help: 'Let this turn pass.' },
      { id: 'sprint', action: 'sprint', text: 'Sprint', help: 'Gain a d6.' },
      { id: 'ram:p', action: 'ram', target: 'p', text: 'Ram P', chance: 1 },
      { id: 'ram:b', action: 'ram', target: 'b', text: 'Ram B', blocked: 'Dented' },
      expect.objectContaining({ id: 'improvise' }),
    ]);
    chase.answer({ option: 'wait' });
    expect(idsIn(chase)).toEqual(['wait', 'leap:p:roof', 'leap:p:door', 'leap:b:roof', 'leap:b:door', 'improvise']);
  });

  test('have their help translated by a message', () => {
    const chase = startChase(stunts, SCENARIO, { messages: { 'help.sprint': 'Gagnez un d6.' } });
    chase.answer({});
    expect(chase.prompt.options[1].help).toBe('Gagnez un d6.');
  });

  test('can run a procedure, which the log does not put down to the referee', () => {
    const chase = firstTurn(stunts);
    const events = chase.answer({ option: 'ram:b' });
    expect([stateOf(chase, 'b').stats.dents, events.map(({ type }) => type)]).toEqual([1, ['choice', 'change']]);
  });

  test('can put someone aboard another vehicle, who then has no second turn there', () => {
    const chase = firstTurn(stunts);
    chase.answer({ option: 'wait' });
    const events = chase.answer({ option: 'leap:p:roof' });
    expect(chase.text(events[1])).toBe('Passenger 1 gets aboard P');
    chase.answer({ option: 'wait' });
    const loaded = loadChase(stunts, chase.save());
    expect([stateOf(loaded, 'p').crew[1], loaded.prompt.vehicle]).toMatchObject([{ id: 'kofi', boarder: true }, 'b']);
  });

  test('are offered to someone whom the referee has moved past their turn', () => {
    const spare = { id: 'spare', side: 'quarry', crew: [{}, { id: 'mei', player: true }] };
    const vehicles = [SCENARIO.vehicles[0], spare, ...SCENARIO.vehicles.slice(1)];
    const chase = firstTurn(stunts, [], { vehicles });
    while (chase.prompt.vehicle !== 'spare') chase.answer({ option: 'wait' });
    chase.edit({ type: 'move-crew', crew: 'mei', vehicle: 'q' });
    while (chase.prompt.crew !== 'mei') chase.answer({ option: 'wait' });
    expect(idsIn(chase)).toContain('leap:p:roof');
  });
});

describe('an extension', () => {
  const dash = { play: ({ vehicle }, table) => table.gain(vehicle, 7) };

  test('removes an action, and replaces one in its place', () => {
    const chase = firstTurn(house({ actions: { ram: null, sprint: dash } }));
    expect([idsIn(chase), chase.suggest()]).toEqual([['wait', 'sprint', 'improvise'], { option: 'sprint' }]);
    chase.answer({ option: 'sprint' });
    expect(stateOf(chase, 'p').gap).toBe(2 + 7);
  });

  test('changes an action by a function of the usual one', () => {
    const ram = (usual) => ({ ...usual, blocked: ({ target }) => (target.id === 'p' ? 'too-big' : undefined) });
    const chase = firstTurn(house({ actions: { ram } }));
    expect(chase.suggest()).toEqual({ option: 'ram:b' });
  });

  test('keeps a replacement for the same people, unless it says otherwise', () => {
    expect(idsIn(firstTurn(house({ actions: { leap: dash } })))).not.toContain('leap');
    expect(idsIn(firstTurn(house({ actions: { leap: { ...dash, by: 'anyone' } } })))).toContain('leap');
  });

  test('shows the built-in driver only what it knows, and lets an action speak for itself', () => {
    const pickWith = (actions) => firstTurn(house({ actions })).suggest().option;
    expect(pickWith({ dash })).toBe('ram:p');
    expect(pickWith({ ram: dash })).toBe('sprint');
    expect(pickWith({ dash: { ...dash, suggest: () => true } })).toBe('dash');
    expect(pickWith({ ram: (usual) => ({ ...usual, suggest: () => false }) })).toBe('sprint');
  });

  test('replaces an option that a rule lists for itself, in play and in simulation alike', () => {
    const away = house({ actions: { race: { play: ({ vehicle }, table) => table.gain(vehicle, 9) } } }, toy);
    const duel = { vehicles: [{ id: 'q', side: 'quarry' }, SCENARIO.vehicles[1]] };
    const chase = firstTurn(away, [], duel);
    expect(idsIn(chase)).toEqual(['coast', 'race', 'improvise']);
    chase.answer({ option: 'race' });
    expect(chase.state.outcome).toBe('escaped');
    expect(simulate(away, duel, { runs: 5, driver: () => 'race' }).totalRounds).toBe(5);
  });

  test('replaces a rule for play, cues and procedures, on top of an earlier extension and not in its base', () => {
    const doubled = house({ rules: { dent: (usual) => 2 * usual() } });
    const twice = house({ rules: { dent: (usual) => usual() + 1 } }, doubled);
    const dentsUnder = (ruleset) => {
      const chase = firstTurn(ruleset, [], {
        script: [{ round: 1, apply: [{ procedure: 'dent', input: { vehicle: 'q' } }] }],
      });
      chase.answer({ option: 'ram:p' });
      chase.apply('dent', { vehicle: 'b' });
      return chase.state.vehicles.map(({ stats }) => stats.dents);
    };
    expect([twice, doubled, stunts].map(dentsUnder)).toEqual([
      [3, 3, 3],
      [2, 2, 2],
      [1, 1, 1],
    ]);
  });

  test('has its result rounded where the rule is in whole numbers, and is at fault for one that is no number', () => {
    const scaled = (base, by) =>
      house({ rules: { dent: (usual) => by * usual(), sprint: (usual, roll) => by * usual(roll) } }, base);
    const { rules } = scaled(scaled(stunts, 2.5), 0.5);
    expect([rules.dent(), rules.sprint(1)]).toEqual([2, 1.25]);
    expect(() => firstTurn(scaled(stunts, Number.NaN)).answer({ option: 'ram:p' })).toThrow(
      'house rule for dent gave NaN',
    );
  });

  test.each([
    [{ rules: { dents: () => 1 } }, 'rules.dents is not one of its base’s rules; the nearest is "dent"'],
    [{ rules: { toString: () => 1 } }, 'rules.toString is not one of its base’s rules'],
    [{ rules: { dent: 2 } }, 'rules.dent must be a function'],
    [{ actions: { rams: null } }, 'actions.rams is not one of its base’s actions; the nearest is "ram"'],
    [{ actions: { dash: (usual) => usual } }, 'actions.dash is not one of its base’s actions'],
    [{ actions: { dash: {} } }, 'actions.dash needs a function called play'],
    [{ actions: { dash: { ...dash, target: () => [] } } }, 'the nearest is "targets"'],
  ])('is refused for %o', (changes, cause) => {
    expect(() => house(changes)).toThrow(cause);
  });
});

describe('two options with one id are a fault of the ruleset, in play and in simulation', () => {
  const listing = (ask, options) => ({
    ...stunts,
    playRound: ({ vehicles: [vehicle] }, table) => table[ask]({ vehicle, key: 'go', options }),
  });
  const many = Array.from({ length: 99 }, (_, detail) => ({ id: 'go', detail }));

  test.each([
    ['go', listing('turn', [{ id: 'go' }, { id: 'stop' }, { id: 'go', blocked: 'no' }])],
    ['go', listing('choose', [{ id: 'go' }, { id: 'go' }])],
    [
      'go:7',
      listing(
        'choose',
        [...many, many[7]].map((option) => ({ ...option })),
      ),
    ],
    ['improvise', listing('turn', [{ id: 'improvise' }])],
    ['bump:p', house({ actions: { bump: { targets: ({ opponents }) => [...opponents, ...opponents], play() {} } } })],
  ])('%s (%#)', (id, ruleset) => {
    const fault = { code: 'ruleset-failed', message: expect.stringContaining(`lists the option "${id}" twice`) };
    expect(() => firstTurn(ruleset)).toThrow(expect.objectContaining(fault));
    expect(() => simulate(ruleset, SCENARIO, { runs: 1 })).toThrow(expect.objectContaining(fault));
  });
});

describe('a layer', () => {
  const loaded = (ruleset, face) => withLayer(ruleset, () => ({ roll: ({ count }) => Array(count).fill(face) }));

  test('covers the dice of an action, of a cue’s hazard and of a procedure', () => {
    const sprinting = firstTurn(loaded(stunts, 4));
    sprinting.answer({ option: 'sprint' });
    expect(stateOf(sprinting, 'p').gap).toBe(2 + 4);

    const chase = firstTurn(loaded(toy, 1), [], { script: [{ round: 1, hazard: { name: 'Ice', vehicle: 'q' } }] });
    chase.apply('hazard', { vehicle: 'p' });
    const checks = chase.log.filter(({ type }) => type === 'check');
    expect([checks.map(({ faces }) => faces), chase.prompt.type]).toEqual([[[1], [1]], 'choice']);
  });

  test('sees a ruleset’s actions as the options of a turn', () => {
    const noRams = withLayer(stunts, ({ turn }) => ({
      turn: (choice) => turn({ ...choice, options: () => choice.options().filter(({ id }) => id !== 'ram') }),
    }));
    expect(idsIn(firstTurn(noRams))).toEqual(['wait', 'sprint', 'improvise']);
  });

  test('that is added later lies nearer the dice', () => {
    const plusOne = withLayer(stunts, ({ roll }) => ({ roll: (request) => roll(request).map((face) => face + 1) }));
    const chase = firstTurn(loaded(plusOne, 4));
    chase.answer({ option: 'sprint' });
    expect(stateOf(chase, 'p').gap).toBe(2 + 5);
  });

  test('makes batches that merge with their like, but not with the base’s or another layer’s', () => {
    const batch = (ruleset, firstRun) => simulate(ruleset, SCENARIO, { runs: 2, seed: 1, firstRun });
    const mergedWith = (other) => () => mergeSimulations([batch(loaded(stunts, 4), 0), batch(other, 2)]);
    expect(mergedWith(loaded(stunts, 4))().runs).toBe(4);
    expect(mergedWith(stunts)).toThrow(expect.objectContaining({ code: 'invalid-input' }));
    expect(mergedWith(withLayer(stunts, () => ({})))).toThrow(expect.objectContaining({ code: 'invalid-input' }));
  });
});

test.each([
  [0, -1, 0],
  [3, -1, 2],
  [19, 5, 20],
])('table.gain keeps a vehicle within its track: from %i by %i to %i', (place, amount, expected) => {
  const row = {
    ...stunts,
    schemas: { vehicle: schema.object({ place: schema.integer('Place', { maximum: 20, default: 0 }) }) },
    track: { stat: 'place' },
    playRound: ({ vehicles }, table) => table.gain(vehicles[0], amount),
  };
  const vehicles = [
    { id: 'q', side: 'quarry', stats: { place } },
    { id: 'p', side: 'pursuer', gap: 0 },
  ];
  expect(stateOf(firstTurn(row, [], { vehicles }), 'q').stats.place).toBe(expected);
});

test.each([
  ['track.stat is "plce", which is no field; the only one is "place"', 'plce', {}, {}],
  ['is -2, but must be at least 0. On a track, it follows from the gaps', 'place', { stats: { place: 0 } }, { gap: 2 }],
  ['On a track, it follows from the places', 'place', { stats: { place: 6 } }, { stats: { place: 9 } }],
])('a refusal that comes of a track says so: %s', (message, stat, quarry, pursuer) => {
  const schemas = { vehicle: schema.object({ place: schema.integer('Place', { default: 0 }) }) };
  const vehicles = [
    { id: 'q', side: 'quarry', ...quarry },
    { id: 'p', side: 'pursuer', ...pursuer },
  ];
  expect(() => firstTurn({ ...stunts, schemas, track: { stat } }, [], { vehicles })).toThrow(message);
});

test('a track’s stat may be behind a $ref', () => {
  const car = schema.object({ place: schema.integer('Place', { default: 0 }) });
  const row = { ...stunts, schemas: { vehicle: { $ref: '#/$defs/car', $defs: { car } } }, track: { stat: 'place' } };
  const vehicles = [
    { id: 'q', side: 'quarry' },
    { id: 'p', side: 'pursuer', gap: 2 },
  ];
  expect(startChase(row, { vehicles }).state.vehicles.map(({ stats }) => stats.place)).toEqual([9, 7]);
});

test('a quiet field is for people to set, and its changes stay out of a log meant for them', () => {
  const obstacles = schema.quiet(schema.list('Obstacles', schema.integer('Place')));
  const littered = {
    ...stunts,
    schemas: { ...stunts.schemas, scene: schema.object({ obstacles }) },
    playRound: ({ scene }) => void scene.obstacles.push(10),
  };
  const chase = firstTurn(littered, [], { scene: { obstacles: [9] } });
  expect(obstacles.readOnly).toBeUndefined();
  expect(chase.log.filter(({ type }) => type === 'setting')).toMatchObject([{ to: [9, 10], quiet: true }]);
});

describe('an author’s slip', () => {
  const sprint = (changes) => firstTurn(house(changes), [3]).answer({ option: 'sprint' });

  test.each([
    ['a rule with no return', { rules: { sprint() {} } }, 'its house rule for sprint gave nothing'],
    ['a misspelt seat', { actions: { honk: { by: 'drivers', play() {} } } }, /actions.honk.by .*driver/],
  ])('%s is named', (_, changes, message) => {
    expect(() => sprint(changes)).toThrow(message);
  });

  test.each([
    ['sprint', 'picked the id "sprint", but must return one of the open options'],
    [{ id: 'fly' }, 'picked "fly", but must return one of the open options'],
  ])('a driver that returns %j is told so', (pick, message) => {
    const playRound = ({ vehicles: [vehicle] }, table) => table.act({ vehicle, key: 'move', suggest: () => pick });
    expect(() => firstTurn({ ...stunts, playRound }).suggest()).toThrow(message);
  });

  test('a rule that may give nothing can be made to', () => {
    const base = { ...stunts, rules: { ...stunts.rules, toll: mayGiveNothing(() => 5) } };
    expect(house({ rules: { toll() {} } }, house({}, base)).rules.toll()).toBeUndefined();
  });

  test('a replacement does not keep the words of what it replaces, but a changed action does', () => {
    const worded = { ...stunts, messages: { 'option.sprint': 'Sprint for a d6' } };
    const textWith = (action) => firstTurn(house({ actions: { sprint: action } }, worded)).prompt.options[1].text;
    expect([textWith({ play() {} }), textWith((usual) => usual)]).toEqual(['Sprint', 'Sprint for a d6']);
  });
});

test('a replacement stays in the kind of turn that listed the original', () => {
  const base = { ...stunts, actions: { ...stunts.actions, sprint: { ...stunts.actions.sprint, turn: 'other' } } };
  expect(idsIn(firstTurn(house({ actions: { sprint: { play() {} } } }, base)))).not.toContain('sprint');
});

test('a driver that looks ahead is not shown an action that speaks for itself', () => {
  let open = [];
  const playRound = ({ vehicles: [vehicle] }, table) => {
    open = table.openActions({ vehicle, key: 'action' }).map(({ id }) => id);
  };
  firstTurn(house({ actions: { sprint: { suggest: () => false, play() {} } } }, { ...stunts, playRound }));
  expect(open).toEqual(['wait', 'ram', 'ram']);
});
