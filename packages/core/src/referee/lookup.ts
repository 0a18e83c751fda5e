import { nearestName, quote } from '../hints';
import { badField, type InputKind } from '../input/validate';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';

/** Finds something by the id that a field gave, or refuses with the nearest id. */
export function lookUp<T extends { id: string; name?: string }>(
  input: InputKind,
  path: string,
  id: string,
  among: readonly T[],
): T {
  const found = among.find((candidate) => candidate.id === id);
  if (found) return found;
  const named = among.find(({ name }) => name === id);
  if (named) throw badField(input, path, `is ${quote(id)}, which is a name; give the id, ${quote(named.id)}`);
  const ids = among.map((candidate) => candidate.id);
  throw badField(input, path, `is ${quote(id)}, which is not there; ${nearestName(id, ids)}`);
}

export function lookUpPerson(
  input: InputKind,
  id: string,
  { vehicles }: ChaseState,
): { vehicle: Vehicle; crew: CrewMember } {
  const everyone = vehicles.flatMap((vehicle) =>
    vehicle.crew.map((crew) => ({ id: crew.id, name: crew.name, vehicle, crew })),
  );
  const { vehicle, crew } = lookUp(input, 'crew', id, everyone);
  return { vehicle, crew };
}
