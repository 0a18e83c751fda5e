import { extendRuleset, schema, seededDice, startChase, withLayer } from '@chasekit/core';
import nova from '@chasekit/ruleset-nova';
import fc from 'fast-check';
import gritty from '../../examples/gritty/src/index';
import lastExit from '../../examples/last-exit/src/index';
import nitro from '../../examples/nitro/src/index';
import { RULESETS } from '../rulesets.fixture';
import { COMMANDS } from './commands.fixture';
import { openingFacts } from './model.fixture';

const lucky = extendRuleset(nova, {
  id: 'lucky',
  name: 'Nova with luck',
  schemas: { crew: schema.object({ luck: schema.integer('Luck', { default: 1 }) }) },
});

/** Changed rules and actions, two deep, under a layer. */
const slippery = withLayer(
  extendRuleset(gritty, {
    id: 'slippery',
    name: 'Harder knocks, with more oil',
    actions: {
      shove: {
        by: 'passenger',
        targets: ({ opponents }) => opponents,
        play: ({ target }, table) => table.apply('damage', { vehicle: target.id, amount: 1 }),
      },
    },
  }),
  ({ roll }) => ({ roll: (request) => (request.key === 'oil' ? [6] : roll(request)) }),
);

const ALL = [...RULESETS, nitro, lucky, slippery, lastExit];

/** Cues that set what only one extension has. */
const OWN_EDITS = {
  nitro: [{ type: 'vehicle', vehicle: 'van', stats: { nitro: 7 } }],
  lucky: [{ type: 'crew', crew: 'ada', stats: { luck: 3 } }],
};

const scenarioFor = ({ id }) => ({
  goal: { round: 6 },
  vehicles: [
    {
      id: 'van',
      side: 'quarry',
      kind: 'van',
      crew: [
        { id: 'ada', skill: 'expert', player: true },
        { id: 'kofi', player: true, weapon: 'pistol' },
      ],
    },
    { id: 'spare', side: 'quarry', condition: 0.6, crew: [{ id: 'mei' }] },
    { id: 'patrol', side: 'pursuer', gap: 'close', crew: [{ id: 'hale' }, { id: 'ruiz', weapon: 'rifle' }] },
    { id: 'truck', side: 'pursuer', kind: 'truck', crew: [{ id: 'olu' }, { id: 'cy', player: true }] },
    {
      id: 'guard',
      side: 'quarry',
      escorts: 'van',
      crew: [
        { id: 'noor', spare: true },
        { id: 'li', weapon: 'rifle' },
      ],
    },
  ],
  actions: [
    'board',
    'shortcut',
    'throw',
    'patch',
    {
      id: 'radio',
      vehicle: 'truck',
      uses: 1,
      difficulty: 'easy',
      success: { say: 'Cue by radio', edits: [{ type: 'add-vehicle', vehicle: { id: 'called', side: 'pursuer' } }] },
    },
  ],
  script: [
    {
      round: 1,
      say: 'Cue one',
      road: 'tight',
      edits: [{ type: 'add-vehicle', vehicle: { id: 'rider', side: 'pursuer', kind: 'motorcycle' } }],
    },
    { round: 2, say: 'Cue two', hazard: { name: 'Crates', difficulty: 'easy' } },
    { round: 2, say: 'Cue three', edits: OWN_EDITS[id] ?? [] },
    {
      round: 3,
      say: 'Cue four',
      edits: [
        { type: 'add-vehicle', vehicle: { id: 'backup', side: 'pursuer', follows: 'spare' } },
        { type: 'vehicle', vehicle: 'truck', gap: 'close' },
      ],
    },
    { when: { vehicle: 'rider', status: 'out' }, say: 'Cue five', hazard: { name: 'Debris', vehicle: 'pursuers' } },
    { when: { vehicle: 'spare', condition: 0.7 }, after: 1, say: 'Cue six' },
    { when: { vehicle: 'patrol', gap: 'medium' }, say: 'Cue seven' },
  ],
});

/** Has a host mix every feature at random, and checks after each command that nothing the referee did is lost. */
export function checkRandomHost({ runs, seed }) {
  const setUp = fc.noBias(
    fc.record({
      ruleset: fc.constantFrom(...ALL.keys()),
      dice: fc.nat(),
      manual: fc.constantFrom([], [], ['van'], ['all']),
      auto: fc.constantFrom([], ['pursuers']),
    }),
  );
  const commands = fc.commands(COMMANDS, { maxCommands: 80, size: 'max' });
  const property = fc.property(setUp, commands, ({ ruleset, dice, manual, auto }, toRun) => {
    const scenario = scenarioFor(ALL[ruleset]);
    const chase = startChase(ALL[ruleset], scenario, { dice: seededDice(dice), manual, auto });
    const model = { facts: openingFacts(scenario), undo: [], redo: [], made: 0 };
    fc.modelRun(() => ({ model, real: { chase, rulesets: ALL } }), toRun);
  });
  fc.assert(property, { numRuns: runs, seed });
}
