/** @module ruleset-stocs-lite */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { actions } from './actions';
import { MODELS, portable } from './catalogue';
import { driver } from './driver';
import { examples } from './examples';
import { messages } from './messages';
import { migrate } from './migrate';
import { procedures } from './procedures';
import { lateTurn, playRound } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { equipmentOf, mountsOf } from './rules/equipment';
import { invariants } from './rules/invariants';
import { RULES } from './rules/named';
import { scenes } from './rules/scenes';
import { prepare } from './rules/start';
import { FARTHEST_BAND, NEAREST_BAND, schemas } from './schema';

/** The vehicle rules for STOCS lite. */
export default defineRuleset({
  id: 'stocs-lite',
  version,
  apiVersion: 1,
  name: 'STOCS lite',
  description: 'Opposed d20 rolls over five range bands, where every failure risks a crash.',
  credits: 'Unofficial. After the vehicle rules for STOCS lite in the 1997 newsletter of Wasteland Games.',
  schemas,
  gap: {
    min: NEAREST_BAND,
    max: FARTHEST_BAND,
    names: { short: 1, long: 2, extreme: 3, 'range 1': 1, 'range 2': 2, 'range 3': 3, 'range 4': 4, 'range 5': 5 },
    describe: (band) => ({ key: 'band', values: { band } }),
  },
  rules: RULES,
  actions,
  driver,
  playRound,
  lateTurn,
  portable,
  scenes,
  models: MODELS,
  examples,
  messages,
  procedures,
  prepare,
  settle,
  badges,
  parts: { equipment: equipmentOf, weapons: (car) => mountsOf(car).map(({ name }) => name) },
  invariants,
  migrate,
});

export { MODELS } from './catalogue';
export { crashDice, ramDamage, ramDice, type Severity } from './rules/collisions';
export type { CombatMovement } from './rules/combat-movement';
export { aam, EFFECT_TABLE, type Facing, facingAv, LOCATION_TABLE, repairPercent, vamOf } from './rules/damage-tables';
export {
  type AgilityFactors,
  type ArmourClass,
  agilityFor,
  avFor,
  dlFor,
  massOf,
  type VehicleType,
} from './rules/design';
export { agilityChangeDifficulty, DIFFICULTY, type Difficulty, type TaskOutcome, taskOutcome } from './rules/dice';
export { bandLimits, type FireRange, STABILISATION } from './rules/range-tables';
export { CONDITIONS_TABLE, type Conditions, speedBonus, TERRAIN } from './rules/road-tables';
export {
  type Attributes,
  experienceRates,
  type GeneralSkill,
  GOVERNING_ATTRIBUTES,
  levelsGained,
} from './rules/skills';
export { journeyDifficulty, journeyLength, publicTransport, type Transport } from './rules/travel-tables';
export { malfunctions, neglectTells, wearFromAge, weeklyMaintenance, workshopJob } from './rules/upkeep';
export type { SpecialEffect, StocsLite, Terrain } from './schema';
export { combatMovement, fireRange, improvementTarget, skillBase, taskChance, topAgility } from './usual';
