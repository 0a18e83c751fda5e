import {
  convertScenario,
  loadChase,
  mergeSimulations,
  ROADS,
  scenarioFrom,
  seededDice,
  simulate,
  startChase,
  switchRuleset,
} from '@chasekit/core';
import { readsFilesOf, scenarioAgain } from '@chasekit/core/forms';
import { expect } from 'vitest';
import {
  accountsOf,
  appearanceOf,
  expectEveryoneInScenario,
  expectHarmInRecap,
  gameOf,
  linesOf,
  STEADY_STAT,
} from './model.fixture';
import { command, edit, follow, forget, momentOf, personAt, pick, step, vehicleAt } from './steps.fixture';

/** Faces, one number where that will do, or leaving the roll to the chase. */
function diceAnswer(prompt, number) {
  const faces = seededDice(number).roll(prompt);
  const [call] = prompt.accepts;
  if (number % 4 === 0) return { roll: true };
  if (number % 4 === 1 || !call) return { faces };
  return { [call]: call === 'total' ? faces.reduce((sum, face) => sum + face) : number % (prompt.count + 1) };
}

function answer({ facts }, { chase }, number) {
  const { prompt } = chase;
  const open = prompt?.options?.filter(({ blocked }) => !blocked);
  const events = chase.answer(
    prompt?.type === 'roll'
      ? diceAnswer(prompt, number)
      : open && number % 3 === 0
        ? { option: pick(open, number).id }
        : chase.suggest(),
  );
  if (events.some(({ key }) => key === 'referee.road')) delete facts.road;
}

const PLAY = [
  ...step('answer', 30, answer),
  ...step('damage', 3, (_, { chase }, which, amount) =>
    chase.apply('damage', { vehicle: vehicleAt(chase, which), ...damageInput(chase.ruleset, amount) }),
  ),
  ...step('hazard', 1, (_, { chase }) => chase.apply('hazard', { name: 'Oil', difficulty: 'hard' })),
];

function damageInput(ruleset, amount) {
  const { properties } = ruleset.procedures?.damage?.input ?? {};
  return properties?.amount ? { amount: 1 + (amount % 12) } : {};
}

const EDITS = [
  ...edit(
    'rename',
    2,
    (chase, name, which) => ({ type: 'vehicle', vehicle: vehicleAt(chase, which), name }),
    (facts, { vehicle, name }) => Object.assign(facts.names, { [vehicle]: name }),
  ),
  ...edit(
    'setByHand',
    2,
    (chase, _, which, value) => ({
      type: 'vehicle',
      vehicle: vehicleAt(chase, which),
      stats: { [STEADY_STAT[gameOf(chase.ruleset)] ?? 'unknown']: 21 + (value % 5) },
    }),
    (facts, { vehicle, stats }, { ruleset }) => {
      const game = gameOf(ruleset);
      facts.handSet[game] = { ...facts.handSet[game], [vehicle]: stats[STEADY_STAT[game]] };
    },
  ),
  ...edit(
    'say',
    1,
    (_, text) => ({ type: 'say', text }),
    (facts, { text }) => facts.said.push(text),
  ),
  ...edit(
    'road',
    1,
    (_, __, which) => ({ type: 'road', road: pick(ROADS, which) }),
    (facts, { road }, { prompt }) => Object.assign(facts, { road: prompt?.type === 'round' ? road : undefined }),
  ),
  ...edit('condition', 2, (chase, _, which, level) => ({
    type: 'vehicle',
    vehicle: vehicleAt(chase, which),
    condition: pick([0, 0.3, 0.6, 1], level),
  })),
  ...edit('wound', 2, (chase, _, who, level) => ({
    type: 'crew',
    crew: personAt(chase, who),
    condition: pick([0, 0.5, 1], level),
  })),
  ...edit(
    'addVehicle',
    1,
    (_, id, side) => ({ type: 'add-vehicle', vehicle: { id, side: pick(['pursuer', 'quarry'], side) } }),
    (facts, { vehicle }) => Object.assign(facts.present, { [vehicle.id]: true }),
  ),
  ...edit(
    'addCrew',
    1,
    (chase, id, which) => ({ type: 'add-crew', vehicle: vehicleAt(chase, which), crew: { id, weapon: 'rifle' } }),
    (facts, { vehicle, crew }) => Object.assign(facts.present, { [crew.id]: vehicle }),
  ),
  ...edit(
    'moveCrew',
    2,
    (chase, _, who, which) => ({ type: 'move-crew', crew: personAt(chase, who), vehicle: vehicleAt(chase, which) }),
    follow,
  ),
  ...edit('escort', 1, (chase, _, which, ward) => ({
    type: 'vehicle',
    vehicle: vehicleAt(chase, which),
    escorts: ward % 3 === 0 ? null : vehicleAt(chase, ward),
  })),
  ...edit(
    'removeCrew',
    1,
    (chase, _, who) => ({ type: 'remove-crew', crew: personAt(chase, who) }),
    (facts, { crew }) => forget(facts, crew),
  ),
  ...edit(
    'removeVehicle',
    1,
    (chase, _, which) => ({ type: 'remove-vehicle', vehicle: vehicleAt(chase, which) }),
    (facts, { vehicle }) => {
      forget(facts, vehicle);
      for (const [id, aboard] of Object.entries(facts.present)) if (aboard === vehicle) forget(facts, id);
    },
  ),
  ...edit('sometimesCall', 1, (_, text, dice) => (dice % 3 === 0 ? { type: 'call' } : { type: 'say', text })),
];

/** One point of the frailest thing in a game: a motorcycle's Hull, which is 2 in Last Exit and at least 4 elsewhere. */
const roundingIn = ({ id }) => (id === 'last-exit' ? 1 / 2 : 1 / 4);

function expectSameFates(old, chase) {
  const before = accountsOf(old);
  // A switch also takes back what the switch before it rounded.
  const rounding = Math.max(roundingIn(old.ruleset), roundingIn(chase.ruleset));
  const tolerance = gameOf(old.ruleset) === gameOf(chase.ruleset) ? 0 : rounding;
  // Last Exit has no wounds, so it cannot show them.
  const hidesWounds = [old, chase].some(({ ruleset }) => ruleset.id === 'last-exit');
  for (const [id, { status, condition, vehicle }] of accountsOf(chase)) {
    expect(status, id).toBe(before.get(id).status);
    if (status === 'wrecked' || status === 'out' || status === 'left' || (vehicle && hidesWounds)) continue;
    expect(Math.abs(condition - before.get(id).condition), id).toBeLessThanOrEqual(tolerance);
  }
}

const load = ({ chase, rulesets }, options, ruleset = chase.ruleset) =>
  loadChase(ruleset, JSON.stringify(chase.save(options)), { rulesets });

const travel = (name, weight, from, to) =>
  command(
    name,
    weight,
    (model, host) => {
      model[to].push(momentOf(model, host));
      const { facts, appearance } = model[from].pop();
      host.chase[name]();
      model.facts = facts;
      expect(appearanceOf(host.chase)).toEqual(appearance);
    },
    (model) => model[from].length > 0,
  );

const HISTORY = [
  ...step('switch', 6, (_, host, which) => {
    const { chase, rulesets } = host;
    const to = pick(
      rulesets.filter(({ id }) => id !== chase.ruleset.id),
      which,
    );
    const save = chase.save();
    host.chase = switchRuleset(chase, to).chase;
    expect(chase.save(), 'the old chase is untouched').toEqual(save);
    expect(host.chase.state.round).toBe(chase.state.round);
    expectSameFates(chase, host.chase);
  }),
  ...travel('undo', 7, 'undo', 'redo'),
  ...travel('redo', 4, 'redo', 'undo'),
  ...command('saveAndLoad', 4, (_, host) => {
    const loaded = load(host);
    expect([loaded.notes, loaded.prompt?.id]).toEqual([[], host.chase.prompt?.id]);
    expect(appearanceOf(loaded)).toEqual(appearanceOf(host.chase));
    expect(loaded.save()).toEqual(host.chase.save());
    host.chase = loaded;
  }),
  ...command('saveSmall', 2, (model, host, dice) => {
    const loaded = load(host, { history: false });
    expect({ ...appearanceOf(loaded), log: [] }).toEqual({ ...appearanceOf(host.chase), log: [] });
    if (dice % 3 > 0) return;
    host.chase = loaded;
    Object.assign(model, { undo: [], redo: [], facts: { ...model.facts, said: [] } });
  }),
  ...command('newVersion', 1, (model, host) => {
    const { chase } = host;
    // An extension would be left with the old version of its base.
    if (host.rulesets.some(({ base }) => base && readsFilesOf(base, chase.ruleset.id))) return;
    const next = { ...chase.ruleset, version: `${++model.made}.0.0` };
    host.rulesets = host.rulesets.map((ruleset) => (ruleset.id === next.id ? next : ruleset));
    host.chase = load(host, {}, next);
    expect(accountsOf(host.chase)).toEqual(accountsOf(chase));
    expect(linesOf(host.chase)).toEqual(linesOf(chase));
    // Undo may now go by whole rounds, but all the way back, and redo all the way forward again.
    const copy = load(host);
    let steps = 0;
    for (; copy.canUndo; steps++) copy.undo();
    for (; steps > 0; steps--) copy.redo();
    Object.assign(model, { undo: [], redo: [] });
    expect(accountsOf(copy)).toEqual(accountsOf(chase));
  }),
];

/** Whatever the library returns, the library accepts. */
const RESULTS = [
  ...command('recap', 2, (_, { chase }) => expectHarmInRecap(chase, (id) => id !== 'spare')),
  ...command('scenarioFrom', 3, ({ facts }, { chase, rulesets }, which) => {
    expectEveryoneInScenario(facts, chase);
    const other = pick(rulesets, which);
    for (const scenario of [scenarioFrom(chase), scenarioAgain(chase)]) {
      startChase(chase.ruleset, scenario).answer({});
      startChase(other, convertScenario(chase.ruleset, other, scenario).scenario).answer({});
    }
  }),
  ...command('odds', 1, (_, { chase }) => {
    const batches = [chase, chase.save()].map((origin, firstRun) =>
      simulate(chase.ruleset, origin, { runs: 1, seed: 1, firstRun }),
    );
    expect(mergeSimulations(batches).runs).toBe(2);
  }),
];

const PLAYERS = [
  // A device that polls now and then must end up with what a new one would be sent. It may have more of a small save's past.
  ...command('poll', 6, (model, { chase }, which) => {
    const side = pick(['quarry', 'pursuer'], which);
    model.devices ??= {};
    const { shown = [], since = 0 } = model.devices[side] ?? {};
    const { log, latest, startOver } = chase.viewFor(side, { since });
    const now = startOver ? log : [...shown, ...log];
    const fresh = chase.viewFor(side).log;
    expect(now.slice(now.length - fresh.length)).toEqual(fresh);
    model.devices[side] = { shown: now, since: latest };
  }),
  ...step('secretWord', 2, (_, { chase }) => {
    const sent = () => [chase.viewFor('quarry'), chase.viewFor({ crew: 'olu' })];
    const before = sent();
    chase.edit({ type: 'say', text: 'Psst', secret: true });
    expect(sent()).toEqual(before);
  }),
];

export const COMMANDS = [...PLAY, ...EDITS, ...HISTORY, ...RESULTS, ...PLAYERS];
