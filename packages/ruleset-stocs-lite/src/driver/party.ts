import type { Side } from '@chasekit/core';
import { crashModifier } from '../rules/checks';
import { forcesCheck, onCrashCheck, onDriving } from '../rules/terrain';
import type { Course } from './course';
import { agilityEdge, type Footing } from './footing';
import { taskModifier } from './odds';
import type { Pack } from './pack';

/** One side of a duel, at one pair of current Agilities. */
export interface Party {
  readonly course: Course;
  readonly pack: Pack;
  readonly side: Side;
  readonly own: Footing;
  readonly rival: Footing;
  readonly agility: number;
  readonly rivalAgility: number;
}

/** The least target number at which an action is tried in bad conditions. */
const WORTH_A_TRY = 10;
/** The risk, each round, that stands for all that a driver cannot foresee. */
const UNFORESEEN = 0.01;

export const opposite = ({ course, pack, side, own, rival, agility, rivalAgility }: Party): Party => ({
  course,
  pack,
  side: side === 'quarry' ? 'pursuer' : 'quarry',
  own: rival,
  rival: own,
  agility: rivalAgility,
  rivalAgility: agility,
});

/** The same duel at a band from which the quarry rolls against another pursuer, whatever this one's Agility. */
export function screened(party: Party): Party {
  if (party.side === 'pursuer') return opposite(screened(opposite(party)));
  const { course, pack, own, rivalAgility } = party;
  return { ...party, own: { ...own, drive: pack.screenedDrive + course.rules.agilityOnDriving(rivalAgility) } };
}

/** The target number of its drive actions on a clear road, before their difficulty. */
export const driveTarget = ({ course, own, agility, rivalAgility }: Party): number =>
  own.drive + agilityEdge(course.rules, agility, rivalAgility);

/** The same for its crash checks. */
export const crashTarget = ({ course, own, agility }: Party): number =>
  own.crash + course.rules.agilityOnCrashCheck(agility);

/** The chances that a drive action comes off in a typical round, and that it ends in a crash. */
export interface Attempt {
  readonly made: number;
  readonly risk: number;
}

/** After a corner, or in conditions that make the action a long shot, the driver only maintains distance. */
export function attemptOf(party: Party, difficulty: number): Attempt {
  const { course, side, agility } = party;
  const { odds, obstaclesHinder } = course;
  const clearDrive = driveTarget(party);
  const clearCrash = crashTarget(party);
  const maintaining = taskModifier(course.rules, 'maintain');
  let made = 0;
  let risk = 0;
  for (const { row, chance } of course.stretches) {
    const modifier = onDriving(row, side);
    const drive = clearDrive + modifier;
    const crash = clearCrash + onCrashCheck(row, side, obstaclesHinder);
    const isLongShot = modifier < 0 && drive + difficulty < WORTH_A_TRY;
    const tries = !isLongShot && !forcesCheck(row, side, agility);
    if (tries) made += chance * odds.success(drive + difficulty);
    risk += chance * odds.crashRisk(drive + (tries ? difficulty : maintaining), crash);
  }
  return { made, risk };
}

/** The chance of crashing in a round whatever the driver does, which is mostly at corners. */
export function roadRisk(party: Party): number {
  const { course, side, agility } = party;
  const failing = 1 - course.odds.success(crashTarget(party) + crashModifier(course.rules, 'corner'));
  let risk = UNFORESEEN;
  for (const { row, chance } of course.stretches) if (forcesCheck(row, side, agility)) risk += chance * failing;
  return Math.min(1, risk);
}
