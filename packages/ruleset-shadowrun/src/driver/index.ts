// The built-in driver sees a chase as duels, each between a quarry and one of its pursuers. A position in a duel is the
// gap and the two speeds.
//
// - `odds.ts` sums over the results of a roll, and `harm.ts` counts damage as a chance of being put out there and then.
// - `racer.ts` boils a vehicle and its driver down to a few numbers, and `gunners.ts` does so for the guns aboard.
// - `party.ts` puts those together as one side of a duel.
// - `plans.ts` says what a driver might try, and `outcomes.ts` where each result of that leads.
// - `solver.ts` works back from 14 rounds ahead to each side's chance at each position, if both choose well.
// - `outlook.ts` reads a duel off the chase, and looks up its solution.
// - `choices.ts` takes whichever option leaves the side the best chance of winning all its duels.
//
// It reckons with the rules' own odds and the named rules, the road and its bends, the goal, the guns aboard and
// standing modifiers. Boarders count as a rough risk to a vehicle that is alongside.
// It leaves out cues to come, that damage adds up and slows a vehicle, Aim Car on a later turn, and that successes
// can be left unused. It takes armed passengers to shoot and the rest to assist, and the duels of a pack to be independent.

import type { Driver } from '../play';
import { pickManoeuvre, pickPassengersAction, pickUse } from './choices';

export const driver: Driver = { pickManoeuvre, pickPassengersAction, pickUse };
