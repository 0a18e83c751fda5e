import {
  type ChaseState,
  type CrewMember,
  type GameOf,
  type Infer,
  type Schema,
  schema,
  type Vehicle,
} from '@chasekit/core';

/** A gap is a range band. */
export const NEAREST_BAND = 1;
export const FARTHEST_BAND = 5;
/** The most rounds that moving a band can take. */
export const LONGEST_MOVE = 5;

const SPECIAL_EFFECTS = [
  'mobility',
  'occupant',
  'cargo',
  'engine',
  'fuel-tank',
  'electronics',
  'weapon',
  'ammunition',
  'body',
] as const;

export const MOST_AGILITY = 100;
export const LOWEST_RECHECK = -1_000;
export const UNNAMED_WEAPON = 'gun';
const NEITHER = { default: 0, better: 'neither' } as const;
const RATING = { maximum: 100, default: 10 };
const ARMOUR = { maximum: 1_000, default: 0 };

export const damageCode = schema.notation('Damage', { pattern: /^(?<dice>\d+)D10S?$/, example: '4d10' });

const weaponFields = {
  dice: schema.integer('Damage in d10s', { minimum: 1, maximum: 200, default: 2 }),
  rng: schema.integer('RNG in metres', { minimum: 1, default: 20, unit: 'm' }),
  damage: damageCode,
};

const houseRule = (title: string, usual: number, meaning: string, maximum = 50): Schema<number> =>
  schema.integer(title, { maximum, default: usual, description: `chasekit house rule: ${meaning}.` });

const flag = (title: string): Schema<boolean> => schema.tracked(schema.boolean(title));
const counter = (title: string, range?: { minimum?: number; maximum?: number }): Schema<number> =>
  schema.tracked(schema.integer(title, { default: 0, ...range }));

const mount = schema.object({
  name: schema.text('Name', { default: UNNAMED_WEAPON }),
  ...weaponFields,
  fixed: schema.boolean('Fixed mount', { description: 'It cannot traverse, and the driver fires it.' }),
});

const fault = schema.object({
  name: schema.text('Weapon or device'),
  vam: schema.integer('VAM'),
  state: schema.oneOf('State', ['disabled', 'destroyed', 'jury-rigged']),
});

export const schemas = {
  vehicle: schema.object({
    maxSpeed: schema.integer('Max Speed in km/h', {
      minimum: 1,
      maximum: 10_000,
      default: 189,
      unit: 'km/h',
      hint: 'One mph is 1.61 km/h.',
    }),
    agility: schema.integer('Agility', { maximum: MOST_AGILITY, default: 15, better: 'neither' }),
    maxAgility: schema.current('Maximum Agility', 'agility', {
      minimum: -MOST_AGILITY,
      description: 'What mobility and engine hits have left. Wear comes off it too.',
    }),
    currentAgility: schema.passing(
      schema.current('Current Agility', 'agility', {
        description: 'How hard it is being driven. It starts at a written Agility, or else (chasekit house rule) at 5.',
      }),
    ),
    av: schema.integer('AV', {
      maximum: 10_000,
      default: 6,
      hint: 'Leave off an S, which only matters to HEAT warheads.',
    }),
    dl: schema.integer('DL', { minimum: 1, maximum: 1_000, default: 6 }),
    mass: schema.optional(
      schema.integer('Mass in kg', {
        minimum: 1,
        maximum: 1e9,
        unit: 'kg',
        description: 'Typical of its DL, unless given.',
      }),
    ),
    price: schema.optional(schema.integer('Price', { maximum: 1e9 })),
    seats: schema.optional(schema.integer('Seats', { minimum: 1 })),
    seatbelts: schema.boolean('Seatbelts', { default: true }),
    airbags: schema.integer('Airbags', { ...NEITHER, description: 'The seats that have one, the driver’s first.' }),
    locomotion: schema.oneOf('Locomotion', ['road', 'off-road', 'tracked', 'water', 'air'], {
      default: 'road',
      aliases: { '4WD': 'off-road' },
    }),
    size: schema.integer('Target size', {
      minimum: -20,
      maximum: 50,
      default: 5,
      better: 'lower',
      description: '+5 is Large, and +10 Very Large.',
    }),
    evading: schema.boolean('Evading', { default: true, description: 'Its current Agility counts against shots.' }),
    armoured: schema.boolean('Armoured', { description: 'It hides its occupants, and has half its AV off the front.' }),
    firingPorts: schema.boolean('Firing ports'),
    weapons: schema.optional(schema.list('Mounted weapons', mount, { maxItems: 20 })),
    fireControl: schema.optional(schema.oneOf('Stabilisation and fire control', ['basic', 'improved', 'advanced'])),
    volatileAmmunition: schema.optional(
      schema.boolean('Volatile ammunition', { description: 'High explosive, carried with no special precautions.' }),
    ),
    devices: schema.optional(
      schema.list('Electronic devices', schema.text('Device'), { maxItems: 20, description: 'A radio, unless given.' }),
    ),
    effectTable: schema.optional(
      schema.list('Special effects', schema.oneOf('Effect', SPECIAL_EFFECTS), {
        minItems: 10,
        maxItems: 10,
        description: 'Ten rows, in place of the generic table.',
      }),
    ),
    wear: schema.integer('Wear', { default: 0, better: 'lower' }),
    repairPercent: schema.integer('Repairs due, in % of price', { ...NEITHER, unit: '%' }),
    cargoDamage: schema.integer('Damage to cargo', NEITHER),
    engineRounds: schema.integer('Rounds left in the engine', { ...NEITHER, description: '0 unless it is failing.' }),
    engineDead: schema.boolean('Engine dead'),
    destroyed: schema.boolean('Destroyed'),
    faults: schema.lasting(schema.tracked(schema.list('Equipment faults', fault))),
    writtenOff: schema.lasting(schema.optional(flag('Written off'))),
    vam: counter('VAM this round'),
    vamNext: counter('VAM next round'),
    swerving: flag('Out of control this round'),
    swervingNext: flag('Out of control next round'),
    crashChecked: flag('Crash check made this round'),
    recheckDue: flag('Crash check due'),
    recheckDifficulty: counter('Difficulty of that check', { minimum: LOWEST_RECHECK }),
    settingOff: flag('Setting off'),
    ease: counter('Setting-off bonus'),
    assistRounds: counter('Rounds of help left'),
    lastChange: counter('Last change of Agility', { minimum: -MOST_AGILITY }),
    moveRounds: counter('Rounds left in the move', { maximum: LONGEST_MOVE }),
    moveOpens: flag('The move opens the range'),
    quarryMove: counter('Rounds left in the quarry’s move, negative if it closes', {
      minimum: -LONGEST_MOVE,
      maximum: LONGEST_MOVE,
    }),
    bandsOpened: counter('Bands opened this round', { minimum: -FARTHEST_BAND }),
    tailing: schema.tracked(schema.text('Tailing', { default: '' })),
  }),
  crew: schema.object({
    drive: schema.integer('Drive', RATING),
    combat: schema.integer('Combat', RATING),
    mechanic: schema.integer('Mechanic', { ...RATING, default: 3 }),
    dex: schema.integer('DEX', RATING),
    wil: schema.integer('WIL', RATING),
    dl: schema.integer('DL', { minimum: 1, maximum: 100, default: 5 }),
    damage: schema.integer('Damage taken', { default: 0, better: 'lower' }),
    headArmour: schema.integer('Head armour', ARMOUR),
    torsoArmour: schema.integer('Torso armour', ARMOUR),
    limbArmour: schema.integer('Limb armour', ARMOUR),
    panicked: flag('Panicked'),
  }),
  weapon: schema.object(weaponFields),
  scene: schema.object({
    terrain: schema.oneOf('Terrain', ['open', 'normal', 'close', 'scary'], { default: 'normal' }),
    offRoad: schema.boolean('Off-road'),
    lowAltitude: schema.boolean('Low altitude', { description: 'Aircraft have no extra time to avoid a crash.' }),
    conditions: counter('This round’s conditions roll', { maximum: 20 }),
  }),
  options: schema.object({
    obstaclesHinderCrashChecks: schema.boolean('Obstacles hinder crash checks', {
      default: true,
      description: 'The conditions table says that they do. The worked example leaves them out.',
    }),
    conditionsEveryRound: schema.boolean('Conditions every round', {
      description: 'Roll in even rounds in Open and Normal terrain too.',
    }),
    bandsFromRng: schema.boolean('Bands from RNG', {
      description: 'Measure the bands by the longest RNG in the chase, and each weapon’s range from them.',
    }),
    fuelLeaks: schema.boolean('Fuel leaks', {
      default: true,
      description: 'A holed tank that does not explode runs dry in 1d10 rounds.',
    }),
    longRangePenalty: houseRule('Long range penalty', 5, 'what long range takes off a shot'),
    extremeRangePenalty: houseRule('Extreme range penalty', 10, 'what extreme range takes off a shot'),
    assistBonus: houseRule('Assist bonus', 2, 'what a passenger’s help adds to the driver’s rolls'),
    settingOffBonus: houseRule(
      'Setting-off bonus',
      10,
      'added to crash checks in the first round of a start at Agility 5',
    ),
    fatigueAfter: houseRule('Fatigue after round', 15, 'each later round takes 1 more off the drivers’ rolls', 1_000),
    rollUpFrom: schema.integer('Roll-up from', {
      minimum: 8,
      maximum: 11,
      default: 9,
      description: 'chasekit house rule: the lowest face of a damage d10 that adds another. At 11, none does.',
    }),
  }),
};

/** The types of this ruleset's stats. */
export type StocsLite = GameOf<typeof schemas>;
export type State = ChaseState<StocsLite>;
export type Car = Vehicle<StocsLite>;
export type Person = CrewMember<StocsLite>;
export type CarStats = StocsLite['vehicle'];
export type PersonStats = StocsLite['crew'];
export type WeaponStats = StocsLite['weapon'];
/** Where a chase takes place. */
export type Terrain = StocsLite['scene']['terrain'];
export type Mount = Infer<typeof mount>;
export type Fault = Infer<typeof fault>;
/** What a heavy hit does to a vehicle. */
export type SpecialEffect = (typeof SPECIAL_EFFECTS)[number];
