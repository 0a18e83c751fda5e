import type { Hazard } from '../model/edits';
import type { Game } from '../model/game';
import type { Procedure, ProcedureContext } from '../model/ruleset';
import type { Vehicle } from '../model/state';
import { DIFFICULTIES, type Side } from '../model/words';
import { elementOf, turnOrder } from './ranking';
import { assertRunning, refuse } from './refusals';
import { schema } from './schema';

export const HAZARD = schema.object({
  name: schema.text('Name', { default: 'Something in the way' }),
  difficulty: schema.oneOf('Difficulty', DIFFICULTIES, { default: 'normal' }),
  vehicle: {
    ...schema.optional(
      schema.text('Vehicle', { description: 'One vehicle, or quarries or pursuers. Leave it out for everyone.' }),
    ),
    refersTo: 'vehicle',
    examples: ['quarries', 'pursuers'],
  },
});

const SIDE_OF_GROUP: Readonly<Record<string, Side>> = { quarries: 'quarry', pursuers: 'pursuer' };

export const isHazardGroup = (word: unknown): boolean => typeof word === 'string' && Object.hasOwn(SIDE_OF_GROUP, word);

/** The running vehicles that a hazard concerns. Fruit stalls in a car's way are not in a helicopter's. */
export function vehiclesMeeting<G extends Game>(vehicles: readonly Vehicle<G>[], id: string | undefined): Vehicle<G>[] {
  const named = vehicles.filter((vehicle) => vehicle.id === id);
  if (named.length > 0 || (id !== undefined && !isHazardGroup(id))) return turnOrder(named);
  const isConcerned = (vehicle: Vehicle<G>): boolean => {
    const quarry = vehicles.find((other) => other.id === (vehicle.follows ?? vehicle.escorts)) ?? vehicle;
    return (id === undefined || vehicle.side === SIDE_OF_GROUP[id]) && elementOf(vehicle) === elementOf(quarry);
  };
  return turnOrder(vehicles).filter(isConcerned);
}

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
    if (id !== undefined && !isHazardGroup(id))
      assertRunning(state.vehicles.find((vehicle) => vehicle.id === id) ?? refuse(`There is no vehicle "${id}".`));
    table.emit({ key: 'hazard.ahead', values: { name, difficulty: { key: `hazard.${difficulty}` } }, public: true });
    const failed = vehiclesMeeting(state.vehicles, id).filter(
      (vehicle) => vehicle.status === 'running' && !meet(vehicle, { name, difficulty }, { state, table }),
    );
    return { success: failed.length === 0, failed: failed.map((vehicle) => vehicle.name) };
  },
});
