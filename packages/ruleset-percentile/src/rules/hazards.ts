import type { Difficulty } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { rollForControl } from './control';
import { termOf } from './figures';
import { rivalOf } from './movement';

/** A house rule: a hazard calls for a control roll. Returns whether the driver kept control. */
export function meetHazard(play: Play, car: Car, difficulty: Difficulty): boolean {
  const { table } = play;
  return rollForControl(play, car, rivalOf(table, car), termOf('hazard', table.rules.hazardModifier(difficulty)));
}
