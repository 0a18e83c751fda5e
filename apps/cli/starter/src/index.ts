import {
  type ChaseState,
  type Table as CoreTable,
  clamp,
  type Difficulty,
  defineRuleset,
  driverOf,
  type GameOf,
  gapBetween,
  hazardProcedure,
  inWholeNumbers,
  rollDie,
  schema,
  type Tally,
  tally,
  turnOrder,
  type Vehicle,
  type WithRules,
} from '@chasekit/core';

const schemas = {
  vehicle: schema.object({
    handling: schema.integer('Handling', { minimum: -5, maximum: 5, default: 0 }),
    body: schema.integer('Full Body', { minimum: 1, default: 8 }),
    currentBody: schema.current('Body', 'body'),
  }),
  crew: schema.object({ drive: schema.integer('Drive', { maximum: 20, default: 10 }) }),
  scene: schema.object({ road: schema.integer('Road modifier', { minimum: -5, maximum: 5, default: 0 }) }),
};

const HAZARD_MODIFIERS = { easy: 4, normal: 0, hard: -4 };

/** The formulas and tables that a house rule can replace. */
const rules = inWholeNumbers({
  damage: (roll: number): number => roll,
  hazardModifier: (difficulty: Difficulty): number => HAZARD_MODIFIERS[difficulty],
});

type Game = WithRules<GameOf<typeof schemas>, typeof rules>;
type Car = Vehicle<Game>;
type State = ChaseState<Game>;
type Table = CoreTable<Game>;

const targetOf = ({ scene }: State, car: Car, hazard = 0): Tally =>
  tally(car, [
    { key: 'drive', value: driverOf(car).stats.drive },
    { key: 'handling', value: car.stats.handling },
    { key: 'road', value: scene.road },
    { key: 'hazard', value: hazard },
  ]);

const chanceOf = (target: Tally): number => clamp(target.total / 20, 0, 1);

/** A d20 at or under the target succeeds. */
function drive(table: Table, car: Car, target: Tally, crew = driverOf(car)): boolean {
  const face = rollDie(table, { vehicle: car, crew, key: 'drive', sides: 20, tally: target });
  table.check({ vehicle: car, crew, key: 'drive', tally: target, faces: [face], success: face <= target.total });
  return face <= target.total;
}

function dent(table: Table, car: Car, target: Car): void {
  const damage = table.rules.damage(rollDie(table, { vehicle: car, key: 'damage', sides: 10 }));
  target.stats.currentBody = Math.max(0, target.stats.currentBody - damage);
  settle(target);
}

function settle(car: Car): void {
  if (car.stats.currentBody === 0) car.status = 'wrecked';
}

export default defineRuleset({
  id: 'starter-id',
  version: '0.1.0',
  apiVersion: 1,
  name: 'Starter Name',
  schemas,
  gap: { min: 0, max: 4 },
  portable: {
    skills: { novice: { drive: 7 }, competent: { drive: 10 }, expert: { drive: 13 }, ace: { drive: 16 } },
    roads: { open: { road: 3 }, normal: { road: 0 }, tight: { road: -3 } },
  },
  settle,
  scenes: {
    check({ vehicle, crew, table }, difficulty) {
      const terms = [
        { key: 'drive', value: crew.stats.drive },
        { key: 'difficulty', value: table.rules.hazardModifier(difficulty) },
      ];
      const target = tally(vehicle, terms, { crew, on: 'other' });
      return { chance: () => chanceOf(target), roll: () => drive(table, vehicle, target, crew) };
    },
  },
  procedures: {
    hazard: hazardProcedure<Game>((car, { difficulty }, { state, table }) => {
      const passed = drive(table, car, targetOf(state, car, table.rules.hazardModifier(difficulty)));
      if (!passed) dent(table, car, car);
      return passed;
    }),
  },
  rules,
  actions: {
    race: {
      help: 'Roll Drive to gain a length.',
      chance: ({ state, vehicle }) => chanceOf(targetOf(state, vehicle)),
      play({ state, vehicle }, table) {
        if (drive(table, vehicle, targetOf(state, vehicle))) table.gain(vehicle, 1);
      },
    },
    ram: {
      help: 'From alongside, roll Drive to damage another vehicle.',
      targets: ({ opponents }) => opponents,
      blocked: ({ vehicle, target }) => (gapBetween(vehicle, target) > 0 ? 'too-far-away' : undefined),
      chance: ({ state, vehicle }) => chanceOf(targetOf(state, vehicle)),
      play({ state, vehicle, target }, table) {
        if (drive(table, vehicle, targetOf(state, vehicle))) dent(table, vehicle, target);
      },
    },
  },
  playRound(state, table) {
    for (const vehicle of turnOrder(state.vehicles))
      table.act({ vehicle, key: 'move', suggest: (open) => open.find(({ id }) => id === 'ram') });
  },
});
