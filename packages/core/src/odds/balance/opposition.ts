// Which of a scenario's vehicles `balance` may change, and how a change reaches them wherever they are written.
import { ChaseError } from '../../errors';
import { nearestName, quote } from '../../hints';
import { stepsToCome, withSteps } from '../../model/cues';
import type { Edit } from '../../model/edits';
import type { Ruleset } from '../../model/ruleset';
import type { Scenario } from '../../model/scenario';
import type { VehicleSpec } from '../../model/specs';
import type { ChaseState, Vehicle } from '../../model/state';
import type { Side } from '../../model/words';
import { withArrivals } from '../../referee/rehearse-script';
import { scriptIn } from '../../referee/scenario';
import { sideOf } from '../../rules/crew';

/** A vehicle as it is written, and as that comes out. */
export interface Entrant {
  readonly spec: VehicleSpec;
  readonly vehicle: Vehicle;
}

/** The same scenario with some vehicles each replaced by none, one or several, be they there at the start or not. */
export function replacing(
  scenario: Scenario,
  entrants: readonly Entrant[],
  change: (spec: VehicleSpec, vehicle: Vehicle) => VehicleSpec[],
): Scenario {
  const replace = (spec: VehicleSpec): VehicleSpec[] => {
    const entrant = entrants.find(({ vehicle }) => vehicle.id === spec.id);
    return entrant ? change(spec, entrant.vehicle) : [spec];
  };
  const inEdit = (edit: Edit): Edit[] =>
    edit.type === 'add-vehicle' ? replace(edit.vehicle).map((vehicle) => ({ ...edit, vehicle })) : [edit];
  const script = withSteps(scriptIn(scenario), (steps) =>
    steps.edits ? { ...steps, edits: steps.edits.flatMap(inEdit) } : steps,
  );
  return { ...scenario, vehicles: scenario.vehicles.flatMap(replace), ...script };
}

/** Everyone who is in a chase at its start, or whom a cue or a scene action may bring in. */
export function entrantsOf(ruleset: Ruleset, scenario: Scenario, opening: ChaseState): Entrant[] {
  const toCome = stepsToCome(opening).map(({ steps }) => steps);
  const edits = toCome.flatMap(({ edits = [] }) => edits);
  const specs = [...scenario.vehicles, ...edits.flatMap((edit) => (edit.type === 'add-vehicle' ? edit.vehicle : []))];
  return withArrivals(ruleset, opening, toCome).vehicles.flatMap((vehicle) => {
    const spec = specs.find(({ id }) => id === vehicle.id);
    return spec ? { spec, vehicle } : [];
  });
}

/** The vehicles of the side that never has a player, but for those to `keep`. If neither has any, that is the pursuers. */
export function oppositionAmong(entrants: readonly Entrant[], opening: ChaseState, keep: readonly string[]): Entrant[] {
  const ids = entrants.map(({ vehicle }) => vehicle.id);
  const unknown = keep.find((id) => !ids.includes(id));
  if (unknown !== undefined)
    throw new ChaseError(
      'invalid-input',
      `keep lists ${quote(unknown)}, which is no vehicle; ${nearestName(unknown, ids)}.`,
    );
  const edits = stepsToCome(opening).flatMap(({ steps }) => steps.edits ?? []);
  const becomesPlayer = (id: string): boolean =>
    edits.some((edit) => edit.type === 'crew' && edit.crew === id && edit.player);
  const hasPlayers = (side: Side): boolean =>
    entrants.some(({ vehicle }) =>
      vehicle.crew.some((person) => (person.player || becomesPlayer(person.id)) && sideOf(vehicle, person) === side),
    );
  const side = (['pursuer', 'quarry'] as const).find((one) => !hasPlayers(one));
  return entrants.filter(({ vehicle }) => vehicle.side === side && !keep.includes(vehicle.id));
}
