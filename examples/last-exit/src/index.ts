import {
  type Actions,
  type ChaseState,
  type Table as CoreTable,
  clamp,
  defineRuleset,
  driverOf,
  type GameOf,
  gapBetween,
  hazardProcedure,
  schema,
  type Tally,
  tally,
  turnOrder,
  type Vehicle,
} from '@chasekit/core';

const schemas = {
  vehicle: schema.object({
    place: schema.integer('Place', { default: 0, better: 'neither' }),
    handling: schema.integer('Handling', { minimum: -3, maximum: 3, default: 0 }),
    hull: schema.integer('Full Hull', { minimum: 1, maximum: 20, default: 3 }),
    currentHull: schema.current('Hull', 'hull'),
  }),
  crew: schema.object({
    dice: schema.integer('Driving dice', { minimum: 1, maximum: 6, default: 2 }),
    luck: schema.integer('Full Luck', { maximum: 9, default: 2 }),
    currentLuck: schema.resource('Luck', 'luck'),
  }),
  scene: schema.object({
    potholes: schema.passing(schema.quiet(schema.list('Potholes', schema.integer('Place')))),
    roadCards: schema.oneOf('Road cards', ['few-potholes', 'many-potholes'], { default: 'few-potholes' }),
  }),
};
type Rules = GameOf<typeof schemas>;
type Car = Vehicle<Rules>;
type State = ChaseState<Rules>;
type Table = CoreTable<Rules>;

const SIGHT = 6;
const TARGETS = { easy: 3, normal: 4, hard: 5 };
const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'Jack', 'Queen', 'King', 'Ace'];
const CARDS = RANKS.flatMap((rank) => ['clubs', 'diamonds', 'hearts', 'spades'].map((suit) => `${rank} of ${suit}`));
const ROAD_CARDS = { 'few-potholes': ['Clear', 'Clear', 'Pothole'], 'many-potholes': ['Clear', 'Pothole', 'Pothole'] };

const bonusOf = (car: Car): Tally => tally(car, [{ key: 'handling', value: car.stats.handling }]);

const chanceOf = (car: Car, target: number): number =>
  1 - clamp((target - 1 - bonusOf(car).total) / 6, 0, 1) ** driverOf(car).stats.dice;

/** The best d6, plus Handling, must reach the target. A point of Luck buys another try. */
function test(table: Table, car: Car, key: string, target: number): boolean {
  const bonus = bonusOf(car);
  const driver = driverOf(car);
  const faces = table.roll({ vehicle: car, key, count: driver.stats.dice, sides: 6, tally: bonus });
  const kept = Math.max(...faces);
  const value = kept + bonus.total;
  table.check({ vehicle: car, key, tally: bonus, faces, kept: [kept], value, target, success: value >= target });
  if (value >= target || driver.stats.currentLuck === 0) return value >= target;
  const { id } = table.choose({
    vehicle: car,
    key: 'luck',
    options: () => [{ id: 'accept' }, { id: 'reroll', blocked: driver.stats.currentLuck > 0 ? undefined : 'no-luck' }],
    suggest: ([, reroll]) => reroll,
  });
  if (id === 'accept') return false;
  driver.stats.currentLuck--;
  return car.status === 'running' && test(table, car, key, target);
}

function dent(car: Car, damage: number): void {
  car.stats.currentHull = Math.max(0, car.stats.currentHull - damage);
  if (car.stats.currentHull === 0) car.status = 'wrecked';
}

function avoid(table: Table, car: Car, target: number): boolean {
  const passed = test(table, car, 'swerve', target);
  if (!passed) dent(car, 1);
  return passed;
}

const isPothole = ({ scene }: State, place: number): boolean => scene.potholes.includes(place);

function advance(state: State, table: Table, car: Car, places: number): void {
  // A pursuer draws level, and does not pass.
  table.gain(car, Math.min(places, car.gap ?? places));
  if (car.status === 'running' && isPothole(state, car.stats.place)) avoid(table, car, TARGETS.normal);
}

const actions: Actions<Rules> = {
  cruise: {
    help: 'Move one place, with no roll.',
    play: ({ state, vehicle }, table) => advance(state, table, vehicle, 1),
  },
  sprint: {
    help: 'Pass a hard test to move three places.',
    chance: ({ vehicle }) => chanceOf(vehicle, TARGETS.hard),
    play({ state, vehicle }, table) {
      if (test(table, vehicle, 'sprint', TARGETS.hard)) advance(state, table, vehicle, 3);
    },
  },
  ram: {
    help: 'From the same place, pass a hard test to deal 2 damage and move one place.',
    targets: ({ opponents }) => opponents,
    blocked: ({ vehicle, target }) => (gapBetween(vehicle, target) === 0 ? undefined : 'apart'),
    chance: ({ vehicle }) => chanceOf(vehicle, TARGETS.hard),
    play({ state, vehicle, target }, table) {
      if (!test(table, vehicle, 'ram', TARGETS.hard)) return;
      dent(target, 2);
      advance(state, table, vehicle, 1);
    },
  },
};

/** The built-in driver: a pursuer rams if it can, and anyone sprints unless that risks their last point of Hull. */
function wantedBy(state: State, { side, stats }: Car): string[] {
  const isSprintRisky =
    stats.currentHull === 1 && isPothole(state, stats.place + 3) && !isPothole(state, stats.place + 1);
  const pace = isSprintRisky ? 'cruise' : 'sprint';
  return side === 'pursuer' ? ['ram', pace] : [pace];
}

function takeTurn(state: State, table: Table, vehicle: Car): void {
  table.act({
    vehicle,
    key: 'move',
    suggest: (open) => wantedBy(state, vehicle).flatMap((wanted) => open.filter(({ id }) => id === wanted))[0],
  });
}

const leadOf = ({ vehicles }: State): number => Math.max(...vehicles.map(({ stats }) => stats.place));

export default defineRuleset({
  id: 'last-exit',
  version: '1.0.0',
  apiVersion: 1,
  name: 'Last Exit',
  description: 'Cards for initiative, a row of places with potholes, and Luck to roll again.',
  schemas,
  gap: { min: -2, max: SIGHT },
  track: {
    stat: 'place',
    marks: ({ scene }) => scene.potholes.map((position) => ({ position, label: { key: 'pothole' } })),
  },
  portable: {
    kinds: { motorcycle: { handling: 1, hull: 2 }, 'sports-car': { handling: 1 }, truck: { handling: -1, hull: 6 } },
    skills: { novice: { dice: 1 }, expert: { dice: 3 }, ace: { dice: 4 } },
    roads: {
      open: { roadCards: 'few-potholes' },
      normal: { roadCards: 'few-potholes' },
      tight: { roadCards: 'many-potholes' },
    },
  },
  setup(state) {
    if (state.scene.potholes.length === 0) state.scene.potholes = [leadOf(state) + 3];
  },
  settle: (car) => dent(car, 0),
  procedures: {
    hazard: hazardProcedure<Rules>((car, { difficulty }, { table }) => avoid(table, car, TARGETS[difficulty])),
  },
  actions,
  playRound(state, table) {
    const { scene } = state;
    scene.potholes = scene.potholes.filter((place) => place >= leadOf(state) - SIGHT);
    const hasNewPothole = table.draw({ key: 'road', deck: ROAD_CARDS[scene.roadCards], public: true }) === 'Pothole';
    if (hasNewPothole) scene.potholes = [...new Set([...scene.potholes, leadOf(state) + SIGHT])];
    const hands = new Map<Car, string>();
    for (const car of turnOrder(state.vehicles).slice(0, CARDS.length)) {
      hands.set(
        car,
        table.draw({
          vehicle: car,
          key: 'initiative',
          deck: CARDS.filter((card) => ![...hands.values()].includes(card)),
          public: true,
        }),
      );
    }
    for (const car of turnOrder(state.vehicles, (one) => CARDS.indexOf(hands.get(one) ?? '')))
      takeTurn(state, table, car);
  },
});
