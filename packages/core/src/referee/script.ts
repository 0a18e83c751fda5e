import { isChaseError, refusal } from '../errors';
import { parseEdit } from '../input/edit-schema';
import { readProcedureInput } from '../input/procedure-input';
import { faultsInScript } from '../input/script-faults';
import { refuseIfAny, SCENARIO } from '../input/validate';
import { type Script, withSteps } from '../model/cues';
import type { Edit, ProcedureCall, Steps } from '../model/edits';
import { own } from '../model/json';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { isHazardGroup } from '../rules/hazard';
import { assertFreshIds } from './edit';
import { applyLater, type MadeEdit, stateAfter } from './later';
import { lookUp } from './lookup';
import { subjectsOf } from './subjects';

/** A fault that shows only in the state after an edit has a path in that state. This is its path in the edit. */
function pathIn(edit: Edit | undefined, path: string): string {
  const inVehicle = path.replace(/^vehicles\[\d+\]\.?/, '');
  if (inVehicle === path) return path;
  if (edit?.type === 'add-vehicle') return `vehicle.${inVehicle}`;
  const inPerson = inVehicle.replace(/^crew\[\d+\]\./, '');
  if (edit?.type === 'add-crew') return `crew.${inPerson}`;
  return edit?.type === 'crew' ? inPerson : inVehicle;
}

/** Reports a refusal as a fault of the whole scenario, at a place in it. */
function within<T>(place: string, work: () => T, edit?: Edit): T {
  try {
    return work();
  } catch (error) {
    if (!isChaseError(error, 'invalid-edit') && !isChaseError(error, 'invalid-input')) throw error;
    const problems = error.problems.map(({ path, message }) => ({
      path: [place, pathIn(edit, path)].filter(Boolean).join('.'),
      message,
    }));
    const whole = { path: place, message: `is refused: ${error.message.replace(/\.$/, '')}` };
    throw refusal(SCENARIO.code, SCENARIO.subject, problems.length > 0 ? problems : [whole]);
  }
}

function parseSteps<S extends Steps>(ruleset: Ruleset, steps: S, path: string): S {
  const { edits, apply } = steps;
  return {
    ...steps,
    ...(edits && {
      edits: edits.map((edit, index) => within(`${path}.edits[${index}]`, () => parseEdit(ruleset, edit))),
    }),
    ...(apply && {
      apply: apply.map(({ procedure, input: given = {} }, index) => ({
        procedure,
        input: within(`${path}.apply[${index}]`, () => readProcedureInput(ruleset, procedure, given)),
      })),
    }),
  };
}

/** The same cues and scene actions, with each edit and procedure checked against its own schema. */
export function parseScript(ruleset: Ruleset, script: Script): Script {
  refuseIfAny(SCENARIO, faultsInScript(script));
  return withSteps(script, (steps, { path }) => parseSteps(ruleset, steps, path));
}

/** A cue's line, road and edits as the referee's edits, each with its path in the cue. */
const editsOf = once(({ say, road, edits = [], secret }: Steps): [path: string, edit: Edit][] => {
  const all: [string, Edit][] = [];
  if (say) all.push(['say', { type: 'say', text: say }]);
  if (road) all.push(['road', { type: 'road', road }]);
  for (const [index, edit] of edits.entries()) all.push([`edits[${index}]`, edit]);
  return secret ? all.map(([path, edit]) => [path, { ...edit, secret }]) : all;
});

/** A cue's hazard and procedures, each with its path in the cue. Rules without a hazard can only tell of one. */
export function proceduresOf(ruleset: Ruleset, { hazard, apply = [] }: Steps): [path: string, call: ProcedureCall][] {
  const calls: [string, ProcedureCall][] = [];
  if (hazard && own(ruleset.procedures, 'hazard')) calls.push(['hazard', { procedure: 'hazard', input: hazard }]);
  for (const [index, { procedure, input = {} }] of apply.entries())
    calls.push([`apply[${index}].input`, { procedure, input }]);
  return calls;
}

/** What each of a cue's edits makes of a state. It throws if any of the cue's steps does not fit. */
export function rehearse(ruleset: Ruleset, before: ChaseState, cue: Steps, path = 'cue'): MadeEdit[] {
  const made: MadeEdit[] = [];
  for (const [place, edit] of editsOf(cue)) {
    const make = (): void => {
      assertFreshIds(stateAfter(before, made), edit);
      made.push(applyLater(ruleset, stateAfter(before, made), edit));
    };
    within(`${path}.${place}`, make, edit);
  }
  const state = stateAfter(before, made);
  for (const [place, { procedure, input }] of proceduresOf(ruleset, cue))
    within(`${path}.${place}`, () => subjectsOf(ruleset, state, procedure, input));
  const met = cue.hazard?.vehicle;
  if (met !== undefined && !isHazardGroup(met)) lookUp(SCENARIO, `${path}.hazard.vehicle`, met, state.vehicles);
  return made;
}
