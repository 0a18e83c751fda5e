import { expect, test } from 'vitest';
import { startChase, tally } from '../index';
import { answerAll, duel, scripted, toy } from '../toy.fixture';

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

test('a secret step is only in the referee’s log, and a secret modifier in nobody’s sum', () => {
  const chase = scripted([1, 6], scenario);
  chase.edit({ type: 'modifier', vehicle: 'q', label: 'Sabotage', value: -2, secret: true, until: 'removed' });
  chase.apply('check', { vehicle: 'q' }, { secret: true });
  answerAll(chase, 'go', 'race').edit({ type: 'remove-modifier', vehicle: 'q', label: 'Sabotage' });
  expect(linesFor(chase, 'quarry')).toEqual([
    'Round 1',
    'Driver (Q): Race',
    'Driver (Q), Drive: Skill 3 and more unseen → 6: failure',
  ]);
  expect([
    chase.log.filter(({ secret }) => secret).length,
    JSON.stringify(chase.viewFor('quarry').log).includes('total'),
  ]).toEqual([4, false]);
});

test('a side is not told a chance from which it could work out a secret modifier', () => {
  const chanceUnder = (secret) => {
    const chase = scripted([], scenario);
    chase.edit({ type: 'modifier', vehicle: 'q', label: 'Sabotage', value: -2, secret });
    return [answerAll(chase, 'go').prompt, chase.viewFor('quarry').prompt].map(({ options }) => options[0].chance);
  };
  expect(chanceUnder(false)).toEqual([1 / 6, 1 / 6]);
  expect(chanceUnder(true)).toEqual([1 / 6, undefined]);
});

test('a ruleset that knows nothing of sides gives nothing away in its notes, options or dice', () => {
  const playRound = ({ vehicles: [quarry, pursuer] }, table) => {
    const { hull } = pursuer.stats;
    table.emit({ key: 'told', vehicle: pursuer, values: { hull } });
    table.emit({
      key: 'told',
      vehicle: quarry,
      target: pursuer,
      values: { hull: { key: 'told', values: { hull: `${hull}` } } },
    });
    table.roll({ vehicle: pursuer, key: 'damage', count: hull, sides: 2 });
    table.check({
      vehicle: quarry,
      key: 'shot',
      tally: tally(quarry, [{ key: 'cover', value: hull, hidden: true }]),
      faces: [1],
      success: true,
    });
    table.choose({ vehicle: pursuer, key: 'x', options: [{ id: 'a', detail: hull }] });
  };
  const chase = answerAll(
    startChase({ ...toy, playRound, messages: { told: 'Hull {hull}' } }, scenario, { auto: ['p'] }),
    'go',
  );
  expect(linesFor(chase, 'quarry')).toEqual([
    'Round 1',
    'Hull ?',
    'Hull Hull ?',
    'Driver (Q), Shot: and more unseen → 1: success',
    'Driver (P): A ?',
  ]);
  expect(() => chase.viewFor('players')).toThrow('must be quarry or pursuer');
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

test('a note does not give away how many dice the other side has', () => {
  const playRound = ({ vehicles }, table) =>
    table.emit({ key: 'pool', vehicle: vehicles[1], values: { faces: [1, 2, 3] } });
  const chase = answerAll(startChase({ ...toy, playRound, messages: { pool: 'Rolled {faces}' } }, duel()), 'go');
  expect(linesFor(chase, 'quarry')).toContain('Rolled ?');
});

test('taking a secret goal away does not tell that there was one', () => {
  const chase = scripted([], duel({}, {}, { goal: { round: 3, secret: true } }));
  expect(chase.edit({ type: 'goal', goal: null })).toHaveLength(1);
  expect(linesFor(chase, 'quarry')).toEqual([]);
});
