/** @module ruleset-percentile */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { MODELS, portable } from './catalogue';
import { examples } from './examples';
import { messages } from './messages';
import { migrate } from './migrate';
import { procedures } from './procedures';
import { playRound, takeTurn } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { invariants, prepare } from './rules/invariants';
import { describeDistance, FARTHEST, place } from './rules/movement';
import { schemas } from './schema';

/** Vehicle chases for d100 games of the Basic Roleplaying family. */
export default defineRuleset({
  id: 'percentile',
  version,
  apiVersion: 1,
  name: 'Percentile',
  description: 'Seven maneuvers on a d100 Drive roll, in a race to a lead of ten.',
  credits: 'Unofficial. After unsigned house rules for a d100 game, with dice rules from Chaosium’s Basic Roleplaying.',
  schemas,
  gap: { min: -FARTHEST, max: FARTHEST, names: { level: 0 }, unit: 'distance', place, describe: describeDistance },
  playRound,
  lateTurn: takeTurn,
  portable,
  models: MODELS,
  examples,
  messages,
  procedures,
  prepare,
  settle,
  badges,
  invariants,
  migrate,
});

export { MODELS } from './catalogue';
export { tirePenalty } from './rules/checks';
export { afterArmor, damagePenalty } from './rules/condition';
export { toughnessOf } from './rules/control';
export { CRASH_DICE, type CrashSpeed, crashDice, occupantDamage } from './rules/crashes';
export { breakingDamage, PARTS, type Part, resolveHit } from './rules/damage';
export { type Attempt, type Dice, type Level, levelOf, opposedChance, successChance, winsOpposed } from './rules/dice';
export { MANEUVERS, type Maneuver } from './rules/maneuvers';
export { ESCAPE_DISTANCE } from './rules/movement';
export { disablingDamage, HIT_LOCATIONS, type HitLocation } from './rules/occupants';
export { AIM_MODIFIERS, FULL_SPEED } from './rules/shooting';
export { TERRAIN_MODIFIERS } from './rules/terrain';
export type { Criticals, Percentile } from './schema';
