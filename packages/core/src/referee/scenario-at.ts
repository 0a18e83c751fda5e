import { callRuleset } from '../errors';
import { claimFree, knownIds } from '../input/names';
import { cuesToCome } from '../model/cues';
import type { Cue, Edit } from '../model/edits';
import { asJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { VehicleSpec } from '../model/specs';
import type { ChaseState, Vehicle } from '../model/state';
import { withQuarryToFollow } from './later';
import { buildState } from './scenario';
import { rehearseScript } from './script';

/** A vehicle as a scenario would give it, so as to start exactly as it stands. */
export const specOf = ({ modifiers, ...vehicle }: Vehicle): VehicleSpec => ({
  ...vehicle,
  prepared: true,
  ...(modifiers.length > 0 && { modifiers }),
});

/** A cue for a scenario whose round 1 is a state's open round. */
function renumbered(state: ChaseState, cue: Cue): Cue {
  const earlier = (round: number): number => Math.max(1, round - state.round + 1);
  const renumberEdit = (edit: Edit): Edit => {
    if (edit.type === 'goal' && edit.goal) return { ...edit, goal: { ...edit.goal, round: earlier(edit.goal.round) } };
    if (edit.type === 'round-limit') return { ...edit, rounds: earlier(edit.rounds) };
    return withQuarryToFollow(state, edit);
  };
  return { ...cue, round: earlier(cue.round), ...(cue.edits && { edits: cue.edits.map(renumberEdit) }) };
}

/** A scenario needs a pursuer, and the referee may have removed them all. */
function standInFor(state: ChaseState): VehicleSpec[] {
  if (state.vehicles.some(({ side }) => side === 'pursuer')) return [];
  const id = claimFree(knownIds(state), 1, (number) => (number === 1 ? 'pursuer' : `pursuer-${number}`));
  return [{ id, side: 'pursuer' }];
}

/** A scenario that starts as a state stands, with the goal and the cues to come counted from round 1. */
export function scenarioAt(ruleset: Ruleset, state: ChaseState, specs = state.vehicles.map(specOf)): Scenario {
  const { name, roundLimit, road, goal, scene, options, round } = state;
  const script = cuesToCome(state).map(([, cue]) => renumbered(state, cue));
  return asJson({
    ruleset: ruleset.id,
    name,
    roundLimit,
    ...(road && { road }),
    ...(goal && { goal: { ...goal, round: Math.max(1, goal.round - round + 1) } }),
    scene,
    options,
    vehicles: [...specs, ...standInFor(state)],
    ...(script.length > 0 && { script }),
  });
}

/** In play, a cue that no longer fits is skipped. A scenario would be refused for it, so it is taken out. */
export function withoutUnfitCues(ruleset: Ruleset, scenario: Scenario): { scenario: Scenario; unfit: Cue[] } {
  const unfit: Cue[] = [];
  const opening = buildState(ruleset, asJson(scenario));
  const state = callRuleset(ruleset, () => rehearseScript(ruleset, opening, (cue) => unfit.push(cue)));
  if (unfit.length === 0) return { scenario, unfit };
  const script = asJson((opening.script ?? []).filter((cue) => !unfit.includes(cue)));
  // Seats go with the newcomers of those cues.
  const arriving = knownIds({ ...state, script });
  const stays = (id: string): boolean => arriving.has(id) || !knownIds(opening).has(id);
  const { manual, auto } = scenario;
  const seats = { ...(manual && { manual: manual.filter(stays) }), ...(auto && { auto: auto.filter(stays) }) };
  return { scenario: { ...scenario, ...seats, script }, unfit };
}
