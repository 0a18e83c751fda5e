import { driverOf, gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import { isArmed } from '../rules/equipment';
import { rivalAmong } from '../rules/movement';
import { type Car, FARTHEST_BAND } from '../schema';
import type { Course } from './course';
import { blurOf, fireAt, gunsOf, lasting, plainDrive } from './footing';

/**
 * What the other pursuers do to one pursuer's duel. A quarry rolls against one of them only, which screens the rest so
 * that they cannot hinder it, and which keeps it under their guns.
 */
export interface Pack {
  /** The farthest band at which the quarry rolls against this pursuer. */
  readonly unscreenedTo: number;
  /** The quarry's target number against the pursuer that screens this one, before its own Agility. */
  readonly screenedDrive: number;
  /** The chance that the others' guns put the quarry out in a round. */
  readonly firePercent: number;
}

export const NO_PACK: Pack = { unscreenedTo: FARTHEST_BAND, screenedDrive: 0, firePercent: 0 };

/** The others' fire is rounded to steps, so that more chases share an outlook, and is never taken to be sure. */
const PERCENT_STEP = 3;
const MOST_PERCENT = 90;

function screenedBy(play: Play, nearest: Car, pursuer: Car, quarry: Car): Pack {
  const band = gapBetween(nearest, quarry);
  const winsTie = driverOf(pursuer).stats.drive > driverOf(nearest).stats.drive;
  const ownAgility = play.table.rules.agilityOnDriving(quarry.stats.currentAgility);
  const screenedDrive = lasting(plainDrive(play, quarry, nearest)) - ownAgility;
  return { unscreenedTo: winsTie ? band : band - 1, screenedDrive, firePercent: 0 };
}

export function packAround(play: Play, course: Course, pursuer: Car, quarry: Car): Pack {
  const pursuers = play.table.opponentsOf(quarry);
  const nearest = rivalAmong(quarry, pursuers);
  if (nearest && nearest !== pursuer) return screenedBy(play, nearest, pursuer, quarry);
  let fire = 0;
  for (const other of pursuers) {
    if (other === pursuer || !other.crew.some((person) => isArmed(other, person))) continue;
    const blur = blurOf(course.rules, other.stats.currentAgility, quarry.stats.currentAgility);
    fire += fireAt(course, gunsOf(play, course.odds, other, quarry), gapBetween(other, quarry), blur);
  }
  const firePercent = Math.min(MOST_PERCENT, PERCENT_STEP * Math.round((100 * fire) / PERCENT_STEP));
  return { unscreenedTo: FARTHEST_BAND, screenedDrive: 0, firePercent };
}
