import { callRuleset } from '../errors';
import { assertRuleset } from '../input/ruleset';
import { openingCast } from '../model/cast';
import { areRelated, readsFilesOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { ChaseState } from '../model/state';
import { openingOf } from '../referee/scenario';
import { scenarioAt, withoutUnfitCues } from '../referee/scenario-at';
import { type Fractions, fractionsOf } from './fractions';
import { lossesOf } from './losses';
import { portableScenario } from './portable-specs';
import { carryWhole } from './refit';
import { portableScript } from './script';

/** A scenario for other rules, and what did not carry over. */
export interface Conversion {
  readonly scenario: Scenario;
  readonly notes: readonly string[];
}

/** A state as a scenario for another game, by way of the portable words. */
export const convertState = (from: Ruleset, to: Ruleset, state: ChaseState, fractions: Fractions): Conversion =>
  callRuleset(from, () => {
    const { script, notes } = portableScript(from, to, state);
    const scenario = { ...portableScenario(to, state, fractions), ...script };
    return { scenario, notes: [...lossesOf(from, to, state), ...notes] };
  });

function convertOpening(from: Ruleset, to: Ruleset, original: Scenario, opening: ChaseState): Conversion {
  if (areRelated(from, to)) {
    const { state, notes } = carryWhole(from, to, { state: opening, cast: openingCast(opening) });
    return { scenario: scenarioAt(to, state), notes };
  }
  const { scenario, notes } = convertState(from, to, opening, fractionsOf(from, opening));
  // A gap that was given as a word means that word under the new rules too.
  const vehicles = scenario.vehicles.map((spec, place) => {
    const gap = original.vehicles[place]?.gap ?? 'medium';
    return spec.side === 'pursuer' && typeof gap === 'string' ? { ...spec, gap } : spec;
  });
  return { scenario: { ...scenario, vehicles }, notes };
}

/** Rewrites one ruleset's scenario for another, just as `switchRuleset` converts a chase. */
export function convertScenario(from: Ruleset, to: Ruleset, input: unknown): Conversion {
  const { scenario: original, state } = openingOf(from, input);
  assertRuleset(to);
  if (from.id === to.id) return { scenario: original, notes: [] };
  if (readsFilesOf(to, from.id)) return { scenario: { ...original, ruleset: to.id }, notes: [] };
  const { seed, manual, auto } = original;
  const kept = { ...(seed !== undefined && { seed }), ...(manual && { manual }), ...(auto && { auto }) };
  const converted = convertOpening(from, to, original, state);
  const { scenario, unfit } = withoutUnfitCues(to, { ...converted.scenario, ...kept });
  const unfitNotes = unfit.map((title) => `${title}: dropped, as it does not fit ${to.name}.`);
  return { scenario, notes: [...converted.notes, ...unfitNotes] };
}
