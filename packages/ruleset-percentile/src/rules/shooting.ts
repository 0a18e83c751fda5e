import { gapBetween, type Tally, type Term } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person, State } from '../schema';
import { rollSkill, tallyAboard, tellEffect } from './checks';
import { hitVehicle } from './damage';
import { succeeds } from './dice';
import { termOf, whole } from './figures';
import { hitOccupant } from './occupants';
import type { Part } from './tables';
import { type DamageDice, rollDamage } from './weapons';

/** Who fires, from which vehicle, and at which other. A move is one. */
export interface Shot {
  readonly vehicle: Car;
  readonly crew: Person;
  readonly target: Car;
}

/** A part of the target, or someone aboard it. */
export type Aim = Part | Person;

/** Whether someone aboard a vehicle has a weapon that reaches another. */
export const isInRange = (car: Car, { weapon }: Person, target: Car): boolean =>
  weapon ? Math.abs(gapBetween(car, target)) <= weapon.range : false;

const atFullSpeed = ({ options: { fullSpeed } }: State, { status, stats }: Car): boolean =>
  status === 'running' && (fullSpeed === 'always' || (fullSpeed === 'pedal-down' && stats.pedalDown));

export function shotTally(play: Play, { vehicle, crew, target }: Shot, aim: Aim, modifier?: Term): Tally {
  const { state, table } = play;
  const mark = typeof aim === 'string' ? aim : 'occupant';
  const terms: Term[] = [{ key: 'firearms', value: crew.stats.firearms }, termOf(mark, table.rules.aimModifier(mark))];
  if (mark === 'occupant' && (atFullSpeed(state, vehicle) || atFullSpeed(state, target))) {
    terms.push(termOf('full-speed', table.rules.fullSpeedModifier()));
  }
  if (modifier) terms.push(modifier);
  return tallyAboard(play, vehicle, crew, terms, 'attacks');
}

/** Returns the damage that got through, or nothing for a miss. */
export function shoot(play: Play, shot: Shot, weapon: DamageDice, aim: Aim, modifier?: Term): number | undefined {
  const { table } = play;
  const { vehicle, crew, target } = shot;
  const level = rollSkill(play, vehicle, 'shot', shotTally(play, shot, aim, modifier), crew);
  if (!succeeds(level)) return undefined;
  const rolled = rollDamage(table, vehicle, crew, weapon);
  const effect = tellEffect(table, vehicle, level);
  const damage = whole(rolled * effect);
  if (typeof aim !== 'string') return hitOccupant(table, target, aim, damage);
  return hitVehicle(play, target, { part: aim, damage, effect, rival: vehicle });
}
