import type { Scenes } from '@chasekit/core';
import type { Game } from '../play';
import { rollSuccesses } from './checks';
import { attributePool, chanceOf, drivingPool } from './pools';

/** House rules: a scene action is an Agility roll, and an escort that lies flipped is left behind. */
export const scenes: Scenes<Game> = {
  check(actor, difficulty) {
    const { vehicle, crew, table } = actor;
    const term = { key: 'difficulty', value: table.rules.hazardDice(difficulty) };
    const pool =
      crew === vehicle.crew[0]
        ? drivingPool(table.rules, vehicle, 'scene', term)
        : attributePool(table.rules, vehicle, crew, 'scene', 'agility', term);
    return { chance: () => chanceOf(pool), roll: () => rollSuccesses(actor, pool) > 0 };
  },
  keepUp: ({ stats }) => !stats.flipped,
};
