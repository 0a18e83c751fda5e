import { type ConditionScale, knockOut, type Term } from '@chasekit/core';
import { type Car, type CarStats, ENGINE, type Person } from '../schema';
import type { Rules } from './named';
import { isDestroyed, topSpeedOf } from './systems';

export const woundTerm = (rules: Rules, { stats }: Person): Term => ({
  key: 'wounds',
  value: rules.lossPenalty(stats.constitution, stats.currentConstitution),
});

export const resilienceTerm = (rules: Rules, { stats }: Car): Term => ({
  key: 'resilience',
  value: rules.lossPenalty(stats.resilience, stats.currentResilience),
});

/** The points of Resilience that a vehicle has lost beyond half. */
export const lostBeyondHalf = (rules: Rules, { stats }: Car): number =>
  rules.pointsBeyondHalf(stats.resilience, stats.currentResilience);

export const isSpent = ({ stats }: Person): boolean => stats.currentConstitution === 0 || stats.currentStamina === 0;

const isImmobile = (stats: CarStats): boolean =>
  stats.currentResilience === 0 || stats.currentAutonomy === 0 || isDestroyed(stats, ENGINE);

export const isMoving = (car: Car): boolean => car.status === 'running' && car.stats.currentSpeed > 0;

export function halt(car: Car): void {
  car.stats.currentSpeed = 0;
  if (car.stats.currentResilience === 0) car.status = 'wrecked';
  else if (car.status !== 'wrecked') car.status = 'stopped';
}

/** Any share above 0 leaves at least one point. */
const shareOf = (full: number, fraction: number): number => Math.max(Math.ceil(fraction), Math.round(full * fraction));

export const vehicleCondition: ConditionScale<CarStats> = {
  read: (stats) => stats.currentResilience / stats.resilience,
  write(stats, fraction) {
    stats.currentResilience = shareOf(stats.resilience, fraction);
    if (fraction === 1) {
      stats.systemDamage = [];
      stats.malfunctions = [];
    } else if (fraction > 0 && isDestroyed(stats, ENGINE)) {
      stats.systemDamage = stats.systemDamage.filter(({ system }) => system !== ENGINE);
    }
  },
};

export const crewCondition: ConditionScale<Person['stats']> = {
  read: (stats) => stats.currentConstitution / stats.constitution,
  write(stats, fraction) {
    stats.currentConstitution = shareOf(stats.constitution, fraction);
    stats.currentStamina = Math.max(stats.currentStamina, shareOf(stats.stamina, fraction));
  },
};

export function settle(car: Car, rules: Rules): void {
  const { stats } = car;
  for (const person of car.crew) if (person.status === 'out' || isSpent(person)) knockOut(car, person);
  const standing = car.status === 'stopped' || car.status === 'wrecked';
  if (standing || stats.currentResilience === 0 || (car.status === 'running' && isImmobile(stats))) halt(car);
  // A speed above the maximum is a mistake in the input, and is left for the engine to refuse.
  else if (stats.currentSpeed <= stats.maxSpeed)
    stats.currentSpeed = Math.min(stats.currentSpeed, topSpeedOf(rules, stats));
}
