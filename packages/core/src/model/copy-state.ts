import type { Game } from './game';
import { type Draft, deepFreeze } from './json';
import type { ChaseState, CrewMember, Vehicle } from './state';

// Every run of a round or a simulation starts with a copy, and `structuredClone` is many times slower than these.
// A spread is only fast where it meets one shape, so each kind of stats has its own, and all else is spelt out.

function copyValue<T>(value: T): T;
function copyValue(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Array.isArray(value) ? value.map(copyValue) : copyStats(value);
}

/** Turns a shallow copy into a deep one. */
function deepen<T extends object>(copy: T): T {
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyValue(copy[key]);
  return copy;
}

export const copyStats = <T extends object>(stats: T): T => deepen({ ...stats });

function copyPerson<G extends Game>(person: CrewMember<G>): CrewMember<G> {
  const { id, name, skill, player, status, boarder, spare, meta } = person;
  const stats = deepen({ ...person.stats });
  const weapon = person.weapon && deepen({ ...person.weapon });
  const copy: Draft<CrewMember<G>> = { id, name, skill, player, status, stats, weapon };
  if (boarder !== undefined) copy.boarder = boarder;
  if (spare !== undefined) copy.spare = spare;
  if (meta !== undefined) copy.meta = meta;
  return copy;
}

export function copyVehicle<G extends Game>(vehicle: Vehicle<G>): Vehicle<G> {
  const { id, name, side, kind, status, modifiers, meta } = vehicle;
  const crew = vehicle.crew.map(copyPerson);
  const stats = deepen({ ...vehicle.stats });
  const copy: Draft<Vehicle<G>> =
    side === 'quarry'
      ? { id, name, side, kind, status, crew, stats, modifiers }
      : { id, name, side, kind, status, crew, stats, modifiers, follows: vehicle.follows, gap: vehicle.gap };
  if (copy.side === 'quarry' && vehicle.escorts !== undefined) copy.escorts = vehicle.escorts;
  if (meta !== undefined) copy.meta = meta;
  return copy;
}

/** A draft that rules may change. What no rule changes in place, such as `meta` and the script, is frozen and shared. */
export function copyState<G extends Game>(state: ChaseState<G>): ChaseState<G> {
  const { name, round, roundLimit, outcome } = state;
  const vehicles = state.vehicles.map(copyVehicle);
  const scene = deepen({ ...state.scene });
  const options = deepen({ ...state.options });
  const copy: Draft<ChaseState<G>> = { name, round, roundLimit, vehicles, scene, options, outcome };
  if (state.road) copy.road = state.road;
  if (state.goal) copy.goal = state.goal;
  if (state.script) copy.script = state.script;
  if (state.played) copy.played = state.played;
  if (state.due) copy.due = state.due;
  if (state.actions) copy.actions = state.actions;
  if (state.tries) copy.tries = state.tries;
  if (state.reason) copy.reason = state.reason;
  if (state.departed) copy.departed = state.departed;
  if (state.secretMarks) copy.secretMarks = state.secretMarks;
  return copy;
}

/** A copy for a host to keep. Walking its known parts is much faster than `deepFreeze` on the whole. */
export function frozenCopy(state: ChaseState): ChaseState {
  const copy = copyState(state);
  for (const vehicle of copy.vehicles) {
    for (const person of vehicle.crew) {
      deepFreeze(person.stats);
      deepFreeze(person.weapon);
      Object.freeze(person);
    }
    Object.freeze(vehicle.crew);
    deepFreeze(vehicle.stats);
    deepFreeze(vehicle.modifiers);
    if (vehicle.side === 'pursuer') vehicle.gap += 0;
    Object.freeze(vehicle);
  }
  Object.freeze(copy.vehicles);
  return deepFreeze(copy);
}
