import { clamp } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, PursuerCar } from '../schema';
import { rollSkill, tellEffect } from './checks';
import { succeeds } from './dice';
import { whole } from './figures';
import { distanceOf, maneuverTally } from './maneuvers';
import { canBlock, describeDistance, isBehind, rivalOf } from './movement';
import type { Rules } from './named';
import type { Sprint } from './tables';

export const wouldPass = (gap: number, distance: number): boolean => isBehind(gap) && distance > gap;

export const lostOnFumble = (rules: Rules): number => whole(rules.fumbleDistance());

/** How much of a gain a pursuer takes: one that would pass the quarry may stop level with it. */
function gainTaken(play: Play, pursuer: PursuerCar, distance: number): number {
  if (!wouldPass(pursuer.gap, distance) || !canBlock(play.state, pursuer)) return distance;
  const { table } = play;
  const { id } = table.choose({
    vehicle: pursuer,
    key: 'overshoot',
    values: () => ({ quarry: table.quarryOf(pursuer).name }),
    options: () => [
      { id: 'draw-level' },
      { id: 'go-ahead', values: () => ({ place: describeDistance(pursuer.gap - distance) }), public: true },
    ],
    suggest: ([level, ahead]) =>
      table.driver.shouldGoAhead(play, pursuer, table.quarryOf(pursuer), distance) ? ahead : level,
  });
  return id === 'draw-level' ? clamp(pursuer.gap, 0, distance) : distance;
}

/** Speed up or Pedal down. A quarry's gain counts against every one of its pursuers. */
export function makeSprint(play: Play, car: Car, sprint: Sprint): void {
  const { table } = play;
  const { rules } = table;
  const level = rollSkill(play, car, sprint, maneuverTally(play, car, rivalOf(table, car), sprint));
  if (level === 'failure') return;
  const distance = succeeds(level) ? distanceOf(rules, sprint, tellEffect(table, car, level)) : -lostOnFumble(rules);
  car.stats.pedalDown = sprint === 'pedal-down' && succeeds(level);
  table.gain(car, car.side === 'pursuer' ? gainTaken(play, car, distance) : distance);
}
