// What a ruleset imports. Nothing here may reach the engine or Ajv.
export { ChaseError, type ErrorCode, isChaseError, type Problem } from './errors';
export { LIMITS } from './limits';
export type { Cue, Edit, Hazard, SceneAction, Trigger } from './model/edits';
export type { ChangeEvent, ChaseEvent, CheckEvent, Message, Messages, Term, Value, Values } from './model/events';
export type { CheckKind, Game, Modifier, NamedRules, Stats } from './model/game';
export type { Frozen } from './model/json';
export type * from './model/requests';
export type {
  ConditionScale,
  Mark,
  Model,
  PlainCheck,
  Portability,
  Procedure,
  ProcedureContext,
  Ruleset,
  Scenes,
  Violation,
} from './model/ruleset';
export type * from './model/scenario';
export type { JsonSchema, Schema } from './model/schema';
export type * from './model/specs';
export type { ChaseState, CrewMember, Pursuer, Quarry, Setting, Vehicle, Weapon } from './model/state';
export type * from './model/table';
export {
  type Difficulty,
  GAPS,
  KINDS,
  type Kind,
  OUTCOMES,
  type Outcome,
  ROADS,
  type Road,
  type Side,
  SKILLS,
  type Skill,
  STANDING_ACTIONS,
  STATUSES,
  STOCK_ACTIONS,
  type Status,
  WEAPONS,
  type WeaponKind,
} from './model/words';
export { boardingRisk } from './rules/boarding';
export { cached } from './rules/cached';
export { chanceOfAtLeast, successOdds } from './rules/chance';
export { ableCrew, actingPassengers, driverOf, knockOut, sideOf } from './rules/crew';
export { defineRuleset, type GameOf, proceduresFor, type WithRules } from './rules/define';
export { type DieRow, type DieTable, dieTable } from './rules/die-table';
export { type ActionChange, type Extension, extendRuleset, type RuleChanges } from './rules/extend';
export { hazardProcedure } from './rules/hazard';
export { forgetCaches } from './rules/key-tree';
export { withLayer } from './rules/layer';
export { memo } from './rules/memo';
export { inWholeNumbers, mayGiveNothing } from './rules/named-rules';
export { RaceGrid, type RaceOutcomes, type RacePosition } from './rules/race-grid';
export { best, clamp, elementOf, gapBetween, isFugitive, isOnLegs, turnOrder } from './rules/ranking';
export { assertRunning, refuse } from './rules/refusals';
export {
  AS_CALLED,
  askForOnes,
  countAtLeast,
  pickAtRandom,
  rollDie,
  rollExploding,
  rollSuccesses,
  rollTotal,
  type Successes,
  type SuccessRoll,
  sum,
} from './rules/rolling';
export { type Current, type Infer, type Optional, schema } from './rules/schema';
export { sumTerms, tally } from './rules/tally';
