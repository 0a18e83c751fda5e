import { isChaseError, refusal } from '../errors';
import { parseEdit } from '../input/edit-schema';
import { readProcedureInput } from '../input/procedure-input';
import { SCENARIO } from '../input/validate';
import { cuesToCome } from '../model/cues';
import type { Cue, Edit, ProcedureCall } from '../model/edits';
import { own } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { assertFreshIds } from './edit';
import { applyLater, isRefusal, type MadeEdit, stateAfter } from './later';
import { lookUp } from './lookup';
import { subjectsOf } from './subjects';

/** Reports a refusal as a fault of the whole scenario, at a place in it. */
function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isChaseError(error, 'invalid-edit') && !isChaseError(error, 'invalid-input')) throw error;
    // A fault that shows only in the state afterwards has a path in that state.
    const problems = error.problems.map(({ path, message }) => ({
      path: [place, path.replace(/^vehicles\[\d+\]\.?/, '')].filter(Boolean).join('.'),
      message,
    }));
    const whole = { path: place, message: `is refused: ${error.message.replace(/\.$/, '')}` };
    throw refusal(SCENARIO.code, SCENARIO.subject, problems.length > 0 ? problems : [whole]);
  }
}

/** The same cues, with each edit and procedure checked against its own schema. */
export const parseScript = (ruleset: Ruleset, script: readonly Cue[]): Cue[] =>
  script.map((cue, place) => ({
    ...cue,
    ...(cue.edits && {
      edits: cue.edits.map((edit, index) => within(`script[${place}].edits[${index}]`, () => parseEdit(ruleset, edit))),
    }),
    ...(cue.apply && {
      apply: cue.apply.map(({ procedure, input: given = {} }, index) => ({
        procedure,
        input: within(`script[${place}].apply[${index}]`, () => readProcedureInput(ruleset, procedure, given)),
      })),
    }),
  }));

/** A cue's line, road and edits as the referee's edits, each with its path in the cue. */
function editsOf({ say, road, edits = [], secret }: Cue): [path: string, edit: Edit][] {
  const all: [string, Edit][] = [];
  if (say) all.push(['say', { type: 'say', text: say }]);
  if (road) all.push(['road', { type: 'road', road }]);
  for (const [index, edit] of edits.entries()) all.push([`edits[${index}]`, edit]);
  return secret ? all.map(([path, edit]) => [path, { ...edit, secret }]) : all;
}

/** A cue's hazard and procedures, each with its path in the cue. Rules without a hazard can only tell of one. */
export function proceduresOf(ruleset: Ruleset, { hazard, apply = [] }: Cue): [path: string, call: ProcedureCall][] {
  const calls: [string, ProcedureCall][] = [];
  if (hazard && own(ruleset.procedures, 'hazard')) calls.push(['hazard', { procedure: 'hazard', input: hazard }]);
  for (const [index, { procedure, input = {} }] of apply.entries())
    calls.push([`apply[${index}].input`, { procedure, input }]);
  return calls;
}

/** What each of a cue's edits makes of a state. It throws if any of the cue's steps does not fit. */
export function rehearse(ruleset: Ruleset, before: ChaseState, cue: Cue, path = 'cue'): MadeEdit[] {
  const made: MadeEdit[] = [];
  for (const [place, edit] of editsOf(cue)) {
    within(`${path}.${place}`, () => {
      assertFreshIds(stateAfter(before, made), edit);
      made.push(applyLater(ruleset, stateAfter(before, made), edit));
    });
  }
  const state = stateAfter(before, made);
  for (const [place, { procedure, input }] of proceduresOf(ruleset, cue))
    within(`${path}.${place}`, () => subjectsOf(ruleset, state, procedure, input));
  if (cue.hazard?.vehicle !== undefined) lookUp(SCENARIO, `${path}.hazard.vehicle`, cue.hazard.vehicle, state.vehicles);
  return made;
}

/**
 * Goes through the cues to come in the order of their rounds, and returns the state that their edits lead to. A cue
 * that does not fit is refused, unless there is a `skip` to pass it to.
 */
export function rehearseScript(ruleset: Ruleset, opening: ChaseState, skip?: (cue: Cue) => void): ChaseState {
  let state = opening;
  for (const [place, cue] of cuesToCome(opening).sort(([, one], [, other]) => one.round - other.round)) {
    try {
      state = stateAfter(state, rehearse(ruleset, { ...state, round: cue.round }, cue, `script[${place}]`));
    } catch (error) {
      if (!skip || !isRefusal(error)) throw error;
      skip(cue);
    }
  }
  return state;
}
