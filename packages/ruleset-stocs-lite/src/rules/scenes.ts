import type { Scenes } from '@chasekit/core';
import type { Game } from '../play';
import { difficultyTerm, rollTask, successChance, taskTally } from './checks';

/** House rules: a scene action is an unopposed Drive task, and an escort keeps up unless its ward is twice as fast. */
export const scenes: Scenes<Game> = {
  check(actor, difficulty) {
    const { vehicle, crew, table } = actor;
    const terms = [{ key: 'drive', value: crew.stats.drive }, difficultyTerm(table.rules, difficulty)];
    const target = taskTally(actor, vehicle, crew, crew === vehicle.crew[0] ? 'driving' : 'other', terms);
    return {
      chance: () => successChance(table.rules, target.total),
      roll: () => rollTask(table, vehicle, crew, 'scene', target).success,
    };
  },
  keepUp: (escort, ward) => ward.stats.maxSpeed <= 2 * escort.stats.maxSpeed,
  worths: { help: 0.2, step: 0.7, mishap: 0.7 },
};
