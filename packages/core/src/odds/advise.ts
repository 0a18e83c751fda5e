import type { Chase } from '../chase/chase';
import { ChaseError } from '../errors';
import { refuseSlips } from '../hints';
import type { ChaseState } from '../model/state';
import type { Side } from '../model/words';
import { hasGotAway } from '../round/outcome';
import { quarryOf, wardOf } from '../round/roster';
import { best, clamp } from '../rules/ranking';
import { sum } from '../rules/rolling';
import { estimate } from './interval';
import { assertRunNumber, playoutsFrom, readOrigin } from './playout';

/** The chance that the chooser's side wins after one option, with its 95% Wilson interval. */
export interface Advice {
  readonly option: string;
  readonly chance: number;
  readonly low: number;
  readonly high: number;
  /** How many chases were played after it. */
  readonly runs: number;
  /** True of one option: the best of those that clearly beat the built-in driver's pick, or else that pick. */
  readonly recommended: boolean;
}

/** How to advise. */
export interface AdviseOptions {
  /** Chases to play for each option. Unless given, up to 2,000: as many as take a second, or a few in a large chase. */
  readonly runs?: number | undefined;
  /** Fixed unless given, so that the same choice gets the same advice. */
  readonly seed?: number | string | undefined;
  /** Called after each run of every option, with the share of the work that is done. */
  onProgress?(share: number): void;
}

/** In standard errors. Among several options that are really equal, one always comes out a little ahead by luck. */
const CLEAR_LEAD = 2;

const MOST_RUNS = 2_000;
const FEWEST_RUNS = 8;
/** In rounds played times people aboard. It is counted and not timed, so that a choice always gets the same advice. */
const EFFORT = { usual: 40_000, perPerson: 3_300, most: 480_000 };

/** Whether a side has won, as far as one vehicle's part of the chase goes. */
function wins(end: ChaseState, vehicleId: string, side: Side): boolean {
  const vehicle = end.vehicles.find(({ id }) => id === vehicleId);
  if (!vehicle) return false;
  const quarry = vehicle.side === 'pursuer' ? quarryOf(end, vehicle) : wardOf(end, vehicle);
  if (side === 'quarry') return hasGotAway(end, quarry);
  // A cue that calls the chase, as for a prisoner who was wanted alive, leaves nobody the winner.
  return end.outcome !== 'called' && quarry.status !== 'running' && !hasGotAway(end, quarry);
}

/** `advise`, which stops after each run of every option to give the share of the work that is done. */
export function* adviseStepwise(chase: Chase, options: AdviseOptions = {}): Generator<number, Advice[]> {
  refuseSlips(options, 'runs', 'seed', 'onProgress');
  const { runs: wanted, seed = 'advice' } = options;
  assertRunNumber('runs', wanted ?? MOST_RUNS, 1);
  const { prompt, ruleset } = chase;
  if (prompt?.type !== 'choice') {
    const waiting = prompt ? `waiting at a ${prompt.type} prompt` : 'over';
    throw new ChaseError(
      prompt ? 'invalid-input' : 'chase-over',
      `Advice needs a choice, but the chase is ${waiting}.`,
    );
  }
  const { key, vehicle, crew } = prompt;
  const { record: round, state, pause } = readOrigin(ruleset, chase).timeline.open;
  const side = pause?.asked?.side ?? state.vehicles.find(({ id }) => id === vehicle)?.side ?? 'quarry';
  const open = prompt.options.filter(({ id, blocked }) => blocked === undefined && id !== 'improvise');
  const trials = open.map(({ id: option }) => {
    const answers = [...round.answers, { type: 'choice', key, vehicle, crew, option } as const];
    return { option, play: playoutsFrom(ruleset, { ...round, answers }, seed), wins: false, won: 0, differed: 0 };
  });
  const suggested = chase.suggest().option;
  const usual = trials.find(({ option }) => option === suggested);
  const people = sum(round.state.vehicles.map(({ crew }) => Math.max(2, crew.length)));
  const budget = clamp(EFFORT.perPerson * people, EFFORT.usual, EFFORT.most);
  let effort = 0;
  let runs = 0;
  // Every option meets the same dice in a run, so only the runs in which two options end differently tell them apart.
  for (let done = 0; done < 1; yield done) {
    for (const trial of trials) {
      const end = trial.play(runs);
      trial.wins = wins(end, vehicle, side);
      // Copying the state and replaying the open round cost about two rounds more.
      effort += people * (end.round - round.state.round + 3);
    }
    for (const trial of trials) {
      trial.won += Number(trial.wins);
      trial.differed += Number(trial.wins !== usual?.wins);
    }
    runs++;
    done = wanted ? runs / wanted : Math.min(1, runs / FEWEST_RUNS, Math.max(runs / MOST_RUNS, effort / budget));
  }
  const better = trials.filter(({ won, differed }) => won - (usual?.won ?? 0) > CLEAR_LEAD * Math.sqrt(differed));
  const pick = best(better, ({ won }) => won) ?? usual;
  return trials.map((trial) => {
    const { share, low, high } = estimate(trial.won, runs);
    return { option: trial.option, chance: share, low, high, runs, recommended: trial === pick };
  });
}

/**
 * Plays the chase out many times after each open option, with the built-in drivers and dice of its own. A quarry wins
 * by escaping, and a pursuer by its quarry being stopped or wrecked. `improvise` is left out: only the referee knows
 * what it does. Options keep the prompt's order.
 */
export function advise(chase: Chase, options: AdviseOptions = {}): Advice[] {
  const work = adviseStepwise(chase, options);
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    options.onProgress?.(step.value);
  }
}
