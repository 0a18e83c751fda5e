import type { Rules } from '../rules/named';
import { MANOEUVRES, type Options } from '../schema';
import type { Firepower } from './gunners';
import type { Racer } from './racer';

/** What a driver can try, each by the id of its action. */
export const PLANS = [...MANOEUVRES, 'hide', 'shoot'] as const;
export type Plan = (typeof PLANS)[number];

/** What all the duels of a chase have in common. */
export interface Course extends Readonly<Pick<Options, 'positionMetres' | 'leastRamSpeed' | 'sideRamPenalty'>> {
  /** The widest gaps at which a pursuer sees its quarry, and at which it keeps the trail. */
  readonly sight: number;
  readonly trail: number;
  /** How the goal ends the chase, if there is one. */
  readonly ending: 'escaped' | 'caught' | undefined;
  /** The plans that the look ahead counts on. */
  readonly plans: readonly Plan[];
}

/** All of one duel that no manoeuvre changes. */
export interface Matchup {
  readonly quarry: Racer;
  readonly pursuer: Racer;
  readonly quarrysGuns: Firepower | undefined;
  readonly pursuersGuns: Firepower | undefined;
  /** The share of the shots of the quarry's passengers that are for this pursuer. */
  readonly quarrysFireShare: number;
  readonly isOnlyPursuer: boolean;
  readonly quarryActsFirst: boolean;
  readonly canCollide: boolean;
  /** Whether the pursuer can get in the quarry's way from the air. */
  readonly canHeadOff: boolean;
  /** The chance that hiding shakes off the pursuer. */
  readonly hidingChance: number;
  /** The chance in a round that ways part. */
  readonly partingChance: number;
  readonly partsForGood: boolean;
}

/** A duel as one of its sides sees it. */
export interface Party {
  readonly rules: Rules;
  readonly course: Course;
  readonly matchup: Matchup;
  readonly flees: boolean;
  readonly own: Racer;
  readonly rival: Racer;
  readonly guns: Firepower | undefined;
  /** The share of its passengers' shots that are for this rival. */
  readonly fireShare: number;
}

export function partiesTo(rules: Rules, course: Course, matchup: Matchup): Record<'quarry' | 'pursuer', Party> {
  const { quarry, pursuer, quarrysGuns, pursuersGuns, quarrysFireShare: fireShare } = matchup;
  return {
    quarry: { rules, course, matchup, flees: true, own: quarry, rival: pursuer, guns: quarrysGuns, fireShare },
    pursuer: { rules, course, matchup, flees: false, own: pursuer, rival: quarry, guns: pursuersGuns, fireShare: 1 },
  };
}
