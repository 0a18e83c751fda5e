import { elementOf, rollDie } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { type Attempt, rollCheck } from './checks';
import { halt, isMoving } from './condition';
import { controlCheck } from './control';
import { damagePerson, damageVehicle, ratingOf } from './damage';
import type { CheckOdds } from './dice';

/** The chance that a manoeuvre ends in an accident, from its own odds and the chance of the roll to avoid one. */
export const accidentChance = ({ success, critical }: CheckOdds, avoidance: number): number =>
  critical + (1 - success - critical) * (1 - avoidance);

export function haveAccident(play: Play, car: Car, speed = car.stats.currentSpeed): void {
  const { table } = play;
  const { rules } = table;
  const key = elementOf(car) === 'air' ? 'accident.air' : 'accident';
  table.emit({ key, vehicle: car, values: { speed }, public: { key: `seen.${key}` } });
  halt(car);
  const d3 = rollDie(table, { vehicle: car, key: 'impact', sides: 3 });
  // Someone who is out for want of Stamina still has Constitution to lose.
  for (const person of car.crew.filter(({ stats }) => stats.currentConstitution > 0)) {
    const { vitality, reaction, armor: worn } = person.stats;
    const dice = rules.occupantDice(speed, d3, vitality, reaction);
    const armor = rules.impactArmor(ratingOf(rules, worn, 'kinetic'));
    damagePerson(play, car, person, { dice, target: car.stats.safety, armor, lethal: true });
  }
  const armor = ratingOf(rules, car.stats.armor, 'kinetic');
  damageVehicle(play, car, { dice: rules.vehicleDice(speed), target: rules.accidentTarget(), armor, lethal: true });
}

/** A control check and all that follows from failing it. Returns whether the check itself passed. */
export function rollOrCrash(play: Play, attempt: Attempt): boolean {
  const { car } = attempt;
  const { successes, critical } = rollCheck(play, attempt);
  if (successes > 0) return true;
  if (!isMoving(car)) return false;
  if (critical || rollCheck(play, controlCheck(play, car, 'avoid-accident', 'average')).successes === 0)
    haveAccident(play, car);
  return false;
}

export function keepControl(play: Play, car: Car): void {
  if (isMoving(car)) rollOrCrash(play, controlCheck(play, car, 'control', 'average'));
}
