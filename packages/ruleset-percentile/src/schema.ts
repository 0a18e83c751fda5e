import {
  type ChaseState,
  type CrewMember,
  type GameOf,
  type Pursuer,
  type Quarry,
  ROADS,
  schema,
  type Vehicle,
} from '@chasekit/core';

/** The most rounds that a crippled engine can run on for. */
export const MOST_SEGMENTS = 100;

const SKILL = { maximum: 500, default: 50, unit: '%' };
const RANK = {
  maximum: 100,
  default: 3,
  description: 'A rank, which is only compared with that of the other vehicle.',
};
const FITTED = { maximum: 100, better: 'neither' } as const;
const BROKEN = { maximum: 100, default: 0, better: 'lower' } as const;
const PERCENT = { maximum: 100, unit: '%' };
const HIT_POINTS = { unit: 'HP' };

/** Dice, then a bonus and more dice in either order. The lookahead finds the bonus, as a group can be named only once. */
const DAMAGE =
  /^(?=(?:.*(?<bonus>[+-]\d+)(?![\dD]))?)(?<dice>\d*)D(?<sides>\d+)(?:[+-]\d+(?=[+-]\d+D\d+$))?(?:(?<extraDice>[+-]\d+)D(?<extraSides>\d+))?(?:[+-]\d+)?$/;

export const weaponFields = {
  dice: schema.integer('Damage dice', { maximum: 100, default: 1 }),
  sides: schema.integer('Sides of a damage die', { minimum: 2, maximum: 100, default: 10 }),
  bonus: schema.integer('Damage bonus', { minimum: -1_000, maximum: 1_000, default: 0 }),
  extraDice: schema.integer('Extra damage dice', { minimum: -100, maximum: 100, default: 0 }),
  extraSides: schema.integer('Sides of an extra die', { ...FITTED, minimum: 2, default: 4 }),
  damage: {
    ...schema.notation('Damage', {
      pattern: DAMAGE,
      example: '1D6+2 or 1D8+1D4',
      defaults: { dice: 1, bonus: 0, extraDice: 0, extraSides: 4 },
    }),
    hint: 'Give the dice for one range, and a damage modifier as its dice.',
  },
};

export const schemas = {
  vehicle: schema.object({
    armor: schema.integer('Armor', { maximum: 1_000, default: 4, unit: 'points' }),
    hitPoints: schema.integer('Full Hit Points', { ...HIT_POINTS, minimum: 1, maximum: 100_000, default: 60 }),
    currentHitPoints: schema.current('Hit Points', 'hitPoints', HIT_POINTS),
    element: schema.visible(schema.oneOf('Element', ['road', 'water', 'air'], { default: 'road' })),
    size: schema.visible(schema.integer('Size', { ...RANK, better: 'neither' })),
    speed: schema.visible(schema.integer('Speed', RANK)),
    safetyEquipment: schema.boolean('Safety equipment', {
      default: true,
      description: 'Seatbelts and the like, which halve the occupants’ crash damage again.',
    }),
    tires: schema.integer('Tires', { ...FITTED, default: 4 }),
    burstTires: schema.integer('Burst tires', BROKEN),
    headlights: schema.integer('Headlights', { ...FITTED, default: 2 }),
    smashedHeadlights: schema.integer('Smashed headlights', BROKEN),
    engineCrippled: schema.boolean('Engine crippled', { description: 'It halts when no rounds are left.' }),
    segmentsLeft: schema.integer('Rounds until the engine halts', { ...FITTED, maximum: MOST_SEGMENTS, default: 0 }),
    onFire: schema.boolean('Engine on fire'),
    initiative: schema.tracked(schema.integer('Initiative', { default: 0, description: '0 until it is rolled.' })),
    pedalDown: schema.visible(schema.tracked(schema.boolean('Pedal down'))),
    assists: schema.tracked(schema.integer('Assists', { default: 0 })),
  }),
  crew: schema.object({
    drive: schema.integer('Drive', SKILL),
    firearms: schema.integer('Firearms', SKILL),
    dex: schema.integer('DEX', { maximum: 100, default: 11 }),
    hitPoints: schema.integer('Full Hit Points', { ...HIT_POINTS, minimum: 1, maximum: 1_000, default: 12 }),
    currentHitPoints: schema.current('Hit Points', 'hitPoints', HIT_POINTS),
    rightArmDisabled: schema.boolean('Right arm disabled'),
    leftArmDisabled: schema.boolean('Left arm disabled'),
  }),
  weapon: schema.object({ ...weaponFields, range: schema.integer('Range in distance', { maximum: 9, default: 3 }) }),
  scene: schema.object({
    dark: schema.boolean('Dark', { description: 'Driving is harder without a working headlight.' }),
    terrain: schema.oneOf('Terrain', ROADS, {
      default: 'normal',
      description: 'chasekit house rule: it helps some Drive rolls and hampers others.',
    }),
  }),
  options: schema.object({
    criticals: schema.oneOf('Criticals and fumbles', ['twentieth', 'doubles'], {
      default: 'twentieth',
      description: 'A twentieth of the chance, as in Basic Roleplaying, or any roll of doubles.',
    }),
    speedBonus: schema.integer('Bonus of the faster vehicle', {
      ...PERCENT,
      minimum: 10,
      default: 10,
      description: 'The source gives at least 10%.',
    }),
    fullSpeed: schema.oneOf('Riding at full speed', ['pedal-down', 'always', 'never'], {
      default: 'pedal-down',
      description: 'chasekit house rule: when a shot at an occupant takes the source’s further −30%.',
    }),
    darknessPenalty: schema.integer('Darkness penalty', {
      ...PERCENT,
      default: 20,
      description: 'chasekit house rule: what Drive loses in the dark with no working headlight.',
    }),
    armPenalty: schema.integer('Disabled arm penalty', {
      ...PERCENT,
      default: 20,
      description: 'chasekit house rule: what every roll loses with one arm disabled.',
    }),
    fireDice: schema.integer('Engine fire dice', {
      maximum: 100,
      default: 1,
      description: 'chasekit house rule: the d6s that a burning vehicle loses in Hit Points each round.',
    }),
    assistBonus: schema.integer('Assist bonus', {
      ...PERCENT,
      default: 10,
      description: 'chasekit house rule: what Drive gains from each assist.',
    }),
    standFast: schema.integer('Toughness against an equal', {
      ...PERCENT,
      default: 10,
      description: 'chasekit house rule: the chance of only skidding after a collision with an equal.',
    }),
    skidDistance: schema.integer('Skid distance', {
      maximum: 9,
      default: 2,
      description: 'chasekit house rule: the distance that a skid loses.',
    }),
    longChase: schema.integer('Long chase', {
      default: 50,
      description: 'chasekit house rule: after this round, the quarry gains distance each round.',
    }),
  }),
};

/** The types of this ruleset's stats. */
export type Percentile = GameOf<typeof schemas>;
export type State = ChaseState<Percentile>;
export type Car = Vehicle<Percentile>;
export type QuarryCar = Quarry<Percentile>;
export type PursuerCar = Pursuer<Percentile>;
export type Person = CrewMember<Percentile>;
export type CarStats = Percentile['vehicle'];
export type PersonStats = Percentile['crew'];
export type Terrain = Percentile['scene']['terrain'];
export type WeaponStats = Percentile['weapon'];
/** How criticals and fumbles are told from other rolls. */
export type Criticals = Percentile['options']['criticals'];
