import { describe, expect, test } from 'vitest';
import { duel, toy } from '../../toy.fixture';
import { balanceStepwise } from './balance';

const PLAYERS = [{ player: true }];
const fleeing = (rest = {}) => ({
  ...duel(),
  vehicles: [
    { id: 'q', side: 'quarry', crew: PLAYERS },
    { id: 'p', side: 'pursuer' },
  ],
  ...rest,
});
const modifierIn = ({ vehicles }) => vehicles.flatMap(({ modifiers = [] }) => modifiers)[0]?.value ?? 0;

/** Balances a scenario whose odds are a formula, and returns the offers with every scenario that was tried. */
function balanced(scenario, options, shareOf = (one) => 0.8 - 0.05 * modifierIn(one)) {
  const steps = balanceStepwise(toy, scenario, { seed: 1, ...options });
  const tried = [];
  let step = steps.next();
  for (; !step.done; step = steps.next(step.value.scenarios.map((one) => Math.max(0, Math.min(1, shareOf(one))))))
    tried.push(...step.value.scenarios);
  return { offers: step.value, tried };
}

test('one change of the modifier will do, and the odds before are given', () => {
  const [first] = balanced(fleeing(), { escape: 0.6 }).offers;
  expect(first).toMatchObject({ changes: ['P: +4 on driving rolls'], escaped: 0.6, before: 0.8, misses: false });
  expect(first.scenario.vehicles[1].modifiers).toEqual([
    { label: 'Balance', value: 4, until: 'removed', on: 'driving' },
  ]);
});

test('a scenario that has the odds already is left as it is', () => {
  expect(balanced(fleeing(), { escape: 0.81 }).offers).toMatchObject([{ changes: [], escaped: 0.8 }]);
});

test('a second balance adds to the modifier of the first', () => {
  const [{ scenario }] = balanced(fleeing(), { escape: 0.6 }).offers;
  expect(balanced(scenario, { escape: 0.5 }).offers[0].scenario.vehicles[1].modifiers).toMatchObject([{ value: 6 }]);
});

test('what is out of reach is marked, takes at most three changes, and gets no new goal or kind', () => {
  const { offers, tried } = balanced(fleeing(), { escape: 0.05 });
  expect(offers.map(({ misses, changes }) => misses && changes.length <= 3)).toEqual([true, true]);
  expect(tried.filter(({ goal, vehicles }) => goal || vehicles.some(({ kind }) => kind))).toEqual([]);
});

test('caught is measured in place of escapes', () => {
  const steps = balanceStepwise(toy, fleeing(), { caught: 0.5 });
  expect(steps.next().value.outcome).toBe('caught');
  expect(balanced(fleeing(), { caught: 0.5 }, (one) => 0.2 + 0.1 * modifierIn(one)).offers[0]).toMatchObject({
    caught: 0.5,
    before: 0.2,
  });
});

test('only the dials that are listed are turned, and kind is one only then', () => {
  const { offers } = balanced(fleeing(), { escape: 0.5, change: ['kind'] }, ({ vehicles }) =>
    vehicles[1].kind === 'truck' ? 0.5 : 0.8,
  );
  expect(offers[0].changes).toEqual(['P: family car → truck']);
});

describe('it leaves alone', () => {
  const cue = (...edits) => ({ script: [{ round: 2, edits }] });
  const untouched = (scenario, options, id) => {
    const specOf = ({ vehicles }) => vehicles.filter((vehicle) => vehicle.id.startsWith(id));
    const { tried } = balanced(scenario, { escape: 0.3, ...options });
    expect(tried.length).toBeGreaterThan(1);
    expect(new Set(tried.map((one) => JSON.stringify(specOf(one)))).size).toBe(1);
  };

  test('a vehicle that is to be kept', () => {
    untouched(fleeing(cue({ type: 'add-vehicle', vehicle: { id: 'other', side: 'pursuer' } })), { keep: ['p'] }, 'p');
  });

  test.each([
    ['in a vehicle', { type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer', crew: PLAYERS } }],
    ['alone', { type: 'add-crew', vehicle: 'p', crew: { player: true } }],
    ['by taking over a character', { type: 'crew', crew: 'p.1', player: true }],
  ])('a side whose player arrives by a cue, %s', (_, edit) => {
    untouched(duel({}, {}, cue(edit)), {}, 'p');
  });

  test('the number of quarries, and a vehicle that a trigger names', () => {
    const hunted = duel({}, { crew: PLAYERS });
    expect(balanced(hunted, { escape: 0.99 }).tried.every(({ vehicles }) => vehicles.length === 2)).toBe(true);
    const watched = fleeing({ script: [{ when: { vehicle: 'second', status: 'out' }, say: 'Gone.' }] });
    watched.vehicles.push({ id: 'second', side: 'pursuer' });
    expect(balanced(watched, { escape: 0.99 }).tried.every(({ vehicles }) => vehicles.length === 3)).toBe(true);
  });
});

test('a change reaches a vehicle that a scene action brings in, and the goal stays after the last cue', () => {
  const call = { id: 'radio', success: { edits: [{ type: 'add-vehicle', vehicle: { id: 'late', side: 'pursuer' } }] } };
  const scenario = fleeing({ goal: { round: 6 }, actions: [call], script: [{ round: 5, say: 'Nearly there.' }] });
  const { offers, tried } = balanced(scenario, { escape: 0.95 });
  expect(offers[0].scenario.actions[0].success.edits[0].vehicle.modifiers).toMatchObject([{ value: -3 }]);
  expect(Math.min(...tried.map(({ goal }) => goal.round))).toBe(5);
});

test.each([
  [{}, 'escape is empty, but must be a share from 0 to 1'],
  [{ escape: 0.5, caught: 0.5 }, 'Give escape or caught, but not both.'],
  [{ caught: 65 }, 'caught is 65, but must be a share'],
  [{ escape: 0.5, change: ['skil'] }, 'change lists "skil", which is no dial; the nearest is "skill"'],
  [{ escape: 0.5, keep: ['x'] }, 'keep lists "x", which is no vehicle'],
  [{ escape: 0.5, keep: 'p' }, 'keep is "p", but must be a list.'],
])('%j is refused', (options, message) => {
  expect(() => balanced(fleeing(), options)).toThrow(message);
});

test('the gap of players who pursue moves only when that dial is named', () => {
  const vehicles = [
    { id: 'q', side: 'quarry' },
    { id: 'p', side: 'pursuer', gap: 'medium', crew: PLAYERS },
  ];
  const gapsTried = (options) => {
    const { tried } = balanced({ ...duel(), vehicles }, { escape: 0.95, ...options });
    return [...new Set(tried.map((one) => one.vehicles[1].gap))];
  };
  expect([gapsTried({}), gapsTried({ change: ['gap'] })]).toEqual([['medium'], ['medium', 'far']]);
});

test('changing nothing is not offered after something better', () => {
  const { offers } = balanced(fleeing(), { escape: 0.6, change: ['modifier'] });
  expect(offers.map(({ changes }) => changes)).toEqual([['P: +4 on driving rolls']]);
});
