/** @module ruleset-nova */

import { defineRuleset, type Ruleset } from '@chasekit/core';
import { version } from '../package.json';
import { MODELS, portable } from './catalogue';
import { examples } from './examples';
import { messages } from './messages';
import { type NovaInputs, proceduresWith } from './procedures';
import { lateTurn, playRound } from './round';
import { badges } from './rules/badges';
import { settle } from './rules/condition';
import { prepare } from './rules/defaults';
import { type NovaCheck, standInCheck } from './rules/dice';
import { invariants } from './rules/invariants';
import { placePursuer } from './rules/movement';
import { LONGEST_GAP, type Nova, schemas } from './schema';

/**
 * Makes the ruleset around a check of your own. Scenarios and saves name a ruleset by its id, so give it another `id`
 * if it is to be loaded beside the default one.
 */
export const createNova = (
  check: NovaCheck,
  { id = 'nova', name = 'Nova' }: { readonly id?: string; readonly name?: string } = {},
): Ruleset<Nova, NovaInputs> =>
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
    playRound: (state, table) => playRound({ state, table, check }),
    lateTurn: (state, table, car, person) => lateTurn({ state, table, check }, car, person),
    portable,
    models: MODELS,
    examples: examples.map((example) => ({ ruleset: id, ...example })),
    messages,
    procedures: proceduresWith(check),
    prepare,
    settle,
    badges,
    invariants,
  });

/** The vehicle rules of Nova, with chasekit's stand-in for the core book's check. */
export default createNova(standInCheck);

export { MODELS } from './catalogue';
export type { NovaInputs } from './procedures';
export { type Armor, impactArmor, layeredArmor, NATURAL_ARMOR, ratingAgainst } from './rules/armor';
export { lossPenalty, pointsBeyondHalf } from './rules/condition';
export { accelerationPenalty, avoidancePenalty, speedPenalty } from './rules/control';
export { ACCIDENT_TARGET, accidentChance, impactDice, occupantDice, vehicleDice } from './rules/crashes';
export { type CheckOdds, type CheckResult, type Draw, type NovaCheck, standInCheck } from './rules/dice';
export { HAZARDS } from './rules/hazards';
export { journey, spareCapacity, spareMounting } from './rules/load';
export { metresCovered } from './rules/movement';
export { RAM_TARGETS } from './rules/ramming';
export { BLIND_PENALTY, handHeldPenalty, mountedPenalty, movingTargetPenalty } from './rules/shooting';
export {
  IMPAIRMENTS,
  type Impairment,
  impaired,
  SYSTEM_DAMAGE_TABLE,
  type SystemDamage,
  systemDamageResult,
} from './rules/systems';
export type { DamageType, Difficulty, Hazard, Nova, Size } from './schema';
