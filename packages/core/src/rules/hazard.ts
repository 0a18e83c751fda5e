import type { Hazard } from '../model/edits';
import type { Game } from '../model/game';
import type { Procedure, ProcedureContext } from '../model/ruleset';
import type { Vehicle } from '../model/state';
import { DIFFICULTIES } from '../model/words';
import { turnOrder } from './ranking';
import { assertRunning, refuse } from './refusals';
import { schema } from './schema';

export const HAZARD = schema.object({
  name: schema.text('Name', { default: 'Something in the way' }),
  difficulty: schema.oneOf('Difficulty', DIFFICULTIES, { default: 'normal' }),
  vehicle: {
    ...schema.optional(schema.text('Vehicle', { description: 'Leave it out for every running vehicle.' })),
    refersTo: 'vehicle',
  },
});

type Met = Required<Omit<Hazard, 'vehicle'>>;

/**
 * Makes a ruleset's `hazard` procedure, which scripts and referees call. `meet` makes one vehicle's control roll, deals
 * the game's mishap if that fails, and returns whether it passed.
 */
export const hazardProcedure = <G extends Game>(
  meet: (vehicle: Vehicle<G>, hazard: Met, context: Pick<ProcedureContext<G>, 'state' | 'table'>) => boolean,
): Procedure<G, Met & Hazard> => ({
  title: 'Hazard',
  description: 'Something in the way, which calls for a control roll.',
  input: HAZARD,
  run({ name, difficulty, vehicle: id }, { state, table }) {
    const named = state.vehicles.filter((vehicle) => vehicle.id === id);
    if (id !== undefined) assertRunning(named[0] ?? refuse(`There is no vehicle "${id}".`));
    table.emit({ key: 'hazard.ahead', values: { name, difficulty: { key: `hazard.${difficulty}` } }, public: true });
    const failed = turnOrder(id === undefined ? state.vehicles : named).filter(
      (vehicle) => vehicle.status === 'running' && !meet(vehicle, { name, difficulty }, { state, table }),
    );
    return { success: failed.length === 0, failed: failed.map((vehicle) => vehicle.name) };
  },
});
