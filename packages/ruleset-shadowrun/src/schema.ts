import {
  type ChaseState,
  type CrewMember,
  type GameOf,
  type Pursuer,
  type Quarry,
  type Schema,
  schema,
  type Vehicle,
} from '@chasekit/core';

const TERRAINS = ['open', 'normal', 'restricted', 'tight'] as const;
const WEATHERS = ['clear', 'rain', 'snow', 'ice'] as const;
export const TRAFFICS = ['none', 'light', 'moderate', 'heavy'] as const;
/** A firearm's range bands, nearest first. */
export const RANGES = ['short', 'medium', 'long', 'extreme'] as const;
/** The damage levels, mildest first. */
export const LEVELS = ['light', 'moderate', 'serious', 'deadly'] as const;
/** Everything that is rolled against Handling. */
export const MANOEUVRES = [
  'hold',
  'accelerate',
  'brake',
  'ram-front',
  'ram-side',
  'ram-rear',
  'aim',
  'position',
  'reversal',
] as const;

/** The length of a condition monitor, a vehicle's or a person's. */
export const ALL_BOXES = 10;

/** The boxes that each damage level fills, of ten. */
export const BOXES: Readonly<Record<Level, number>> = { light: 1, moderate: 3, serious: 6, deadly: 10 };

const LONGEST_SIGHT = 10_000;
const LONGEST_TRAIL = 10;
export const WIDEST_GAP = LONGEST_SIGHT * LONGEST_TRAIL;
export const HIGHEST_SPEED = 10_000;

const RATING = { maximum: 50 };
const SKILL = { ...RATING, hint: 'Of a rating such as 4 (6), write the number that applies.' };
const SPEED = {
  maximum: HIGHEST_SPEED,
  unit: 'm/turn',
  description: 'In metres a turn.',
  hint: 'For metres a turn, divide km/h by 1.2, or mph by 0.75.',
};

const boxes = (title: string): Schema<number> => ({
  ...schema.integer(title, { maximum: ALL_BOXES, default: 0, better: 'lower' }),
  aliases: { ...BOXES, L: BOXES.light, M: BOXES.moderate, S: BOXES.serious, D: BOXES.deadly },
});

const reach = (title: string, metres: number): Schema<number> =>
  schema.integer(title, {
    maximum: WIDEST_GAP,
    default: metres,
    unit: 'm',
    description: 'Where the band ends, in metres.',
    hint: 'Of a band such as 6–20, write where it ends.',
  });

const sight = (terrain: Terrain, metres: number): Schema<number> =>
  schema.integer(`Sight in ${terrain} terrain`, {
    minimum: 1,
    maximum: LONGEST_SIGHT,
    default: metres,
    unit: 'm',
    description: 'chasekit house rule: line of sight breaks beyond this many metres.',
  });

const safeSpeed = (terrain: Terrain, speed: number): Schema<number> =>
  schema.integer(`Safe speed in ${terrain} terrain`, {
    ...SPEED,
    minimum: 1,
    default: speed,
    description: 'chasekit house rule: any faster, in metres a turn, and a driver must roll for a bend in each round.',
  });

export const vehicleFields = {
  handling: schema.integer('Handling', {
    ...RATING,
    default: 4,
    better: 'lower',
    description: 'A target number: lower is better.',
    hint: 'The books give Handling as on-road/off-road, such as 4/8, and a chase uses one of the two.',
  }),
  speedRating: schema.integer('Speed Rating', { ...SPEED, minimum: 1, maximum: SPEED.maximum / 2, default: 105 }),
  acceleration: schema.integer('Acceleration', { maximum: 1_000, default: 8, unit: SPEED.unit }),
  body: schema.integer('Body', { ...RATING, default: 3 }),
  armor: schema.integer('Armor', { ...RATING, default: 0 }),
  signature: schema.integer('Signature', { ...RATING, default: 2 }),
  sensor: schema.integer('Sensor', { ...RATING, default: 1 }),
  autonav: schema.integer('Autonav', { maximum: 10, default: 2, better: 'neither' }),
  autonavOn: schema.boolean('Autonav switched on'),
  seatBelts: schema.boolean('Seat belts', { default: true }),
  currentSpeed: schema.passing(schema.integer('Speed', { ...SPEED, default: 60, better: 'neither' })),
  damage: boxes('Boxes of damage'),
  aim: schema.tracked(schema.integer('Aim Car successes', { default: 0 })),
  aimedAt: schema.tracked(schema.text('Aimed at', { default: '' })),
  assist: schema.tracked(schema.integer('Help from passengers', { default: 0 })),
};

export const crewFields = {
  driving: schema.integer('Driving', { ...SKILL, minimum: 1, default: 4 }),
  stealth: schema.optional(schema.integer('Vehicle Stealth', { ...SKILL, description: 'Driving, unless given.' })),
  firearms: schema.integer('Firearms', { ...SKILL, default: 4 }),
  reaction: schema.integer('Reaction', { ...SKILL, minimum: 1, default: 4 }),
  vcr: schema.integer('VCR Rating', { maximum: 10, default: 0 }),
  body: schema.integer('Body', { ...SKILL, default: 3 }),
  wounds: boxes('Boxes of wounds'),
};

export const damageCodeFields = {
  power: schema.integer('Power', { minimum: 1, maximum: 1_000, default: 9 }),
  level: schema.oneOf('Damage Level', LEVELS, {
    default: 'moderate',
    aliases: { L: 'light', M: 'moderate', S: 'serious', D: 'deadly' },
  }),
  damage: {
    ...schema.notation('Damage Code', { pattern: /^(?<power>\d+)(?<level>[LMSD])$/, example: '9M' }),
    hint:
      'After a code, (f) means flechettes, N naval-scale damage, AV anti-vehicle rounds and Stun stun damage. ' +
      'These rules have none of those, so give the plain code that such a hit should count as.',
  },
};

export const sceneFields = {
  terrain: schema.oneOf('Terrain', TERRAINS, { default: 'normal' }),
  weather: schema.oneOf('Weather', WEATHERS, { default: 'clear' }),
  traffic: schema.oneOf('Traffic', TRAFFICS, { default: 'none' }),
  oncoming: schema.boolean('Oncoming traffic'),
  trafficSpeed: schema.integer('Traffic speed', { ...SPEED, default: 50 }),
};

export const schemas = {
  vehicle: schema.object(vehicleFields),
  crew: schema.object(crewFields),
  weapon: schema.object({
    ...damageCodeFields,
    short: reach('Short range', 5),
    medium: reach('Medium range', 20),
    long: reach('Long range', 40),
    extreme: reach('Extreme range', 60),
  }),
  scene: schema.object(sceneFields),
  options: schema.object({
    openSight: sight('open', 240),
    normalSight: sight('normal', 120),
    restrictedSight: sight('restricted', 100),
    tightSight: sight('tight', 80),
    openSpeed: safeSpeed('open', 160),
    normalSpeed: safeSpeed('normal', 120),
    restrictedSpeed: safeSpeed('restricted', 105),
    tightSpeed: safeSpeed('tight', 90),
    trailLength: schema.integer('Trail length', {
      minimum: 1,
      maximum: LONGEST_TRAIL,
      default: 3,
      description: 'chasekit house rule: a pursuer loses the trail beyond this many times the line of sight.',
    }),
    positionMetres: schema.integer('Metres for Positioning', {
      maximum: 1_000,
      default: 20,
      unit: 'm',
      description: 'chasekit house rule: the ground gained by each success at Positioning.',
    }),
    leastRamSpeed: schema.integer('Least speed of a ram', {
      minimum: 1,
      maximum: 1_000,
      default: 21,
      description: 'chasekit house rule: a ram strikes at this speed even when the two speeds are nearer.',
    }),
    sideRamPenalty: schema.integer('Side ram penalty', {
      maximum: 20,
      default: 3,
      description:
        'chasekit house rule: what a ram from the side adds to its victim’s crash test, with 1 more for each further success.',
    }),
    mostAssist: schema.integer('Most help from passengers', {
      maximum: 10,
      default: 2,
      description: 'chasekit house rule: passengers who assist take up to this much off the driver’s target numbers.',
    }),
    longChase: schema.integer('Rounds of a long chase', {
      default: 25,
      description: 'chasekit house rule: after this round, every pursuer rolls to see whether ways part.',
    }),
    partingRoll: schema.integer('Roll at which ways part', {
      maximum: 7,
      default: 3,
      description:
        'chasekit house rule: in a long chase or another element, a pursuer loses the trail on this or less on 2d6.',
    }),
  }),
};

/** The types of this ruleset's stats. */
export type Shadowrun = GameOf<typeof schemas>;
export type State = ChaseState<Shadowrun>;
export type Car = Vehicle<Shadowrun>;
export type QuarryCar = Quarry<Shadowrun>;
export type PursuerCar = Pursuer<Shadowrun>;
export type Person = CrewMember<Shadowrun>;
export type CarStats = Shadowrun['vehicle'];
export type WeaponStats = Shadowrun['weapon'];
export type Scene = Shadowrun['scene'];
export type Options = Shadowrun['options'];
export type Terrain = (typeof TERRAINS)[number];
export type Weather = (typeof WEATHERS)[number];
export type Traffic = (typeof TRAFFICS)[number];
export type Range = (typeof RANGES)[number];
export type Level = (typeof LEVELS)[number];
export type Manoeuvre = (typeof MANOEUVRES)[number];
