/** @module ruleset-shadowrun */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { actions } from './actions';
import { MODELS, portable } from './catalogue';
import { driver } from './driver';
import { examples } from './examples';
import { messages } from './messages';
import { procedures } from './procedures';
import { playRound, takePassengersTurn } from './round';
import { badges } from './rules/badges';
import { prepare, settle } from './rules/condition';
import { invariants } from './rules/invariants';
import { sightOf } from './rules/movement';
import { RULES } from './rules/named';
import { scenes } from './rules/scenes';
import { schemas, WIDEST_GAP } from './schema';

/** The Isle of Shadows driving rules for Shadowrun, third edition. */
export default defineRuleset({
  id: 'shadowrun',
  version,
  apiVersion: 1,
  name: 'Shadowrun',
  description: 'Exploding d6s against a target number built on Handling, with speeds and gaps in metres.',
  credits: 'Unofficial. After “Driving Rules” from the fan site Isle of Shadows, for Shadowrun’s third edition.',
  schemas,
  gap: {
    min: 0,
    max: WIDEST_GAP,
    unit: 'm',
    horizon: sightOf,
    describe: (gap) => (gap === 0 ? { key: 'gap.touching' } : { key: 'gap', values: { gap } }),
  },
  rules: RULES,
  actions,
  driver,
  playRound,
  lateTurn: (_, table, car, person) => takePassengersTurn(table, car, person),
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
export { CRASH_TERRAIN_MODIFIERS, crashSpeedModifier } from './rules/crashes';
export { type DamageCode, gunfireCode, impactCode, rammerPower, stagedLevel } from './rules/damage-codes';
export { dieChance, successChance } from './rules/dice';
export {
  closingSpeed,
  damageModifier,
  MANOEUVRE_MODIFIERS,
  RANGE_TARGETS,
  speedModifier,
  TERRAIN_MODIFIERS,
  trafficModifier,
  WEATHER_MODIFIERS,
} from './rules/modifiers';
export { damagedRating, gapAfter, toKmh, toMph } from './rules/speeds';
export type { Situation } from './rules/terms';
export { rangeBand } from './rules/weapons';
export { BOXES, LEVELS, MANOEUVRES, RANGES, type Shadowrun } from './schema';
export { manoeuvreTerms, sensorTerms, targetNumber } from './standalone';
