import { type ConditionScale, knockOut } from '@chasekit/core';
import type { Car, CarStats, Person, PersonStats } from '../schema';
import { whole } from './figures';
import type { Rules } from './named';

export const throughArmor = (rules: Rules, damage: number, armor: number): number =>
  whole(rules.afterArmor(damage, armor));

/** Whether someone can drive the vehicle that they are in, or fight for it. */
export const isAble = ({ status, boarder }: Person): boolean => status === 'active' && !boarder;

const hasHalted = ({ engineCrippled, segmentsLeft, onFire }: CarStats): boolean =>
  onFire || (engineCrippled && segmentsLeft === 0);

const hasNoArm = (stats: PersonStats): boolean => stats.rightArmDisabled && stats.leftArmDisabled;

export function loseHitPoints(car: Car, points: number): void {
  car.stats.currentHitPoints = Math.max(0, car.stats.currentHitPoints - points);
  if (car.stats.currentHitPoints === 0) car.status = 'wrecked';
}

function wreckIfPilotless(car: Car): void {
  if (car.stats.element === 'air' && car.status === 'running' && !car.crew.some(isAble)) car.status = 'wrecked';
}

export function wound(car: Car, person: Person, damage: number): void {
  const { stats } = person;
  stats.currentHitPoints = Math.max(0, stats.currentHitPoints - damage);
  if (stats.currentHitPoints === 0 || hasNoArm(stats)) person.status = 'out';
  wreckIfPilotless(car);
  if (person.status === 'out') knockOut(car, person);
}

export function stopIfHalted(car: Car): void {
  if (car.status === 'running' && hasHalted(car.stats)) car.status = 'stopped';
}

export function settle(car: Car): void {
  loseHitPoints(car, 0);
  stopIfHalted(car);
  wreckIfPilotless(car);
  for (const person of car.crew) wound(car, person, 0);
}

/** Hit Points as a share of the full number. `revive` clears whatever else keeps their owner out of the chase. */
const byHitPoints = <S extends CarStats | PersonStats>(revive: (stats: S) => void): ConditionScale<S> => ({
  read: (stats) => stats.currentHitPoints / stats.hitPoints,
  write(stats, fraction) {
    stats.currentHitPoints = Math.max(Math.ceil(fraction), Math.round(stats.hitPoints * fraction));
    if (fraction > 0) revive(stats);
  },
});

export const vehicleCondition = byHitPoints<CarStats>((stats) => {
  if (hasHalted(stats)) stats.onFire = stats.engineCrippled = false;
});

export const crewCondition = byHitPoints<PersonStats>((stats) => {
  if (hasNoArm(stats) || stats.currentHitPoints === stats.hitPoints) {
    stats.rightArmDisabled = stats.leftArmDisabled = false;
  }
});
