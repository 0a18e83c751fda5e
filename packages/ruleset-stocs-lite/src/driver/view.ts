import { clamp, gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, FARTHEST_BAND, NEAREST_BAND } from '../schema';
import { courseOf } from './course';
import { stanceOf } from './footing';
import { outlookOf, placeOf } from './outlook';
import { NO_PACK, packAround } from './pack';
import type { Party } from './party';

/** How a driver sees the chase against one opponent. */
export interface View extends Party {
  /** This round's target numbers, before their difficulty. */
  readonly drive: number;
  readonly crash: number;
  /** The chance of winning as things stand, once the opponent's move is done. */
  readonly kept: number;
  /** What a round of free choice adds to that. It is below 0 when every roll is a danger. */
  readonly freedom: number;
  readonly gears: readonly number[];
  /** The chance of winning in another gear, or a band nearer or farther. */
  chanceAt(agility: number, step: number): number;
}

/** The band once any move that the opponent has begun is done. */
function comingBand(band: number, { stats }: Car): number {
  if (stats.moveRounds === 0) return band;
  return clamp(band + (stats.moveOpens ? 1 : -1), NEAREST_BAND, FARTHEST_BAND);
}

export function viewOf(play: Play, car: Car, opponent: Car): View {
  const { side } = car;
  const flees = side === 'quarry';
  const course = courseOf(play, car, opponent);
  const { rules, odds } = course;
  const { footing: own, drive, crash } = stanceOf(play, odds, car, opponent, play.table.opponentsOf(car).length);
  const rival = stanceOf(play, odds, opponent, car, 1).footing;
  const pack = flees ? NO_PACK : packAround(play, course, car, opponent);
  const outlook = flees ? outlookOf(rules, course, pack, own, rival) : outlookOf(rules, course, pack, rival, own);

  const chances = outlook[side];
  const agility = car.stats.currentAgility;
  const rivalAgility = opponent.stats.currentAgility;
  const placeAt = (gear: number, band: number): number =>
    placeOf(chances, gear, outlook[opponent.side], rivalAgility, Math.max(NEAREST_BAND, band));
  const band = gapBetween(car, opponent);
  const coming = comingBand(band, opponent);
  const chanceAt = (gear: number, step: number): number => chances.after[placeAt(gear, coming + step)] ?? 0;
  const kept = chanceAt(agility, 0);
  const freedom = chances.freedom[placeAt(agility, band)] ?? 0;
  const { gears } = chances;
  return { course, pack, side, own, rival, agility, rivalAgility, drive, crash, kept, freedom, gears, chanceAt };
}

/** What a drive roll is worth: a success leads to `gained`, a failure changes nothing, and a crash loses all. */
export function gamble({ course: { odds }, drive, crash, kept }: View, difficulty: number, gained: number): number {
  const target = drive + difficulty;
  const success = odds.success(target);
  return success * gained + (1 - success - odds.crashRisk(target, crash)) * kept;
}
