import type { Tally, Term } from '@chasekit/core';
import type { Car, Person, State, Table } from '../schema';
import { rollSkill, tallyAboard, tellEffect } from './checks';
import { hitVehicle, type Part } from './damage';
import { succeeds } from './dice';
import { hitOccupant } from './occupants';
import { type DamageDice, rollDamage } from './weapons';

/** The modifier of an attack on each part of a vehicle, or on someone in it. */
export const AIM_MODIFIERS = { body: 0, headlight: -20, tire: -15, engine: -10, occupant: -10 } as const;

/** The further modifier of an attack on an occupant at full speed. */
export const FULL_SPEED = -30;

/** Who fires what, from which vehicle, and at which other. */
export interface Shot {
  readonly car: Car;
  readonly shooter: Person;
  readonly weapon: DamageDice;
  readonly target: Car;
}

/** A part of the target, or someone aboard it. */
export type Aim = Part | Person;

const atFullSpeed = ({ options: { fullSpeed } }: State, { status, stats }: Car): boolean =>
  status === 'running' && (fullSpeed === 'always' || (fullSpeed === 'pedal-down' && stats.pedalDown));

export function shotTally(state: State, { car, shooter, target }: Shot, aim: Aim, modifier?: Term): Tally {
  const mark = typeof aim === 'string' ? aim : 'occupant';
  const terms: Term[] = [
    { key: 'firearms', value: shooter.stats.firearms },
    { key: mark, value: AIM_MODIFIERS[mark] },
  ];
  if (mark === 'occupant' && (atFullSpeed(state, car) || atFullSpeed(state, target))) {
    terms.push({ key: 'full-speed', value: FULL_SPEED });
  }
  if (modifier) terms.push(modifier);
  return tallyAboard(state, car, shooter, terms, 'attacks');
}

/** Returns the damage that got through, or nothing for a miss. */
export function shoot(state: State, table: Table, shot: Shot, aim: Aim, modifier?: Term): number | undefined {
  const { car, shooter, weapon, target } = shot;
  const level = rollSkill(state, table, car, 'shot', shotTally(state, shot, aim, modifier), shooter);
  if (!succeeds(level)) return undefined;
  const rolled = rollDamage(table, car, shooter, weapon);
  const effect = tellEffect(table, car, level);
  const damage = rolled * effect;
  if (typeof aim !== 'string') return hitOccupant(table, target, aim, damage);
  return hitVehicle(state, table, target, { part: aim, damage, effect, rival: car });
}
