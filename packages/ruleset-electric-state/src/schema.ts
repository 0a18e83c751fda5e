import {
  type ChaseState,
  type CrewMember,
  type GameOf,
  type Infer,
  type Optional,
  type Schema,
  schema,
  type Vehicle,
} from '@chasekit/core';

/** The range categories. A gap is an index into them. */
export const RANGES = ['engaged', 'short', 'medium', 'long', 'extreme'] as const;
export const ENGAGED = 0;
export const EXTREME = 4;

export const ELEMENTS = ['road', 'water', 'air'] as const;
export const MOST_ASSISTS = 3;

/** The twelve vehicle traits, in the order of their table. */
export const TRAITS = [
  'fast',
  'roomy',
  'reliable',
  'slow',
  'heavy',
  'powerful',
  'luxury-model',
  'boneshaker',
  'light-frame',
  'cheap-model',
  'loud',
  'custom-paintjob',
] as const;

const ACCIDENT_EFFECTS = ['skid', 'spin', 'blowout', 'collision', 'flip', 'engine-loss', 'tumble'] as const;
const DICE = { maximum: 50 };

/** The table of vehicles prints a dash for none. */
const orDash = (field: Schema<number>): Schema<number> => ({ ...field, aliases: { '—': 0 } });

const weaponFields = {
  bonus: schema.integer('Gear bonus', { ...DICE, minimum: 1, default: 2 }),
  wear: schema.integer('Gear bonus lost', { ...DICE, default: 0, better: 'lower' }),
  damage: schema.integer('Damage', { maximum: 100, default: 2 }),
  range: schema.oneOf('Range', RANGES, { default: 'medium' }),
};

const accidentRow = schema.object({ name: schema.text('Name'), effect: schema.oneOf('Effect', ACCIDENT_EFFECTS) });

const accidentTable = (title: string): Optional<Infer<typeof accidentRow>[]> =>
  schema.optional(
    schema.list(title, accidentRow, { minItems: 6, maxItems: 6, description: 'Six rows, in place of chasekit’s own.' }),
  );

const obstacleRow = schema.object({
  from: schema.integer('From', { minimum: 11, maximum: 66 }),
  to: schema.integer('To', { minimum: 11, maximum: 66 }),
  name: schema.optional(schema.text('Name', { description: 'Leave it out for a clear road.' })),
  modifier: schema.integer('Modifier', { minimum: -10, maximum: 10, default: 0 }),
});

export const schemas = {
  vehicle: schema.object({
    passengers: orDash(schema.integer('Passengers', { maximum: 1_000, default: 4, better: 'neither' })),
    speed: schema.integer('Speed', { maximum: 100, default: 3, unit: 'zones', better: 'neither' }),
    hull: schema.integer('Starting Hull', { minimum: 1, maximum: 1_000, default: 6 }),
    currentHull: schema.current('Hull', 'hull'),
    maneuverability: orDash(schema.integer('Starting Maneuverability', { ...DICE, default: 2 })),
    currentManeuverability: schema.current('Maneuverability', 'maneuverability'),
    armor: orDash(schema.integer('Armor', { ...DICE, default: 4 })),
    element: schema.oneOf('Element', ELEMENTS, { default: 'road' }),
    remote: schema.boolean('Driven remotely'),
    ownAgility: schema.optional(
      schema.integer('Own Agility', { ...DICE, description: 'A mount rolls this for its rider.' }),
    ),
    traits: schema.list('Traits', schema.oneOf('Trait', TRAITS), {
      uniqueItems: true,
      description: 'They adjust the other stats once, as the vehicle enters the chase.',
    }),
    cost: schema.optional(
      schema.integer('Cost in dollars', { maximum: 1e9, better: 'neither', hint: 'Write $10,000 as 10000.' }),
    ),
    tank: schema.integer('Tank in gallons', { default: 20, unit: 'gallons', better: 'neither' }),
    mountedWeapon: schema.optional(schema.object(weaponFields, { title: 'Mounted weapon' })),
    weaponDisabled: schema.boolean('Mounted weapon disabled'),
    componentHits: schema.integer('Component hits', { maximum: 2, default: 0, better: 'lower' }),
    flipped: schema.passing(schema.boolean('Flipped')),
    beyondRepair: schema.boolean('Beyond repair'),
    skidding: schema.tracked(schema.boolean('Skidding')),
    stuntMade: schema.tracked(schema.boolean('Stunt made')),
    assists: schema.tracked(schema.integer('Assists', { maximum: MOST_ASSISTS, default: 0 })),
  }),
  crew: schema.object({
    strength: schema.integer('Strength', { ...DICE, default: 3 }),
    agility: schema.integer('Agility', { ...DICE, default: 3 }),
    wits: schema.integer('Wits', { ...DICE, default: 3 }),
    health: schema.integer('Full Health', { minimum: 1, maximum: 100, default: 4 }),
    currentHealth: schema.current('Health', 'health'),
    hope: schema.integer('Full Hope', { maximum: 100, default: 4 }),
    currentHope: schema.resource('Hope', 'hope'),
    actionSpent: schema.tracked(schema.boolean('Next action spent')),
  }),
  weapon: schema.object(weaponFields),
  scene: schema.object({
    obstacles: schema.boolean('Obstacles', { description: 'Roll for an obstacle every round.' }),
    room: schema.integer('Room', {
      minimum: -10,
      maximum: 10,
      default: 0,
      description: 'chasekit house rule: the dice that the road adds to a stunt.',
    }),
  }),
  options: schema.object({
    stuntBonus: schema.integer('Stunt bonus', {
      maximum: 10,
      default: 6,
      description: 'chasekit house rule: the dice that a stunt adds to the next chase roll.',
    }),
    breakOffRound: schema.integer('Break-off round', {
      default: 30,
      description: 'chasekit house rule: the round after which pursuers give up, if there is no goal. 0 is never.',
    }),
    boatAccidents: accidentTable('Boat accidents'),
    airAccidents: accidentTable('Air accidents'),
    obstacleTable: schema.optional(
      schema.list('Obstacle table', obstacleRow, {
        maxItems: 36,
        description: 'D66 rows, in place of chasekit’s own.',
      }),
    ),
  }),
};

/** The types of this ruleset's stats. */
export type ElectricState = GameOf<typeof schemas>;
export type State = ChaseState<ElectricState>;
export type Car = Vehicle<ElectricState>;
export type Person = CrewMember<ElectricState>;
export type CarStats = ElectricState['vehicle'];
export type WeaponStats = ElectricState['weapon'];
export type Trait = (typeof TRAITS)[number];
export type AccidentEffect = (typeof ACCIDENT_EFFECTS)[number];
export type ObstacleRow = Infer<typeof obstacleRow>;
