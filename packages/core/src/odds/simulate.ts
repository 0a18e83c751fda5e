import type { Chase } from '../chase/chase';
import { LiveChase } from '../chase/live-chase';
import { freshParts } from '../chase/start';
import { drawSeed, hashText, SeededDice } from '../dice/seeded';
import { callHost } from '../errors';
import { refuseSlips } from '../hints';
import { DiceRecorder } from '../history/dice-recorder';
import { Timeline } from '../history/timeline';
import type { Game } from '../model/game';
import type { Frozen } from '../model/json';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { assertRunNumber, type Origin, playoutsFrom, readOrigin } from './playout';
import { type Driver, SimulatedPlayers } from './simulated-players';
import { Counts, type Simulation } from './summary';

/** How to simulate. */
export interface SimulateOptions<G extends Game = Game> {
  /** 10,000 unless given. */
  readonly runs?: number | undefined;
  /** The scenario's, or else a new one. The seed of a chase in progress is never used. */
  readonly seed?: number | string | undefined;
  /** The number of the first run, for splitting the work into batches: 0 unless given. */
  readonly firstRun?: number | undefined;
  readonly driver?: Driver<G> | undefined;
  /** Called with each run's final state and number, for counting what the summary does not. */
  each?(state: Frozen<ChaseState<G>>, run: number): void;
}

/** Plays a chase many times, by the real rules, and counts how it ends. */
export function simulate<G extends Game>(
  ruleset: Ruleset<G>,
  origin: Origin<NoInfer<G>>,
  options?: SimulateOptions<NoInfer<G>>,
): Simulation;
export function simulate(ruleset: Ruleset, origin: Origin, options: SimulateOptions = {}): Simulation {
  refuseSlips(options, 'runs', 'seed', 'firstRun', 'driver', 'each');
  const { record, seed: scenarioSeed } = readOrigin(ruleset, origin);
  const { runs = 10_000, seed = scenarioSeed ?? drawSeed(), firstRun = 0, driver } = options;
  assertRunNumber('runs', runs, 1);
  assertRunNumber('firstRun', firstRun, 0);
  const play = playoutsFrom(ruleset, record, seed, driver);
  const counts = new Counts();
  for (let run = firstRun; run < firstRun + runs; run++) {
    const end = play(run);
    counts.addRun(end);
    if (options.each) callHost('`each` function', () => options.each?.(end, run));
  }
  const start = JSON.stringify([ruleset.version, record.state, record.answers, driver !== undefined]);
  const fingerprint = [1, 2].map((salt) => (hashText(start, salt) >>> 0).toString(36)).join('');
  return counts.summary({ ruleset: ruleset.id, fingerprint, runs, seed, firstRun });
}

/** Plays one run of a simulation again, and returns it as a finished chase with its log. */
export function replayRun<G extends Game, P extends ProcedureInputs>(
  ruleset: Ruleset<G, P>,
  origin: Origin<NoInfer<G>>,
  options: { readonly seed: number | string; readonly run: number; readonly driver?: Driver<NoInfer<G>> },
): Chase<G, P>;
export function replayRun(
  ruleset: Ruleset,
  origin: Origin,
  { seed, run, driver }: { readonly seed: number | string; readonly run: number; readonly driver?: Driver },
): Chase {
  assertRunNumber('run', run, 0);
  const dice = new SeededDice(seed);
  dice.seek(run, 0);
  const recorder = new DiceRecorder(dice);
  const players = new SimulatedPlayers(ruleset, dice, driver);
  const timeline = new Timeline(ruleset, readOrigin(ruleset, origin).record, [], []);
  while (timeline.open.pause) {
    timeline.advance(
      timeline.open.pause.type === 'round' ? { type: 'round', mark: recorder.mark() } : undefined,
      players,
    );
  }
  const { open, log, past } = timeline;
  return new LiveChase(ruleset, recorder, { ...freshParts(open.state), round: open.record, log, past }, undefined);
}
