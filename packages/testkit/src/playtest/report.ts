import { best } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import type { Finding, MatchupResult } from './findings';
import type { Playtest } from './playtest';

const HEADINGS: Record<Finding['type'], string> = {
  habit: 'Habits that beat the built-in driver',
  stalemate: 'Stalemates',
  backwards: 'Stats that work backwards',
  'no-contest': 'Chases that are no contest (an even duel should escape 20–80% of the time, and a scenario 35–65%)',
  'idle-seat': 'Seats whose choices make no difference (a driver’s should be worth 5 points, and a passenger’s 2)',
  'false-chance': 'False chances',
  'dead-option': 'Options that the driver hardly ever takes',
  'dominant-option': 'Options that the driver nearly always takes',
  'idle-stat': 'Stats whose effect is too small to show in this many runs',
};

function lineFor({ name, escaped, overInRoundOne, median, habits }: MatchupResult, width: number): string {
  const habit = best(habits, ({ gain }) => gain);
  const gained =
    habit && habit.gain > 0
      ? `+${(100 * habit.gain).toFixed(1)} ±${(200 * habit.error).toFixed(1)} ${habit.side}: ${habit.habit} ${habit.option}`
      : 'none';
  const cells = [describeChance(escaped), describeChance(overInRoundOne), `${median}`].map((cell) => cell.padStart(8));
  return `  ${name.padEnd(width)}${cells.join(' ')}  ${gained}`;
}

/** A playtest in plain words: each matchup, and then what is wrong. */
export function describePlaytest({ matchups, findings }: Playtest): string {
  const width = Math.max(8, ...matchups.map(({ name }) => name.length));
  const sections = Object.entries(HEADINGS).flatMap(([type, heading]) => {
    const lines = findings.filter((finding) => finding.type === type).map(({ text }) => `  ${text}`);
    return lines.length > 0 ? ['', heading, ...lines] : [];
  });
  return [
    `  ${'Matchup'.padEnd(width)} Escapes  Round 1   Median  Best habit, in points, with its 95% margin`,
    ...matchups.map((matchup) => lineFor(matchup, width)),
    ...(sections.length > 0 ? sections : ['', 'Nothing was found that makes it a poor game.']),
  ].join('\n');
}
