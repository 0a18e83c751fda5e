// The built-in driver sees a chase as duels, each between a quarry and one of its pursuers.
//
// - `profile.ts` boils a vehicle and its crew down to the few numbers that matter.
// - `losses.ts` counts damage and accidents as a chance of being put out of the chase there and then.
// - `gambles.ts` gives the chances that one attack wins or loses a duel.
// - `outlook.ts` works back from ten rounds ahead to each side's chance at each range, if both choose well.
// - `actions.ts`, `dodges.ts` and `pushes.ts` take whichever option leaves the side the best chance.
//
// It reckons with the rules' own odds and the named rules, the road's obstacles, the goal and the guns aboard. It leaves
// out cues to come, the accident and obstacle tables of the options, what a skid costs, and all that passengers might do
// but shoot and assist. It takes every gun aboard to be like the last, and the duels of a pack to be independent.

import type { Driver } from '../play';
import { pickAction } from './actions';
import { shouldDodge } from './dodges';
import { shouldPush } from './pushes';

export const driver: Driver = { pickAction, shouldDodge, shouldPush };
