import { readFileSync } from 'node:fs';
import { describeEvent, ENGLISH, loadChase, recap, switchRuleset } from '@chasekit/core';
import { describe, expect, test } from 'vitest';
import { finish, RULESETS } from './rulesets.fixture';

const fixture = (name) => JSON.parse(readFileSync(new URL(`./fixtures/${name}.json`, import.meta.url), 'utf8'));

const identities = ({ round, outcome, vehicles }) => ({
  round,
  outcome,
  vehicles: vehicles.map(({ stats: _, crew, ...vehicle }) => ({
    ...vehicle,
    crew: crew.map(({ stats: _, weapon, ...person }) => ({ ...person, weapon: weapon?.kind })),
  })),
});

const keysWithin = (value) =>
  typeof value === 'object' && value
    ? [...(typeof value.key === 'string' ? [value.key] : []), ...Object.values(value).flatMap(keysWithin)]
    : [];

function expectSidesToRead(chase) {
  for (const side of ['quarry', 'pursuer']) {
    const { log } = chase.viewFor(side);
    const ours = chase.state.vehicles.filter((vehicle) => vehicle.side === side).map(({ id }) => id);
    const checks = log.filter(({ type }) => type === 'check');
    expect(log.filter(({ text }) => /\{\w+\}|undefined|NaN|\?/.test(text))).toEqual([]);
    expect(checks).toHaveLength(chase.log.filter(({ type, secret }) => type === 'check' && !secret).length);
    expect(checks.filter(({ vehicle, faces }) => ours.includes(vehicle) !== Boolean(faces))).toEqual([]);
  }
}

function expectToGoOn(ruleset, chase, save) {
  // Each event gains only the fields that say who was told of it.
  const asSaved = ({ side: _, public: __, sideText: ___, ...event }) => event;
  expect(chase.log.slice(0, save.history.log.length).map(asSaved)).toEqual(save.history.log);
  expectSidesToRead(chase);
  expect(loadChase(ruleset, chase.save()).state).toEqual(chase.state);
  expect(finish(chase).state.outcome).not.toBeNull();
  while (chase.canUndo) chase.undo();
  const earliest = save.history.rounds[0] ?? save.round;
  expect(chase.log).toHaveLength(earliest.eventsBefore);
  // Only format 1 stores that state whole.
  if (save.format === 1) expect(identities(chase.state)).toEqual(identities(earliest.state));
}

describe.each(RULESETS)('a format-1 save of $id', (ruleset) => {
  const { chases, events } = fixture(`format-1/${ruleset.id}`);

  test('that was edited between rounds opens with the edits, and warns of its newcomer’s stats', () => {
    const { save, state } = chases['edited between rounds'];
    const chase = loadChase(ruleset, save);
    expect([chase.notes, identities(chase.state)]).toEqual([[expect.stringContaining('Round ')], identities(state)]);
    expect(chase.state.vehicles.slice(0, -1)).toMatchObject(state.vehicles.slice(0, -1));
    expectToGoOn(ruleset, chase, save);
  });

  test.each(['finished', 'switched'])('that was %s opens as it stood', (name) => {
    const { save, state } = chases[name];
    const chase = loadChase(ruleset, save);
    expect([chase.notes, identities(chase.state)]).toEqual([[], identities(state)]);
    expect(chase.state.vehicles).toMatchObject(state.vehicles);
    expectToGoOn(ruleset, chase, save);
  });

  test.each([
    ['a choice', fixture(`${ruleset.id}.format-1`)],
    ['a roll', chases['waiting for dice'].save],
  ])('that waits at %s opens in its round, and says what today’s rules make of that', (_, save) => {
    const chase = loadChase(ruleset, save);
    const { round } = save.round.state;
    const unchecked = expect.stringContaining(`Round ${round} has been played again`);
    const restarted = chase.prompt.type === 'round' ? [expect.stringContaining('starts again')] : [];
    expect([chase.state.round, chase.notes]).toEqual([round, [unchecked, ...restarted]]);
    expectToGoOn(ruleset, chase, save);
  });

  test('has a log that still reads', () => {
    const keysOf = ({ type, key, values, terms = [], result = {} }) => [
      ...(type === 'note' ? [key] : []),
      ...(type === 'roll' || type === 'check' ? [`roll.${key}`] : []),
      ...terms.flatMap((term) => (term.label ? [] : `term.${term.key}`)),
      ...keysWithin([values, result]).filter((nested) => !nested.startsWith('procedure.')),
    ];
    expect(events.flatMap(keysOf).filter((key) => !(key in ruleset.messages || key in ENGLISH))).toEqual([]);
    const texts = events.map((event) => describeEvent(ruleset, event));
    expect(texts.filter((text) => /\{\w+\}|undefined|NaN/.test(text))).toEqual([]);
  });

  test('is refused by another ruleset, naming both', () => {
    const other = RULESETS.find(({ id }) => id !== ruleset.id);
    expect(() => loadChase(other, chases.finished.save)).toThrow(new RegExp(`"${ruleset.id}".*"${other.id}"`));
  });
});

/** Electric State's prompts show the dice that a push keeps, and ask for base and gear dice together. */
const asWordedToday = (text) =>
  text
    .replace(
      /Push, and roll the 4 4 4 5.+/,
      'Push the roll? You would keep the 1 1, and roll the 4 4 4 5 again. The 1s that you keep would cost 1 Hope and 1 gear.',
    )
    .replace(/roll 1d6 for shot, base dice (.+)/, 'roll 3d6 for shot $1, with the base die first');

describe.each(RULESETS)('a format-2 save of $id', (ruleset) => {
  const { chases, switchedAway } = fixture(`format-2/${ruleset.id}`);
  const linesOf = (chase) => chase.log.map((event) => chase.text(event));
  const byStat = (one, other) => one.stat.localeCompare(other.stat);
  const accountsIn = ({ vehicles }) =>
    vehicles
      .flatMap(({ crew, ...vehicle }) => [vehicle, ...crew])
      .map((account) => ({ ...account, changes: account.changes.toSorted(byStat) }));

  test.each(Object.keys(chases))('that is %s opens at the same prompt, with its state, log and recap', (name) => {
    const { save, state, prompt, lines, recap: saved } = chases[name];
    const chase = loadChase(ruleset, save);
    expect({ notes: chase.notes, state: chase.state, prompt: chase.prompt }).toMatchObject({
      notes: [],
      state,
      prompt: prompt && { ...prompt, text: asWordedToday(prompt.text) },
    });
    expect(linesOf(chase)).toEqual(save.history ? lines : lines.slice(save.round.eventsBefore));
    expect(accountsIn(recap(chase))).toEqual(expect.arrayContaining(accountsIn(saved)));
    if (save.history) expectToGoOn(ruleset, chase, save);
  });

  test('whose rules have changed keeps all that the referee did in its open round, and plays no cue twice', () => {
    const { save, state } = chases['waiting at a choice'];
    const chase = loadChase({ ...ruleset, version: '99.0.0' }, save);
    const [van, ...others] = chase.state.vehicles;
    expect([chase.prompt, van.stats, others]).toMatchObject([
      { type: 'round', round: 2 },
      state.vehicles[0].stats,
      state.vehicles.slice(1),
    ]);
    expect(van.crew.map(({ id }) => id)).toEqual(['ada', 'kofi', 'late']);
    expect(chase.answer({}).filter(({ type }) => type === 'referee')).toEqual([]);
  });

  test('that was switched to other rules gets its stats back on a return, and its cues to come', () => {
    const other = RULESETS.find(({ id }) => id === switchedAway.save.ruleset.id);
    const { chase } = switchRuleset(loadChase(other, switchedAway.save), ruleset);
    const { state } = chases['switched and back'];
    expect(chase.state).toMatchObject({ vehicles: state.vehicles, script: state.script.slice(2) });
    expect(chase.state.played).toBeUndefined();
  });
});
