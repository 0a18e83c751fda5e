import { recap, scenarioFrom } from '@chasekit/core';
import { expect } from 'vitest';

// What a referee remembers having done, kept without the engine's help, and the checks that a chase still holds it.

/** In each game, a vehicle's stat that no rule changes. */
export const STEADY_STAT = {
  'electric-state': 'armor',
  'stocs-lite': 'av',
  percentile: 'armor',
  shadowrun: 'armor',
  nova: 'safety',
};

export const gameOf = (ruleset) => (ruleset.base ? gameOf(ruleset.base) : ruleset.id);

export const linesOf = (chase) => chase.log.map((event) => chase.text(event));

/** Everyone who is in the chase or is about to be, by id, each person with the `vehicle` that they are aboard. */
export function accountsOf(chase) {
  const { vehicles } = recap(chase);
  const people = vehicles.flatMap(({ id, crew }) => crew.map((person) => ({ ...person, vehicle: id })));
  return new Map([...vehicles, ...people].map((account) => [account.id, account]));
}

/** All that a host can see of a chase, but for its prompt's id. */
export const appearanceOf = (chase) => ({
  ruleset: chase.ruleset.id,
  state: chase.state,
  log: chase.log,
  prompt: chase.prompt && { ...chase.prompt, id: '' },
  recap: recap(chase),
});

export const openingFacts = ({ vehicles }) => ({
  /** By id, the name that the referee gave. */
  names: {},
  /** By id: for a person the vehicle that they are aboard, and for a vehicle `true`. */
  present: Object.fromEntries(vehicles.flatMap(({ id, crew }) => [[id, true], ...crew.map((one) => [one.id, id])])),
  removed: [],
  /** By game and then by vehicle, the value that its steady stat was set to. */
  handSet: {},
  /** The lines that the referee has said. */
  said: [],
});

export function expectFactsToHold(facts, chase) {
  const accounts = accountsOf(chase);
  for (const [id, vehicle] of Object.entries(facts.present)) {
    expect(accounts.get(id), id).toMatchObject(vehicle === true ? {} : { vehicle });
    expect(accounts.get(id).status, id).not.toBe('left');
    if (facts.names[id]) expect(accounts.get(id).name).toBe(facts.names[id]);
  }
  for (const id of facts.removed) expect(accounts.get(id)?.status, id).toBe('left');

  const game = gameOf(chase.ruleset);
  const stat = STEADY_STAT[game];
  for (const [id, value] of Object.entries(facts.handSet[game] ?? {})) {
    expect(accounts.get(id).changes, `the recap of ${id}`).toContainEqual({
      stat,
      from: expect.any(Number),
      to: value,
    });
    const vehicle = chase.state.vehicles.find((one) => one.id === id);
    if (vehicle) expect(vehicle.stats[stat], `${id}’s ${stat}`).toBe(value);
  }
  if (facts.road) expect(chase.state.road).toBe(facts.road);

  const lines = linesOf(chase);
  expect(lines).toEqual(expect.arrayContaining(facts.said));
  const cueLines = lines.filter((line) => line.startsWith('Cue '));
  expect(cueLines, 'no cue plays twice').toEqual([...new Set(cueLines)]);
}

export function expectNobodyOutIsAsked({ prompt, state }) {
  if (prompt?.type !== 'choice' || prompt.key === 'improvise') return;
  const asked = state.vehicles.flatMap(({ crew }) => crew).find(({ id }) => id === prompt.crew);
  expect(asked?.status).not.toBe('out');
}

/** Whoever began unharmed and is harmed now has that in the recap, whatever rules the harm was done under. */
export function expectHarmInRecap(chase, unharmedAtFirst) {
  for (const { id, condition, status, changes } of accountsOf(chase).values()) {
    if (unharmedAtFirst(id) && status !== 'left' && condition < 1) expect(changes, `the harm to ${id}`).not.toEqual([]);
  }
}

export function expectEveryoneInScenario(facts, chase) {
  const { vehicles } = scenarioFrom(chase);
  const ids = vehicles.flatMap(({ id, crew = [] }) => [id, ...crew.map((person) => person.id)]);
  expect(ids).toEqual(expect.arrayContaining(Object.keys(facts.present)));
}
