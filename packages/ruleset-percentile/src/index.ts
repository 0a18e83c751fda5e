/** @module ruleset-percentile */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { actions } from './actions';
import { MODELS, portable } from './catalogue';
import { driver } from './driver';
import { examples } from './examples';
import { messages } from './messages';
import { migrate } from './migrate';
import { procedures } from './procedures';
import { playRound, takeTurn } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { invariants, prepare } from './rules/invariants';
import { describeDistance, FARTHEST, place } from './rules/movement';
import { RULES } from './rules/named';
import { scenes } from './rules/scenes';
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
  gap: {
    min: -FARTHEST,
    max: FARTHEST,
    names: { level: 0 },
    unit: 'distance',
    place: (pursuer, gap, state, rules) => place(state, rules, pursuer, gap),
    describe: describeDistance,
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
  migrate,
});

export { MODELS } from './catalogue';
export { type Attempt, type Level, successChance } from './rules/dice';
export {
  afterArmor,
  breakingDamage,
  damagePenalty,
  disablingDamage,
  occupantDamage,
  tirePenalty,
} from './rules/formulas';
export {
  AIM_MODIFIERS,
  CRASH_DICE,
  type CrashSpeed,
  type Dice,
  ESCAPE_DISTANCE,
  FULL_SPEED,
  HIT_LOCATIONS,
  type HitLocation,
  MANEUVERS,
  type Maneuver,
  PARTS,
  type Part,
  TERRAIN_MODIFIERS,
} from './rules/tables';
export { crashDice, levelOf, opposedChance, resolveHit, toughnessOf, winsOpposed } from './rules/usual';
export type { Criticals, Percentile } from './schema';
