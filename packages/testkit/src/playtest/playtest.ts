import { ChaseError, type Game, type Ruleset, type Scenario } from '@chasekit/core';
import { plainChances } from './chances';
import { type Finding, findingsOf, type MatchupResult } from './findings';
import { countingInto, type OptionUse, tryHabits } from './habits';
import { type Matchup, matchupsFor } from './matchups';
import { trySeats } from './seats';
import { tryStats } from './stats';
import { runTrial } from './trial';

/** How to playtest. */
export interface PlaytestOptions<G extends Game = Game> {
  /** 1 unless given. */
  readonly seed?: number | string | undefined;
  /** Chases for each habit and stat: 500 unless given. What looks suspect is measured again on four times as many. */
  readonly runs?: number | undefined;
  /** The chases to play, in place of the grid of portable matchups and the ruleset's examples. */
  readonly scenarios?: readonly Scenario<G>[] | undefined;
  /** Called after each matchup, with the share of them that is done. */
  onProgress?(share: number): void;
}

/** What a playtest found, as plain JSON. */
export interface Playtest {
  readonly ruleset: string;
  readonly seed: number | string;
  readonly runs: number;
  readonly findings: readonly Finding[];
  readonly matchups: readonly MatchupResult[];
}

const CONFIRMING = 4;

function playMatchup(ruleset: Ruleset, matchup: Matchup, seed: number | string, runs: number): MatchupResult {
  const { name, purpose, scenario, probesStats } = matchup;
  const search = { seed: `${seed} search ${name}`, runs };
  const confirm = { seed: `${seed} confirm ${name}`, runs: CONFIRMING * runs };
  const uses = new Map<string, OptionUse>();
  const onConfirm = runTrial(countingInto(ruleset, uses), scenario, confirm);
  const baseline = { search, confirm, onSearch: runTrial(ruleset, scenario, search), onConfirm };
  const options = [...uses.values()];
  const { outcomes, lengths } = onConfirm.summary;
  return {
    name,
    purpose,
    hasScene: scenario.actions !== undefined || scenario.vehicles.some(({ escorts }) => escorts !== undefined),
    runs: confirm.runs,
    escaped: outcomes.escaped.share,
    stalemates: outcomes.stalemate.share,
    overInRoundOne: (lengths.histogram.find(({ rounds }) => rounds === 1)?.count ?? 0) / confirm.runs,
    median: lengths.median,
    options,
    habits: tryHabits(ruleset, scenario, options, baseline),
    seats: trySeats(ruleset, matchup, baseline),
    stats: tryStats(ruleset, matchup, baseline),
    chances: probesStats ? plainChances(ruleset, scenario, Math.min(runs, 300)) : [],
  };
}

/** A playtest as matchups that can be played apart, in any order, and then reported on together. */
export interface PlaytestPlan {
  readonly parts: readonly (() => MatchupResult)[];
  report(matchups: readonly MatchupResult[]): Playtest;
}

/** The work of `playtest`, for a host that shares it out among cores. */
export function planPlaytest(
  ruleset: Ruleset,
  { seed = 1, runs = 500, scenarios }: PlaytestOptions = {},
): PlaytestPlan {
  if (scenarios?.length === 0)
    throw new ChaseError('invalid-input', 'scenarios is empty. List some, or leave it out for the grid.');
  return {
    parts: matchupsFor(ruleset, scenarios).map((matchup) => () => playMatchup(ruleset, matchup, seed, runs)),
    report: (matchups) => ({ ruleset: ruleset.id, seed, runs, findings: findingsOf(matchups), matchups }),
  };
}

/** Plays a ruleset over many matchups, and looks for what makes a poor game. It knows no game of its own. */
export function playtest<G extends Game>(ruleset: Ruleset<G>, options?: PlaytestOptions<NoInfer<G>>): Playtest;
export function playtest(ruleset: Ruleset, options: PlaytestOptions = {}): Playtest {
  const { parts, report } = planPlaytest(ruleset, options);
  return report(
    parts.map((play, place) => {
      const result = play();
      options.onProgress?.((place + 1) / parts.length);
      return result;
    }),
  );
}
