import { SCENARIO } from '../input/validate';
import { cuesToCome, stepsToCome } from '../model/cues';
import type { Cue, Edit, SceneAction, Steps } from '../model/edits';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { applyWaiting, isRefusal, stateAfter } from './later';
import { lookUp } from './lookup';
import { rehearse } from './script';
import { assertCanHold } from './triggers';

const isArrival = ({ type }: Edit): boolean => type === 'add-vehicle' || type === 'add-crew';

/** A state with all whom some steps may bring in. One may join a vehicle that a later one brings, so vehicles come first. */
export function withArrivals(ruleset: Ruleset, state: ChaseState, all: readonly Steps[]): ChaseState {
  const arrivals = all.flatMap(({ edits = [] }) => edits.filter(isArrival));
  const vehiclesFirst = arrivals.toSorted(
    (one, other) => Number(one.type === 'add-crew') - Number(other.type === 'add-crew'),
  );
  return stateAfter(state, applyWaiting(ruleset, state, vehiclesFirst));
}

/**
 * Goes through all the steps to come, and returns the state that the cues with a round lead to. Any that do not fit are
 * refused, unless there is a `skip` to pass their cue or scene action to. Nobody knows when the others will play, so each
 * of those is tried with everyone there who ever may be.
 */
export function rehearseScript(
  ruleset: Ruleset,
  opening: ChaseState,
  skip?: (unfit: Cue | SceneAction) => void,
): ChaseState {
  const attempt = (owner: Cue | SceneAction, work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!skip || !isRefusal(error)) throw error;
      skip(owner);
    }
  };
  const all = stepsToCome(opening).map(({ steps }) => steps);
  const unscheduled = all.filter(({ round }) => round === undefined);
  const everyoneBut = (own: readonly (Steps | undefined)[]): ChaseState =>
    withArrivals(
      ruleset,
      opening,
      all.filter((steps) => !own.includes(steps)),
    );

  const cues = cuesToCome(opening);
  for (const [place, cue] of cues) {
    const { when } = cue;
    const path = `script[${place}]`;
    if (!when) continue;
    attempt(cue, () => {
      const there = everyoneBut([cue]);
      assertCanHold(there, when, `${path}.when`);
      rehearse(ruleset, there, cue, path);
    });
  }
  for (const [place, action] of (opening.actions ?? []).entries()) {
    const path = `actions[${place}]`;
    attempt(action, () => {
      const { vehicle, success, failure } = action;
      const there = everyoneBut([success, failure]);
      if (vehicle !== undefined) lookUp(SCENARIO, `${path}.vehicle`, vehicle, there.vehicles);
      if (success) rehearse(ruleset, there, success, `${path}.success`);
      if (failure) rehearse(ruleset, there, failure, `${path}.failure`);
    });
  }

  let state = withArrivals(ruleset, opening, unscheduled);
  for (const [place, cue] of cues.sort(([, one], [, other]) => (one.round ?? 0) - (other.round ?? 0))) {
    const { round } = cue;
    if (round === undefined) continue;
    attempt(cue, () => {
      state = stateAfter(state, rehearse(ruleset, { ...state, round }, cue, `script[${place}]`));
    });
  }
  return state;
}
