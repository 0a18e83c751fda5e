/** @module ruleset-nova */

import { defineRuleset, type Ruleset } from '@chasekit/core';
import { version } from '../package.json';
import { actions } from './actions';
import { MODELS, portable } from './catalogue';
import { driver } from './driver';
import { examples } from './examples';
import { messages } from './messages';
import type { Game } from './play';
import { type NovaInputs, procedures } from './procedures';
import { lateTurn, playRound } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { prepare } from './rules/defaults';
import { type NovaCheck, standInCheck } from './rules/dice';
import { invariants } from './rules/invariants';
import { placePursuer } from './rules/movement';
import { rulesWith } from './rules/named';
import { scenes } from './rules/scenes';
import { systemsOf } from './rules/systems';
import { LONGEST_GAP, schemas } from './schema';

/**
 * Makes the ruleset around a check of your own. Scenarios and saves name a ruleset by its id, so give it another `id`
 * if it is to be loaded beside the default one.
 */
export const createNova = (
  check: NovaCheck,
  { id = 'nova', name = 'Nova' }: { readonly id?: string; readonly name?: string } = {},
): Ruleset<Game, NovaInputs> =>
  defineRuleset({
    id,
    version,
    apiVersion: 1,
    name,
    description: 'd6s against target numbers, with real speeds and gaps in metres.',
    credits:
      'Unofficial. After Vehicles for Nova, by George Chatzipetros. The default check, the chase and the vehicles are chasekit’s.',
    schemas,
    gap: {
      min: 0,
      max: LONGEST_GAP,
      unit: 'm',
      names: { alongside: 0 },
      place: placePursuer,
      horizon: ({ options }) => options.escapeDistance,
      describe: (gap) => (gap === 0 ? { key: 'gap.alongside' } : { key: 'gap', values: { gap } }),
    },
    rules: rulesWith(check),
    actions,
    driver,
    playRound,
    lateTurn,
    portable,
    scenes,
    models: MODELS,
    examples: examples.map((example) => ({ ruleset: id, ...example })),
    messages,
    procedures,
    prepare,
    settle,
    badges,
    parts: {
      systems: ({ stats }) => systemsOf(stats),
      weapons: ({ stats }) => stats.weapons.map(({ name }) => name),
    },
    invariants,
  });

/** The vehicle rules of Nova, with chasekit's stand-in for the core book's check. */
export default createNova(standInCheck);

export { MODELS } from './catalogue';
export type { NovaInputs } from './procedures';
export { type Armor, impactArmor, layeredArmor, NATURAL_ARMOR, ratingAgainst } from './rules/armor';
export { accidentChance } from './rules/crashes';
export { type CheckOdds, type CheckResult, type Draw, type NovaCheck, standInCheck } from './rules/dice';
export {
  ACCIDENT_TARGET,
  accelerationPenalty,
  avoidancePenalty,
  BLIND_PENALTY,
  handHeldPenalty,
  impactDice,
  lossPenalty,
  metresCovered,
  mountedPenalty,
  movingTargetPenalty,
  occupantDice,
  pointsBeyondHalf,
  RAM_TARGETS,
  speedPenalty,
  vehicleDice,
} from './rules/formulas';
export { HAZARDS } from './rules/hazard-table';
export { journey, spareCapacity, spareMounting } from './rules/load';
export {
  IMPAIRMENTS,
  type Impairment,
  impaired,
  SYSTEM_DAMAGE_TABLE,
  type SystemDamage,
  systemDamageResult,
} from './rules/system-table';
export type { DamageType, Difficulty, Hazard, Nova, Size } from './schema';
