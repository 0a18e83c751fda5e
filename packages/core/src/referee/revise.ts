import { settle } from '../input/build';
import { conditionOf } from '../input/portable';
import { copyVehicle } from '../model/copy-state';
import type { Note } from '../model/requests';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { clamp } from '../rules/ranking';

/** The state after an edit, which shares all that did not change with the state before, and what to log for it. */
export interface Edited {
  readonly state: ChaseState;
  readonly note: Note;
  /** The edit was secret, or all that it did was to take away a secret. */
  readonly secret?: boolean | undefined;
}

export const withVehicle = (state: ChaseState, vehicle: Vehicle): ChaseState => ({
  ...state,
  vehicles: state.vehicles.map((other) => (other.id === vehicle.id ? vehicle : other)),
});

export const isMended = (
  ruleset: Ruleset,
  part: 'vehicle' | 'crew',
  before: Pick<Vehicle, 'stats'>,
  after: Pick<Vehicle, 'stats'>,
): boolean => conditionOf(ruleset, part, before.stats) < 1 && conditionOf(ruleset, part, after.stats) === 1;

const selfIn = ({ crew }: Vehicle, id: string): CrewMember | undefined => crew.find((person) => person.id === id);

/** The statuses that a vehicle's stats and crew would give it, had nothing else taken it or anyone aboard out. */
function impliedBy(ruleset: Ruleset, vehicle: Vehicle, revived: 'vehicle' | 'crew'): Vehicle {
  const copy = copyVehicle(vehicle);
  if (revived === 'vehicle') copy.status = 'running';
  else for (const person of copy.crew) person.status = 'active';
  settle(ruleset, copy);
  return copy;
}

/**
 * A changed copy of a vehicle, with the statuses that follow. Whatever was out because of its stats or its crew comes
 * back unless they still keep it out, and so does a wreck or a casualty that is mended to full. `ruled` is the id of
 * whoever the referee has just given a status.
 */
export function revise(ruleset: Ruleset, before: Vehicle, change: (vehicle: Vehicle) => void, ruled?: string): Vehicle {
  const vehicle = copyVehicle(before);
  change(vehicle);
  for (const was of before.crew.filter(({ id, status }) => status === 'out' && id !== ruled)) {
    const person = selfIn(vehicle, was.id);
    const hadCause = selfIn(impliedBy(ruleset, before, 'crew'), was.id)?.status === 'out';
    if (person && (hadCause || isMended(ruleset, 'crew', was, person))) person.status = 'active';
  }
  if (before.status !== 'running' && before.id !== ruled) {
    const hadCause = impliedBy(ruleset, before, 'vehicle').status === before.status;
    if (hadCause || (before.status === 'wrecked' && isMended(ruleset, 'vehicle', before, vehicle)))
      vehicle.status = 'running';
  }
  settle(ruleset, vehicle);
  // Only a running pursuer's gap is kept in range.
  if (
    vehicle.side === 'pursuer' &&
    vehicle.status === 'running' &&
    before.status !== 'running' &&
    vehicle.gap === before.gap
  )
    vehicle.gap = clamp(vehicle.gap, ruleset.gap.min, ruleset.gap.max);
  return vehicle;
}
