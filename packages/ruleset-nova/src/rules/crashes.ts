import { elementOf } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person } from '../schema';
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
  // Someone who is out for want of Stamina still has Constitution to lose.
  const shaken = car.crew.filter(({ stats }) => stats.currentConstitution > 0);
  const diceFor = ({ stats }: Person, d3: number): number =>
    rules.occupantDice(speed, d3, stats.vitality, stats.reaction);
  const needless = shaken.every((person) => [2, 3].every((d3) => diceFor(person, d3) === diceFor(person, 1)));
  const [d3 = 1] = table.roll({ vehicle: car, key: 'impact', count: 1, sides: 3, needless });
  for (const person of shaken) {
    const armor = rules.impactArmor(ratingOf(rules, person.stats.armor, 'kinetic'));
    damagePerson(play, car, person, { dice: diceFor(person, d3), target: car.stats.safety, armor, lethal: true });
  }
  const armor = ratingOf(rules, car.stats.armor, 'kinetic');
  damageVehicle(play, car, { dice: rules.vehicleDice(speed), target: rules.accidentTarget(), armor, lethal: true });
}

/** A control check and all that follows from failing it. Returns the successes of the check itself. */
export function successesOrCrash(play: Play, attempt: Attempt): number {
  const { car } = attempt;
  const { successes, critical } = rollCheck(play, attempt, isMoving(car));
  if (successes > 0 || !isMoving(car)) return successes;
  if (critical || rollCheck(play, controlCheck(play, car, 'avoid-accident', 'average')).successes === 0)
    haveAccident(play, car);
  return 0;
}

/** Likewise, where all that counts is whether it passed. */
export const rollOrCrash = (play: Play, attempt: Attempt): boolean => successesOrCrash(play, attempt) > 0;

export function keepControl(play: Play, car: Car): void {
  if (isMoving(car)) rollOrCrash(play, controlCheck(play, car, 'control', 'average'));
}
