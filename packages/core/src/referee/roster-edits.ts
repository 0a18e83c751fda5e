import { quote } from '../hints';
import { Builder, metaOf } from '../input/build';
import { assertRosterSize } from '../input/consistency';
import { distinctName, idsIn, knownIds, namesOf } from '../input/names';
import { resolveGap } from '../input/portable';
import { badField, EDIT } from '../input/validate';
import { copyStats, copyVehicle } from '../model/copy-state';
import { deepFreeze } from '../model/json';
import { once } from '../model/once';
import type { Ruleset } from '../model/ruleset';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { ChaseState, CrewMember, Departure, Quarry, Vehicle } from '../model/state';
import type { Side } from '../model/words';
import { best, isFugitive } from '../rules/ranking';
import { lookUp, lookUpPerson } from './lookup';
import { type Edited, revise, withVehicle } from './revise';

/** The running quarry with the fewest pursuers, for one that has not been told whom to follow. */
export function leastFollowed(vehicles: readonly Vehicle[]): string {
  const quarries = vehicles.filter(isFugitive);
  const burden = ({ id, status }: Vehicle): number =>
    status === 'running' ? vehicles.filter(({ follows }) => follows === id).length : vehicles.length;
  return best(quarries, (quarry) => -burden(quarry))?.id ?? '';
}

/** A quarry that flees on its own. One that had fallen behind its ward has simply stopped. */
function unattached({ escorts: _, ...quarry }: Quarry): Quarry {
  return quarry.status === 'dropped' ? { ...quarry, status: 'stopped' } : quarry;
}

/** Leaves the escorts of a vehicle that no longer flees on its own account to themselves, and turns its pursuers on others. */
function withOrphansDealt(state: ChaseState, formerQuarry: string): ChaseState {
  const vehicles = state.vehicles.map((vehicle) => (vehicle.escorts === formerQuarry ? unattached(vehicle) : vehicle));
  if (!leastFollowed(vehicles))
    throw badField(EDIT, 'vehicle', `is ${quote(formerQuarry)}, the only quarry; call the chase instead`);
  for (const [place, vehicle] of vehicles.entries()) {
    if (vehicle.follows === formerQuarry) vehicles[place] = { ...vehicle, follows: leastFollowed(vehicles) };
  }
  return { ...state, vehicles };
}

/** Has a quarry escort another, or with `null` flee on its own. If the two swap parts, the pursuers follow the new ward. */
export function changeWard(state: ChaseState, id: string, ward: string | null): ChaseState {
  const before = lookUp(EDIT, 'vehicle', id, state.vehicles);
  if (before.side !== 'quarry') return state;
  if (ward === null) return withVehicle(state, unattached(before));
  if (ward === id) throw badField(EDIT, 'escorts', 'is the vehicle itself, but must be another quarry');
  const vehicles = state.vehicles.map((vehicle): Vehicle => {
    if (vehicle.side === 'pursuer') return vehicle.follows === id ? { ...vehicle, follows: ward } : vehicle;
    if (vehicle.id === ward) return vehicle.escorts === id ? unattached(vehicle) : vehicle;
    return vehicle.id === id || vehicle.escorts === id ? { ...vehicle, escorts: ward } : vehicle;
  });
  return { ...state, vehicles };
}

const departureOf = (who: Vehicle | CrewMember, from?: Vehicle): Departure => ({
  id: who.id,
  name: who.name,
  ...(from && { vehicle: from.id }),
  ...metaOf(who),
});

const withDeparted = (state: ChaseState, ...gone: Departure[]): ChaseState => ({
  ...state,
  departed: deepFreeze([...(state.departed ?? []), ...gone]),
});

/** A cue brings in the same vehicle in every run of a simulation, so it is built once. Nothing may change those here. */
const builtUnder = once((_: Ruleset) => new WeakMap<VehicleSpec, Vehicle>());

function arrivalOf(ruleset: Ruleset, state: ChaseState, spec: VehicleSpec): Vehicle {
  const { follows = leastFollowed(state.vehicles), gap = 'medium' } = spec;
  const known = builtUnder(ruleset).get(spec);
  const taken = idsIn([...state.vehicles, ...(state.departed ?? [])]);
  if (known?.crew.every(({ id }) => !taken.has(id)))
    return known.side === 'quarry' ? known : { ...known, follows, gap: resolveGap(ruleset, state, gap) };
  assertRosterSize([spec]);
  const builder = new Builder(ruleset, EDIT, new Set([...knownIds(state), ...idsIn([spec])]));
  const built = builder.vehicle(spec, state, follows, 'vehicle');
  // Where a person's usual id was somebody else's, another run might find it free.
  const hasUsualIds = built.crew.every(({ id }, seat) => id === (spec.crew?.[seat]?.id ?? `${spec.id}.${seat + 1}`));
  if (Object.isFrozen(spec) && hasUsualIds) builtUnder(ruleset).set(spec, built);
  return built;
}

export function addVehicle(ruleset: Ruleset, state: ChaseState, spec: VehicleSpec): Edited {
  const built = arrivalOf(ruleset, state, spec);
  // As a copy it has the same shape as the others, which keeps every rule that reads it fast.
  const vehicle = copyVehicle({ ...built, name: distinctName(built.name, namesOf(state.vehicles)) });
  return { state: { ...state, vehicles: [...state.vehicles, vehicle] }, note: { key: 'referee.add-vehicle', vehicle } };
}

export function removeVehicle(state: ChaseState, id: string): Edited {
  const vehicle = lookUp(EDIT, 'vehicle', id, state.vehicles);
  const rest = withOrphansDealt({ ...state, vehicles: state.vehicles.filter((other) => other !== vehicle) }, id);
  const people = vehicle.crew.map((person) => departureOf(person, vehicle));
  return {
    state: withDeparted(rest, departureOf(vehicle), ...people),
    note: { key: 'referee.remove-vehicle', vehicle },
  };
}

function withAboard(ruleset: Ruleset, before: Vehicle, newcomer: CrewMember): { vehicle: Vehicle; crew: CrewMember } {
  const crew = { ...newcomer, name: distinctName(newcomer.name, namesOf(before.crew)) };
  const vehicle = revise(ruleset, before, (draft) => {
    draft.crew = [...draft.crew, crew];
  });
  return { vehicle, crew };
}

const without = (ruleset: Ruleset, before: Vehicle, id: string): Vehicle =>
  revise(ruleset, before, (draft) => {
    draft.crew = draft.crew.filter((person) => person.id !== id);
    draft.modifiers = deepFreeze(draft.modifiers.filter(({ crew }) => crew !== id));
  });

export function addPerson(ruleset: Ruleset, state: ChaseState, vehicleId: string, spec: CrewSpec): Edited {
  const before = lookUp(EDIT, 'vehicle', vehicleId, state.vehicles);
  const builder = new Builder(ruleset, EDIT, knownIds(state));
  const person = builder.person(spec, before, before.crew.length, namesOf(before.crew), 'crew');
  const { vehicle, crew } = withAboard(ruleset, before, person);
  return { state: withVehicle(state, vehicle), note: { key: 'referee.add-crew', vehicle, crew } };
}

export function removePerson(ruleset: Ruleset, state: ChaseState, id: string): Edited {
  const { vehicle, crew } = lookUpPerson(EDIT, id, state);
  const rest = withVehicle(state, without(ruleset, vehicle, id));
  return { state: withDeparted(rest, departureOf(crew, vehicle)), note: { key: 'referee.remove-crew', vehicle, crew } };
}

/** The same person, in a vehicle that is of the other side from the one that they were in. */
const acrossSides = ({ boarder, ...person }: CrewMember): CrewMember =>
  boarder ? person : { ...person, boarder: true };

export function movePerson(ruleset: Ruleset, state: ChaseState, id: string, vehicleId: string): Edited {
  const { vehicle: from, crew: person } = lookUpPerson(EDIT, id, state);
  const to = lookUp(EDIT, 'vehicle', vehicleId, state.vehicles);
  if (to === from) throw badField(EDIT, 'vehicle', `is ${quote(vehicleId)}, which ${person.name} is aboard already`);
  const theirs = from.modifiers.filter(({ crew }) => crew === id);
  const modifiers = deepFreeze([
    ...to.modifiers.filter(({ label }) => !theirs.some((own) => own.label === label)),
    ...theirs,
  ]);
  const mover = { ...person, stats: copyStats(person.stats) };
  const { vehicle, crew } = withAboard(
    ruleset,
    { ...to, modifiers },
    from.side === to.side ? mover : acrossSides(mover),
  );
  const moved = withVehicle(withVehicle(state, without(ruleset, from, id)), vehicle);
  // Once all of a ward's people are in its escort, that is the one to chase.
  const hasEmptiedWard =
    to.escorts === from.id && to.status === 'running' && from.crew.every((one) => one === person || one.boarder);
  return {
    state: hasEmptiedWard ? changeWard(moved, from.id, to.id) : moved,
    note: { key: 'referee.move-crew', vehicle, crew },
  };
}

/** Any boarders have taken the vehicle over. Without them, all aboard change sides with it. */
export function changeSide(ruleset: Ruleset, state: ChaseState, id: string, side: Side): ChaseState {
  const before = lookUp(EDIT, 'vehicle', id, state.vehicles);
  if (before.side === side) return state;
  const { follows: _, gap: __, escorts: ___, ...common } = before;
  const status = before.status === 'escaped' || before.status === 'dropped' ? 'running' : before.status;
  const others = state.vehicles.filter((other) => other !== before);
  const follows =
    before.escorts ?? leastFollowed(others.map((other) => (other.escorts === id ? unattached(other) : other)));
  const turned: Vehicle =
    side === 'quarry'
      ? { ...common, side, status }
      : { ...common, side, status, follows, gap: resolveGap(ruleset, state, 'close') };
  const vehicle = revise(ruleset, turned, (draft) => {
    if (draft.crew.some(({ boarder }) => boarder)) draft.crew = draft.crew.map(acrossSides);
  });
  return withOrphansDealt(withVehicle(state, vehicle), side === 'pursuer' ? id : '');
}
