import { expect, test } from 'vitest';
import { convertScenario, defineRuleset, loadChase, recap, schema, startChase, switchRuleset } from '../index';
import { answerAll, car, duel, finish, refusalOf, scripted, seeded, texts, toy } from '../toy.fixture';

const metres = defineRuleset({
  id: 'metres',
  version: '1.0.0',
  apiVersion: 1,
  name: 'Metres',
  schemas: {
    vehicle: schema.object({ body: schema.integer('Body', { default: 60 }), left: schema.current('Left', 'body') }),
  },
  gap: { min: 0, max: 200 },
  playRound() {},
});

const scenario = duel(
  {
    name: 'Van',
    kind: 'van',
    stats: { currentHull: 2, armor: 1 },
    meta: { token: 1 },
    crew: [{ id: 'ada', name: 'Ada', skill: 'ace', player: true, weapon: 'rifle' }],
  },
  { gap: 3 },
  { scene: { weather: 'heavy-rain' }, seed: 5 },
);

test('people, kinds and the log carry over, gap and damage in proportion, and the notes list the rest', () => {
  const old = answerAll(seeded(1, scenario), 'go', 'coast', 'coast');
  old.edit({ type: 'vehicle', vehicle: 'p', gap: 1 });
  old.edit({ type: 'modifier', vehicle: 'p', label: 'Oil', value: -1 });
  const story = texts(old);
  const before = answerAll(old, 'go', 'race').save();
  const { chase, notes } = switchRuleset(old, metres);
  expect(car(chase, 'q')).toMatchObject({ name: 'Van', kind: 'van', meta: { token: 1 }, stats: { left: 15 } });
  expect(car(chase, 'q').crew).toMatchObject([
    { id: 'ada', name: 'Ada', skill: 'ace', player: true, weapon: { kind: 'rifle' } },
  ]);
  expect([car(chase, 'p').gap, chase.state.round, chase.prompt.type, chase.canUndo]).toEqual([50, 2, 'round', false]);
  expect(texts(loadChase(metres, chase.save()))).toEqual([...story, 'The rules switch from Toy to Metres']);
  expect(notes).toEqual([
    'Round 2 starts again; what happened in it is dropped.',
    'Scene: dropped Weather.',
    'Van: dropped Armor.',
    'P: dropped the modifier "Oil".',
  ]);
  finish(chase);
  expect(old.save()).toEqual(before);
});

test('a button of the new chase never answers the old one', () => {
  const old = seeded();
  const { id } = switchRuleset(old, metres).chase.prompt;
  old.answer({});
  expect(refusalOf(old, () => old.answer({ prompt: id, option: 'race' })).code).toBe('stale-prompt');
});

test('the last point of a vehicle survives a switch to a coarser scale', () => {
  const { chase } = switchRuleset(
    switchRuleset(seeded(1, duel({ stats: { hull: 100, currentHull: 1 } })), metres).chase,
    toy,
  );
  expect(car(chase, 'q')).toMatchObject({ status: 'running', stats: { currentHull: 1 } });
});

test('a scenario converts in the same way, and keeps its seed and any gap given as a word', () => {
  expect(convertScenario(toy, metres, scenario).scenario).toMatchObject({
    ruleset: 'metres',
    seed: '5',
    vehicles: [{ condition: 0.25 }, { gap: 150 }],
  });
  expect(convertScenario(toy, metres, duel({}, { gap: 'close' })).scenario.vehicles[1].gap).toBe('close');
});

test('hand-set stats come back, through other rules and a save, with the damage taken meanwhile', () => {
  const handSet = duel(
    { stats: { hull: 50, currentHull: 49, armor: 11 }, crew: [{ stats: { skill: 57 } }] },
    { gap: 3 },
    { options: { gritty: true } },
  );
  const old = seeded(1, handSet);
  old.edit({ type: 'modifier', vehicle: 'p', label: 'Oil', value: -1, until: 'removed' });
  const coarse = { ...toy, id: 'coarse' };
  const away = loadChase(
    metres,
    switchRuleset(switchRuleset(old, coarse).chase, metres).chase.save({ history: false }),
  );
  expect(switchRuleset(away, toy).chase.state).toEqual(old.state);
  // 49 of 50 arrive as 59 of 60. Half of the body is then lost, which is 25 of 50.
  away.edit({ type: 'vehicle', vehicle: 'q', stats: { left: 29 } });
  away.edit({ type: 'vehicle', vehicle: 'p', gap: 50 });
  const { chase } = switchRuleset(away, toy);
  expect([car(chase, 'q').stats, car(chase, 'p').gap]).toEqual([{ hull: 50, currentHull: 24, armor: 11 }, 1]);
  expect(recap(chase).vehicles[0].changes).toEqual([{ stat: 'currentHull', from: 49, to: 24 }]);
});

test('the referee’s edits from the middle of the round are in the new chase', () => {
  const old = answerAll(seeded(), 'go');
  old.edit({ type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer' } });
  old.edit({ type: 'vehicle', vehicle: 'q', name: 'Van' });
  expect(switchRuleset(old, metres).chase.state.vehicles.map(({ name }) => name)).toEqual(['Van', 'P', 'Late']);
});

test('cues carry over in portable words, and each still plays once', () => {
  const late = { type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer', gap: 1, stats: { hull: 12 } } };
  const old = answerAll(
    seeded(1, duel({}, {}, { road: 'tight', goal: { round: 5 }, script: [{ round: 1, say: 'Go', edits: [late] }] })),
    'go',
  );
  const { chase, notes } = switchRuleset(old, metres);
  answerAll(chase, 'go');
  expect([car(chase, 'late'), chase.view, notes]).toMatchObject([
    { kind: 'truck', gap: 50 },
    { road: 'tight', goal: { round: 5 } },
    expect.arrayContaining([expect.stringContaining('cue of round 1')]),
  ]);
  expect(texts(chase).filter((text) => text === 'Go')).toHaveLength(1);
});

test('damage under coarse rules comes on top of the exact damage from before them', () => {
  const coarse = switchRuleset(startChase(metres, duel({ stats: { left: 44 } })), toy).chase;
  coarse.apply('damage', { vehicle: 'q', amount: 1 });
  // One point of six is 10 of 60.
  expect(car(switchRuleset(coarse, metres).chase, 'q').stats.left).toBe(34);
});

test('the notes name a procedure that is dropped with the open round', () => {
  const old = answerAll(scripted([]), 'go');
  old.apply('damage', { vehicle: 'q', amount: 2 });
  expect(switchRuleset(old, metres).notes).toContain('So is all that came of the referee’s procedures in it: Damage.');
});
