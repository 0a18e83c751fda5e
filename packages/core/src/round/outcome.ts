import type { Goal } from '../model/game';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import type { Outcome } from '../model/words';
import { isBoarded } from '../rules/crew';
import { isFugitive } from '../rules/ranking';
import { isContested, isFollowed, wardOf } from './roster';

/** An escort gets away when its ward does. */
function letEscortsFollow(state: ChaseState): void {
  for (const escort of state.vehicles) {
    if (escort.escorts !== undefined && escort.status === 'running' && wardOf(state, escort).status === 'escaped')
      escort.status = 'escaped';
  }
}

export function letUnfollowedEscape(state: ChaseState): void {
  for (const vehicle of state.vehicles) {
    if (vehicle.status !== 'running' || !isFugitive(vehicle)) continue;
    if (!isFollowed(state, vehicle) && !isContested(state, vehicle)) vehicle.status = 'escaped';
  }
  letEscortsFollow(state);
}

/** Ends the chase one way for every quarry that is still running. */
export function endFlight(state: ChaseState, outcome: Goal['outcome']): void {
  for (const vehicle of state.vehicles) {
    if (isFugitive(vehicle) && vehicle.status === 'running')
      vehicle.status = outcome === 'escaped' ? 'escaped' : 'stopped';
  }
  letEscortsFollow(state);
}

const isOwnCrew = ({ boarder }: CrewMember): boolean => !boarder;

const hasOwnOnTheirFeet = ({ crew }: Vehicle): boolean =>
  crew.some((person) => person.status === 'active' && isOwnCrew(person));

/** Even from a wreck, those who are on their feet can walk up to a quarry that has stopped. */
const canCatch = (pursuer: Vehicle): boolean => pursuer.status !== 'dropped' && hasOwnOnTheirFeet(pursuer);

/**
 * Whether a quarry is stopped or wrecked, but its crew can walk away, as all who followed it have lost the trail or
 * are out of action. A crew that is out too goes nowhere, so no quarry gains by a ram that fells everyone.
 */
export function hasNobodyToCatchIt({ vehicles }: ChaseState, quarry: Vehicle): boolean {
  if (quarry.status !== 'stopped' && quarry.status !== 'wrecked') return false;
  if (vehicles.some((vehicle) => vehicle.follows === quarry.id && canCatch(vehicle))) return false;
  return vehicles.some(({ follows }) => follows === quarry.id) && !isBoarded(quarry) && hasOwnOnTheirFeet(quarry);
}

export const hasGotAway = (state: ChaseState, quarry: Vehicle): boolean =>
  quarry.status === 'escaped' || hasNobodyToCatchIt(state, quarry);

/** The quarries whose fates decide the outcome, which escorts do not. One that its crew has abandoned counts only if all are abandoned. */
export function quarriesAtStake({ vehicles }: ChaseState): Vehicle[] {
  const quarries = vehicles.filter(isFugitive);
  if (quarries.length === 1) return quarries;
  const crewed = quarries.filter(({ crew }) => crew.some(isOwnCrew));
  return crewed.length > 0 ? crewed : quarries;
}

function outcomeAmong(quarries: readonly Vehicle[], isAway: (quarry: Vehicle) => boolean): Outcome {
  const away = quarries.filter(isAway).length;
  if (away === quarries.length) return 'escaped';
  return away > 0 ? 'split' : 'caught';
}

/** How the chase has ended, by the statuses at the end of a round. */
export function outcomeOf(state: ChaseState): Outcome | null {
  if (state.vehicles.some((vehicle) => vehicle.status === 'running' && isFugitive(vehicle)))
    return state.round >= state.roundLimit ? 'stalemate' : null;
  return outcomeAmong(quarriesAtStake(state), (quarry) => hasGotAway(state, quarry));
}

/** The outcome of a call. If the referee says that the quarries are caught, it takes no pursuer to catch them. */
export function outcomeCalled(state: ChaseState, called: Goal['outcome'] | undefined): Outcome | null {
  if (called === undefined) return 'called';
  if (called === 'escaped') return outcomeOf(state);
  return outcomeAmong(quarriesAtStake(state), ({ status }) => status === 'escaped');
}
