import { describe, expect, test } from 'vitest';
import { isChaseError, parseScenario, rulesetFromModule, seededDice, simulate, startChase } from '../index';
import { car, duel, errorOf, finish, seeded, toy } from '../toy.fixture';

const quarry = (spec) => car(seeded(1, duel(spec)), 'q');

describe('a vehicle’s stats', () => {
  test('come from its kind, then its model, then its stats, and start undamaged unless told', () => {
    expect(quarry({ kind: 'truck' }).stats).toEqual({ hull: 12, currentHull: 12, armor: 0 });
    expect(quarry({ model: 'hearse' })).toMatchObject({ kind: 'van', stats: { hull: 8, armor: 1 } });
    expect(quarry({ model: 'hearse', stats: { hull: 9, currentHull: 2 } }).stats).toEqual({
      hull: 9,
      currentHull: 2,
      armor: 1,
    });
    expect(quarry({ stats: { currentHull: 7 } }).stats).toMatchObject({ hull: 7, currentHull: 7 });
    expect([3, 7].map((hull) => quarry({ stats: { hull } }).kind)).toEqual(['motorcycle', 'family-car']);
    expect([0.5, 0.01].map((condition) => quarry({ condition }).stats.currentHull)).toEqual([3, 1]);
  });

  test('give it the nearest kind and skill when it has none', () => {
    expect(quarry({ stats: { hull: 13 }, crew: [{ stats: { skill: 9 } }] })).toMatchObject({
      kind: 'truck',
      crew: [{ skill: 'ace' }],
    });
    expect(quarry({})).toMatchObject({ kind: 'family-car', crew: [{ id: 'q.1', skill: 'competent' }] });
  });

  test('keep a zero, as the seed and the gap do', () => {
    const scenario = duel(
      { kind: 'armored-car', stats: { armor: 0 }, crew: [{ stats: { skill: 0 } }] },
      { gap: 0 },
      { seed: 0 },
    );
    const chase = startChase(toy, scenario);
    expect([car(chase, 'q').stats.armor, car(chase, 'q').crew[0].stats.skill, car(chase, 'p').gap]).toEqual([0, 0, 0]);
    expect(finish(chase).log).toEqual(finish(startChase(toy, scenario, { dice: seededDice(0) })).log);
    expect(simulate(toy, duel(), { runs: 1, seed: 0 }).seed).toBe(0);
  });
});

test('what people type is read as the clean form', () => {
  const typed = duel(
    {
      id: ' q ',
      side: 'Quarry',
      kind: 'Sports Car',
      stats: { hull: '7', armor: '+1' },
      crew: [{ name: 'Ine\u0301s', skill: 'EXPERT', player: 'yes', weapon: 'Pistol' }],
    },
    { gap: '3', crew: null },
    { ruleset: 'Toy', scene: { weather: 'heavy rain' }, options: null },
  );
  const clean = duel(
    {
      kind: 'sports-car',
      stats: { hull: 7, armor: 1 },
      crew: [{ name: 'Inés', skill: 'expert', player: true, weapon: 'pistol' }],
    },
    { gap: 3 },
    { scene: { weather: 'heavy-rain' } },
  );
  expect(seeded(1, typed).state).toEqual(seeded(1, clean).state);
});

test.each([
  ['vehicles[0].stats.hul is not a known field; the nearest is "hull"', duel({ stats: { hul: 3 } })],
  ['vehicles[0].kind is "sprots-car", which is not known; the nearest is "sports-car"', duel({ kind: 'sprots-car' })],
  ['vehicles[0].model is "constructor"', duel({ model: 'constructor' })],
  ['vehicles[0].stats.hull is "", but must be a whole number', duel({ stats: { hull: '' } })],
  ['vehicles[0].stats.hull is empty, but must be a whole number', duel({ stats: { hull: null } })],
  ['vehicles[0].stats.hull is true, but must be a whole number', duel({ stats: { hull: true } })],
  ['vehicles[0].stats.hull is "1,5", but must be a whole number', duel({ stats: { hull: '1,5' } })],
  ['vehicles[0].stats.hull is NaN, but must be a finite number', duel({ stats: { hull: Number.NaN } })],
  ['vehicles[0].stats.hull is 0, but must be at least 1', duel({ stats: { hull: 0 } })],
  [
    'vehicles[0].stats.currentHull is 7, but must be at most hull, which is 6',
    duel({ stats: { hull: 6, currentHull: 7 } }),
  ],
  ['vehicles[0].meta is a Date, but must be plain JSON', duel({ meta: new Date(0) })],
  ['vehicles[0].gap is given for a quarry', duel({ gap: 2 })],
  ['vehicles[0].side is missing; give one of quarry, pursuer', duel({ side: undefined })],
  ['vehicles[0].id is "a:b", but an id has no colon', duel({ id: 'a:b' })],
  ['vehicles[0].status is "dropped"', duel({ status: 'dropped' })],
  ['vehicles[0].crew[0].weapon.kind is "pistle"', duel({ crew: [{ weapon: 'pistle' }] })],
  ['vehicles[1].gap is 5, but must be a whole number from 0 to 4', duel({}, { gap: 5 })],
  ['vehicles[1].gap is "near", which is not known', duel({}, { gap: 'near' })],
  ['vehicles[1].follows is "x", which is no quarry; the only one is "q"', duel({}, { follows: 'x' })],
  ['vehicles[1].id is "q", which is taken', duel({}, { id: 'q' })],
  ['vehicles has no pursuer', duel({}, { side: 'quarry' })],
  ['sede is not a known field; the nearest is "seed"', duel({}, {}, { sede: 1 })],
  ['roundLimit is 10001, but must be at most 10000', duel({}, {}, { roundLimit: 10_001 })],
  ['goal is "8", but must be a set of fields, such as round, name, outcome', duel({}, {}, { goal: '8' })],
  ['put all of that text in quotes', duel({}, {}, { script: [{ round: 2, say: 'Look out', 'a truck!': null }] })],
  ['It is a list, but must be a set of fields', []],
])('refused: %s', (message, scenario) => {
  expect(errorOf(() => parseScenario(toy, scenario))).toMatchObject({
    code: 'invalid-scenario',
    message: expect.stringContaining(message),
  });
});

test('a parsed scenario is frozen, starts the same chase every time, and is checked again under other rules', () => {
  const scenario = parseScenario(toy, duel({ stats: { hull: 3 } }));
  expect(() => scenario.vehicles.pop()).toThrow(TypeError);
  expect(finish(seeded(1, scenario)).log).toEqual(finish(seeded(1, scenario)).log);
  expect(() => startChase({ ...toy, schemas: { vehicle: {} } }, scenario)).toThrow('hull is not a known field');
});

test('another ruleset’s scenario is refused, naming both', () => {
  expect(errorOf(() => seeded(1, duel({}, {}, { ruleset: 'other' })))).toMatchObject({
    code: 'wrong-ruleset',
    message: expect.stringMatching(/"other".*"toy"/),
  });
});

test('a ruleset’s plain JSON Schema is enforced, and a reference to nothing is refused', () => {
  const start = (wheels) =>
    startChase(
      {
        ...toy,
        portable: undefined,
        settle: undefined,
        schemas: { vehicle: { $defs: { even: { multipleOf: 2 } }, properties: { wheels } } },
      },
      duel({ stats: { wheels: 3 } }),
    );
  expect(() => start({ type: 'integer', multipleOf: 2 })).toThrow('wheels is 3, but must be multiple of 2');
  expect(() => start({ $ref: '#/$defs/even' })).toThrow('wheels is 3, but must be multiple of 2');
  expect(() => start({ type: 'array', contains: { const: 1 } })).toThrow('wheels is 3, but must be a list');
  expect(() => start({ type: ['object', 'integer'], patternProperties: { '^x': {} } })).not.toThrow();
  expect(errorOf(() => start({ $ref: '#/even' }))).toMatchObject({
    code: 'invalid-ruleset',
    message: expect.stringContaining('"$ref"'),
  });
});

describe('limits', () => {
  const fleet = (size) => ({
    vehicles: Array.from({ length: size }, (_, n) => ({ id: `v${n}`, side: n ? 'pursuer' : 'quarry' })),
  });
  const cycle = {};
  cycle.self = cycle;
  const doubling = Array.from({ length: 25 }).reduce((inner) => [inner, inner], 0);

  test.each([
    ['vehicles is 200', fleet(201)],
    ['crew is 60', duel({ crew: Array(61).fill({}) })],
    ['nesting is 32', duel({ meta: cycle })],
    ['values is 200,000', duel({ meta: doubling })],
  ])('the limit on %s', (limit, scenario) => {
    expect(errorOf(() => seeded(1, scenario))).toMatchObject({
      code: 'limit-exceeded',
      message: expect.stringContaining(limit),
    });
  });

  test('the limits themselves are allowed', () => {
    expect([seeded(1, fleet(200)).state.vehicles.length, quarry({ crew: Array(60).fill({}) }).crew.length]).toEqual([
      200, 60,
    ]);
  });
});

test('`__proto__` is harmless as an id, and refused as a field', () => {
  const scenario = duel({ id: '__proto__', name: '{vehicle} $& <b>' }, { id: 'constructor' });
  const chase = finish(seeded(1, scenario, { auto: ['__proto__'] }));
  expect(chase.text(chase.log[1])).toBe('Driver ({vehicle} $& <b>): Race');
  expect(simulate(toy, scenario, { runs: 5 }).vehicles.map(({ id }) => id)).toEqual(['__proto__', 'constructor']);
  expect(() => quarry({ stats: JSON.parse('{"__proto__":{"polluted":1}}') })).toThrow(
    'stats.__proto__ is not a known field',
  );
  expect({}.polluted).toBeUndefined();
});

describe('a plugin’s module', () => {
  test('gives its default export, from ES or CommonJS', () => {
    expect([{ default: toy }, { default: { default: toy } }].map((module) => rulesetFromModule(module, 'x'))).toEqual([
      toy,
      toy,
    ]);
  });

  test.each([
    ['invalid-ruleset', 'plugin.js is not a chasekit ruleset', { helper: 1 }],
    ['invalid-ruleset', 'gap must be { min, max }', { default: { ...toy, gap: 4 } }],
    [
      'wrong-api-version',
      'has apiVersion 2, but this chasekit runs 1. Update chasekit',
      { default: { ...toy, apiVersion: 2 } },
    ],
    ['ruleset-clash', 'plugin.js has the id "toy"', { default: toy }],
  ])('is refused with %s: %s', (code, message, module) => {
    const error = errorOf(() => rulesetFromModule(module, 'plugin.js', ['toy']));
    expect([isChaseError(error, code), error.message]).toEqual([true, expect.stringContaining(message)]);
  });
});

test.each([
  ['Motorbike', 'motorcycle'],
  ['armoured car', 'armored-car'],
  ['helicopter', 'aircraft'],
])('the kind %j is read as %s', (typed, kind) => {
  expect(parseScenario(toy, duel({ kind: typed })).vehicles[0].kind).toBe(kind);
});
