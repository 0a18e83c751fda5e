/** @module ruleset-stocs-lite */

import { defineRuleset } from '@chasekit/core';
import { version } from '../package.json';
import { MODELS, portable } from './catalogue';
import { examples } from './examples';
import { messages } from './messages';
import { migrate } from './migrate';
import { procedures } from './procedures';
import { lateTurn, playRound } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { invariants } from './rules/invariants';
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
  playRound,
  lateTurn,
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
export { speedBonus } from './rules/checks';
export { type CombatMovement, combatMovement } from './rules/combat-movement';
export { aam, topAgility } from './rules/condition';
export { crashDice, type Severity } from './rules/crashes';
export { type Facing, facingAv, vamOf } from './rules/damage';
export {
  type AgilityFactors,
  type ArmourClass,
  agilityFor,
  avFor,
  dlFor,
  massOf,
  type VehicleType,
} from './rules/design';
export {
  agilityChangeDifficulty,
  DIFFICULTY,
  type Difficulty,
  type TaskOutcome,
  taskChance,
  taskOutcome,
} from './rules/dice';
export { EFFECT_TABLE, repairPercent } from './rules/effects';
export { ramDamage, ramDice } from './rules/ramming';
export { bandLimits, type FireRange, fireRange, STABILISATION } from './rules/ranges';
export {
  type Attributes,
  experienceRates,
  type GeneralSkill,
  GOVERNING_ATTRIBUTES,
  improvementTarget,
  levelsGained,
  skillBase,
} from './rules/skills';
export { CONDITIONS_TABLE, type Conditions, TERRAIN } from './rules/terrain';
export { journeyDifficulty, journeyLength, publicTransport, type Transport } from './rules/travel';
export { malfunctions, neglectTells, wearFromAge, weeklyMaintenance, workshopJob } from './rules/upkeep';
export { LOCATION_TABLE } from './rules/wounds';
export type { SpecialEffect, StocsLite, Terrain } from './schema';
