import { defineRuleset, memo, rollDie, schema, tally } from '@chasekit/core';
import { describe, expect, test } from 'vitest';
import { assertCalibrated, calibrateChances, laws, playScript } from './index';

/** A sound ruleset of only the required parts. Each hook is a place to break it. */
const rulesetWith = ({ terms = tally, after = () => {}, chance = 0.5, ...rest } = {}) =>
  defineRuleset({
    id: 'test',
    version: '1.0.0',
    apiVersion: 1,
    name: 'Test',
    schemas: { vehicle: schema.object({ fuel: schema.integer('Fuel', { minimum: -99, default: 2 }) }) },
    gap: { min: 0, max: 3 },
    playRound(state, table) {
      for (const car of state.vehicles) {
        if (car.side === 'quarry') continue;
        const options = [{ id: 'follow', chance: () => chance }, { id: 'ease-off' }];
        const move = table.turn({ vehicle: car, key: 'move', options });
        if (!move) continue;
        const target = terms(car, [{ key: 'base', value: 3 }]);
        const face = rollDie(table, { vehicle: car, key: 'drive', sides: 6, tally: target });
        table.check({ vehicle: car, key: 'drive', tally: target, faces: [face], success: face <= target.total });
        after({ car, state, table, move });
        if (face <= target.total) continue;
        if (car.gap === 3) car.status = 'dropped';
        else car.gap++;
      }
    },
    ...rest,
  });

describe('a sound ruleset obeys', () => {
  for (const law of laws(rulesetWith())) test(law.name, law.check);
});

const rememberedOutsideTheState = () => {
  let calls = 0;
  return {
    after({ car }) {
      car.stats.fuel = calls++ % 97;
    },
  };
};

/** A game on a row of places, which mirrors them into gaps and has no `track`. `placeOf` gives a newcomer its place. */
const mirroring = (placeOf, { honoursEdits = false } = {}) => ({
  schemas: {
    vehicle: schema.object({ place: schema.tracked(schema.integer('Place', { minimum: -999, default: -999 })) }),
  },
  gap: { min: 0, max: 8 },
  playRound({ vehicles }, table) {
    const [quarry, ...pursuers] = vehicles;
    for (const car of vehicles) {
      if (car.stats.place === -999) car.stats.place = placeOf(car, quarry);
      else if (honoursEdits && car !== quarry) car.stats.place = quarry.stats.place - car.gap;
    }
    for (const car of vehicles) car.stats.place += rollDie(table, { vehicle: car, key: 'move', sides: 3 });
    for (const car of pursuers) {
      car.gap = Math.min(8, Math.max(0, quarry.stats.place - car.stats.place));
      car.stats.place = quarry.stats.place - car.gap;
    }
  },
});

const behindQuarry = (car, quarry) => (car === quarry ? 0 : quarry.stats.place - car.gap);

/** Its driver's cache leaves the fuel out of its key. */
function forgetfulCache() {
  const kept = memo();
  return { after: ({ car }) => Object.assign(car.stats, { fuel: kept([], () => car.stats.fuel) }) };
}

const BROKEN = {
  'a seed gives the same chase in a fresh process and after other chases': [
    /ends one way or another, according to which chases came before it/,
    forgetfulCache(),
  ],
  'a gap that is edited, added or switched to survives the next round': [
    /that the referee edits is forgotten/,
    mirroring(behindQuarry),
  ],
  'the chances shown are true': [/"follow" shows 99% on average/, { chance: 0.99 }],
  'a stat at its bound stays within it': [
    /fuel is -100, but must be at least -99.*after .*"fuel":-99/,
    { after: ({ car, move }) => move.id === 'ease-off' && car.stats.fuel-- },
  ],
  'a side’s view gives nothing of the other away': [
    /pursuer’s view changes with the other side’s vehicle stat "fuel"/,
    {
      schemas: { vehicle: schema.object({ fuel: schema.integer('Fuel', { default: 2 }) }) },
      messages: { gauge: '{fuel}' },
      after: ({ car, table }) =>
        table.emit({ key: 'gauge', vehicle: car, values: { fuel: table.quarryOf(car).stats.fuel } }),
    },
  ],
  'a side’s text has no holes': [
    /a line for the quarry’s side is "Fuel {fuel}"/,
    {
      messages: { gauge: 'Fuel {fuel}' },
      after: ({ car, table }) =>
        table.emit({ key: 'gauge', vehicle: car, values: { fuel: 1 }, public: { key: 'gauge' } }),
    },
  ],
  'every kind, skill, weapon, gap and model can be statted': [
    /"boat".*starts out of the chase/,
    { settle: (car) => Object.assign(car, car.kind === 'boat' && { status: 'stopped' }) },
  ],
  'most chases are decided before the round limit': [/100% of chases/, { playRound() {} }],
  'every chase ends': [
    /still running after/,
    {
      playRound({ vehicles: [vehicle] }, table) {
        for (;;) table.choose({ vehicle, key: 'again', options: [{ id: 'again' }] });
      },
    },
  ],
  'the ruleset’s invariants hold at every prompt': [
    /stats.fuel is below 0/,
    {
      after: ({ car }) => car.stats.fuel--,
      invariants: ({ vehicles }) =>
        vehicles
          .filter(({ stats }) => stats.fuel < 0)
          .map((vehicle) => ({ vehicle, field: 'stats.fuel', message: 'is below 0' })),
    },
  ],
  'the state stays valid JSON that fits its schemas': [
    /stats.fuel is NaN/,
    { after: ({ car }) => Object.assign(car.stats, { fuel: Number.NaN }) },
  ],
  'no vehicle is lost, doubled or acts after it is out': [
    /although it is out/,
    {
      after({ car, table }) {
        car.status = 'wrecked';
        table.choose({ vehicle: car, key: 'move', options: [{ id: 'on' }] });
      },
    },
  ],
  'the terms of a check add up': [/come to 3, but its total is 4/, { terms: (_, terms) => ({ terms, total: 4 }) }],
  'a referee’s modifier shows in every check': [
    /leaves out the referee/,
    { terms: (_, terms) => ({ terms, total: 3 }) },
  ],
  'every open option is accepted and every blocked one refused': [
    /not written yet/,
    {
      after({ move }) {
        if (move.id === 'ease-off') throw new Error('not written yet');
      },
    },
  ],
  'every event, prompt and option has text': [
    /no message for "choice.move", "option.ease-off", "option.follow", "roll.drive", "term.base"/,
    { messages: {} },
  ],
  'the same inputs give the same chase': [/Two chases from the same inputs differ/, rememberedOutsideTheState()],
  'a save and load at any prompt changes nothing': [
    /"test" failed: it left a state in which .*fuel is 0.5/,
    { after: ({ car }) => Object.assign(car.stats, { fuel: 0.5 }) },
  ],
  'undo restores the chase': [/undo/i, rememberedOutsideTheState()],
  'simulation agrees with play': [
    /Play and simulation differ/,
    {
      after: ({ car, table }) =>
        table.emit({
          key: 'x',
          values: {
            get status() {
              return Object.assign(car, { status: 'stopped' }).status;
            },
          },
        }),
    },
  ],
};

describe('a broken ruleset fails', () => {
  test.each(laws(rulesetWith()).map(({ name }) => name))('%s', (name) => {
    const [cause, fault] = BROKEN[name];
    expect(laws(rulesetWith(fault)).find((law) => law.name === name).check).toThrow(cause);
  });

  const lawOn = (words, fault) => laws(rulesetWith(fault)).find(({ name }) => name.includes(words)).check;

  test.each([
    ['of an added vehicle is forgotten', (car) => -(car.gap ?? 0)],
    ['that a scenario gives is forgotten', () => 0],
  ])('when a gap %s', (fault, placeOf) => {
    expect(lawOn('survives', mirroring(placeOf, { honoursEdits: true }))).toThrow(fault);
    expect(lawOn('survives', mirroring(behindQuarry, { honoursEdits: true }))).not.toThrow();
  });

  test('when it lays out its places only in round 1, which a switch never reaches', () => {
    const { playRound, ...rest } = mirroring(
      (car, quarry) => (car === quarry || quarry.stats.place === 0 ? 0 : behindQuarry(car, quarry)),
      { honoursEdits: true },
    );
    const layOut = (state, table) => {
      if (state.round === 1) for (const car of state.vehicles) car.stats.place = -(car.gap ?? 0);
      playRound(state, table);
    };
    expect(lawOn('survives', { ...rest, playRound: layOut })).toThrow('that a switch carries over is forgotten');
  });

  test('when a vehicle that starts wrecked breaks an invariant', () => {
    const invariants = ({ vehicles }) =>
      vehicles
        .filter(({ status, stats }) => status === 'wrecked' && stats.fuel > 0)
        .map((vehicle) => ({ vehicle, field: 'stats.fuel', message: 'is in a wreck' }));
    expect(lawOn('statted', { invariants })).toThrow(/starts as \{"status":"wrecked"\}.*is in a wreck/s);
  });

  test('when a procedure corrupts the state', () => {
    const run = (_, { state }) => Object.assign(state.vehicles.at(-1), { gap: 99, status: 'running' }) && {};
    expect(
      lawOn('every chase ends', { procedures: { damage: { title: 'Damage', input: schema.object({}), run } } }),
    ).toThrow(/"test" failed.*gap is 99/);
  });

  test('with the smallest chase that shows it, and the seed', () => {
    const [, fault] = BROKEN['the terms of a check add up'];
    const { check } = laws(rulesetWith(fault), { seed: 77 }).find(({ name }) => name.includes('add up'));
    expect(check).toThrow(
      /"vehicles":\[\{"id":"q1"[^\]]*\]\},\{"id":"p1"[^\]]*\]\}\]\}.*"moves":\[\]\}\nTo see it again, use seed 77/,
    );
  });
});

const duel = {
  vehicles: [
    { id: 'q', side: 'quarry' },
    { id: 'p', side: 'pursuer', gap: 0 },
  ],
};

test('calibration passes a true chance and exposes a false one', () => {
  const calibrate = (chance, option) => () =>
    assertCalibrated(calibrateChances(rulesetWith({ chance }), duel), [option]);
  expect(calibrate(0.5, 'follow')).not.toThrow();
  expect(calibrate(0.6, 'follow')).toThrow('"follow" promised');
  expect(calibrate(0.5, 'ease-off')).toThrow('fewer than 50 times');
});

test.each([
  ['has no dice for', { faces: [] }],
  ['The dice 2 were never rolled', { faces: [1, 2] }],
  ['"fly" was never open', { faces: [1], choices: ['fly'] }],
])('a script must fit exactly: %s', (message, script) => {
  expect(() => playScript(rulesetWith(), duel, script)).toThrow(message);
});

describe('a gap survives in a game with long moves', () => {
  const lawOf = (gap) => {
    const playRound = ({ vehicles }, table) => {
      for (const car of vehicles.toReversed())
        table.gain(car, rollDie(table, { vehicle: car, key: 'move', sides: car.side === 'pursuer' ? 6 : 4 }));
    };
    return laws(rulesetWith({ gap, playRound })).find(({ name }) => name.includes('survives')).check;
  };

  test.each([
    [0, 4],
    [0, 5],
    [0, 8],
    [1, 6],
    [-2, 12],
  ])('where the pursuer gains 1d6 and then the quarry 1d4, from %i to %i', (min, max) => {
    expect(lawOf({ min, max, words: { close: 1, medium: 2, far: 4 } })).not.toThrow();
  });
});

describe('a law that fails names the hook that threw', () => {
  const broken = () => null.oops;
  const turnWith = (choice) => ({
    playRound: ({ vehicles }, table) =>
      table.turn({ vehicle: vehicles[0], key: 'go', options: [{ id: 'a' }, { id: 'b' }], ...choice }),
  });

  test.each([
    ['badges', { badges: broken }],
    ['settle', { settle: broken }],
    [
      'invariants',
      {
        *invariants() {
          yield broken();
        },
      },
    ],
    ['gap.describe', { gap: { min: 0, max: 4, describe: broken } }],
    ['playRound', { playRound: broken }],
    ['rules.speed', { rules: { speed: broken }, playRound: (_, table) => table.rules.speed() }],
    [
      'actions.go.blocked',
      {
        actions: { go: { blocked: broken, play() {} } },
        playRound: ({ vehicles }, table) => table.act({ vehicle: vehicles[0], key: 'go' }),
      },
    ],
    ['the suggest of the choice "go"', turnWith({ suggest: broken })],
    ['the chance of the option "a"', turnWith({ options: () => [{ id: 'a', chance: broken }] })],
  ])('%s', (hook, fault) => {
    const { check } = laws(rulesetWith(fault), { runs: 3 }).find(({ name }) => name.includes('has text'));
    expect(check).toThrow(`${hook} threw: Cannot read properties of null`);
  });
});

describe('the law of secrets finds the other side’s stat', () => {
  const fuelOf = (table, car) => table.quarryOf(car).stats.fuel;
  const check = (fault) => laws(rulesetWith(fault)).find(({ name }) => name.includes('gives nothing')).check;
  const afterEach = (tell) => ({ after: ({ car, table }) => tell(table, car, fuelOf(table, car)) });

  const inSum = (hidden) =>
    afterEach((table, vehicle, value) => {
      const sum = tally(vehicle, [{ key: 'fuel', value, hidden }]);
      table.check({ vehicle, key: 'guess', tally: sum, faces: [1], success: true });
    });
  const inDice = (hidden) =>
    afterEach((table, vehicle, fuel) => table.roll({ vehicle, key: 'fumes', count: Math.abs(fuel), sides: 6, hidden }));
  const inChance = (hidden) =>
    afterEach((table, vehicle, fuel) => {
      const chance = () => 1 / (2 + Math.abs(fuel + vehicle.stats.fuel));
      table.choose({ vehicle, key: 'guess', options: [{ id: 'guess', chance, hidden }] });
    });

  test.each([
    ['a sum', inSum],
    ['a number of dice', inDice],
    ['a chance that was partly worked out beforehand', inChance],
  ])('in %s, unless that is marked hidden', (_, leak) => {
    expect(check(leak(undefined))).toThrow('view changes with the other side’s vehicle stat "fuel"');
    expect(check(leak(true))).not.toThrow();
  });
});
