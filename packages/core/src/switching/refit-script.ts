import { editSchemas } from '../input/edit-schema';
import { dropMisfits } from '../input/misfits';
import { procedureSchema } from '../input/procedure-input';
import { fits } from '../input/validate';
import type { Cue, Edit } from '../model/edits';
import type { Message } from '../model/events';
import { asJson, deepFreeze, own } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { ChaseState } from '../model/state';

/** A copy of a cue without what a ruleset's schemas do not take, and the names of what it lost. */
function refitCue(ruleset: Ruleset, written: Cue): { cue: Cue; lost: string[] } {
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
  if (!state.script) return { state, notes: [] };
  const refitted = state.script.map((cue) => refitCue(ruleset, cue));
  const notes = refitted
    .filter(({ lost }, place) => lost.length > 0 && !state.played?.includes(place))
    .map(({ cue, lost }) => ({ key: 'cue-trimmed', values: { round: cue.round, fields: [...new Set(lost)] } }));
  return { state: { ...state, script: deepFreeze(refitted.map(({ cue }) => cue)) }, notes };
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
  const script = state.script?.map((cue) => (cue.edits ? { ...cue, edits: cue.edits.map(speltOut) } : cue));
  return script ? { ...state, script } : state;
}
