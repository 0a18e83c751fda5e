import { best } from '@chasekit/core';
import type { Play, RoadblockAnswer } from '../play';
import { isChasing } from '../rules/movement';
import type { Turn } from '../rules/tables';
import type { PursuerCar, QuarryCar } from '../schema';
import { courseOf } from './duel';
import { crashThrough, follow, missTurn } from './maneuvers';
import { outlookOf } from './outlook';

// The referee may have parted the two vehicles at the prompt. The choice then comes to nothing.

export function shouldGoAhead(play: Play, pursuer: PursuerCar, quarry: QuarryCar, distance: number): boolean {
  if (!isChasing(pursuer, quarry)) return false;
  const escapeFrom = outlookOf(play, courseOf(play), quarry, pursuer).pursuer.after;
  return escapeFrom(pursuer.gap - distance) < escapeFrom(0);
}

export function shouldFollow(play: Play, pursuer: PursuerCar, quarry: QuarryCar, turn: Turn, effect: number): boolean {
  if (!isChasing(pursuer, quarry)) return true;
  const outlook = outlookOf(play, courseOf(play), quarry, pursuer);
  const escapeFrom = outlook.quarry.after;
  const ifFollowing = follow(outlook.duel, turn, effect)(escapeFrom);
  return ifFollowing(pursuer.gap) <= missTurn(outlook.duel, turn, effect)(escapeFrom)(pursuer.gap);
}

/** Never stops, as that is to be caught. */
export function answerRoadblock(
  play: Play,
  quarry: QuarryCar,
  blocker: PursuerCar,
  effect: number,
  open: readonly RoadblockAnswer[],
): RoadblockAnswer | undefined {
  if (!isChasing(blocker, quarry)) return undefined;
  const { duel, pursuer } = outlookOf(play, courseOf(play), quarry, blocker);
  return best(open, ({ speed }) => (speed ? crashThrough(duel, speed, effect)(pursuer.after)(blocker.gap) : -1));
}
