import { expect, test } from 'vitest';
import { describeRecap, textTrack } from '../display';
import { ENGLISH, loadChase, schema, startChase, switchRuleset, tally } from '../index';
import { answerAll, duel, scripted, texts, toy } from '../toy.fixture';

const scenario = duel(
  { meta: 'ours' },
  { gap: 0, meta: 'theirs', stats: { hull: 777, currentHull: 300 }, crew: [{ stats: { skill: 555 } }] },
);
const linesFor = (chase, side) => chase.viewFor(side).log.map(({ text }) => text);

test('a side sees its own sums, and of the other only what was done and whether it worked', () => {
  const chase = answerAll(scripted([6, 1], scenario), 'go', 'race');
  chase.edit({ type: 'modifier', vehicle: 'p', label: 'Nitro', value: 99 });
  chase.apply('damage', { vehicle: 'p', amount: 1 });
  expect(chase.viewFor('quarry').prompt).toEqual({ type: 'waiting', vehicle: 'p', text: 'Waiting for P' });
  expect(chase.viewFor('pursuer').prompt).toEqual({ ...chase.prompt });
  answerAll(chase, 'race');
  expect(linesFor(chase, 'quarry')).toEqual([
    'Round 1',
    'Driver (Q): Race',
    'Driver (Q), Drive: Skill 3 → 6: failure',
    'The referee calls for: Damage',
    'Driver (P): Race',
    'Driver (P), Drive: success',
  ]);
  const seen = chase.viewFor('quarry');
  expect(seen.view.vehicles).toMatchObject([
    { meta: 'ours', condition: 1 },
    { look: 'damaged', gap: { value: 0 } },
  ]);
  expect(JSON.stringify([seen.view, seen.log])).not.toMatch(/theirs|777|299|555|Nitro|0\.38/);
});

/** All that a side is sent, but for the random start of its prompt's id. */
const sentTo = (chase, side) => JSON.stringify(chase.viewFor(side)).replace(/"id":"\w+-/, '"id":"');
const withRound = (playRound, messages, options) =>
  answerAll(startChase({ ...toy, playRound, messages }, scenario, options), 'go');

const SABOTAGE = { type: 'modifier', vehicle: 'q', label: 'Sabotage', value: -2, secret: true, until: 'removed' };

test.each([
  ['a word', (chase) => chase.edit({ type: 'say', text: 'Psst', secret: true })],
  ['a modifier', (chase) => chase.edit(SABOTAGE)],
  [
    'a modifier that is taken off again',
    (chase) => {
      chase.edit(SABOTAGE);
      chase.edit({ type: 'remove-modifier', vehicle: 'q', label: 'Sabotage' });
    },
  ],
  ['a goal', (chase) => chase.edit({ type: 'goal', goal: { round: 9, secret: true } })],
  [
    'a check with real dice',
    (chase) => {
      chase.apply('check', { vehicle: 'q' }, { secret: true });
      chase.answer({ faces: [1] });
    },
  ],
  [
    'a word that is undone',
    (chase) => {
      chase.edit({ type: 'say', text: 'Psst', secret: true });
      chase.undo();
    },
  ],
])('%s in secret leaves no trace, at any prompt', (_, meddle) => {
  const sentWith = (step) => {
    const chase = scripted([], scenario, { manual: ['all'] });
    chase.edit({ type: 'modifier', vehicle: 'q', label: 'Tailwind', value: 1 });
    return ['go', 'race', [6], 'coast', 'go'].flatMap((answer) => {
      if (chase.prompt.type !== 'roll') step(chase);
      const before = [sentTo(chase, 'quarry'), sentTo(chase, 'pursuer')];
      answerAll(chase, answer);
      return [...before, sentTo(chase, 'quarry')];
    });
  };
  expect(sentWith(meddle)).toEqual(sentWith(() => {}));
});

test('a secret modifier is not given away by the floor that it lifts a sum off', () => {
  const linesUnder = (value) => {
    const playRound = ({ vehicles: [vehicle] }, table) => {
      const sum = tally(vehicle, [{ key: 'skill', value: 0 }], { floor: 1 });
      table.check({ vehicle, key: 'drive', tally: sum, faces: [6], value: 6 + sum.total, success: true });
    };
    const chase = startChase({ ...toy, playRound }, scenario);
    if (value) chase.edit({ ...SABOTAGE, value });
    return [answerAll(chase, 'go').log.at(-1).total, chase.viewFor('quarry').log];
  };
  const [, usual] = linesUnder(0);
  expect([linesUnder(3), linesUnder(-2)]).toEqual([
    [3, usual],
    [1, usual],
  ]);
});

test('the referee’s own log and track mark what is secret', () => {
  const chase = scripted([6], duel({}, {}, { goal: { round: 3, name: 'Ambush', outcome: 'caught', secret: true } }));
  chase.edit(SABOTAGE);
  expect(texts(answerAll(chase, 'go', 'race'))).toEqual([
    'The referee gives Q −2 until further notice: Sabotage (secret)',
    'Round 1',
    'Driver (Q): Race',
    'Driver (Q), Drive: Skill 3 − Sabotage (secret) 2 = 1 → 6: failure',
  ]);
  expect(textTrack(chase.view)).toMatch(
    /^Ambush in 3 rounds: the quarry is caught there \(secret\)\n.*Sabotage −2 \(secret\)/,
  );
});

test.each([
  ['a secret check', (chase) => chase.apply('check', { vehicle: 'q' }, { secret: true })],
  ['a secret cue’s hazard', (chase) => answerAll(chase, 'go', 'coast', 'coast', 'go')],
  ['an improvised action', (chase) => answerAll(chase, 'go', 'improvise')],
])('the prompt of %s is the referee’s', (_, reach) => {
  const script = [{ round: 2, secret: true, hazard: { name: 'Spikes' } }];
  const chase = scripted([], duel({}, {}, { script }), { manual: ['all'] });
  reach(chase);
  const waiting = { type: 'waiting', text: 'Waiting for the referee' };
  expect(chase.prompt).toMatchObject({ forReferee: true, crew: 'q.1' });
  expect(['quarry', 'pursuer', { crew: 'q.1' }].map((viewer) => chase.viewFor(viewer).prompt)).toEqual(
    Array(3).fill(waiting),
  );
  expect(() => chase.answer(chase.prompt.type === 'roll' ? { faces: [1] } : chase.suggest(), { as: 'q.1' })).toThrow(
    'not waiting for "q.1"',
  );
});

test('a secret call still ends the chase for all to see', () => {
  const chase = scripted([]);
  chase.edit({ type: 'call', reason: 'A bribe', secret: true });
  expect(linesFor(chase, 'quarry')).toEqual(['The chase ends on the referee’s call']);
});

test('a chance is a word where it rests on the other side’s stats, with no word from the ruleset', () => {
  const playRound = ({ vehicles: [quarry, pursuer] }, table) => {
    const early = pursuer.stats.hull / 1_000;
    const chances = {
      own: () => quarry.crew[0].stats.skill / 6,
      theirs: () => 1 - pursuer.crew[0].stats.skill / 600,
      early: () => early,
    };
    const options = Object.entries(chances).map(([id, chance]) => ({ id, chance }));
    table.choose({ vehicle: quarry, key: 'move', options });
  };
  const chase = withRound(playRound);
  expect(chase.viewFor('quarry').prompt.options.map(({ chance, likelihood }) => [chance, likelihood])).toEqual([
    [0.5, undefined],
    [undefined, 'very unlikely'],
    [undefined, 'likely'],
  ]);
  expect(chase.prompt.options.map(({ chance }) => chance)).toEqual([0.5, 1 - 555 / 600, 0.777]);
});

test('a ruleset that knows nothing of sides gives nothing away in its notes, options or dice', () => {
  const playRound = ({ vehicles: [quarry, pursuer] }, table) => {
    const { hull } = pursuer.stats;
    table.emit({ key: 'told', vehicle: pursuer, values: { hull } });
    table.emit({ key: 'told', values: { hull } });
    table.emit({ key: 'told', vehicle: quarry, target: pursuer, values: { hull } });
    table.emit({ key: 'honks', vehicle: pursuer });
    table.roll({ vehicle: pursuer, key: 'damage', count: hull, sides: 2 });
    const sum = tally(quarry, [{ key: 'cover', value: hull, hidden: true }]);
    table.check({ vehicle: quarry, key: 'shot', tally: sum, faces: [1], target: hull, success: true });
    table.choose({ vehicle: pursuer, key: 'x', options: [{ id: 'a', detail: hull }] });
  };
  const chase = withRound(playRound, { told: 'Hull {hull}', honks: '{vehicle} honks' }, { auto: ['p'] });
  expect(linesFor(chase, 'quarry')).toEqual(['Round 1', 'P honks', 'Driver (Q), Shot → 1: success']);
  expect(() => chase.viewFor('players')).toThrow('must be quarry or pursuer');
});

test('a rule can tell everyone, or give each side a wording of its own', () => {
  const playRound = ({ vehicles: [quarry, pursuer] }, table) => {
    table.draw({ vehicle: pursuer, key: 'initiative', deck: ['Ace'], public: true });
    table.roll({ vehicle: quarry, key: 'damage', count: 1, sides: 1, hidden: true });
    const told = { hidden: { key: 'cost', values: { lost: 2 } }, public: { key: 'seen' } };
    table.emit({ key: 'hit', vehicle: quarry, values: { gun: 9, lost: 2 }, ...told });
    table.choose({ vehicle: pursuer, key: 'x', options: [{ id: 'gear', detail: 4, public: { key: 'shifts' } }] });
  };
  const messages = { hit: '{gun} deals {lost}', cost: '{vehicle} loses {lost}', seen: '{who} is hit', shifts: 'Shift' };
  const chase = withRound(playRound, messages, { auto: ['p'] });
  expect([linesFor(chase, 'quarry'), linesFor(chase, 'pursuer')]).toEqual([
    ['Round 1', 'P, Initiative: Ace', 'Q loses 2', 'Driver (P): Shift'],
    ['Round 1', 'P, Initiative: Ace', 'Q is hit', 'Driver (P): Gear 4'],
  ]);
});

test.each([
  ['a pursuer changes sides', (chase) => chase.edit({ type: 'vehicle', vehicle: 'p', side: 'quarry' }) && chase],
  ['an ally is removed', (chase) => chase.edit({ type: 'remove-vehicle', vehicle: 'p' }) && chase],
  [
    'the rules switch',
    (chase) => switchRuleset(chase, { ...toy, id: 'other', messages: { 'roll.drive': '{odd}' } }).chase,
  ],
])('what a side was told stays as it was when %s, and in a save', (_, change) => {
  const vehicles = [...scenario.vehicles, { id: 'b', side: 'pursuer' }];
  const chase = scripted([6, 1], { vehicles });
  chase.edit(SABOTAGE);
  answerAll(chase, 'go', 'race', 'race', 'coast');
  const before = ['quarry', 'pursuer'].map((side) => chase.viewFor(side).log);
  const changed = change(chase);
  for (const later of [changed, loadChase(changed.ruleset, changed.save())])
    expect(['quarry', 'pursuer'].map((side, place) => later.viewFor(side).log.slice(0, before[place].length))).toEqual(
      before,
    );
});

test('a vehicle that is added in mid-round is told of when it arrives', () => {
  const chase = answerAll(scripted([]), 'go');
  chase.edit({ type: 'add-vehicle', vehicle: { id: 'backup', side: 'pursuer' } });
  expect(sentTo(chase, 'quarry')).not.toMatch(/backup/i);
  expect(linesFor(answerAll(chase, 'coast', 'coast'), 'quarry').at(-1)).toBe('Joining the chase: Backup');
});

test('a mark is the referee’s alone if it is hidden, or if a secret edit has added it', () => {
  const row = {
    ...toy,
    id: 'row',
    schemas: {
      vehicle: schema.object({ place: schema.integer('Place', { default: 0 }) }),
      scene: schema.object({ walls: schema.list('Walls', schema.integer('Place'), { default: [3] }) }),
    },
    portable: {},
    models: {},
    settle() {},
    track: {
      stat: 'place',
      marks: ({ scene }) =>
        scene.walls.map((position) => ({ position, label: { key: `wall-${position}` }, hidden: position === 3 })),
    },
  };
  const chase = startChase(row, duel());
  chase.edit({ type: 'scene', scene: { walls: [3, 5] }, secret: true });
  chase.edit({ type: 'scene', scene: { walls: [3, 5, 6] } });
  const shown = ({ view }) => view.vehicles[0].marks.map(({ text }) => text);
  const away = switchRuleset(loadChase(row, chase.save({ history: false })), toy).chase;
  for (const one of [chase, switchRuleset(away, row).chase])
    expect([shown(one), shown(one.viewFor('quarry'))]).toEqual([['Wall 3', 'Wall 5', 'Wall 6'], ['Wall 6']]);
});

test.each([
  ['escaped', 'The bridge in 5 rounds: the quarry is safe there'],
  ['caught', 'The bridge in 5 rounds: the quarry is caught there'],
])('a goal at which the quarry has %s says so', (outcome, route) => {
  const chase = scripted([], duel({}, {}, { goal: { round: 5, name: 'The bridge', outcome } }));
  expect(textTrack(chase.viewFor('quarry').view).split('\n')[0]).toBe(route);
});

test('a full translation leaves no English in the track or the recap', () => {
  const keys = [...Object.keys(ENGLISH), 'stat.currentHull'];
  const messages = Object.fromEntries(keys.map((key) => [key, (values) => `§${Object.values(values).join('')}`]));
  const crew = [{ name: '1' }, { name: '2', status: 'out' }];
  const course = { road: 'tight', goal: { round: 5, name: '9' } };
  const chase = scripted([], duel({ name: '3', crew }, { name: '4' }, course), { messages });
  chase.edit({ type: 'vehicle', vehicle: 'q', condition: 0.5 });
  chase.edit({ type: 'vehicle', vehicle: 'p', status: 'dropped' });
  const shown = [textTrack(chase.view), textTrack(chase.viewFor('pursuer').view), ...describeRecap(chase)];
  expect(shown.join('\n')).not.toMatch(/[a-z]/i);
});

test('a secret cue’s edits are not shown, even on the side’s own vehicle', () => {
  const edits = [{ type: 'modifier', vehicle: 'q', label: 'Sabotage', value: -1, until: 'removed' }];
  const chase = answerAll(scripted([], duel({}, {}, { script: [{ round: 1, secret: true, edits }] })), 'go');
  expect(chase.view.vehicles[0].modifiers).toHaveLength(1);
  expect(JSON.stringify(chase.viewFor('quarry'))).not.toContain('Sabotage');
});

test.each([{ goal: { round: 3, name: 'Ambush', secret: true } }, { goal: { round: 3, name: 'Ambush' }, secret: true }])(
  'a secret goal is not shown: %j',
  (fields) => {
    const chase = scripted([]);
    chase.edit({ type: 'goal', ...fields });
    expect([chase.view.goal.name, JSON.stringify(chase.viewFor('quarry')).includes('Ambush')]).toEqual([
      'Ambush',
      false,
    ]);
  },
);

test('taking a secret goal away does not tell that there was one', () => {
  const chase = scripted([], duel({}, {}, { goal: { round: 3, secret: true } }));
  expect(chase.edit({ type: 'goal', goal: null })).toHaveLength(1);
  expect(linesFor(chase, 'quarry')).toEqual([]);
});
