import { copyVehicle } from './copy-state';
import type { ChaseState, CrewMember, Vehicle } from './state';

/**
 * What a recap needs to know of everyone, beyond the state. Someone who came or went alone is listed aboard a copy of
 * their vehicle. An undo leaves it as it is, so it may list some who are not in the chase, or who have not left.
 */
export interface Cast {
  /** Each vehicle and person as they first stood. */
  readonly first: readonly Vehicle[];
  /** Those whom the referee has removed, as they last stood. */
  readonly left: readonly Vehicle[];
}

/** How things stand in a chase. */
export interface Standing {
  readonly state: ChaseState;
  readonly cast: Cast;
}

export const vehiclesById = (vehicles: readonly Vehicle[]): Map<string, Vehicle> =>
  new Map(vehicles.map((vehicle) => [vehicle.id, vehicle]));

export const peopleById = (vehicles: readonly Vehicle[]): Map<string, CrewMember> =>
  new Map(vehicles.flatMap(({ crew }) => crew).map((person) => [person.id, person]));

/** Everyone as they stand now, or as they stood when they left. */
export const latestOf = ({ state, cast }: Standing): Vehicle[] => [...cast.left, ...state.vehicles];

export const openingCast = ({ vehicles }: ChaseState): Cast => ({ first: vehicles, left: [] });

/** Copies of the vehicles that `others` lack, or that carry someone whom `others` lack, with only those people aboard. */
function missingFrom(others: readonly Vehicle[], vehicles: readonly Vehicle[]): Vehicle[] {
  const otherVehicles = vehiclesById(others);
  const otherPeople = peopleById(others);
  return vehicles.flatMap((vehicle) => {
    const crew = vehicle.crew.filter(({ id }) => !otherPeople.has(id));
    return crew.length > 0 || !otherVehicles.has(vehicle.id) ? copyVehicle({ ...vehicle, crew }) : [];
  });
}

/** A list with some entries in place of what it said of the same vehicles and people. */
function withEntries(list: readonly Vehicle[], entries: readonly Vehicle[]): readonly Vehicle[] {
  if (entries.length === 0) return list;
  const people = peopleById(entries);
  const merged = vehiclesById(list.map((old) => ({ ...old, crew: old.crew.filter(({ id }) => !people.has(id)) })));
  for (const entry of entries)
    merged.set(entry.id, { ...entry, crew: [...(merged.get(entry.id)?.crew ?? []), ...entry.crew] });
  // One that runs with nobody aboard is left over from a step that was undone.
  return [...merged.values()].filter(({ status, crew }) => status !== 'running' || crew.length > 0);
}

/** A cast with whoever has arrived or left between two states. */
export function castAfter(cast: Cast, before: ChaseState, after: ChaseState): Cast {
  const wasThere = vehiclesById(before.vehicles);
  const firstStood = vehiclesById(cast.first);
  const arrivals = missingFrom(before.vehicles, after.vehicles).map((vehicle) => {
    // A vehicle that only carries a newcomer must still be remembered as it first stood.
    const carrier = wasThere.has(vehicle.id) ? firstStood.get(vehicle.id) : undefined;
    return carrier ? { ...carrier, crew: vehicle.crew } : vehicle;
  });
  const departures = missingFrom(after.vehicles, before.vehicles);
  return { first: withEntries(cast.first, arrivals), left: withEntries(cast.left, departures) };
}
