import { Builder } from '../input/build';
import { gapFromFraction, gapToFraction } from '../input/portable';
import { procedureSchema } from '../input/procedure-input';
import { EDIT, fits } from '../input/validate';
import { type Script, withSteps } from '../model/cues';
import type { Cue, Edit } from '../model/edits';
import { asJson, own } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { ChaseState } from '../model/state';
import { fractionsOf } from './fractions';
import { portablePerson, portableVehicle, settingUnder } from './portable-specs';

const OF_ONE_GAME: readonly Edit['type'][] = ['scene', 'options', 'modifier', 'remove-modifier'];

const hasOwnStats = ({ stats, weapon }: { stats?: object; weapon?: unknown }): boolean =>
  stats !== undefined ||
  (typeof weapon === 'object' && weapon !== null && Object.keys(weapon).some((field) => field !== 'kind'));

/** What an edit of a cue loses on its way to another game. */
function lossesIn(edit: Edit): string[] {
  const statsOf = (id: string | undefined, specs: readonly Parameters<typeof hasOwnStats>[0][]): string[] =>
    specs.some(hasOwnStats) ? [`the stats of ${id ?? 'a newcomer'}`] : [];
  switch (edit.type) {
    case 'add-vehicle': {
      const { id, model, crew = [] } = edit.vehicle;
      return [...(model ? [`the model of ${id}`] : []), ...statsOf(id, [edit.vehicle, ...crew])];
    }
    case 'add-crew':
      return statsOf(edit.crew.id, [edit.crew]);
    case 'vehicle':
      return statsOf(edit.vehicle, [edit]);
    case 'crew':
      return statsOf(edit.crew, [edit]);
    default:
      return OF_ONE_GAME.includes(edit.type) ? [`the ${edit.type} edit`] : [];
  }
}

/** The cues and scene actions without what only their own ruleset understands, and notes of what those to come have lost. */
export function portableScript(from: Ruleset, to: Ruleset, state: ChaseState): { script: Script; notes: string[] } {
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
    } = portablePerson(vehicle.crew[0] ?? builder.person(spec, vehicle, 0, new Set(), ''), fractions);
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
        return OF_ONE_GAME.includes(edit.type) ? undefined : edit;
    }
  };
  // Every game that has a hazard takes the same input for it.
  const isPortable = ({ procedure, input = {} }: NonNullable<Cue['apply']>[number]): boolean =>
    procedure === 'hazard' &&
    own(to.procedures, procedure) !== undefined &&
    fits(procedureSchema(to, procedure), asJson(input));
  const notes: string[] = [];
  const portable = withSteps(state, (steps, { title, isToCome }) => {
    const { edits, apply = [] } = steps;
    const procedures = apply.filter((call) => !isPortable(call)).map(({ procedure }) => `the procedure ${procedure}`);
    const lost = new Set([...(edits ?? []).flatMap(lossesIn), ...procedures]);
    if (isToCome && lost.size > 0) notes.push(`${title}: set aside ${[...lost].join(', ')}.`);
    const kept = { ...steps };
    if (edits) kept.edits = edits.flatMap((edit) => convert(edit) ?? []);
    if (apply.some(isPortable)) kept.apply = apply.filter(isPortable);
    else delete kept.apply;
    return kept;
  });
  const script = portable.script?.map((cue) =>
    typeof cue.when?.gap === 'number' ? { ...cue, when: { ...cue.when, ...gapOf({ gap: cue.when.gap }) } } : cue,
  );
  return { script: { ...portable, ...(script && { script }) }, notes };
}
