// The built-in driver sees a chase as a duel with its nearest opponent: a small game in which the two sides take turns,
// and a position is their two current Agilities and the band.
//
// - `odds.ts` has the chances of a d20 and of a crash, and `course.ts` what the road and the house rules allow.
// - `footing.ts` boils a vehicle and its crew down to a few numbers, and `pack.ts` does so for the other pursuers.
// - `harm.ts` counts a blow as a chance of being put out of the chase, there and then.
// - `party.ts` is one side at one pair of Agilities, and `plans.ts` lists what it can do at each band.
// - `outlook.ts` solves the game for each side's chance in each position, if both choose well.
// - `view.ts` finds the present position in it, with this round's own target numbers.
// - `actions.ts` and `pace.ts` take the drive action and the Agility that leave the side the best chance.
// - `gunners.ts` picks for passengers, by the harm of a shot against the worth of helping.
//
// It reckons with the named rules, the conditions table, the goal, rams and the guns aboard. It leaves out cues to come,
// panic, swerves and repeated crash checks, damage that adds up, and the option `rollUpFrom`. It plans for only a few
// Agilities, and takes a move of several rounds, or a goal, as an even chance in each round of being done.

import type { Driver } from '../play';
import { pickDriveAction } from './actions';
import { pickCrewAction } from './gunners';
import { pickAgility } from './pace';

export const driver: Driver = { pickDriveAction, pickAgility, pickCrewAction };
