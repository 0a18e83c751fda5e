/** @module ruleset-electric-state */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { actions } from './actions';
import { MODELS, portable } from './catalogue';
import { driver } from './driver';
import { examples } from './examples';
import { messages } from './messages';
import { procedures } from './procedures';
import { playRound, takeTurn } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { invariants } from './rules/invariants';
import { RULES } from './rules/named';
import { prepare } from './rules/prepare';
import { scenes } from './rules/scenes';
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
  rules: RULES,
  actions,
  driver,
  playRound,
  lateTurn: (_, table, car, person) => takeTurn(table, car, person),
  portable,
  scenes,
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
export { ACCIDENT_TABLES, type Accident, type AccidentTableName } from './rules/accident-tables';
export { COMPONENT_TABLE, type Component } from './rules/component-table';
export { opposedChance, pushedSuccessChance, successChance } from './rules/dice';
export { attackDamage, halfHull, rangeAfter, zonesMoved } from './rules/formulas';
export { OBSTACLE_TABLE, type Obstacle } from './rules/obstacle-table';
export { COST_TIERS, shiftCost, TRAIT_TABLE, traitChanges } from './rules/traits';
export { FUEL, fuelNeeded, fuelRange, SPARE_PART_COST, TOOLS } from './rules/upkeep';
export { type ElectricState, RANGES, TRAITS } from './schema';
