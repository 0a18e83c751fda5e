import type { ChaseState, Pursuer, Quarry, Vehicle } from '../model/state';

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

export function opponentsOf(state: ChaseState, vehicle: Vehicle): Vehicle[] {
  if (vehicle.side === 'quarry') return pursuersOf(state, vehicle);
  const quarry = quarryOf(state, vehicle);
  return quarry.status === 'running' ? [quarry] : [];
}

/** Whether a vehicle is running and has somebody left to chase or flee. */
export function isActive(state: ChaseState, vehicle: Vehicle): boolean {
  if (vehicle.status !== 'running') return false;
  if (vehicle.side === 'pursuer') return quarryOf(state, vehicle).status === 'running';
  return state.vehicles.some((other) => isAfter(other, vehicle));
}

export const isAnyoneChasing = (state: ChaseState): boolean =>
  state.vehicles.some((vehicle) => isActive(state, vehicle));
