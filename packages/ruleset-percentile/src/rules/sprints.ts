import { clamp } from '@chasekit/core';
import { shouldGoAhead } from '../driver/reactions';
import type { Car, PursuerCar, State, Table } from '../schema';
import { rollSkill, tellEffect } from './checks';
import { succeeds } from './dice';
import { LOST_ON_FUMBLE, MANEUVERS, maneuverTally, type Sprint } from './maneuvers';
import { describeDistance, rivalOf } from './movement';

/** How much of a gain a pursuer takes: one that would pass the quarry may stop level with it. */
function gainTaken(state: State, table: Table, pursuer: PursuerCar, distance: number): number {
  if (pursuer.gap < 0 || distance <= pursuer.gap) return distance;
  const { id } = table.choose({
    vehicle: pursuer,
    key: 'overshoot',
    values: () => ({ quarry: table.quarryOf(pursuer).name }),
    options: () => [
      { id: 'draw-level' },
      { id: 'go-ahead', values: () => ({ place: describeDistance(pursuer.gap - distance) }) },
    ],
    suggest: ([level, ahead]) => (shouldGoAhead(state, pursuer, table.quarryOf(pursuer), distance) ? ahead : level),
  });
  return id === 'draw-level' ? clamp(pursuer.gap, 0, distance) : distance;
}

/** Speed up or Pedal down. A quarry's gain counts against every one of its pursuers. */
export function sprint(state: State, table: Table, car: Car, maneuver: Sprint): void {
  const level = rollSkill(state, table, car, maneuver, maneuverTally(state, car, rivalOf(table, car), maneuver));
  if (level === 'failure') return;
  const distance = succeeds(level) ? MANEUVERS[maneuver].distance * tellEffect(table, car, level) : -LOST_ON_FUMBLE;
  car.stats.pedalDown = maneuver === 'pedal-down' && succeeds(level);
  table.gain(car, car.side === 'pursuer' ? gainTaken(state, table, car, distance) : distance);
}
