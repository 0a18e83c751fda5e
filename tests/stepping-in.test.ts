import { loadChase, seededDice, startChase } from '@chasekit/core';
import electricState from '@chasekit/ruleset-electric-state';
import stocsLite from '@chasekit/ruleset-stocs-lite';
import { describe, expect, test } from 'vitest';
import { personIn, playUntil, RULESETS, vehicleIn } from './rulesets.fixture';

// The referee steps in at every choice of a round in turn, each time in a copy of the chase.

const players = (...ids) => ids.map((id) => ({ id, player: true }));

/** A copy of a chase at each choice in its first rounds, but for those of people who brace aboard a wreck. */
function* choicesOf(chase, rounds) {
  while (chase.prompt && chase.state.round <= rounds) {
    const isAtChoice = chase.prompt.type === 'choice' && vehicleIn(chase, chase.prompt.vehicle).status === 'running';
    if (isAtChoice) yield () => loadChase(chase.ruleset, chase.save({ history: false }));
    chase.answer(chase.suggest());
  }
}

const isTurn = ({ options }) => options?.some(({ id }) => id === 'improvise');

describe.each(RULESETS)('under $id', (ruleset) => {
  const twoCars = {
    road: 'open',
    vehicles: [
      { id: 'first', side: 'quarry', crew: players('ada', 'kofi') },
      { id: 'second', side: 'quarry', crew: players('mei', 'olu') },
      { id: 'patrol', side: 'pursuer', gap: 'close' },
      { id: 'truck', side: 'pursuer', gap: 'close' },
    ],
  };

  test.each([
    ['kofi', { type: 'move-crew', crew: 'kofi', vehicle: 'second' }],
    ['olu', { type: 'move-crew', crew: 'olu', vehicle: 'first' }],
    ['ada', { type: 'move-crew', crew: 'ada', vehicle: 'second' }],
    ['mei', { type: 'move-crew', crew: 'mei', vehicle: 'first' }],
    ['kofi', { type: 'vehicle', vehicle: 'first', driver: 'kofi' }],
  ])('%s has one turn in a round, whenever in it comes %o', (mover, edit) => {
    const turns = [];
    for (let step = 1; step < 20; step++) {
      const chase = startChase(ruleset, twoCars, { dice: seededDice(5) });
      let taken = 0;
      for (let steps = 0; chase.state.round === 1; steps++) {
        if (steps === step) chase.edit(edit);
        if (chase.state.round > 1) break;
        // Improvising ends a turn in any game, and makes nobody crash.
        if (isTurn(chase.prompt) && chase.prompt.crew === mover) taken++;
        chase.answer(isTurn(chase.prompt) ? { option: 'improvise' } : chase.suggest());
      }
      turns.push(taken);
    }
    expect(new Set(turns)).toEqual(new Set([1]));
  });

  test.each([
    ['wrecks the vehicle', ({ vehicle }) => ({ type: 'vehicle', vehicle, condition: 0 })],
    ['puts the person out', ({ crew }) => ({ type: 'crew', crew, status: 'out' })],
  ])('once the referee %s, they are asked for no choice and no dice', (_, editAt) => {
    const armed = { player: true, weapon: 'rifle' };
    const scenario = {
      road: 'tight',
      vehicles: [
        { id: 'van', side: 'quarry', crew: [armed, armed] },
        { id: 'patrol', side: 'pursuer', gap: 'close', crew: [armed, armed] },
        { id: 'truck', side: 'pursuer', gap: 'close' },
      ],
    };
    const asked = [];
    for (let seed = 1; seed <= 6; seed++) {
      for (const copy of choicesOf(startChase(ruleset, scenario, { dice: seededDice(seed) }), 3)) {
        const chase = copy();
        const { prompt } = chase;
        const hands = seededDice(seed);
        chase.control({ manual: ['all'] });
        chase.edit(editAt(prompt));
        for (let next = chase.prompt; next && next.type !== 'round'; next = chase.prompt) {
          const isTheirs = next.type === 'choice' || next.terms;
          if (isTheirs && next.crew === prompt.crew) asked.push(`${next.key} after ${prompt.key}`);
          chase.answer(next.type === 'roll' ? { faces: hands.roll(next) } : chase.suggest());
        }
      }
    }
    expect([...new Set(asked)]).toEqual([]);
  });
});

test.each([
  { type: 'vehicle', vehicle: 'van', condition: 0 },
  { type: 'vehicle', vehicle: 'van', status: 'stopped' },
  { type: 'crew', crew: 'ada', status: 'out' },
])('a driver who is asked to push pays no Hope once the referee takes them out by %o', (edit) => {
  const vehicles = [
    { id: 'van', side: 'quarry', crew: players('ada', 'kofi') },
    { id: 'patrol', side: 'pursuer' },
  ];
  for (let seed = 1; seed <= 20; seed++) {
    const chase = startChase(electricState, { vehicles }, { dice: seededDice(seed) });
    playUntil(chase, ({ prompt }) => prompt.key?.startsWith('push') && prompt.crew === 'ada');
    if (!chase.prompt) continue;
    const before = personIn(chase, 'ada').stats.currentHope;
    const [choice] = chase.edit(edit).filter(({ type }) => type === 'choice');
    expect(choice).toMatchObject({ option: 'keep', unattended: true });
    expect(personIn(chase, 'ada').stats.currentHope).toBe(before);
  }
});

test('a step that names a newcomer who has yet to join says when they will', () => {
  const vehicles = [
    { id: 'van', side: 'quarry', crew: players('ada') },
    { id: 'patrol', side: 'pursuer' },
  ];
  const chase = startChase(electricState, { vehicles }, { dice: seededDice(1) });
  playUntil(chase, ({ prompt }) => prompt.type === 'choice');
  chase.edit({ type: 'add-vehicle', vehicle: { id: 'bike', side: 'pursuer', crew: [{ id: 'rider' }] } });
  const toCome = 'joins at the end of this round';
  expect(() => chase.edit({ type: 'crew', crew: 'rider', name: 'Jo' })).toThrow(toCome);
  expect(() => chase.apply('damage', { vehicle: 'bike', amount: 1 })).toThrow(toCome);
});

test('when the last person moves to another quarry, a note says that the pursuers have not', () => {
  const vehicles = [
    { id: 'van', side: 'quarry', crew: players('ada', 'kofi') },
    { id: 'spare', side: 'quarry' },
    { id: 'patrol', side: 'pursuer', follows: 'van' },
  ];
  const chase = startChase(electricState, { vehicles });
  chase.edit({ type: 'move-crew', crew: 'kofi', vehicle: 'spare' });
  expect(chase.notes).toEqual([]);
  chase.edit({ type: 'move-crew', crew: 'ada', vehicle: 'spare' });
  expect(chase.notes).toEqual([expect.stringContaining('Nobody is left in Van')]);
});

test.each(['change-agility', 'special'])('a STOCS driver who is put out while planning %s does not roll', (option) => {
  const vehicles = [
    { id: 'van', side: 'quarry', crew: players('ada', 'kofi') },
    { id: 'patrol', side: 'pursuer' },
  ];
  const chase = startChase(stocsLite, { road: 'open', vehicles }, { dice: seededDice(1) });
  playUntil(chase, ({ prompt }) => prompt.options?.some(({ id, blocked }) => id === option && !blocked));
  chase.answer({ option });
  const events = chase.edit({ type: 'crew', crew: 'ada', status: 'out' });
  expect(events.filter(({ type, key }) => type === 'roll' && key === option)).toEqual([]);
  expect(chase.prompt.crew).not.toBe('ada');
});
