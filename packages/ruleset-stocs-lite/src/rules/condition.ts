import { type ConditionScale, clamp, knockOut } from '@chasekit/core';
import { type Car, type CarStats, MOST_AGILITY, type Person, type PersonStats } from '../schema';
import type { Rules } from './named';

/** A person is out once their damage is so many times their DL, which is AAM 10. */
const DISABLING_LEVELS = 10;
const HIGHEST_TOTAL = 1_000_000;

/** A running total, such as damage taken, held to the most that the schemas allow. */
export const capped = (total: number): number => Math.min(total, HIGHEST_TOTAL);

/** What a named rule has given, as a count of points or dice. A house rule may give less than none. */
export const asCount = (amount: number): number => Math.max(0, amount);

export const aamOf = (rules: Rules, stats: Pick<PersonStats, 'damage' | 'dl'>): number => asCount(rules.aam(stats));

/** The highest current Agility that damage and wear allow. Below 0, the vehicle does not move. */
export const topAgilityOf = (rules: Rules, { maxAgility, wear }: Pick<CarStats, 'maxAgility' | 'wear'>): number =>
  maxAgility - asCount(rules.wearPenalty(wear));

/** What a vehicle travels on or in. Only vehicles in one element collide. */
export const elementOf = ({ stats: { locomotion } }: Car): 'road' | 'water' | 'air' =>
  locomotion === 'water' || locomotion === 'air' ? locomotion : 'road';

export const isImmobile = (rules: Rules, { stats }: Car): boolean =>
  stats.destroyed || stats.engineDead || topAgilityOf(rules, stats) < 0;

/** It may have left the chase, but it still drives. */
export const isMoving = ({ status }: Car): boolean => status !== 'stopped' && status !== 'wrecked';

/** Takes a vehicle out. What it was in the middle of ends too, in case the referee sets it running again. */
export function halt(car: Car): void {
  const { stats } = car;
  stats.currentAgility = 0;
  stats.moveRounds = 0;
  stats.quarryMove = 0;
  stats.recheckDue = false;
  stats.tailing = '';
  if (stats.destroyed) {
    // A wreck has no Agility left, so that giving it all back is one way to mend it.
    stats.maxAgility = -1;
    stats.writtenOff = true;
    car.status = 'wrecked';
  } else if (car.status === 'running') car.status = 'stopped';
}

export function addDamage(car: Car, person: Person, points: number): void {
  person.stats.damage = capped(person.stats.damage + points);
  if (person.stats.damage >= DISABLING_LEVELS * person.stats.dl) knockOut(car, person);
}

export function settle(car: Car, rules: Rules): void {
  const { stats } = car;
  // Clearing `destroyed` is the other way.
  if (stats.writtenOff && !stats.destroyed) {
    if (stats.maxAgility < 0) stats.maxAgility = stats.agility;
    delete stats.writtenOff;
  }
  if (isImmobile(rules, car)) halt(car);
  // A current Agility above the rating itself is a slip in the input, which the engine refuses.
  else if (stats.currentAgility <= stats.agility)
    stats.currentAgility = Math.min(stats.currentAgility, topAgilityOf(rules, stats));
  for (const person of car.crew) addDamage(car, person, 0);
}

export function loseAgility(rules: Rules, car: Car, points: number): void {
  car.stats.maxAgility = Math.max(-MOST_AGILITY, car.stats.maxAgility - points);
  settle(car, rules);
}

/** Vehicles have no hit points, so soundness is the Agility left. It counts from −1, as Agility 0 still moves. */
export const vehicleCondition: ConditionScale<CarStats> = {
  read: ({ destroyed, writtenOff, maxAgility, agility }) =>
    destroyed && !writtenOff ? 0 : (maxAgility + 1) / (agility + 1),
  write(stats, fraction) {
    stats.destroyed = fraction === 0;
    if (stats.destroyed) return;
    stats.wear = Math.min(stats.wear, stats.agility);
    stats.maxAgility = clamp(Math.round((stats.agility + 1) * fraction) - 1, stats.wear, stats.agility);
    stats.engineDead = false;
    if (fraction === 1) stats.engineRounds = 0;
  },
};

export const crewCondition: ConditionScale<PersonStats> = {
  read: ({ damage, dl }) => 1 - damage / (DISABLING_LEVELS * dl),
  write(stats, fraction) {
    const disabling = DISABLING_LEVELS * stats.dl;
    stats.damage = Math.min(Math.round(disabling * (1 - fraction)), disabling - Math.ceil(fraction));
  },
};
