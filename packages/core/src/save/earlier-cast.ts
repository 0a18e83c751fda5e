import { type Cast, peopleById, vehiclesById } from '../model/cast';
import { copyVehicle } from '../model/copy-state';
import type { ChaseEvent } from '../model/events';
import type { ChaseState, CrewMember, Departure, Vehicle } from '../model/state';
import type { StatChange } from './earlier-format';

// Formats 1 and 2 had no cast. They kept what had changed, from which it is worked out here.

const NOT_STATS = ['gap', 'status', 'driver', 'follows', 'side', 'name', 'player'];

/** Events from before a switch have their text fixed, and are in other units. */
export const statChangesIn = (log: readonly ChaseEvent[]): StatChange[] =>
  log.flatMap((event) => {
    if (event.type !== 'change' || event.text !== undefined || NOT_STATS.includes(event.stat)) return [];
    return [{ id: event.crew ?? event.vehicle, stat: event.stat, from: event.from, to: event.to }];
  });

/** For one who left before any state that the save holds. All that is known of them is what changed. */
function standInFor({ id, name, vehicle }: Departure): Vehicle {
  const person: CrewMember = { id, name, skill: 'competent', player: false, status: 'active', stats: {}, weapon: null };
  const carrier = { side: 'quarry', kind: 'family-car', status: 'stopped', stats: {}, modifiers: [] } as const;
  return vehicle === undefined ? { ...carrier, id, name, crew: [] } : { ...carrier, id: vehicle, name, crew: [person] };
}

/** Everyone once, as they are at their last sighting, and then with some stats set in turn. */
function lastSeen(sightings: readonly Vehicle[], stats: readonly [StatChange, unknown][]): Vehicle[] {
  const carriers = new Map(sightings.flatMap((vehicle) => vehicle.crew.map(({ id }) => [id, vehicle.id])));
  const people = [...peopleById(sightings).values()];
  const vehicles = [...vehiclesById(sightings).values()].map((vehicle) =>
    copyVehicle({ ...vehicle, crew: people.filter(({ id }) => carriers.get(id) === vehicle.id) }),
  );
  const everyone = new Map<string, Vehicle | CrewMember>([...vehiclesById(vehicles), ...peopleById(vehicles)]);
  for (const [{ id, stat }, value] of stats) {
    const owner = everyone.get(id);
    if (!owner) continue;
    if (stat === 'weapon' && 'weapon' in owner) Object.assign(owner, { weapon: value });
    else if (value === null) delete owner.stats[stat];
    else owner.stats[stat] = value;
  }
  return vehicles;
}

/** The cast as of the last of some states, which come oldest first, as do the `changes` that led up to it. */
export function castFrom(states: readonly ChaseState[], changes: readonly StatChange[]): Cast {
  const departed = states.at(-1)?.departed ?? [];
  const standIns = departed.map(standInFor);
  const sightings = states.flatMap(({ vehicles }) => vehicles);
  const first = lastSeen(
    [...standIns, ...sightings.toReversed()],
    changes.toReversed().map((change) => [change, change.from]),
  );
  const last = lastSeen(
    [...standIns, ...sightings],
    changes.map((change) => [change, change.to]),
  );
  const hasLeft = ({ id }: Vehicle | CrewMember): boolean => departed.some((gone) => gone.id === id);
  const left = last
    .filter((vehicle) => hasLeft(vehicle) || vehicle.crew.some(hasLeft))
    .map((vehicle): Vehicle => ({ ...vehicle, status: 'stopped', crew: vehicle.crew.filter(hasLeft) }));
  return { first, left };
}
