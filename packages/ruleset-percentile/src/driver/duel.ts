import { cached, clamp, type Side } from '@chasekit/core';
import type { Play } from '../play';
import { driveTally } from '../rules/checks';
import type { Body } from '../rules/control';
import type { Rules } from '../rules/named';
import type { Maneuver } from '../rules/tables';
import type { Car, Criticals, Terrain } from '../schema';
import { type Firepower, firepowerOf } from './firepower';

/** One vehicle of a duel, as far as its driver thinks about it. */
export interface Contender extends Body, Firepower {
  readonly side: Side;
  /** The percentage of a plain Drive roll against the other. */
  readonly drive: number;
  readonly size: number;
}

/** What all the duels of a chase have in common. */
export interface Course {
  readonly terrain: Terrain;
  readonly criticals: Criticals;
  readonly standFast: number;
  readonly skidDistance: number;
  /** The maneuvers that a house rule has taken away. */
  readonly removed: readonly Maneuver[];
}

/** All that the odds between a quarry and one pursuer depend on. */
export interface Duel {
  readonly rules: Rules;
  readonly course: Course;
  readonly quarry: Contender;
  readonly pursuer: Contender;
  readonly canCollide: boolean;
}

// biome-ignore format: one list of words
const ALL_MANEUVERS: readonly Maneuver[] = ['speed-up', 'pedal-down', 'sudden-turn', 'bootlegger', 'rear-end', 'sideswipe', 'roadblock'];

/** How a stat is rounded, so that one solution serves many turns. */
interface Scale {
  readonly step: number;
  readonly least: number;
  readonly most: number;
}

const DRIVE: Scale = { step: 5, least: -100, most: 200 };
const HIT_POINTS: Scale = { step: 15, least: 5, most: 60_000 };
const HARM: Scale = { step: 1 / 16, least: 0, most: 1 };

const rounded = (value: number, { step, least, most }: Scale): number =>
  clamp(step * Math.round(value / step), least, most);

export function contenderOf(play: Play, car: Car, opponent: Car): Contender {
  const { armor, currentHitPoints, size } = car.stats;
  const { passengerFire, driverFire, range } = firepowerOf(play.table, car, opponent);
  return {
    side: car.side,
    drive: rounded(driveTally(play, car, opponent).total, DRIVE),
    armor,
    currentHitPoints: rounded(currentHitPoints, HIT_POINTS),
    size,
    passengerFire: rounded(passengerFire, HARM),
    driverFire: rounded(driverFire, HARM),
    range,
  };
}

/** Courses that are alike become the very same one, which is quicker to look an outlook up by. */
const knownCourse = cached((_: Rules, course: Course): Course => course);

export function courseOf({ state: { scene, options }, table: { rules, actions } }: Play): Course {
  const { criticals, standFast, skidDistance } = options;
  const removed = ALL_MANEUVERS.filter((id) => !actions[id]);
  return knownCourse(rules, { terrain: scene.terrain, criticals, standFast, skidDistance, removed });
}

export const rivalIn = ({ quarry, pursuer }: Duel, { side }: Contender): Contender =>
  side === 'quarry' ? pursuer : quarry;
