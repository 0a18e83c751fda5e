// The built-in driver sees a chase as duels, each between a quarry and one of its pursuers. A position is only a gap.
//
// - `duel.ts` boils two vehicles and the road down to the few numbers that matter.
// - `events.ts` has the steps that a maneuver is made of: a roll, a move, a crash and a fight for control.
// - `maneuvers.ts` builds each of the seven maneuvers from those.
// - `outlook.ts` works back from the last round to the quarry's chance of escape at each gap, if both choose well.
// - `firepower.ts` guesses at the gunfire of the rounds to come, and `harm.ts` weighs one shot with more care.
// - `actions.ts` and `reactions.ts` take whichever option leaves the side the best chance.
//
// It reckons with the rules' own odds and the named rules, the terrain, the guns aboard, and the rounds left to a goal
// or to an engine's halt. It counts damage as a chance of being put out there and then. It leaves out initiative (the
// quarry always acts first), cues and assists to come, what a crash does to people, the lower roll of a sideswipe, and
// the fumbles of one who opposes a ram. It takes the duels of a pack to be independent.

import type { Driver } from '../play';
import { pickAction } from './actions';
import { answerRoadblock, shouldFollow, shouldGoAhead } from './reactions';

export const driver: Driver = { pickAction, shouldGoAhead, shouldFollow, answerRoadblock };
