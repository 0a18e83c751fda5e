// The built-in driver sees a chase as duels, each between a quarry and one of its pursuers. A position in a duel is the
// gap and the two speeds.
//
// - `form.ts`, `gunners.ts` and `course.ts` boil a vehicle, its guns and the road down to the numbers that matter.
// - `duel.ts` puts two vehicles on a course, and lists the speeds that each might choose.
// - `movement.ts` gives the exact odds of a round's hazard, movement and cut-off, `lines.ts` those of a tighter line,
//   and `rams.ts` rough ones of a ram.
// - `outlook.ts` works back from twelve rounds ahead to the quarry's chance at each position, if both choose well.
// - `view.ts` joins this round, as it really stands, to that outlook.
// - `driving.ts` and `passengers.ts` take whichever option leaves the side the best chance.
//
// It reckons with the check's odds and the named rules, the hazards, the goal and the guns aboard. Wounds and damage to
// come count as a chance of being put out there and then. It leaves out cues to come, fuel, system damage to come, and
// a `damageRoll` of the check's own. In later rounds it takes the quarry to choose first, a long chase's lead to stay
// as it is, and the duels of a pack to be independent.

import type { Driver } from '../play';
import { pickDriving } from './driving';
import { pickSupport } from './passengers';

export const driver: Driver = { pickDriving, pickSupport };
