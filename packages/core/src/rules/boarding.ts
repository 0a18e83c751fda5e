import type { Game } from '../model/game';
import type { ChaseState, Vehicle } from '../model/state';
import { isBoarded } from './crew';

const RISKS = { aboard: 0.6, mayBoard: 0.3 };

/** For a driver whose look ahead knows nothing of boarding: about the chance that a pursuer stops a quarry that way. */
export function boardingRisk<G extends Game>(
  { actions }: ChaseState<G>,
  quarry: Vehicle<G>,
  pursuer: Vehicle<G>,
): number {
  if (isBoarded(quarry)) return RISKS.aboard;
  const mayBoard =
    actions?.some(({ id }) => id === 'board') &&
    pursuer.crew.some(({ player, status }, seat) => seat > 0 && player && status === 'active');
  return mayBoard ? RISKS.mayBoard : 0;
}
