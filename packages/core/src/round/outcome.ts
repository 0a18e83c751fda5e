import type { Goal } from '../model/game';
import type { ChaseState } from '../model/state';
import type { Outcome } from '../model/words';

/** Ends the chase one way for every quarry that is still running. */
export function endFlight({ vehicles }: ChaseState, outcome: Goal['outcome']): void {
  for (const vehicle of vehicles) {
    if (vehicle.side === 'quarry' && vehicle.status === 'running')
      vehicle.status = outcome === 'escaped' ? 'escaped' : 'stopped';
  }
}

/** How the chase has ended, by the quarries' statuses at the end of a round. */
export function outcomeOf({ vehicles, round, roundLimit }: ChaseState): Outcome | null {
  let escaped = false;
  let caught = false;
  for (const { side, status } of vehicles) {
    if (side === 'pursuer') continue;
    if (status === 'running') return round >= roundLimit ? 'stalemate' : null;
    if (status === 'escaped') escaped = true;
    else caught = true;
  }
  if (!escaped) return 'caught';
  return caught ? 'split' : 'escaped';
}
