import { editSchemas } from '../input/edit-schema';
import { dropMisfits } from '../input/misfits';
import { procedureSchema } from '../input/procedure-input';
import { fits } from '../input/validate';
import { withSteps } from '../model/cues';
import type { Edit, Steps } from '../model/edits';
import type { Message } from '../model/events';
import { asJson, deepFreeze, own } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { ChaseState } from '../model/state';

/** A copy of a cue without what a ruleset's schemas do not take, and the names of what it lost. */
function refitCue<S extends Steps>(ruleset: Ruleset, written: S): { cue: S; lost: string[] } {
  const cue = asJson(written);
  const lost: string[] = [];
  const canBeKept = (name: string, schema: JsonSchema | undefined, step: object): boolean => {
    const misfits = schema ? dropMisfits(schema, step) : [];
    const isKept = schema !== undefined && fits(schema, step);
    lost.push(...(isKept ? misfits.map(([field]) => field) : [name]));
    return isKept;
  };
  const inputSchema = (name: string): JsonSchema | undefined =>
    own(ruleset.procedures, name) && procedureSchema(ruleset, name);
  if (cue.edits) cue.edits = cue.edits.filter((edit) => canBeKept(edit.type, editSchemas(ruleset)[edit.type], edit));
  if (cue.apply)
    cue.apply = cue.apply.filter(({ procedure, input = {} }) => canBeKept(procedure, inputSchema(procedure), input));
  return { cue, lost };
}

/** A state whose cues hold only what a ruleset takes, with a note for each cue to come that has lost something. */
export function refitScript(ruleset: Ruleset, state: ChaseState): { state: ChaseState; notes: Message[] } {
  const notes: Message[] = [];
  const script = withSteps(state, (steps, { title, isToCome }) => {
    const { cue, lost } = refitCue(ruleset, steps);
    if (isToCome && lost.length > 0) notes.push({ key: 'cue-trimmed', values: { title, fields: [...new Set(lost)] } });
    return cue;
  });
  return { state: { ...state, ...deepFreeze(script) }, notes };
}

/** A cue's vehicle whose model is one that only `from` has gets that model's kind and stats in its place. */
export function withModelsSpeltOut(from: Ruleset, to: Ruleset, state: ChaseState): ChaseState {
  const speltOut = (edit: Edit): Edit => {
    if (edit.type !== 'add-vehicle') return edit;
    const { model: id = '', ...spec } = edit.vehicle;
    const model = own(from.models, id);
    if (!model || own(to.models, id)) return edit;
    return { ...edit, vehicle: { kind: model.kind, ...spec, stats: { ...model.stats, ...spec.stats } } };
  };
  return {
    ...state,
    ...withSteps(state, (steps) => (steps.edits ? { ...steps, edits: steps.edits.map(speltOut) } : steps)),
  };
}
