import { describe, expect, test } from 'vitest';
import { balance, loadChase, parseScenario, recap, replayRun, scenarioFrom, simulate, startChase } from '../index';
import { answerAll, car, duel, errorOf, finish, scripted, seeded, texts, toy } from '../toy.fixture';

const scene = (rest) => duel({}, {}, rest);
const backup = { type: 'add-vehicle', vehicle: { id: 'backup', side: 'pursuer', gap: 'close' } };
const idle = { ...toy, playRound() {} };

describe('a cue', () => {
  test('plays once as its round begins, through real dice, a load and an undo', () => {
    const script = [
      { round: 2, say: 'Sirens.', road: 'tight', edits: [backup], hazard: { name: 'Stalls', difficulty: 'hard' } },
    ];
    const chase = loadChase(toy, answerAll(scripted([], scene({ script })), 'go', 'coast', 'coast', 'go', [2]).save());
    expect(chase.prompt).toMatchObject({ type: 'roll', vehicle: 'p', total: 2, procedure: 'hazard' });
    answerAll(chase, [6]).undo();
    answerAll(chase, [3], [1]);
    expect(
      texts(
        chase,
        chase.log.filter(({ round, quiet, type }) => round === 2 && !quiet && type !== 'check'),
      ),
    ).toEqual([
      'Round 2',
      'Sirens.',
      'The road is now tight',
      'Weather: clear → heavy-rain',
      'Joining the chase: Backup',
      'Hazard: Stalls (hard)',
      'P: Hull 6 → 4',
    ]);
  });

  test('whose vehicle is gone is skipped whole, with a line in the log', () => {
    const chase = startChase(
      idle,
      scene({ script: [{ round: 1, say: 'Bang.', hazard: { name: 'Nail', vehicle: 'p' } }] }),
    );
    chase.edit({ type: 'add-vehicle', vehicle: { id: 'other', side: 'pursuer' } });
    chase.edit({ type: 'remove-vehicle', vehicle: 'p' });
    expect(texts(chase, chase.answer({}))).toEqual([
      'Round 1',
      expect.stringMatching(/skipped: vehicle is "p", which is not there$/),
    ]);
  });

  test('keeps its ids for itself, and they can be seated beforehand', () => {
    const chase = seeded(1, scene({ script: [{ round: 1, edits: [backup] }] }), { auto: ['backup', 'p'] });
    expect(() => chase.edit(backup)).toThrow('which a cue brings in later');
    expect(answerAll(chase, 'go', 'coast').state.round).toBe(2);
  });

  test.each([
    ['script[0].round is missing', { say: 'x' }],
    ['script[0].road is "narrow"', { round: 2, road: 'narrow' }],
    [
      'script[0].hazard.vehicle is "backup", which is not there',
      { round: 2, hazard: { name: 'x', vehicle: 'backup' } },
    ],
    ['script[0].edits[0].gap is 9', { round: 2, edits: [{ type: 'vehicle', vehicle: 'p', gap: 9 }] }],
    [
      'script[0].edits[0].vehicle.kind is "tank"',
      { round: 2, edits: [{ ...backup, vehicle: { ...backup.vehicle, kind: 'tank' } }] },
    ],
    [
      'script[0].edits[0].vehicle.id is "p", which is taken',
      { round: 2, edits: [{ type: 'add-vehicle', vehicle: { id: 'p', side: 'pursuer' } }] },
    ],
    [
      'script[0].edits[0].crew.id is "p", which is taken',
      { round: 2, edits: [{ type: 'add-crew', vehicle: 'q', crew: { id: 'p' } }] },
    ],
    ['Write it as { name: Ice }', { round: 2, hazard: 'Roadworks' }],
    ['script[0].apply[0] is refused', { round: 2, apply: [{ procedure: 'repair' }] }],
    ['script[0].apply[0].amount is missing', { round: 2, apply: [{ procedure: 'damage', input: { vehicle: 'q' } }] }],
  ])('is refused when it is read: %s', (message, cue) => {
    expect(errorOf(() => parseScenario(toy, scene({ script: [cue, { round: 3, edits: [backup] }] })))).toMatchObject({
      code: 'invalid-scenario',
      message: expect.stringContaining(message),
    });
  });

  test('plays alike in a simulation, which counts a vehicle only where it arrived', () => {
    const scenario = duel(
      {},
      { gap: 4 },
      { goal: { round: 6 }, script: [{ round: 4, edits: [backup], hazard: { name: 'x' } }] },
    );
    const ends = [];
    const { vehicles } = simulate(toy, scenario, {
      runs: 40,
      seed: 1,
      each: (state) => ends.push(JSON.stringify(state)),
    });
    const played = ends.map((_, run) => replayRun(toy, scenario, { seed: 1, run }).state);
    expect(played.map((state) => JSON.stringify(state))).toEqual(ends);
    const arrivals = Object.values(vehicles[2].statuses).reduce((total, { count }) => total + count, 0);
    expect([arrivals, arrivals < 40]).toEqual([played.filter(({ round }) => round >= 4).length, true]);
  });
});

test.each([
  ['escaped', undefined],
  ['caught', 'caught'],
])('a goal ends the chase as %s at the end of its round, and the view counts down to it', (ending, outcome) => {
  const chase = startChase(idle, scene({ goal: { round: 3, name: 'Bridge', outcome }, roundLimit: 3 }));
  expect([chase.view.goal.roundsLeft, answerAll(chase, 'go', 'go').view.goal.roundsLeft]).toEqual([3, 1]);
  expect(answerAll(chase, 'go').state).toMatchObject({ outcome: ending, round: 3 });
});

test('the scene lies over the road, and the referee can change the goal and call an outcome', () => {
  expect(seeded(1, scene({ road: 'tight', scene: { weather: 'clear' } })).state.scene.weather).toBe('clear');
  const chase = answerAll(seeded(1, scene({ goal: { round: 1 } })), 'go');
  chase.edit({ type: 'goal', goal: null });
  answerAll(chase, 'coast', 'coast').edit({ type: 'call', outcome: 'caught' });
  expect([chase.state.outcome, chase.state.round, car(chase, 'q').status]).toEqual(['caught', 2, 'stopped']);
});

test('a scenario’s own models serve its vehicles and its cues', () => {
  const models = { 'war-rig': { model: 'hearse', stats: { hull: 30 } } };
  const script = [{ round: 1, edits: [{ ...backup, vehicle: { ...backup.vehicle, model: 'war-rig' } }] }];
  const chase = answerAll(seeded(1, duel({ model: 'War Rig', stats: { armor: 5 } }, {}, { models, script })), 'go');
  expect([car(chase, 'q'), car(chase, 'backup')]).toMatchObject([
    { kind: 'van', stats: { hull: 30, armor: 5 } },
    { stats: { hull: 30, armor: 1 } },
  ]);
});

describe('after the chase', () => {
  const ended = (ruleset = toy) => {
    let chase = startChase(ruleset, duel({ meta: 'sheet', crew: [{}, { meta: 'kofi' }] }));
    chase.apply('damage', { vehicle: 'q', amount: 1 });
    chase = loadChase(ruleset, answerAll(chase, 'go', 'coast', 'coast', 'go', 'coast').save({ history: false }));
    chase.apply('damage', { vehicle: 'q', amount: 2 });
    chase.edit({ type: 'remove-crew', crew: 'q.2' });
    chase.edit({ type: 'vehicle', vehicle: 'p', status: 'dropped' });
    return chase;
  };

  test('a procedure still runs, and the recap has every fate and net change, from a save without history too', () => {
    const chase = ended();
    chase.apply('damage', { vehicle: 'q', amount: 1 });
    expect([chase.prompt, chase.result]).toEqual([null, { left: 2 }]);
    expect(recap(loadChase(toy, chase.save({ history: false })))).toMatchObject({
      outcome: 'escaped',
      rounds: 2,
      vehicles: [
        {
          meta: 'sheet',
          status: 'escaped',
          changes: [{ stat: 'currentHull', from: 6, to: 2 }],
          crew: [{ status: 'active' }, { meta: 'kofi', status: 'left' }],
        },
        { status: 'dropped', changes: [] },
      ],
    });
    chase.undo();
    expect([chase.state.outcome, car(chase, 'q').stats.currentHull]).toEqual(['escaped', 3]);
  });

  test('the next one starts from the present stats, and nothing is applied twice', () => {
    const reinforced = { ...toy, prepare: (stats) => stats.hull++ };
    const next = startChase(reinforced, scenarioFrom(ended(reinforced)));
    expect(next.state.vehicles).toMatchObject([
      { status: 'running', meta: 'sheet', stats: { hull: 7, currentHull: 4 } },
      { status: 'running', gap: 2 },
    ]);
  });
});

describe('balance', () => {
  const players = duel({ crew: [{ player: true }] }, { name: 'Patrol' }, { goal: { round: 8 } });

  test.each([0.35, 0.65])('comes near %d on fresh dice, and leaves the players’ side alone', (wanted) => {
    const found = balance(toy, players, { escape: wanted, seed: 1 });
    expect(found.map(({ misses }) => misses)).toEqual(found.map(({ escaped }) => Math.abs(escaped - wanted) > 0.05));
    expect(
      Math.abs(simulate(toy, found[0].scenario, { runs: 4_000, seed: 2 }).outcomes.escaped.share - wanted),
    ).toBeLessThan(0.05);
    expect(found.map(({ scenario }) => scenario.vehicles[0])).toEqual(found.map(() => players.vehicles[0]));
    expect(found[0].changes.filter((words) => !/^(Patrol|The goal): /.test(words))).toEqual([]);
  });

  test('gives the nearest where nothing comes near, and refuses a percentage', () => {
    expect(balance(idle, duel({}, {}, { roundLimit: 1 }), { escape: 0.5 })[0]).toMatchObject({
      changes: [],
      escaped: 0,
    });
    expect(() => balance(toy, players, { escape: 65 })).toThrow('such as 0.65');
  });
});

test('a chase that ends early never plays its later cues', () => {
  expect(texts(finish(scripted([1], duel({}, { gap: 4 }, { script: [{ round: 2, say: 'Late.' }] }))))).not.toContain(
    'Late.',
  );
});

test('a scenario from mid-chase counts its goal and its cues to come from round 1', () => {
  const script = [1, 3].map((round) => ({ round, say: `Cue ${round}` }));
  const chase = answerAll(startChase(idle, scene({ goal: { round: 5 }, script })), 'go');
  expect(scenarioFrom(chase)).toMatchObject({ goal: { round: 4 }, script: [{ round: 2, say: 'Cue 3' }] });
});

test('a recap has a change that was its round’s last event', () => {
  const dented = {
    ...toy,
    playRound({ vehicles }) {
      vehicles[0].stats.currentHull--;
    },
  };
  const { vehicles } = recap(answerAll(startChase(dented, duel()), 'go'));
  expect(vehicles[0].changes).toEqual([{ stat: 'currentHull', from: 6, to: 5 }]);
});
