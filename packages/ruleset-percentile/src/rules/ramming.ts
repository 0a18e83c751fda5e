import type { Car, State, Table } from '../schema';
import { driveTally, rollOpposed, tellEffect } from './checks';
import { impactTerm, rollForControl } from './control';
import { collide, scrape } from './crashes';
import { opposedChance } from './dice';
import { MANEUVERS, maneuverTally, type Ram } from './maneuvers';
import { gainOn } from './movement';

export const ramChance = (state: State, car: Car, target: Car, ram: Ram): number =>
  opposedChance(
    maneuverTally(state, car, target, ram).total,
    driveTally(state, target, car).total,
    state.options.criticals,
  );

function landRam(state: State, table: Table, car: Car, target: Car, ram: Ram, effect: number): void {
  if (ram === 'sideswipe') scrape(table, car, target, effect);
  else collide(table, car, target, 'low', effect);
  gainOn(target, car, MANEUVERS[ram].distance * effect);
  rollForControl(state, table, target, car, impactTerm(effect), car.stats);
  if (ram === 'sideswipe') rollForControl(state, table, car, target, impactTerm(1), target.stats);
}

/** Rear end or Sideswipe. */
export function makeRam(state: State, table: Table, car: Car, target: Car, ram: Ram): void {
  const [own, other] = rollOpposed(state, table, car, target, ram, maneuverTally(state, car, target, ram));
  table.emit({ key: own.won ? ram : 'ram-miss', vehicle: car, target });
  if (own.won) landRam(state, table, car, target, ram, tellEffect(table, car, own.level));
  if (own.level === 'fumble') rollForControl(state, table, car, target);
  if (other.level === 'fumble') rollForControl(state, table, target, car);
}
