import type { Chase } from '../chase/chase';
import { LiveChase } from '../chase/live-chase';
import { drawSeed, hashText, SeededDice } from '../dice/seeded';
import { callHost } from '../errors';
import { refuseSlips } from '../hints';
import { DiceRecorder } from '../history/dice-recorder';
import type { RoundRecord } from '../history/record';
import { Timeline } from '../history/timeline';
import type { Game } from '../model/game';
import { type Frozen, isRecord } from '../model/json';
import type { ProcedureInputs, Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { Wording } from '../text/wording';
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

const withSortedKeys = (_key: string, value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1))) : value;

/** The same for all that start from the same place, however that was stored and whoever gave its answers. */
function fingerprintOf(
  { layers = [] }: Ruleset,
  { rules, state, answers }: RoundRecord,
  hasOwnDriver: boolean,
): string {
  const steps = answers.map(({ mark: _, ...entry }) => entry);
  // A layer has no id, so its code stands for it.
  const start = JSON.stringify([rules, layers.map(String), state, steps, hasOwnDriver], withSortedKeys);
  return [1, 2].map((salt) => (hashText(start, salt) >>> 0).toString(36)).join('');
}

/** Plays a chase many times, by the real rules, and counts how it ends. */
export function simulate<G extends Game>(
  ruleset: Ruleset<G>,
  origin: Origin<NoInfer<G>>,
  options?: SimulateOptions<NoInfer<G>>,
): Simulation;
export function simulate(ruleset: Ruleset, origin: Origin, options: SimulateOptions = {}): Simulation {
  refuseSlips(options, 'runs', 'seed', 'firstRun', 'driver', 'each');
  const { timeline, seed: scenarioSeed } = readOrigin(ruleset, origin);
  const { record } = timeline.open;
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
  const fingerprint = fingerprintOf(ruleset, record, driver !== undefined);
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
  const { history } = readOrigin(ruleset, origin).timeline;
  const timeline = Timeline.resume(new Wording(ruleset), { ...history, past: [], log: [], switches: [] });
  while (timeline.open.pause) {
    timeline.advance(
      timeline.open.pause.type === 'round' ? { type: 'round', mark: recorder.mark() } : undefined,
      players,
    );
  }
  return new LiveChase(timeline, recorder);
}
