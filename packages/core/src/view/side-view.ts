import { ChaseError } from '../errors';
import { nearestName, quote } from '../hints';
import { isRecord } from '../model/json';
import type { Prompt } from '../model/prompt';
import type { CrewMember, Vehicle } from '../model/state';
import { SIDES, type Side } from '../model/words';
import { sideOf } from '../rules/crew';
import type { Wording } from '../text/wording';
import { factsOf, routeText } from './captions';
import type { SeenLog } from './seen-log';
import type { Waiting } from './seen-prompt';
import type { ChaseView, CrewView, VehicleView } from './view';

/** What only its own side is shown of a vehicle or a person. */
type Private = 'condition' | 'meta' | 'badges' | 'modifiers';
type Seen<View> = Omit<View, Private | 'crew'> & Partial<Pick<View, Private & keyof View>>;
type SeenVehicle = Seen<VehicleView> & { readonly crew: readonly Seen<CrewView>[] };

/** One player's own character, and where they are. */
export interface Seat extends Readonly<Pick<CrewMember, 'id' | 'name' | 'stats' | 'weapon'>> {
  readonly side: Side;
  readonly vehicle: string;
}

/** All that may be sent to one side's players, or to one of them, as plain JSON. */
export interface SideView extends SeenLog {
  readonly view: Omit<ChaseView, 'vehicles'> & { readonly vehicles: readonly SeenVehicle[] };
  /** While someone else is being asked, it says only that. */
  readonly prompt: Prompt | Waiting | null;
  /** In the view for one person. */
  readonly seat?: Seat;
}

/** The seat of the person with some id, aboard the first of some vehicles that has them. */
function seatOf(vehicles: readonly Vehicle[], crew: unknown): Seat {
  const wanted = typeof crew === 'string' ? crew.normalize() : crew;
  for (const vehicle of vehicles) {
    const person = vehicle.crew.find(({ id }) => id === wanted);
    if (!person) continue;
    const { id, name, stats, weapon } = person;
    return { id, name, side: sideOf(vehicle, person), vehicle: vehicle.id, stats, weapon };
  }
  const ids = vehicles.flatMap((vehicle) => vehicle.crew.map(({ id }) => id));
  throw new ChaseError('invalid-input', `There is no person ${quote(crew)} in the chase; ${nearestName(crew, ids)}.`);
}

/** The side, and the seat if there is one, that a host has asked to see through. */
export function readViewer(vehicles: readonly Vehicle[], given: Side | { readonly crew: string }): [Side, Seat?] {
  if (isRecord(given)) {
    if (Object.keys(given).some((name) => name !== 'crew'))
      throw new ChaseError('invalid-input', 'A seat is only { crew }. Write viewFor({ crew }, { since }).');
    const seat = seatOf(vehicles, given.crew);
    return [seat.side, seat];
  }
  if (SIDES.includes(given)) return [given];
  throw new ChaseError('invalid-input', `The side is ${quote(given)}, but must be quarry or pursuer, or { crew }.`);
}

function seenVehicle(wording: Wording, side: Side, vehicle: VehicleView, all: readonly VehicleView[]): SeenVehicle {
  const { condition, meta, badges, modifiers, marks, crew, ...inPlainSight } = vehicle;
  const isOurs = vehicle.side === side;
  const seen = {
    ...inPlainSight,
    ...(marks && { marks: marks.filter(({ hidden }) => !hidden) }),
    ...(isOurs && { condition, meta, badges, modifiers: modifiers.filter(({ secret }) => !secret) }),
    crew: crew.map(({ condition, meta, ...person }) =>
      sideOf(vehicle, person) === side ? { ...person, condition, meta } : person,
    ),
  };
  return { ...seen, facts: factsOf(wording, seen, all) };
}

export function seenView(wording: Wording, side: Side, { goal, vehicles, ...rest }: ChaseView): SideView['view'] {
  const course = { ...rest, ...(goal && !goal.secret && { goal }) };
  return {
    ...course,
    route: routeText(wording, course),
    vehicles: vehicles.map((vehicle) => seenVehicle(wording, side, vehicle, vehicles)),
  };
}
