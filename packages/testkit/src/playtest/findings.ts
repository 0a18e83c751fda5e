import { type Side, STANDING_ACTIONS } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import type { Calibration } from '../calibration';
import { describeFalseChance, isFalse } from './chances';
import type { HabitResult, OptionUse } from './habits';
import type { Matchup } from './matchups';
import { isIdle, type SeatResult } from './seats';
import type { StatResult } from './stats';
import { isClear } from './trial';

/** What one matchup came to. Shares are from 0 to 1. */
export interface MatchupResult extends Pick<Matchup, 'name' | 'purpose'> {
  /** Whether it has an escort or scene actions, which no ruleset's own driver plans for. */
  readonly hasScene: boolean;
  /** The chases behind the shares. */
  readonly runs: number;
  readonly escaped: number;
  readonly stalemates: number;
  readonly overInRoundOne: number;
  readonly median: number;
  readonly options: readonly OptionUse[];
  /** Only the most promising are measured in full. */
  readonly habits: readonly HabitResult[];
  readonly seats: readonly SeatResult[];
  readonly stats: readonly StatResult[];
  readonly chances: readonly Calibration[];
}

/** Something that makes a worse game. */
export interface Finding {
  readonly type:
    | 'habit'
    | 'stalemate'
    | 'backwards'
    | 'no-contest'
    | 'idle-seat'
    | 'false-chance'
    | 'dead-option'
    | 'dominant-option'
    | 'idle-stat';
  /** The option, the stat or the person that it is about, or else the matchup. */
  readonly subject: string;
  readonly text: string;
}

const MOST_HABIT_GAIN = { plain: 0.03, scene: 0.05 };
const MOST_STALEMATES = 0.02;
const MOST_IN_ROUND_ONE = 0.15;
const FAIR_ESCAPES = { even: [0.2, 0.8], example: [0.35, 0.65], uneven: [0, 1] } as const;
const EXAMPLE_ROUNDS = [4, 10] as const;
/** An option that is open less often than this tells nothing. */
const FEWEST_CHOICES = 100;

const SIDES: Record<Side, string> = { quarry: 'the quarry', pursuer: 'the pursuers' };
const points = (gain: number): string => `${Math.abs(100 * gain).toFixed(1)} points`;
const habitWords = ({ side, habit, option }: HabitResult): string => `"${habit} ${option}" by ${SIDES[side]}`;

function findingsIn({
  name,
  purpose,
  hasScene,
  runs,
  escaped,
  stalemates,
  overInRoundOne,
  median,
  habits,
  seats,
  stats,
  chances,
}: MatchupResult): Finding[] {
  const found: Finding[] = [];
  const report = (type: Finding['type'], subject: string, text: string): void =>
    void found.push({ type, subject, text: `${name}: ${text}.` });
  // A share counts as past a bound only if it is so by more than two standard errors.
  const isOver = (share: number, bound: number): boolean => share > bound + 2 * Math.sqrt((bound * (1 - bound)) / runs);
  for (const habit of habits) {
    if (habit.gain > MOST_HABIT_GAIN[hasScene ? 'scene' : 'plain'] && isClear(habit))
      report('habit', habit.option, `${habitWords(habit)} beats the built-in driver by ${points(habit.gain)}`);
    if (isOver(habit.stalemates, MOST_STALEMATES) && !isOver(stalemates, MOST_STALEMATES))
      report(
        'stalemate',
        habit.option,
        `${habitWords(habit)} makes ${describeChance(habit.stalemates)} of chases stalemates`,
      );
  }
  if (isOver(stalemates, MOST_STALEMATES))
    report('stalemate', name, `${describeChance(stalemates)} of chases are stalemates`);
  for (const result of stats) {
    if (result.gain < 0 && isClear(result))
      report('backwards', result.stat, `better ${result.stat} costs ${SIDES[result.side]} ${points(result.gain)}`);
  }
  const [fewest, most] = FAIR_ESCAPES[purpose];
  if (isOver(escaped, most) || isOver(1 - escaped, 1 - fewest))
    report('no-contest', name, `the quarry escapes ${describeChance(escaped)} of the time`);
  if (purpose !== 'uneven' && isOver(overInRoundOne, MOST_IN_ROUND_ONE))
    report('no-contest', name, `${describeChance(overInRoundOne)} of chases end in round 1`);
  if (purpose === 'example' && (median < EXAMPLE_ROUNDS[0] || median > EXAMPLE_ROUNDS[1]))
    report('no-contest', name, `the median length is ${median}, and not ${EXAMPLE_ROUNDS.join(' to ')} rounds`);
  // The grid asks this only of drivers, as it does not give every passenger something to do.
  for (const { who, gain } of seats.filter((one) => isIdle(one) && (one.seat === 'driver' || purpose === 'example'))) {
    const worth = gain > 0 ? `only ${points(gain)}` : 'nothing';
    report('idle-seat', who, `the choices of ${who} gain ${worth} over always taking the first option`);
  }
  for (const row of chances.filter(isFalse)) report('false-chance', row.option, describeFalseChance(row));
  return found;
}

function groupBy<T>(things: readonly T[], keyOf: (thing: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return groups;
}

function optionFindings(results: readonly MatchupResult[]): Finding[] {
  // Core's standing actions are often all that a boarder, a guard or an escort's driver has to do.
  const uses = results.flatMap(({ options }) =>
    options.filter(({ open, option }) => open >= FEWEST_CHOICES && !STANDING_ACTIONS.includes(option)),
  );
  return [...groupBy(uses, ({ option }) => option)].flatMap(([subject, group]): Finding[] => {
    const shares = group.map(({ open, picked }) => picked / open);
    if (Math.max(...shares) < 0.01)
      return [
        {
          type: 'dead-option',
          subject,
          text: `Where there is a choice, "${subject}" is picked less than once in 100 in every matchup.`,
        },
      ];
    return Math.min(...shares) > 0.99
      ? [
          {
            type: 'dominant-option',
            subject,
            text: `Where there is a choice, "${subject}" is picked more than 99 times in 100 in every matchup.`,
          },
        ]
      : [];
  });
}

const idleStats = (results: readonly MatchupResult[]): Finding[] =>
  [
    ...groupBy(
      results.flatMap(({ stats }) => stats),
      ({ stat }) => stat,
    ),
  ]
    .filter(([, group]) => !group.some(isClear))
    .map(([subject]) => ({ type: 'idle-stat', subject, text: `Better ${subject} makes no clear difference.` }));

export const findingsOf = (results: readonly MatchupResult[]): Finding[] => [
  ...results.flatMap(findingsIn),
  ...optionFindings(results),
  ...idleStats(results),
];
