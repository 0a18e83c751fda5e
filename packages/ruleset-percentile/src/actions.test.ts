import { extendRuleset, seededDice, simulate, startChase } from '@chasekit/core';
import { checksIn, optionIn, playScript } from '@chasekit/testkit';
import { expect, test } from 'vitest';
import { convoy, duel, gaps, pausedAfter, statsOf } from './duel.fixture';
import percentile from './index';

const withActions = (actions) => extendRuleset(percentile, { id: 'house', name: 'House', actions });
const idsIn = ({ prompt }) => prompt.options.map(({ id }) => id);
const SHOTS = ['shoot:p', 'shoot-headlight:p', 'shoot-tire:p', 'shoot-engine:p', 'shoot-occupant:p:p.1'];

test('a driver is offered the maneuvers and then the shots, and a passenger the shots and an assist', () => {
  const scenario = duel({ crew: [{ weapon: 'pistol' }, { weapon: 'pistol' }] }, { gap: 1 });
  const maneuvers = ['speed-up', 'pedal-down', 'sudden-turn', 'bootlegger', 'rear-end:p', 'sideswipe:p'];
  expect(idsIn(pausedAfter(scenario))).toEqual([...maneuvers, ...SHOTS, 'wait', 'improvise']);
  expect(idsIn(pausedAfter(scenario, ['wait']))).toEqual([...SHOTS, 'assist', 'wait', 'improvise']);
});

test('a passenger who has just taken the wheel gets no maneuver in their passenger’s turn, even a house rule’s version', () => {
  for (const ruleset of [percentile, withActions({ 'speed-up': { play() {} } })]) {
    const chase = startChase(ruleset, duel({ crew: [{}, { weapon: 'pistol' }] }, { gap: 1 }));
    chase.answer({});
    chase.answer({ option: 'wait' });
    chase.edit({ type: 'crew', crew: 'q.1', status: 'out' });
    expect([chase.state.vehicles[0].crew[0].id, chase.prompt.crew, chase.prompt.key]).toEqual(['q.2', 'q.2', 'action']);
    expect(idsIn(chase)).toEqual([...SHOTS, 'wait', 'improvise']);
  }
});

test('an extension’s speed-up replaces the base’s, is listed once, and plays alike in simulate and in live play', () => {
  const house = withActions({
    'speed-up': {
      suggest: ({ vehicle }) => vehicle.side === 'quarry',
      play: ({ vehicle }, table) => table.gain(vehicle, 2),
    },
  });
  const scenario = duel({}, { gap: 1 });
  const first = startChase(house, scenario);
  first.answer({});
  expect(idsIn(first).filter((id) => id === 'speed-up')).toHaveLength(1);
  expect(optionIn(first, 'speed-up').chance).toBeUndefined();
  // The base's would ask for a d100, which the script lacks.
  expect(gaps(playScript(house, scenario, { choices: ['speed-up', 'wait'], faces: [] }))).toEqual([3]);

  const rounds = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const live = startChase(house, scenario, { dice: seededDice(seed) });
    while (live.prompt) live.answer(live.suggest());
    const simulated = [];
    simulate(house, scenario, { runs: 1, seed, each: (state) => simulated.push(structuredClone(state)) });
    expect(simulated).toEqual([live.state]);
    expect(checksIn(live).filter(({ key }) => key === 'speed-up')).toEqual([]);
    rounds.add(live.state.round);
  }
  expect(rounds.size).toBeGreaterThan(1);
});

test('a driver who takes an extension’s action uses up the assists, and is no longer at full speed', () => {
  const house = withActions({ honk: { play() {} } });
  const chase = playScript(house, duel({ stats: { assists: 2, pedalDown: true } }), { choices: ['honk', 'wait'] });
  expect(statsOf(chase, 'q')).toMatchObject({ assists: 0, pedalDown: false });
});

const ids = Object.keys(percentile.actions);
const without = (removed) => withActions(Object.fromEntries(removed.map((id) => [id, null])));

test.each(ids)('chases are played to their end without %s, and with nothing else', (id) => {
  const armed = { crew: [{ weapon: 'pistol' }, { weapon: 'rifle' }] };
  const scenario = convoy(armed, [{ ...armed, gap: 1 }, { gap: -1 }], { goal: { round: 4 } });
  for (const ruleset of [without([id]), without(ids.filter((other) => other !== id))]) {
    expect(simulate(ruleset, scenario, { runs: 3, seed: 1 }).outcomes.stalemate.count).toBe(0);
  }
});

test('every action has a line of help with no figure in it', () => {
  for (const { help } of Object.values(percentile.actions)) expect(help).toMatch(/^\D{10,105}$/);
});
