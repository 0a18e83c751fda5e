/** @module ruleset-electric-state */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { MODELS, portable } from './catalogue';
import { examples } from './examples';
import { messages } from './messages';
import { procedures } from './procedures';
import { playRound, takeTurn } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { invariants } from './rules/invariants';
import { prepare } from './rules/traits';
import { ENGAGED, EXTREME, RANGES, schemas } from './schema';

/** The vehicle rules of The Electric State Roleplaying Game. */
export default defineRuleset({
  id: 'electric-state',
  version,
  apiVersion: 1,
  name: 'The Electric State',
  description: 'Pools of d6s that players can push, over five range categories.',
  credits: 'Unofficial. After the vehicle rules of The Electric State Roleplaying Game, by Free League Publishing.',
  schemas,
  gap: {
    min: ENGAGED,
    max: EXTREME,
    names: Object.fromEntries(RANGES.map((name, gap) => [name, gap])),
    describe: (gap) => ({ key: `range.${RANGES[gap] ?? 'extreme'}` }),
  },
  playRound,
  lateTurn: (state, table, car, person) => takeTurn({ state, table }, car, person),
  portable,
  models: MODELS,
  examples,
  messages,
  procedures,
  prepare,
  settle,
  badges,
  invariants,
});

export { MODELS } from './catalogue';
export { FUEL, fuelNeeded, fuelRange, SPARE_PART_COST, TOOLS } from './procedures/upkeep';
export { ACCIDENT_TABLES, type Accident } from './rules/accident-tables';
export { COMPONENT_TABLE } from './rules/damage';
export { opposedChance, pushedSuccessChance, successChance } from './rules/dice';
export { attackDamage, halfHull, rangeAfter, zonesMoved } from './rules/formulas';
export { OBSTACLE_TABLE, type Obstacle } from './rules/obstacle-table';
export { COST_TIERS, shiftCost, TRAIT_TABLE, traitChanges } from './rules/traits';
export { type ElectricState, RANGES, TRAITS } from './schema';
