import { describe, expect, test } from 'vitest';
import {
  convertScenario,
  defineRuleset,
  loadChase,
  manualDice,
  otherRulesetIdsOf,
  recap,
  schema,
  startChase,
  switchRuleset,
} from '../index';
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
  const before = answerAll(old, 'go', 'coast').save();
  const story = texts(old);
  const { chase, notes } = switchRuleset(old, metres);
  expect(car(chase, 'q')).toMatchObject({ name: 'Van', kind: 'van', meta: { token: 1 }, stats: { left: 15 } });
  expect(car(chase, 'q').crew).toMatchObject([
    { id: 'ada', name: 'Ada', skill: 'ace', player: true, weapon: { kind: 'rifle' } },
  ]);
  expect([car(chase, 'p').gap, chase.state.round, chase.prompt.type, chase.canUndo]).toEqual([50, 2, 'round', true]);
  expect(texts(loadChase(metres, chase.save()))).toEqual([...story, 'The rules switch from Toy to Metres']);
  expect(notes).toEqual([
    'Round 2 starts again, from how things stand now.',
    'Scene: set aside Weather.',
    'Van: set aside Armor.',
    'P: set aside the modifier "Oil".',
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
  const script = [
    { round: 1, say: 'Go' },
    { round: 2, say: 'Backup', edits: [late] },
  ];
  const old = answerAll(seeded(1, duel({}, {}, { road: 'tight', goal: { round: 5 }, script })), 'go');
  const { chase, notes } = switchRuleset(old, metres);
  answerAll(chase, 'go', 'go');
  expect([car(chase, 'late'), chase.view, notes]).toMatchObject([
    { kind: 'truck', gap: 50 },
    { road: 'tight', goal: { round: 5 } },
    expect.arrayContaining([expect.stringContaining('cue of round 2')]),
  ]);
  expect(texts(chase).filter((text) => text === 'Go' || text === 'Backup')).toEqual(['Go', 'Backup']);
});

test('a cue whose hazard is waiting for dice does not play again, and the next cue of its round still does', () => {
  const script = [
    { round: 1, say: 'Crates', hazard: { name: 'Crates' } },
    { round: 1, say: 'Rain' },
  ];
  const { chase, notes } = switchRuleset(answerAll(scripted([], duel({}, {}, { script })), 'go'), metres);
  expect(notes).toContain('The rest of the procedure Hazard is dropped.');
  expect(texts(answerAll(chase, 'go')).filter((text) => text === 'Crates' || text === 'Rain')).toEqual([
    'Crates',
    'Rain',
  ]);
});

test('damage under coarse rules comes on top of the exact damage from before them', () => {
  const coarse = switchRuleset(startChase(metres, duel({ stats: { left: 44 } })), toy).chase;
  coarse.apply('damage', { vehicle: 'q', amount: 1 });
  // One point of six is 10 of 60.
  expect(car(switchRuleset(coarse, metres).chase, 'q').stats.left).toBe(34);
});

test('what a procedure did in the middle of the round is kept, and an action that waits for dice is dropped', () => {
  const old = answerAll(scripted([]), 'go');
  old.apply('damage', { vehicle: 'q', amount: 2 });
  const { chase, notes } = switchRuleset(answerAll(old, 'race'), metres);
  // Four points of six are 40 of 60.
  expect([car(chase, 'q').stats.left, car(chase, 'p').gap]).toEqual([40, 100]);
  expect(notes).toContain('The rest of the action that was waiting for dice is dropped.');
});

test.each([
  ['gets the statuses that follow from it', 0, { status: 'wrecked', stats: { left: 0 } }],
  ['is left out if nothing can follow from it', 99, { status: 'running', stats: { left: 60 } }],
])('a change that a rule has half made when it asks for dice %s', (_, currentHull, expected) => {
  const playRound = ({ vehicles: [quarry] }, table) => {
    quarry.stats.currentHull = currentHull;
    table.roll({ key: 'after', count: 1, sides: 6 });
  };
  const rules = { ...toy, playRound };
  const old = loadChase(rules, answerAll(startChase(rules, duel(), { dice: manualDice() }), 'go').save());
  expect(old.prompt.type).toBe('roll');
  expect(car(switchRuleset(old, metres).chase, 'q')).toMatchObject(expected);
});

test('someone who was hurt and then removed is in the recap, in the present rules', () => {
  const old = seeded(1, { vehicles: [...duel().vehicles, { id: 'gone', side: 'pursuer' }] });
  old.apply('damage', { vehicle: 'gone', amount: 3 });
  old.edit({ type: 'remove-vehicle', vehicle: 'gone' });
  expect(recap(switchRuleset(old, metres).chase).vehicles[2]).toMatchObject({
    status: 'left',
    changes: [{ stat: 'left', from: 60, to: 30 }],
  });
});

describe('undo across a switch', () => {
  const switched = () => {
    const old = answerAll(seeded(4), 'go', 'race');
    return { old, chase: switchRuleset(old, metres).chase };
  };
  const seen = ({ ruleset, state, log, prompt }) => [ruleset.id, state, log, prompt.text];

  test('goes back to the prompt at which it was made, and on from there, and redo makes it again', () => {
    const { old, chase } = switched();
    const after = seen(chase);
    expect(texts(chase, chase.undo())).toEqual(['The rules switch from Toy to Metres']);
    expect(seen(chase)).toEqual(seen(old));
    expect([chase.undo(), seen(chase)]).toEqual([old.undo(), seen(old)]);
    chase.redo();
    chase.redo();
    expect(seen(chase)).toEqual(after);
  });

  test('needs the earlier ruleset after a load, and a load without it loses nothing', () => {
    const { old, chase } = switched();
    const without = loadChase(metres, chase.save());
    expect([without.canUndo, otherRulesetIdsOf(without.save())]).toEqual([false, ['toy']]);
    expect(() => without.undo()).toThrow('load the chase with "toy" in rulesets');
    const loaded = loadChase(metres, without.save(), { rulesets: [toy] });
    loaded.undo();
    expect(seen(loaded)).toEqual(seen(old));
    expect([otherRulesetIdsOf(loaded.save()), loadChase(toy, loaded.save()).canRedo]).toEqual([['metres'], false]);
  });

  test('brings back the host’s wording for the earlier rules', () => {
    const old = seeded(1, duel(), { messages: { round: 'Runde {round}' } });
    const { chase } = switchRuleset(old, metres, { messages: { round: 'Tour {round}' } });
    expect(chase.prompt.text).toBe('Tour 1');
    chase.undo();
    expect(chase.prompt.text).toBe('Runde 1');
  });
});
