import type { Stats } from '../model/game';
import type { JsonSchema } from '../model/schema';
import type { ChaseState } from '../model/state';
import { isFugitive } from '../rules/ranking';

/**
 * What the fields of a half-written edit hold now, for a form to show beside them: those of the person or vehicle
 * that it names, the scene and the options.
 */
export function presentValues({ vehicles, scene, options, roundLimit, road, goal }: ChaseState, edit: Stats): Stats {
  const person = vehicles.flatMap(({ crew }) => crew).find(({ id }) => id === edit.crew);
  const vehicle = vehicles.find(({ id }) => id === edit.vehicle);
  const { crew: _, ...subject } = { crew: undefined, ...(person ?? vehicle) };
  return { ...subject, scene, options, rounds: roundLimit, road, goal };
}

/** For a field of an edit or a procedure that holds an id, what it could name, given the `values` filled in so far. */
export function candidatesFor(
  { vehicles }: ChaseState,
  { refersTo, aboard }: JsonSchema,
  values: Stats,
): { id: string; name: string }[] | undefined {
  if (refersTo === undefined) return undefined;
  if (refersTo !== 'crew') {
    return vehicles
      .filter((vehicle) => refersTo === 'vehicle' || isFugitive(vehicle))
      .map(({ id, name }) => ({ id, name }));
  }
  const carrier = typeof aboard === 'string' ? values[aboard] : undefined;
  return vehicles
    .filter(({ id }) => id === (carrier ?? id))
    .flatMap((vehicle) => vehicle.crew.map(({ id, name }) => ({ id, name: `${name} (${vehicle.name})` })));
}
