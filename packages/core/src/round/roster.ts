import type { ChaseState, Pursuer, Quarry, Vehicle } from '../model/state';
import { isBoarded } from '../rules/crew';

// Who follows whom.

export function quarryOf({ vehicles }: ChaseState, { id, follows }: Pursuer): Quarry {
  const quarry = vehicles.find((vehicle) => vehicle.id === follows);
  if (quarry?.side !== 'quarry') throw new Error(`"${id}" follows no quarry`);
  return quarry;
}

const isAfter = (vehicle: Vehicle, quarry: Vehicle): vehicle is Pursuer =>
  vehicle.follows === quarry.id && vehicle.status === 'running';

export const pursuersOf = ({ vehicles }: ChaseState, quarry: Quarry): Pursuer[] =>
  vehicles.filter((vehicle) => isAfter(vehicle, quarry));

/** The vehicle that an escort guards. Any other is its own. */
export const wardOf = ({ vehicles }: ChaseState, vehicle: Vehicle): Vehicle =>
  (vehicle.escorts !== undefined && vehicles.find(({ id }) => id === vehicle.escorts)) || vehicle;

export const escortsOf = ({ vehicles }: ChaseState, { id }: Vehicle): Vehicle[] =>
  vehicles.filter(({ escorts, status }) => escorts === id && status === 'running');

export function opponentsOf(state: ChaseState, vehicle: Vehicle): Vehicle[] {
  if (vehicle.side === 'pursuer') {
    const quarry = quarryOf(state, vehicle);
    return quarry.status === 'running' ? [quarry] : [];
  }
  const ward = wardOf(state, vehicle);
  return ward === vehicle || ward.status === 'running' ? state.vehicles.filter((other) => isAfter(other, ward)) : [];
}

/** Whether any running pursuer follows a quarry. */
export function isFollowed({ vehicles }: ChaseState, quarry: Vehicle): boolean {
  for (const other of vehicles) if (isAfter(other, quarry)) return true;
  return false;
}

/** Whether a vehicle is running and has somebody left to chase or flee. */
export function isActive(state: ChaseState, vehicle: Vehicle): boolean {
  if (vehicle.status !== 'running') return false;
  if (vehicle.side === 'pursuer') return quarryOf(state, vehicle).status === 'running';
  const ward = wardOf(state, vehicle);
  return ward.status === 'running' && isFollowed(state, ward);
}

export const isAnyoneChasing = (state: ChaseState): boolean =>
  state.vehicles.some((vehicle) => vehicle.side === 'pursuer' && isActive(state, vehicle));

/** Whether a quarry that has been followed is running with a boarder aboard. Losing its pursuers does not rid it of them. */
export const isContested = ({ vehicles }: ChaseState, quarry: Vehicle): boolean =>
  quarry.status === 'running' && isBoarded(quarry) && vehicles.some(({ follows }) => follows === quarry.id);
