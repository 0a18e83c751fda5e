import { dieTable } from '@chasekit/core';
import type { Terrain } from '../schema';

// The usual tables. Play and the driver read them only by way of the named rules.

/** Some like dice, added up. */
export interface Dice {
  readonly dice: number;
  readonly sides: number;
}

/** The damage of each type of crash, to the larger and to the smaller party. */
export const CRASH_DICE = {
  low: { larger: { dice: 1, sides: 6 }, smaller: { dice: 1, sides: 6 } },
  high: { larger: { dice: 2, sides: 10 }, smaller: { dice: 4, sides: 10 } },
} as const;

/** The two types of crash. */
export type CrashSpeed = keyof typeof CRASH_DICE;
export type CrashParty = 'larger' | 'smaller';

/** The lead at which a quarry shakes off a pursuer. */
export const ESCAPE_DISTANCE = 10;

/**
 * The source's seven maneuvers. `drive` modifies the roll, and `follow` that of a pursuer who tries to keep up.
 * `distance` is what the driver gains; after a rear end it goes to the car in front, and after a failed roadblock
 * to the quarry.
 */
export const MANEUVERS = {
  'speed-up': { drive: 0, distance: 1 },
  'pedal-down': { drive: -10, distance: 2 },
  'sudden-turn': { drive: -10, distance: 3, follow: -25 },
  bootlegger: { drive: -30, distance: 4, follow: -30 },
  'rear-end': { drive: 0, distance: 1 },
  sideswipe: { drive: 0, distance: 0 },
  roadblock: { drive: -20, distance: 2 },
} as const;

/** The id of one of the {@link MANEUVERS}. */
export type Maneuver = keyof typeof MANEUVERS;
export type Sprint = 'speed-up' | 'pedal-down';
export type Turn = 'sudden-turn' | 'bootlegger';
export type Ram = 'rear-end' | 'sideswipe';

/** The Drive rolls that terrain can help or hamper. */
export type DriveRoll = Maneuver | 'follow' | 'control';

/** What each terrain adds to some Drive rolls. A house rule. */
export const TERRAIN_MODIFIERS: Readonly<Record<Terrain, { readonly [_ in DriveRoll]?: number }>> = {
  open: { 'speed-up': 10, 'pedal-down': 5, 'sudden-turn': -20, bootlegger: -20, 'rear-end': 10, roadblock: -10 },
  normal: {},
  tight: {
    'pedal-down': -10,
    'sudden-turn': 10,
    bootlegger: 20,
    follow: 20,
    'rear-end': 20,
    sideswipe: 20,
    roadblock: 20,
    control: -20,
  },
};

/** The parts of a vehicle that a hit can land on. */
export const PARTS = ['body', 'headlight', 'tire', 'engine'] as const;
/** One of the {@link PARTS}. */
export type Part = (typeof PARTS)[number];
export type BreakablePart = Exclude<Part, 'body'>;

/** The modifier of an attack on each part of a vehicle, or on someone in it. */
export const AIM_MODIFIERS = { body: 0, headlight: -20, tire: -15, engine: -10, occupant: -10 } as const;

/** The further modifier of an attack on an occupant at full speed. */
export const FULL_SPEED = -30;

/** What 1D10+10 can come to. */
export const LOCATION_ROLLS = [11, 12, 13, 14, 15, 16, 17, 18, 19, 20];

/** Where an occupant is hit, for each roll of 1D10+10. */
export const HIT_LOCATIONS = dieTable(LOCATION_ROLLS, [
  [11, 11, 'abdomen'],
  [12, 12, 'chest'],
  [13, 15, 'right-arm'],
  [16, 18, 'left-arm'],
  [19, 20, 'head'],
]);

/** One of the {@link HIT_LOCATIONS}. */
export type HitLocation = ReturnType<typeof HIT_LOCATIONS.at>;
