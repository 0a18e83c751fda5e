import type { Scenes } from '@chasekit/core';
import type { Game } from '../play';
import { dexTerm, driveTally, rollSkill, tallyAboard } from './checks';
import { succeeds, successChance } from './dice';
import { termOf } from './figures';

/** A house rule: a scene action is a Drive roll for the driver, and a DEX roll for anyone else. */
export const scenes: Scenes<Game> = {
  check(actor, difficulty) {
    const { vehicle, crew, table } = actor;
    const term = termOf('difficulty', table.rules.sceneModifier(difficulty));
    const sum =
      crew === vehicle.crew[0]
        ? driveTally(actor, vehicle, undefined, term)
        : tallyAboard(actor, vehicle, crew, [dexTerm(table.rules, crew), term], 'other');
    return {
      chance: () => successChance(sum.total),
      roll: () => succeeds(rollSkill(actor, vehicle, 'scene', sum, crew)),
    };
  },
};
