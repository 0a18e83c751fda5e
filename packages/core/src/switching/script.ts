import { Builder } from '../input/build';
import { gapFromFraction, gapToFraction } from '../input/portable';
import { EDIT } from '../input/validate';
import { cuesToCome } from '../model/cues';
import type { Cue, Edit } from '../model/edits';
import type { Ruleset } from '../model/ruleset';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { ChaseState } from '../model/state';
import { fractionsOf } from './fractions';
import { portablePerson, portableVehicle, settingUnder } from './portable-specs';

const hasOwnStats = ({ stats, weapon }: { stats?: object; weapon?: unknown }): boolean =>
  stats !== undefined ||
  (typeof weapon === 'object' && weapon !== null && Object.keys(weapon).some((field) => field !== 'kind'));

/** The cues without what only their own ruleset understands, and a note for each to come that has lost something. */
export function portableScript(from: Ruleset, to: Ruleset, state: ChaseState): { script: Cue[]; notes: string[] } {
  const setting = settingUnder(to, state);
  const builder = new Builder(from, EDIT);
  const gapOf = ({ gap }: Pick<VehicleSpec, 'gap'>): Pick<VehicleSpec, 'gap'> =>
    gap === undefined
      ? {}
      : { gap: typeof gap === 'number' ? gapFromFraction(to, setting, gapToFraction(from, state, gap)) : gap };
  const person = (spec: CrewSpec): CrewSpec => {
    if (!hasOwnStats(spec)) return spec;
    const vehicle = builder.vehicle({ id: '', side: 'quarry', status: 'stopped', crew: [spec] }, state, '', '');
    const fractions = fractionsOf(from, state, [vehicle]);
    const {
      id: _,
      name: __,
      ...words
    } = portablePerson(vehicle.crew[0] ?? builder.person(spec, '', 0, new Set(), ''), fractions);
    const { stats: ___, ...given } = spec;
    return { ...given, ...words };
  };
  const convert = (edit: Edit): Edit | undefined => {
    switch (edit.type) {
      case 'add-vehicle': {
        const { stats: _, model: __, prepared: ___, modifiers: ____, crew, ...given } = edit.vehicle;
        const built = builder.vehicle(edit.vehicle, state, '', '');
        const { kind = built.kind, condition } = portableVehicle(to, setting, built, fractionsOf(from, state, [built]));
        const words = {
          kind,
          ...(condition !== undefined && { condition }),
          ...gapOf(given),
          ...(crew && { crew: crew.map(person) }),
        };
        return { ...edit, vehicle: { ...given, ...words } };
      }
      case 'add-crew':
        return { ...edit, crew: person(edit.crew) };
      case 'vehicle': {
        const { stats: _, ...kept } = edit;
        return { ...kept, ...gapOf(edit) };
      }
      case 'crew': {
        const { stats: _, weapon, ...kept } = edit;
        const word = typeof weapon === 'object' && weapon ? weapon.kind : weapon;
        return word === undefined ? kept : { ...kept, weapon: word };
      }
      default:
        return ['scene', 'options', 'modifier', 'remove-modifier'].includes(edit.type) ? undefined : edit;
    }
  };
  const isLossy = (edit: Edit): boolean => {
    if (edit.type === 'add-vehicle')
      return [edit.vehicle, ...(edit.vehicle.crew ?? [])].some(hasOwnStats) || 'model' in edit.vehicle;
    if (edit.type === 'add-crew') return hasOwnStats(edit.crew);
    return edit.type === 'vehicle' || edit.type === 'crew' ? hasOwnStats(edit) : !convert(edit);
  };
  const script = (state.script ?? []).map(({ edits, apply: _, ...cue }) => ({
    ...cue,
    ...(edits && { edits: edits.flatMap((edit) => convert(edit) ?? []) }),
  }));
  const toCome = cuesToCome(state).map(([, cue]) => cue);
  const lossy = toCome.filter(({ edits = [], apply = [] }) => apply.length > 0 || edits.some(isLossy));
  return {
    script,
    notes: lossy.map(({ round }) => `The cue of round ${round}: dropped what belongs to ${from.name} alone.`),
  };
}
