import type { Scenes } from '@chasekit/core';
import type { Game } from '../play';
import { chanceOf, rollTest, testOf } from './checks';
import { topSpeedOf } from './condition';
import { addTerm, termsFrom, woundTerm } from './terms';

/** House rules: a scene action is a test of Driving against a fixed TN, and an escort drives at its ward's speed. */
export const scenes: Scenes<Game> = {
  check({ vehicle, crew, table }, difficulty) {
    const terms = termsFrom('base', table.rules.sceneTarget(difficulty));
    addTerm(terms, 'wounds', woundTerm(table.rules, crew.stats.wounds));
    const on = crew === vehicle.crew[0] ? 'driving' : 'other';
    const test = testOf(vehicle, crew, 'scene', crew.stats.driving, terms, on);
    return { chance: () => chanceOf(test), roll: () => rollTest(table, test).successes > 0 };
  },
  keepUp({ stats }, ward, { table }) {
    stats.currentSpeed = Math.min(ward.stats.currentSpeed, topSpeedOf(table.rules, stats));
    return stats.currentSpeed === ward.stats.currentSpeed;
  },
  worths: { help: 0.3, mishap: 1, triesAboard: 3 },
};
