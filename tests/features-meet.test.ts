import {
  extendRuleset,
  loadChase,
  mergeSimulations,
  recap,
  scenarioFrom,
  schema,
  seededDice,
  simulate,
  startChase,
  switchRuleset,
} from '@chasekit/core';
import { scenarioAgain } from '@chasekit/core/forms';
import nova from '@chasekit/ruleset-nova';
import percentile from '@chasekit/ruleset-percentile';
import { describe, expect, test } from 'vitest';
import nitro from '../examples/nitro/src/index';
import { finish, personIn, playUntil, RULESETS, vehicleIn } from './rulesets.fixture';

const VAN = {
  id: 'van',
  side: 'quarry',
  crew: [
    { id: 'ada', player: true },
    { id: 'kofi', player: true },
  ],
};
const PATROL = { id: 'patrol', side: 'pursuer', crew: [{ id: 'hale' }] };

const start = (ruleset, rest = {}, seed = 1) =>
  startChase(ruleset, { vehicles: [VAN, PATROL], ...rest }, { dice: seededDice(seed) });
const atChoice = (chase) => playUntil(chase, ({ prompt }) => prompt.type === 'choice');
const through = (chase, ...rulesets) => rulesets.reduce((old, to) => switchRuleset(old, to).chase, chase);
const conditionOf = (chase, id) => chase.view.vehicles.find((vehicle) => vehicle.id === id).condition;

/** A blow that damages a family car without wrecking it. */
const DAMAGE = {
  'electric-state': { amount: 5 },
  'stocs-lite': { amount: 38 },
  percentile: { amount: 34 },
  shadowrun: { power: 20, level: 'serious' },
  nova: { amount: 8, damageTarget: 3 },
};

/** A chase in which the van has just been damaged in the middle of round 1. Dice decide how much, so it tries a few. */
function damagedInRound(ruleset) {
  for (let seed = 1; seed < 100; seed++) {
    const chase = atChoice(start(ruleset, {}, seed));
    chase.control({ auto: [] });
    chase.apply('damage', { vehicle: 'van', ...DAMAGE[ruleset.id] });
    playUntil(chase, ({ prompt }) => !prompt.procedure);
    if (chase.prompt?.type === 'choice' && conditionOf(chase, 'van') > 0.2 && conditionOf(chase, 'van') < 0.8)
      return chase;
  }
  throw new Error('No seed damaged the van.');
}

describe.each(RULESETS)('under $id', (ruleset) => {
  const other = ruleset === percentile ? nova : percentile;

  test('damage by a procedure in mid-round is kept by a switch, and is in the recap in the present rules', () => {
    const old = damagedInRound(ruleset);
    const chase = through(old, other);
    const [stat, full] = other === nova ? ['currentResilience', 12] : ['currentHitPoints', 60];
    const left = Math.round(full * conditionOf(old, 'van'));
    expect(vehicleIn(chase, 'van').stats[stat]).toBe(left);
    expect(recap(chase).vehicles[0].changes).toEqual([{ stat, from: full, to: left }]);
  });

  test('edits that overrule a cue of the same round hold after a switch', () => {
    const rider = { type: 'add-vehicle', vehicle: { id: 'rider', side: 'pursuer' } };
    const old = atChoice(start(ruleset, { script: [{ round: 1, road: 'tight', edits: [rider] }] }));
    old.edit({ type: 'road', road: 'open' });
    old.edit({ type: 'vehicle', vehicle: 'rider', name: 'Outrider' });
    const { state } = atChoice(through(old, other));
    expect([state.road, state.vehicles.map(({ name }) => name)]).toEqual(['open', ['Van', 'Patrol', 'Outrider']]);
  });

  test('someone who is hurt and moved under other rules is in the recap after a return', () => {
    const away = through(start(ruleset), other);
    away.edit({ type: 'crew', crew: 'kofi', condition: 0.5 });
    away.edit({ type: 'move-crew', crew: 'kofi', vehicle: 'patrol' });
    const [, kofi] = recap(through(away, ruleset)).vehicles[1].crew;
    const hurtAtHome = start(ruleset);
    hurtAtHome.edit({ type: 'crew', crew: 'kofi', condition: 0.5 });
    expect(kofi).toEqual(recap(hurtAtHome).vehicles[0].crew[1]);
    expect(kofi.changes).not.toEqual([]);
  });

  test('someone who is added in mid-round is there for scenarioFrom, and after a call', () => {
    const chase = atChoice(start(ruleset));
    chase.edit({ type: 'add-crew', vehicle: 'van', crew: { id: 'late' } });
    expect(scenarioFrom(chase).vehicles[0].crew.map(({ id }) => id)).toEqual(['ada', 'kofi', 'late']);
    chase.edit({ type: 'call' });
    expect(personIn(chase, 'late')).toBeDefined();
  });

  test('scenarioFrom leaves out a cue whose vehicle is gone, and counts the rounds in the others afresh', () => {
    const script = [
      { round: 3, edits: [{ type: 'vehicle', vehicle: 'spare', gap: 'close' }] },
      { round: 4, edits: [{ type: 'goal', goal: { round: 6 } }] },
    ];
    const chase = start(ruleset, { vehicles: [VAN, PATROL, { id: 'spare', side: 'pursuer' }], script });
    chase.edit({ type: 'remove-vehicle', vehicle: 'spare' });
    while (chase.state.round === 1)
      chase.answer(chase.prompt.type === 'round' ? {} : { option: chase.prompt.options.at(-1).id });
    expect(startChase(ruleset, scenarioFrom(chase)).state.script).toEqual([
      { round: 3, edits: [{ type: 'goal', goal: { round: 5 } }] },
    ]);
  });

  test('the next chase keeps damage and wounds, and starts as a new one with them would', () => {
    const fresh = start(ruleset).state.vehicles;
    const passing = (schema, stats) =>
      Object.entries(stats).filter(([name]) => schema.properties[name].passing ?? schema.properties[name].readOnly);
    for (let seed = 1; seed <= 10; seed++) {
      const chase = playUntil(start(ruleset, {}, seed), ({ state, prompt }) => state.round > 2 && prompt.crew);
      if (chase.prompt) chase.edit({ type: 'call', outcome: 'caught' });
      const next = startChase(ruleset, scenarioFrom(chase));
      for (const [place, { id, gap, stats, crew }] of next.state.vehicles.entries()) {
        expect([conditionOf(next, id), gap]).toEqual([conditionOf(chase, id), fresh[place].gap]);
        if (conditionOf(next, id) < 1 || vehicleIn(next, id).status !== 'running') continue;
        expect(passing(ruleset.schemas.vehicle, stats)).toEqual(passing(ruleset.schemas.vehicle, fresh[place].stats));
        for (const person of crew)
          expect(passing(ruleset.schemas.crew, person.stats)).toEqual(
            passing(ruleset.schemas.crew, fresh[0].crew[0].stats),
          );
      }
    }
  });

  test.each([1, 0.5])(
    'a wreck and a casualty can be mended to %d after the end, and run in the next chase',
    (condition) => {
      const chase = start(ruleset, { vehicles: [{ ...VAN, crew: [{ id: 'ada' }] }, PATROL] });
      chase.edit({ type: 'crew', crew: 'ada', condition: 0 });
      chase.edit({ type: 'vehicle', vehicle: 'van', condition: 0 });
      finish(chase).edit({ type: 'vehicle', vehicle: 'van', condition });
      chase.edit({ type: 'crew', crew: 'ada', condition });
      const loaded = loadChase(ruleset, chase.save());
      const next = startChase(ruleset, scenarioFrom(loaded));
      expect([loaded.state.outcome, vehicleIn(next, 'van').status]).toEqual(['caught', 'running']);
      expect(() => chase.edit({ type: 'call' })).toThrow('The chase is over');
    },
  );

  test('a quarry that everyone has left for one that escapes does not count', () => {
    const chase = start(ruleset, {
      vehicles: [VAN, { id: 'spare', side: 'quarry', status: 'stopped', crew: [] }, PATROL],
    });
    for (const crew of ['ada', 'kofi']) chase.edit({ type: 'move-crew', crew, vehicle: 'spare' });
    expect([finish(chase).state.outcome, vehicleIn(chase, 'van').status]).toEqual(['escaped', 'stopped']);
  });

  test.each([
    ['escaped', 'the pursuer’s crew is out', { type: 'crew', crew: 'hale', status: 'out' }],
    ['escaped', 'the pursuer has lost the trail', { type: 'vehicle', vehicle: 'patrol', status: 'dropped' }],
    ['caught', 'only the pursuer’s car is wrecked', { type: 'vehicle', vehicle: 'patrol', status: 'wrecked' }],
  ])('a quarry that crashes has %s if %s', (outcome, _, edit) => {
    const chase = start(ruleset);
    chase.edit({ type: 'vehicle', vehicle: 'van', status: 'wrecked' });
    chase.edit(edit);
    expect(simulate(ruleset, chase, { runs: 1 }).outcomes[outcome].count).toBe(1);
    expect(finish(chase).state.outcome).toBe(outcome);
  });

  test('a quarry that crashes does not get away if its own crew is out too', () => {
    const chase = start(ruleset);
    for (const crew of ['ada', 'kofi', 'hale']) chase.edit({ type: 'crew', crew, status: 'out' });
    expect(finish(chase).state.outcome).toBe('caught');
  });

  test.each([
    ['has escaped', { type: 'vehicle', vehicle: 'decoy', status: 'escaped' }],
    ['has been removed', { type: 'remove-vehicle', vehicle: 'decoy' }],
  ])('a cue’s pursuer follows a running quarry if its own %s', (_, edit) => {
    const backup = { type: 'add-vehicle', vehicle: { id: 'backup', side: 'pursuer', follows: 'decoy' } };
    const chase = start(ruleset, {
      vehicles: [VAN, { id: 'decoy', side: 'quarry' }, PATROL],
      script: [{ round: 1, edits: [backup] }],
    });
    chase.edit(edit);
    expect(vehicleIn(atChoice(chase), 'backup').follows).toBe('van');
  });

  test('a cue that would put a 61st person aboard is skipped, with its line', () => {
    const script = [{ round: 1, edits: [{ type: 'add-crew', vehicle: 'van', crew: { id: 'last' } }] }];
    const chase = start(ruleset, { vehicles: [{ ...VAN, crew: Array(59).fill({}) }, PATROL], script });
    chase.edit({ type: 'add-crew', vehicle: 'van', crew: {} });
    const [, skipped] = chase.answer({});
    expect([chase.text(skipped), personIn(chase, 'last')]).toEqual([
      expect.stringMatching(/skipped.*61 people/),
      undefined,
    ]);
    expect(simulate(ruleset, chase, { runs: 2 }).runs).toBe(2);
  });

  test('batches from a chase and from its own save merge', () => {
    const chase = damagedInRound(ruleset);
    chase.edit({ type: 'modifier', vehicle: 'van', label: 'Oil', value: -1 });
    const origins = [chase, chase.save(), loadChase(ruleset, chase.save({ history: false }))];
    const batches = origins.map((origin, place) =>
      simulate(ruleset, origin, { runs: 5, seed: 1, firstRun: 5 * place }),
    );
    expect(mergeSimulations(batches)).toEqual(simulate(ruleset, chase, { runs: 15, seed: 1 }));
  });
});

describe('through an extension', () => {
  const cued = (...edits) => start(nitro, { script: [{ round: 2, edits }] });

  test('a cue loses what only the extension has, with a note, and gets it back on a return', () => {
    const edit = { type: 'vehicle', vehicle: 'van', stats: { nitro: 5, armor: 7 } };
    const { chase, notes } = switchRuleset(cued(edit), percentile);
    const loaded = loadChase(percentile, chase.save());
    expect(notes).toEqual(['The cue of round 2: dropped nitro, which these rules do not take.']);
    expect(loaded.state.script[0].edits[0].stats).toEqual({ armor: 7 });
    expect(through(loaded, nitro).state.script[0].edits).toEqual([edit]);
  });

  test('a cue keeps the extension’s own vehicle, and loses its own procedure', () => {
    const garage = extendRuleset(percentile, {
      id: 'garage',
      name: 'Garage',
      models: { hearse: { name: 'Hearse', kind: 'van', stats: { armor: 6 } } },
      procedures: { wash: { title: 'Wash', input: schema.object({}), run: () => ({}) } },
    });
    const hearse = { type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer', model: 'hearse' } };
    const old = start(garage, { script: [{ round: 1, edits: [hearse], apply: [{ procedure: 'wash' }] }] });
    const { chase, notes } = switchRuleset(old, percentile);
    expect(notes).toEqual([expect.stringContaining('dropped wash')]);
    expect(vehicleIn(atChoice(chase), 'late')).toMatchObject({ kind: 'van', stats: { armor: 6 } });
  });

  test('hand-set stats come back by way of another game and the extension, with the damage in the recap', () => {
    const chase = start(percentile);
    chase.edit({ type: 'vehicle', vehicle: 'van', stats: { armor: 9 } });
    chase.apply('damage', { vehicle: 'van', amount: 20 });
    expect(recap(through(chase, nova, nitro, percentile)).vehicles[0].changes).toEqual([
      { stat: 'armor', from: 4, to: 9 },
      { stat: 'currentHitPoints', from: 60, to: 49 },
    ]);
  });

  test('the extension’s own stats come back by way of its base and another game', () => {
    const chase = start(nitro);
    chase.edit({ type: 'vehicle', vehicle: 'van', stats: { nitro: 0 } });
    expect(vehicleIn(through(chase, percentile, nova, nitro), 'van').stats.nitro).toBe(0);
  });
});

test('a chase whose pursuers were all removed before it began is played again with a plain one', () => {
  const chase = start(percentile);
  chase.edit({ type: 'remove-vehicle', vehicle: 'patrol' });
  expect(startChase(percentile, scenarioAgain(chase)).state.vehicles.map(({ id }) => id)).toEqual(['van', 'pursuer']);
});
