import { callRuleset } from '../errors';
import { claimFree, knownIds } from '../input/names';
import { cuesToCome, type Script, titleOfAction, titleOfCue, withSteps } from '../model/cues';
import type { Cue, Edit, SceneAction } from '../model/edits';
import { asJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { VehicleSpec } from '../model/specs';
import type { ChaseState, Vehicle } from '../model/state';
import { withQuarryToFollow } from './later';
import { rehearseScript } from './rehearse-script';
import { buildState } from './scenario';

/** A vehicle as a scenario would give it, so as to start exactly as it stands. */
export const specOf = ({ modifiers, ...vehicle }: Vehicle): VehicleSpec => ({
  ...vehicle,
  prepared: true,
  ...(modifiers.length > 0 && { modifiers }),
});

/** The cues to come and the scene actions that are left, for a scenario whose round 1 is a state's open round. */
function scriptLeft(state: ChaseState): Script {
  const earlier = (round: number): number => Math.max(1, round - state.round + 1);
  const renumberEdit = (edit: Edit): Edit => {
    if (edit.type === 'goal' && edit.goal) return { ...edit, goal: { ...edit.goal, round: earlier(edit.goal.round) } };
    if (edit.type === 'round-limit') return { ...edit, rounds: earlier(edit.rounds) };
    return withQuarryToFollow(state, edit);
  };
  const script = cuesToCome(state).map(([place, cue]): Cue => {
    const { when: _, after: __, ...steps } = cue;
    // The end of one round is as good as the start of the next.
    const due = state.due?.find((one) => one.cue === place);
    const round = due ? due.round + 1 : cue.round;
    return round === undefined ? cue : { ...steps, round: earlier(round) };
  });
  const actions = (state.actions ?? []).flatMap((action) => {
    if (action.uses === undefined) return action;
    const uses = action.uses - (state.tries ?? []).filter((one) => one.action === action.id).length;
    return uses > 0 ? { ...action, uses } : [];
  });
  const left = { ...(script.length > 0 && { script }), ...(actions.length > 0 && { actions }) };
  return withSteps(left, (steps) => (steps.edits ? { ...steps, edits: steps.edits.map(renumberEdit) } : steps));
}

/** A scenario needs a pursuer, and the referee may have removed them all. */
export function standInFor(state: ChaseState): VehicleSpec[] {
  if (state.vehicles.some(({ side }) => side === 'pursuer')) return [];
  const id = claimFree(knownIds(state), 1, (number) => (number === 1 ? 'pursuer' : `pursuer-${number}`));
  return [{ id, side: 'pursuer' }];
}

/** A scenario that starts as a state stands, with the goal and the cues to come counted from round 1. */
export function scenarioAt(ruleset: Ruleset, state: ChaseState, specs = state.vehicles.map(specOf)): Scenario {
  const { name, roundLimit, road, goal, scene, options, round } = state;
  return asJson({
    ruleset: ruleset.id,
    name,
    roundLimit,
    ...(road && { road }),
    ...(goal && { goal: { ...goal, round: Math.max(1, goal.round - round + 1) } }),
    scene,
    options,
    vehicles: [...specs, ...standInFor(state)],
    ...scriptLeft(state),
  });
}

/** In play, steps that no longer fit are skipped. A scenario would be refused for them, so they are taken out. */
export function withoutUnfitCues(ruleset: Ruleset, scenario: Scenario): { scenario: Scenario; unfit: string[] } {
  const misfits: (Cue | SceneAction)[] = [];
  const opening = buildState(ruleset, asJson(scenario));
  const state = callRuleset(ruleset, () => rehearseScript(ruleset, opening, (misfit) => misfits.push(misfit)));
  if (misfits.length === 0) return { scenario, unfit: [] };
  const fits = (one: Cue | SceneAction): boolean => !misfits.includes(one);
  const { script = [], actions } = opening;
  const kept = asJson({ script: script.filter(fits), ...(actions && { actions: actions.filter(fits) }) });
  // Seats go with the newcomers of those cues.
  const arriving = knownIds({ ...state, vehicles: opening.vehicles, ...kept });
  const stays = (id: string): boolean => arriving.has(id) || !knownIds(opening).has(id);
  const { manual, auto } = scenario;
  const seats = { ...(manual && { manual: manual.filter(stays) }), ...(auto && { auto: auto.filter(stays) }) };
  const unfit = misfits.map((one) => ('id' in one ? titleOfAction(one) : titleOfCue(one, script.indexOf(one))));
  // Another may have been about one of those newcomers.
  const rest = withoutUnfitCues(ruleset, { ...scenario, ...seats, ...kept });
  return { scenario: rest.scenario, unfit: [...unfit, ...rest.unfit] };
}
