import {
  type ChaseState,
  type CrewMember,
  type GameOf,
  type Infer,
  type Schema,
  schema,
  type Vehicle,
} from '@chasekit/core';

export const DIFFICULTIES = ['easy', 'average', 'hard'] as const;
/** From the lightest to the heaviest: bikes, cars and trucks. */
export const SIZES = ['small', 'moderate', 'large'] as const;
/** In the order of an armor's ratings. The source names only the kinetic one. */
export const DAMAGE_TYPES = ['kinetic', 'second', 'third'] as const;
/** The name of the one system that every vehicle has. */
export const ENGINE = 'engine';
export const LONGEST_GAP = 10_000;
/** The most that a house rule can make the penalty for hard acceleration. */
export const MOST_STRAIN = 10;

export const SPEED = { maximum: 5_000, unit: 'km/h' };
export const METRES = { maximum: LONGEST_GAP, unit: 'm' };
const DICE = { maximum: 30, unit: 'd6' };

const house = (rule: string): string => `chasekit house rule: ${rule}`;

const houseModifier = (title: string, usual: number, rule: string): Schema<number> =>
  schema.integer(title, { maximum: 10, default: usual, description: house(rule) });

export const difficultyField = schema.oneOf('Difficulty', DIFFICULTIES, {
  default: 'average',
  aliases: { normal: 'average' },
});

export const armorField = (title: string, description: string): Schema<number[]> =>
  schema.list(title, schema.integer('Rating', { minimum: -2, maximum: 30 }), {
    minItems: 3,
    maxItems: 3,
    itemTitles: DAMAGE_TYPES.map((type) => `${title}, ${type}`),
    default: [0, 0, 0],
    description: `Three ratings, the kinetic one first. ${description}`,
    hint: 'Write 2/2/1 as [2, 2, 1].',
  });

export const harmFields = {
  damageTarget: schema.integer('Damage t#', { minimum: 1, maximum: 30, default: 5, better: 'lower' }),
  damageType: schema.oneOf('Damage type', DAMAGE_TYPES, { default: 'kinetic', description: 'Picks the armor rating.' }),
  lethal: schema.boolean('Lethal', {
    default: true,
    description: 'Otherwise it costs Stamina, which vehicles ignore.',
  }),
};

const weaponFields = {
  damage: schema.integer('Damage dice', { ...DICE, maximum: 100, default: 3 }),
  ...harmFields,
  range: schema.integer('Range in metres', { ...METRES, default: 60 }),
};

const deviceFields = {
  name: schema.text('Name'),
  mounting: schema.integer('Mounting points', { maximum: 1_000, default: 1 }),
};

const mountedWeapon = schema.object({
  ...deviceFields,
  ...weaponFields,
  explosive: schema.boolean('Explosive', { description: 'It blows up when it is destroyed.' }),
});

const system = schema.text('System', { default: ENGINE, description: '"engine", or a weapon’s or device’s name.' });

const hazard = schema.object({
  name: schema.text('Name'),
  difficulty: difficultyField,
});

export const schemas = {
  vehicle: schema.object({
    resilience: schema.integer('Full Resilience', { minimum: 1, maximum: 1_000, default: 12 }),
    currentResilience: schema.current('Resilience', 'resilience'),
    cruiseSpeed: schema.integer('Cruise speed in km/h', { ...SPEED, default: 100 }),
    maxSpeed: schema.integer('Maximum speed in km/h', { ...SPEED, default: 180 }),
    speed: schema.notation('Cruise and maximum speed', {
      pattern: /^(?<cruiseSpeed>\d+)(?:KM\/H)?\/(?<maxSpeed>\d+)(?:KM\/H)?$/,
      example: '100/180',
    }),
    currentSpeed: schema.visible(
      schema.passing(
        schema.resource('Speed in km/h', 'maxSpeed', { ...SPEED, description: 'Cruise speed, unless given.' }),
      ),
    ),
    acceleration: schema.integer('Acceleration', { ...SPEED, default: 30, description: 'In km/h a round.' }),
    handling: schema.integer('Handling', {
      minimum: -10,
      maximum: 10,
      default: 0,
      better: 'lower',
      description: 'Added to the t# of control checks, so lower is better.',
    }),
    armor: armorField('Armor', 'The protection of the vehicle’s body.'),
    safety: schema.integer('Safety', { minimum: 1, maximum: 30, default: 5 }),
    autonomy: schema.integer('Autonomy in km', { minimum: 1, default: 600, unit: 'km' }),
    currentAutonomy: schema.resource('Fuel in km', 'autonomy', { unit: 'km' }),
    capacity: schema.integer('Capacity', { maximum: 1_000, default: 5, description: 'People, with the driver.' }),
    mounting: schema.integer('Mounting', { maximum: 1_000, default: 3 }),
    size: schema.visible(
      schema.oneOf('Size', SIZES, {
        default: 'moderate',
        aliases: { bike: 'small', car: 'moderate', truck: 'large' },
        description: 'A bike, a car or a truck.',
      }),
    ),
    windows: schema.visible(
      schema.oneOf('Windows', ['large', 'small', 'none'], {
        default: 'large',
        description: 'How well those aboard can be seen. An open vehicle counts as large.',
      }),
    ),
    glass: schema.optional(armorField('Bulletproof glass', 'Leave it out for plain glass.')),
    sealed: schema.boolean('Sealed', { description: 'Nobody can fire a hand-held weapon out of it.' }),
    weapons: schema.list('Mounted weapons', mountedWeapon, { maxItems: 20 }),
    devices: schema.list('Devices', schema.object(deviceFields), { maxItems: 20 }),
    systemDamage: schema.list(
      'Damaged systems',
      schema.object({ system, damage: schema.oneOf('Damage', ['moderate', 'severe', 'destroyed']) }),
    ),
    malfunctions: schema.tracked(
      schema.list('Malfunctions', schema.object({ system, rounds: schema.integer('Rounds left', { minimum: 1 }) })),
    ),
    initiative: schema.tracked(schema.integer('Initiative', { default: 0, description: '0 until it is rolled.' })),
    accelerationPenalty: schema.tracked(schema.integer('Acceleration penalty', { maximum: MOST_STRAIN, default: 0 })),
    assisted: schema.tracked(schema.integer('Rounds of assistance', { maximum: 2, default: 0 })),
    metresDriven: schema.lasting(
      schema.tracked(schema.integer('Metres into this kilometre', { maximum: 999, default: 0 })),
    ),
  }),
  crew: schema.object({
    driving: schema.integer('Driving dice', { ...DICE, minimum: 1, default: 3 }),
    shooting: schema.integer('Shooting dice', { ...DICE, minimum: 1, default: 3 }),
    vitality: schema.integer('Vitality dice', { ...DICE, default: 2 }),
    reaction: schema.integer('Reaction dice', { ...DICE, default: 2 }),
    constitution: schema.integer('Full Constitution', { minimum: 1, maximum: 100, default: 6 }),
    currentConstitution: schema.current('Constitution', 'constitution'),
    stamina: schema.integer('Full Stamina', { minimum: 1, maximum: 100, default: 6 }),
    currentStamina: schema.current('Stamina', 'stamina'),
    armor: schema.optional(armorField('Worn armor', 'Leave it out for none.')),
    aiming: schema.tracked(schema.boolean('Aiming')),
  }),
  weapon: schema.object(weaponFields),
  scene: schema.object({
    congestion: schema.integer('Congestion', {
      minimum: -5,
      maximum: 5,
      default: 0,
      description: house('added to the hazard frequency.'),
    }),
  }),
  options: schema.object({
    escapeDistance: schema.integer('Escape distance', {
      ...METRES,
      minimum: 1,
      default: 160,
      description: house('a pursuer more than this many metres behind loses the trail.'),
    }),
    roundSeconds: schema.integer('Seconds a round', {
      minimum: 1,
      maximum: 60,
      default: 3,
      description: house('how long vehicles travel in one round.'),
    }),
    braking: schema.integer('Braking', {
      ...SPEED,
      minimum: 1,
      default: 50,
      description: house('the km/h that braking takes off in one round.'),
    }),
    hazardFrequency: schema.integer('Hazard frequency', {
      maximum: 6,
      default: 3,
      description: house('a round has a hazard when a D6 shows this or less. At 0, no road has any.'),
    }),
    hazardTable: schema.optional(
      schema.list('Hazard table', hazard, {
        minItems: 1,
        maxItems: 100,
        description: house('equally likely hazards, in place of the usual six.'),
      }),
    ),
    hazardLead: schema.integer('Lead from a hazard', {
      ...METRES,
      default: 20,
      description: house('the metres that a quarry gains by passing a hazard, and that anyone loses by failing one.'),
    }),
    cutOffDifficulty: schema.oneOf('Difficulty when cut off', DIFFICULTIES, {
      default: 'hard',
      description: house('the control check with which a quarry gets past a pursuer that would overtake it.'),
    }),
    sizeModifier: houseModifier(
      'Size modifier',
      1,
      'what one step of size counts for in a cut-off, and in blocking a pursuer’s view. Two count four times this.',
    ),
    followingBonus: houseModifier(
      'Following bonus',
      1,
      'taken off a pursuer’s t# at a hazard, as the quarry shows the way.',
    ),
    rearRamPenalty: houseModifier(
      'Penalty on a quarry’s ram',
      2,
      'added to the t# of a ram by a quarry, whose target is at its back.',
    ),
    overloadPenalty: houseModifier(
      'Overload penalty',
      1,
      'added to the t# of control checks with more people aboard than the Capacity.',
    ),
    smallWindowCover: houseModifier(
      'Cover of small windows',
      2,
      'added to the t# of a shot at someone behind a small window.',
    ),
    aimBonus: houseModifier('Aim bonus', 1, 'taken off the t# of a shot after a turn of aiming.'),
    assistBonus: houseModifier('Assist bonus', 1, 'taken off the t# of control checks when a passenger assists.'),
    assistLead: schema.integer('Lead from a shortcut', {
      ...METRES,
      default: 5,
      description: house('the metres that each further assist in a round gains.'),
    }),
    longChase: schema.integer('Long chase', {
      default: 25,
      description: house('after this round, the quarry gains ground in every round.'),
    }),
  }),
};

/** The types of this ruleset's stats. */
export type Nova = GameOf<typeof schemas>;
export type State = ChaseState<Nova>;
export type Car = Vehicle<Nova>;
export type Person = CrewMember<Nova>;
export type CarStats = Nova['vehicle'];
export type WeaponStats = Nova['weapon'];
export type MountedWeapon = Infer<typeof mountedWeapon>;
/** Something on the road that calls for a control check. */
export type Hazard = Infer<typeof hazard>;
/** How hard a check is before any penalty. */
export type Difficulty = (typeof DIFFICULTIES)[number];
/** How massive a vehicle is. */
export type Size = (typeof SIZES)[number];
/** Which of an armor's three ratings counts against an attack. */
export type DamageType = (typeof DAMAGE_TYPES)[number];
