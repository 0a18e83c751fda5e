import { driverOf, type Term, tally } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, type Difficulty, ENGINE } from '../schema';
import type { Attempt } from './checks';
import { resilienceTerm, woundTerm } from './condition';
import { cruiseSpeedOf, impairmentOf } from './systems';

/** How fast a vehicle goes this round, and the penalty for the acceleration that it took. */
export interface Motion {
  readonly speed: number;
  readonly strain: number;
}

export const motionOf = ({ stats }: Car): Motion => ({ speed: stats.currentSpeed, strain: stats.accelerationPenalty });

function standingPenalties({ state: { options }, table: { rules } }: Play, car: Car): Term[] {
  const { stats } = car;
  const overloaded = rules.spareCapacity(stats.capacity, car.crew.length) < 0;
  return [
    { key: 'handling', value: stats.handling },
    resilienceTerm(rules, car),
    { key: 'engine', value: impairmentOf(rules, stats, ENGINE).penalty },
    { key: 'overload', value: overloaded ? options.overloadPenalty : 0 },
    woundTerm(rules, driverOf(car)),
    { key: 'assist', value: stats.assisted > 0 ? 0 - options.assistBonus : 0 },
  ];
}

/** The sum of the penalties that no choice of speed changes, with the referee's modifiers. */
export const standingPenalty = (play: Play, car: Car): number => tally(car, standingPenalties(play, car)).total;

export function controlCheck(
  play: Play,
  car: Car,
  key: Attempt['key'],
  difficulty: Difficulty,
  extra?: Term,
  { speed, strain }: Motion = motionOf(car),
): Attempt {
  const person = driverOf(car);
  const { rules } = play.table;
  const speeding = key === 'avoid-accident' ? rules.avoidancePenalty : rules.speedPenalty;
  const penalties = standingPenalties(play, car);
  penalties.push(
    { key: 'speed', value: speeding(speed, cruiseSpeedOf(rules, car.stats)) },
    { key: 'acceleration', value: strain },
  );
  if (extra) penalties.push(extra);
  return { car, person, key, on: 'driving', dice: person.stats.driving, difficulty, penalties };
}
