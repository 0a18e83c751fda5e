// Compiled, never run: each expected error is a mistake that the authoring API must catch.
import {
  defineRuleset,
  extendRuleset,
  type GameOf,
  proceduresFor,
  type Ruleset,
  type Schema,
  schema,
  startChase,
} from '@chasekit/core';

const schemas = {
  vehicle: schema.object({
    hull: schema.integer('Hull', { default: 6 }),
    tyres: schema.oneOf('Tyres', ['road', 'snow'], { default: 'road' }),
    plate: schema.optional(schema.text('Plate')),
  }),
  options: schema.object({ gritty: schema.boolean('Gritty') }),
};

// @ts-expect-error: a default is one of the words.
schema.oneOf('Tyres', ['road', 'snow'], { default: 'slick' });

// @ts-expect-error: a current value names a sibling.
schema.object({ hull: schema.integer('Hull'), left: schema.current('Left', 'hul') });

// @ts-expect-error: a schema holds its type.
export const count: Schema<number> = schema.text('Plate');

const dent = proceduresFor<GameOf<typeof schemas>>()({
  title: 'Dent',
  input: schema.object({ amount: schema.integer('Amount') }),
  // @ts-expect-error: the input is typed by its own schema.
  run: ({ amuont }, { vehicle }) => ({ left: vehicle.stats.hull - amuont }),
});

const ruleset = defineRuleset({
  id: 'typed',
  version: '1.0.0',
  apiVersion: 1,
  name: 'Typed',
  schemas,
  gap: { min: 0, max: 4 },
  procedures: { dent },
  rules: { ramDamage: (hull: number, speed: number): number => hull + speed },
  actions: {
    ram: {
      targets: ({ opponents }) => opponents,
      play({ vehicle, target }, { rules }) {
        target.stats.hull -= rules.ramDamage(vehicle.stats.hull, 1);
        // @ts-expect-error: a named rule is typed.
        rules.ramDamage('hard');
      },
    },
  },
  // Their values differ, and need no annotation.
  badges: ({ stats }) => [
    { key: 'hull', values: { hull: stats.hull } },
    { key: 'tyres', values: { tyres: stats.tyres } },
    { key: 'plain' },
  ],
  // @ts-expect-error: a kind's stats fit the schema.
  portable: { kinds: { van: { hull: 'eight' } } },
  playRound(state, table) {
    for (const car of state.vehicles) {
      car.stats.hull -= 1;
      // @ts-expect-error: there is no such stat.
      car.stats.armor = 1;
      // @ts-expect-error: an optional stat may be absent.
      car.stats.plate.trim();
      // @ts-expect-error: only a pursuer has a gap.
      car.gap = 1;
      const move = table.turn({ vehicle: car, key: 'move', options: [{ id: 'race', metres: 3 }] });
      // @ts-expect-error: a turn may come to nothing.
      move.metres.toFixed();
    }
    // @ts-expect-error: rules do not change the options.
    state.options.gritty = true;
    // @ts-expect-error: the engine derives the outcome.
    state.outcome = 'caught';
  },
});

const chase = startChase(ruleset, { vehicles: [] });
// @ts-expect-error: a host only reads the state.
for (const car of chase.state.vehicles) car.stats.hull = 1;
// @ts-expect-error: an answer is of one kind.
chase.answer({ option: 'race', faces: [1] });
// @ts-expect-error: there is no such procedure.
chase.apply('dnet');
// @ts-expect-error: a procedure's input is typed.
chase.apply('dent', { amount: 'lots' });

// @ts-expect-error: a scenario's stats fit the ruleset.
startChase(ruleset, { vehicles: [{ id: 'van', side: 'quarry', stats: { tyres: 'slick' } }] });

/** A host that knows no ruleset can hold any. */
export const held: Ruleset = ruleset;

const harder = extendRuleset(ruleset, {
  id: 'harder',
  name: 'Harder',
  schemas: { vehicle: schema.object({ spikes: schema.integer('Spikes', { default: 0 }) }) },
  rules: { ramDamage: (usual, ...given) => 2 * usual(...given) },
  actions: {
    ram: (usual) => ({ ...usual, blocked: ({ target }) => (target.stats.spikes > 0 ? 'spiked' : undefined) }),
  },
});

extendRuleset(harder, { id: 'a', name: 'A', rules: { ramDamage: (_, hull) => hull }, actions: { ram: null } });
// @ts-expect-error: there is no such rule.
extendRuleset(harder, { id: 'b', name: 'B', rules: { ramDamge: () => 1 } });
// @ts-expect-error: a replacement returns what the rule does.
extendRuleset(harder, { id: 'c', name: 'C', rules: { ramDamage: () => 'lots' } });
