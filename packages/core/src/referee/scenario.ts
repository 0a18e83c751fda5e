import { ChaseError, callRuleset } from '../errors';
import { quote } from '../hints';
import { Builder, buildGoal } from '../input/build';
import { assertRosterSize, inconsistencies } from '../input/consistency';
import { toRulesetId } from '../input/identify';
import { idsIn, scriptedIds, toldApart } from '../input/names';
import { assertRuleset } from '../input/ruleset';
import { overlay, schemasOf } from '../input/ruleset-schemas';
import { cleanScenarioSchema } from '../input/scenario-schema';
import { complete, conform, refuseIfAny, SCENARIO } from '../input/validate';
import type { Script } from '../model/cues';
import type { Game } from '../model/game';
import { deepFreeze, isRecord } from '../model/json';
import { readsFilesOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState, Setting } from '../model/state';
import { SIDES } from '../model/words';
import { isFugitive } from '../rules/ranking';
import { arrive } from './arrival';
import { withOwnModels } from './own-models';
import { rehearseScript } from './rehearse-script';
import { parseScript } from './script';

const DEFAULT_ROUND_LIMIT = 100;

/** A scenario's cues and scene actions, with each of those written out. */
export const scriptIn = ({ script, actions }: Scenario): Script => ({
  ...(script && { script }),
  ...(actions && { actions: actions.map((action) => (typeof action === 'string' ? { id: action } : action)) }),
});

function readScenario(ruleset: Ruleset, input: unknown): Scenario {
  assertRuleset(ruleset);
  const named = isRecord(input) ? input.ruleset : undefined;
  if (typeof named === 'string' && !readsFilesOf(ruleset, toRulesetId(named))) {
    const mismatch = `The scenario is written for the ruleset ${quote(named)}, not for "${ruleset.id}".`;
    throw new ChaseError('wrong-ruleset', `${mismatch} Use that ruleset, or convert the scenario.`);
  }
  const scenario = conform(SCENARIO, cleanScenarioSchema(ruleset), withOwnModels(ruleset, input));
  assertRosterSize(scenario.vehicles);
  const missing = SIDES.filter((side) => !scenario.vehicles.some((spec) => spec.side === side));
  refuseIfAny(
    SCENARIO,
    missing.map((side) => ({ path: 'vehicles', message: `has no ${side}; give one vehicle the side "${side}"` })),
  );
  if (named !== undefined) scenario.ruleset = ruleset.id;
  return deepFreeze(Object.assign(scenario, parseScript(ruleset, scriptIn(scenario))));
}

export function buildSetting(ruleset: Ruleset, { road, scene, options = {} }: Omit<Scenario, 'vehicles'>): Setting {
  const schemas = schemasOf(ruleset);
  return {
    scene: complete(
      SCENARIO,
      schemas.scene,
      overlay(schemas.scene, road && ruleset.portable?.roads?.[road], scene),
      'scene',
    ),
    options: complete(SCENARIO, schemas.options, options, 'options'),
  };
}

export function buildState(ruleset: Ruleset, scenario: Scenario): ChaseState {
  const { name = 'Chase', road, goal, roundLimit = Math.max(DEFAULT_ROUND_LIMIT, goal?.round ?? 0) } = scenario;
  const setPiece = {
    ...(road && { road }),
    ...(goal && { goal: buildGoal(goal) }),
    ...deepFreeze(scriptIn(scenario)),
  };
  const setting = buildSetting(ruleset, scenario);
  const builder = new Builder(ruleset, SCENARIO, new Set([...idsIn(scenario.vehicles), ...scriptedIds(setPiece)]));
  const quarries = scenario.vehicles.filter(isFugitive);
  let dealt = 0;
  return callRuleset(ruleset, () => {
    const vehicles = scenario.vehicles.map((spec, index) => {
      const untold = spec.side === 'pursuer' && spec.follows === undefined;
      const quarry = untold ? quarries[dealt++ % quarries.length] : undefined;
      return builder.vehicle(spec, setting, quarry?.id ?? '', `vehicles[${index}]`);
    });
    const { scene, options } = setting;
    const plain = { name, round: 1, roundLimit, vehicles: toldApart(vehicles), scene, options, outcome: null };
    const state: ChaseState = Object.assign(plain, setPiece);
    arrive(ruleset, state, scenario.vehicles, SCENARIO);
    refuseIfAny(SCENARIO, inconsistencies(ruleset, state));
    return state;
  });
}

/** A clean scenario, and the state that it starts from. */
export function openingOf(ruleset: Ruleset, input: unknown): { scenario: Scenario; state: ChaseState } {
  const scenario = readScenario(ruleset, input);
  const state = buildState(ruleset, scenario);
  if (state.script || state.actions) callRuleset(ruleset, () => rehearseScript(ruleset, state));
  return { scenario, state };
}

/** Checks data from a file or a form in full, and returns it as a clean, frozen scenario. */
export function parseScenario<G extends Game>(ruleset: Ruleset<G>, input: unknown): Scenario<G>;
export function parseScenario(ruleset: Ruleset, input: unknown): Scenario {
  return openingOf(ruleset, input).scenario;
}
