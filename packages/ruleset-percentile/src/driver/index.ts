import { gapBetween } from '@chasekit/core';
import type { Action } from '../rules/actions';
import type { Aim } from '../rules/shooting';
import type { Car, State } from '../schema';
import type { Prospect } from './duel';
import { harmOf, sparedBySpeed } from './gunners';
import { outlookOf } from './outlook';

/** About what a point of Drive does to the odds of a chase, if it lasts for one round. */
const ODDS_PER_POINT = 0.013;
/** Hits add up, which the harm of a single one leaves out. It matters where a shot is weighed against a maneuver. */
const DRIVERS_SHOT = 1.3;
/** Keeps a shot that can do no harm from tying with doing nothing. */
const AMMUNITION = 1e-6;

/** What each action multiplies a vehicle's chance against one opponent by. */
function factorsAgainst(state: State, car: Car, opponent: Car): (action: Action) => number {
  const { side } = car;
  const { maneuvers, after } = outlookOf(state, car, opponent)[side];
  const gap = gapBetween(car, opponent);
  const ours = (prospect: Prospect): number => (side === 'quarry' ? prospect(gap) : 1 - prospect(gap));
  const winning = ours(after);
  const byHarm = (harm: number): number => 1 + (harm * (1 - winning)) / winning;
  const harmIf = (changed: Car): number => (ours(outlookOf(state, car, changed)[side].after) - winning) / (1 - winning);
  let harmBy: ((aim: Aim) => number) | undefined;
  return (action) => {
    if (action.id === 'wait' || (action.target && action.target !== opponent)) return 1;
    if (action.id === 'assist') return 1 + action.chance() * state.options.assistBonus * ODDS_PER_POINT * (1 - winning);
    if (!('shot' in action)) {
      const moved = ours(maneuvers.get(action.id) ?? after) / winning;
      if (action.id !== 'pedal-down') return moved;
      const cover =
        (1 + sparedBySpeed(state, opponent, opponent.crew, car)) /
        byHarm(sparedBySpeed(state, car, car.crew.slice(1), opponent));
      return cover === 1 ? moved : moved * (1 + (cover - 1) * (action.chance?.() ?? 0));
    }
    harmBy ??= harmOf(state, action.shot, harmIf);
    const weight = action.shot.shooter === car.crew[0] ? DRIVERS_SHOT : 1;
    return byHarm(weight * action.chance() * harmBy(action.aim) - AMMUNITION);
  };
}

/**
 * Picks the action that gives its side the best chance. A quarry has to win its duel with every pursuer, so an action
 * is worth the product of what it multiplies the chance of each by.
 */
export function pickAction(
  state: State,
  car: Car,
  opponents: readonly Car[],
  open: readonly Action[],
): Action | undefined {
  // With no shot open, a passenger has nothing to weigh an assist against.
  if (open[0]?.id === 'assist') return open[0];
  let worths: number[] = [];
  for (const opponent of opponents) {
    const factorOf = factorsAgainst(state, car, opponent);
    worths = open.map((action, place) => (worths[place] ?? 1) * factorOf(action));
  }
  return open[worths.indexOf(Math.max(...worths))];
}
