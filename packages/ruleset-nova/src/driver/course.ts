import { cached } from '@chasekit/core';
import type { Play } from '../play';
import { hazardFrequency, hazardsOf } from '../rules/hazards';
import { longChaseLead } from '../rules/movement';
import type { Rules } from '../rules/named';
import { PACES, type Pace } from '../rules/speed';
import { DIFFICULTIES, type Difficulty, type State } from '../schema';

/** All that a duel depends on, but for its two vehicles. */
export interface Course {
  readonly escapeDistance: number;
  readonly roundSeconds: number;
  readonly hazardLead: number;
  readonly longChaseLead: number;
  readonly cutOffDifficulty: Difficulty;
  /** The chance that a round has a hazard. */
  readonly hazardChance: number;
  readonly hazardTable: State['options']['hazardTable'];
  /** What becomes of a quarry that is still running at the goal, if there is one. */
  readonly goal: 'escaped' | 'caught' | undefined;
  // A house rule may have taken some of these away.
  readonly paces: readonly Pace[];
  readonly allowsRam: boolean;
  readonly allowsLine: boolean;
}

/** Courses that are alike become the very same one, which is quicker to look an outlook up by. */
const knownCourse = cached((_: Rules, course: Course): Course => course);

export function courseOf(play: Play): Course {
  const { rules, actions } = play.table;
  const { options, goal } = play.state;
  return knownCourse(rules, {
    escapeDistance: options.escapeDistance,
    roundSeconds: options.roundSeconds,
    hazardLead: options.hazardLead,
    longChaseLead: longChaseLead(play),
    cutOffDifficulty: options.cutOffDifficulty,
    hazardChance: hazardFrequency(play) / 6,
    hazardTable: options.hazardTable,
    goal: goal?.outcome,
    paces: PACES.filter((pace) => actions[pace]),
    allowsRam: actions.ram !== undefined,
    allowsLine: actions['tight-line'] !== undefined,
  });
}

/** The difficulty of a round's hazard, or nothing for a clear road. */
export type Ahead = Difficulty | undefined;

/** What can lie ahead in a round, and its chance. */
export function roadsOf(rules: Rules, { hazardChance, hazardTable }: Course): { hazard: Ahead; chance: number }[] {
  const hazards = hazardsOf(rules, hazardTable);
  const shareOf = (wanted: Difficulty): number =>
    hazards.filter(({ difficulty }) => difficulty === wanted).length / hazards.length;
  return [
    { hazard: undefined, chance: 1 - hazardChance },
    ...DIFFICULTIES.map((hazard) => ({ hazard, chance: hazardChance * shareOf(hazard) })),
  ];
}
