import type { Game } from '../model/game';
import type { ChaseState, Vehicle } from '../model/state';
import { isBoarded } from './crew';

const RISKS = { aboard: 0.6, mayBoard: 0.3 };

/** For a look ahead that knows nothing of boarding: about the chance that boarders from `other` stop `vehicle`. */
export function boardingRisk<G extends Game>(
  { actions }: ChaseState<G>,
  vehicle: Vehicle<G>,
  other: Vehicle<G>,
): number {
  if (isBoarded(vehicle)) return RISKS.aboard;
  const mayBoard =
    actions?.some(({ id }) => id === 'board') &&
    other.crew.some(({ player, status }, seat) => seat > 0 && player && status === 'active');
  return mayBoard ? RISKS.mayBoard : 0;
}
