import { driverOf } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { driveTally, type Opposition, oppositionOf, rollDamage, rollTask } from './checks';
import { asCount } from './condition';
import { checkAfterFailure, hitVehicle } from './crashes';

/** A vehicle or a pedestrian in a rammer's way. */
interface Rammed {
  readonly opposition: Opposition;
  readonly mass: number;
  suffer?(damage: number): void;
}

/** Returns the damage to what was rammed, before any armour. */
export function ramInto(play: Play, car: Car, { opposition, mass, suffer }: Rammed): number {
  const { table } = play;
  const { rules } = table;
  const target = driveTally(play, car, opposition, rules.difficultyModifier(rules.driveDifficulty('ram')));
  const task = rollTask(table, car, driverOf(car), 'ram', target);
  const plainDice = rules.ramDice(car.stats.currentAgility, opposition.agility);
  const dice = task.outcome === 'critical-success' ? rules.criticalRamDice(plainDice) : plainDice;
  const rolled = rollDamage(play, 'ram-damage', dice, car);
  const ownMass = rules.massOf(car.stats);
  const dealt = task.outcome === 'critical-failure' ? 0 : asCount(rules.ramDamage(rolled, mass, ownMass));
  suffer?.(dealt);
  if (!task.success) hitVehicle(play, car, asCount(rules.ramDamage(rolled, ownMass, mass)), 'front');
  checkAfterFailure(play, car, task);
  return dealt;
}

export const ram = (play: Play, car: Car, target: Car): number =>
  ramInto(play, car, {
    opposition: oppositionOf(target),
    mass: play.table.rules.massOf(target.stats),
    suffer: (damage) => hitVehicle(play, target, damage, 'front'),
  });
