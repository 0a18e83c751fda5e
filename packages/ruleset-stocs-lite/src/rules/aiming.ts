import { gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Mount, Person } from '../schema';
import { isWorking, mountsOf } from './equipment';
import { isTailing } from './movement';
import { measuredRange, mountedRng } from './ranges';
import { bodyOf, type LineOfFire, type Mark } from './shooting';

/** Who points which weapon at what. The move of a shot is one. */
export interface Aim {
  readonly vehicle: Car;
  readonly crew: Person;
  readonly target: Car;
  /** The number of a mounted weapon, from 1. Without it, the weapon is the person's own. */
  readonly detail: string | number | undefined;
}

/** The part of a target that an action shoots at. */
export type Part = 'body' | 'tyre' | 'occupant';

export const mountIn = ({ vehicle, detail }: Aim): Mount | undefined =>
  typeof detail === 'number' ? mountsOf(vehicle)[detail - 1] : undefined;

export function markOf(part: Part, car: Car, target: Car, occupant: Person | undefined): Mark {
  if (part === 'tyre') return 'tyre';
  return occupant ?? bodyOf(car, target);
}

/** Why a mounted weapon cannot fire at a target, whatever the range. */
export function whyMountIsIdle(aim: Aim): string | undefined {
  const mount = mountIn(aim);
  if (!mount) return undefined;
  if (!isWorking(aim.vehicle, mount.name)) return 'weapon-out';
  return mount.fixed && isTailing(aim.target, aim.vehicle) ? 'tailed' : undefined;
}

/** The line of fire across the present band, if the weapon can bear and reach. */
export function lineOfFire({ state, table: { rules } }: Play, aim: Aim, longestOfRound = 0): LineOfFire | undefined {
  const { vehicle: car, crew: shooter, target } = aim;
  const mount = mountIn(aim);
  const weapon = mount ?? shooter.weapon;
  if (!weapon || whyMountIsIdle(aim)) return undefined;
  const rng = mount ? mountedRng(rules, car, mount) : weapon.rng;
  // The referee may have handed out a longer weapon since the round began.
  const longestRng = Math.max(rng, longestOfRound);
  const band = gapBetween(car, target);
  const isMeasured = state.options.bandsFromRng;
  const range = isMeasured ? measuredRange(rules, band, rng, longestRng) : rules.rangeInBand(band);
  const outranged = isMeasured ? 0 : rules.outrangedModifier(rng, longestRng);
  return range && { car, shooter, weapon, mount, target, range, outranged };
}
