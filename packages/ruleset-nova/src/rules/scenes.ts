import type { Scenes } from '@chasekit/core';
import type { Game } from '../play';
import { type Attempt, likelyChanceOf, rollCheck } from './checks';
import { woundTerm } from './condition';
import { travel } from './movement';
import { topSpeedOf } from './systems';

/** House rules: a scene action is a check of Driving dice, and an escort drives at its ward's speed. */
export const scenes: Scenes<Game> = {
  check(actor, difficulty) {
    const { vehicle: car, crew: person, table } = actor;
    const attempt: Attempt = {
      car,
      person,
      key: 'scene',
      on: person === car.crew[0] ? 'driving' : 'other',
      dice: person.stats.driving,
      difficulty: difficulty === 'normal' ? 'average' : difficulty,
      penalties: [{ key: 'on-the-move', value: table.rules.scenePenalty() }, woundTerm(table.rules, person)],
    };
    return { chance: () => likelyChanceOf(actor, attempt), roll: () => rollCheck(actor, attempt).successes > 0 };
  },
  keepUp(escort, ward, play) {
    const { stats } = escort;
    stats.currentSpeed = Math.min(ward.stats.currentSpeed, topSpeedOf(play.table.rules, stats));
    travel(play, escort);
    return stats.currentSpeed === ward.stats.currentSpeed;
  },
};
