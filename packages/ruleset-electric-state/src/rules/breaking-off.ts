import type { Play } from '../play';
import type { State } from '../schema';

/** The rounds after this one until a goal or the pursuers' patience ends the chase. Below 0, neither will. */
export const roundsLeft = ({ goal, options, round }: State): number => (goal?.round ?? options.breakOffRound) - round;

/** A house rule. Without it, a better driver could tail a quarry for ever, at no risk, until it crashed. */
export function breakOff({ state, table }: Play): void {
  if (state.goal || roundsLeft(state) !== 0) return;
  for (const car of state.vehicles) {
    if (car.side === 'quarry' || !table.isActive(car)) continue;
    table.emit({ key: 'break-off', vehicle: car });
    car.status = 'dropped';
  }
}
