import { driverOf } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person } from '../schema';
import { rollPool } from './checks';
import { opposedChance } from './dice';
import { chanceOf, drivingPool, type Pool, successesOf } from './pools';

export const canDodge = (car: Car): boolean =>
  car.status === 'running' && !car.stats.flipped && !driverOf(car).stats.actionSpent;

function dodges(play: Play, attack: Pool, target: Car, occupant: Person | undefined): boolean {
  if (!canDodge(target)) return false;
  // A dodge is rolled only against an attack that has a 6.
  const chance = (): number =>
    1 -
    opposedChance(attack.tally.total, drivingPool(play.table.rules, target, 'dodge').tally.total) / chanceOf(attack);
  const { id } = play.table.choose({
    vehicle: target,
    key: `defend-${attack.key}`,
    values: () => ({ attacker: attack.car.name }),
    options: [{ id: 'stand-tall' }, { id: 'dodge', chance, hidden: true }],
    suggest: ([standTall, dodge]) =>
      canDodge(target) && play.table.driver.shouldDodge(play, attack, target, occupant) ? dodge : standTall,
  });
  return id === 'dodge' && target.status === 'running';
}

/** Returns whether the attacker failed outright, and the successes that a dodge left. A tie misses. */
export function rollAttack(play: Play, pool: Pool, target: Car, occupant?: Person): { failed: boolean; net: number } {
  const dodging = dodges(play, pool, target, occupant);
  if (dodging) driverOf(target).stats.actionSpent = true;
  const attack = rollPool(play, pool);
  const rolled = successesOf(attack);
  const dodged =
    dodging && rolled > 0 && target.status === 'running'
      ? successesOf(rollPool(play, drivingPool(play.table.rules, target, 'dodge'), [attack]))
      : 0;
  if (dodged >= rolled) play.table.emit({ key: rolled > 0 ? 'dodged' : 'miss', vehicle: pool.car, target });
  return { failed: rolled === 0 && !attack.cutShort, net: Math.max(0, rolled - dodged) };
}
