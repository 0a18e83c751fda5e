// Shares simulations out among the cores of a pool.
import { availableParallelism } from 'node:os';
import { mergeSimulations, type Ruleset, type Simulation, simulate } from '@chasekit/core';
import { type Batch, growingBatches } from '@chasekit/core/stepwise';
import type { JobInput } from './jobs';
import type { Pool } from './pool';

export type Job = Omit<JobInput<'simulate'>, 'firstRun'>;

/** Simulates some chases. Every worker that touches one must warm up to it, so they are split only to fill the cores. */
export function simulateEach(pool: Pool, ruleset: Ruleset, jobs: readonly Job[]): Promise<Simulation[]> {
  const parts = Math.max(1, Math.floor(availableParallelism() / jobs.length));
  const split = (job: Job): JobInput<'simulate'>[] => {
    const size = Math.ceil(job.runs / parts);
    return Array.from({ length: Math.ceil(job.runs / size) }, (_, part) => ({
      ...job,
      firstRun: part * size,
      runs: Math.min(size, job.runs - part * size),
    }));
  };
  return Promise.all(jobs.map(async (job) => mergeSimulations(await pool.map('simulate', ruleset, split(job)))));
}

/** A simulation that is played in growing batches, which may finish in any order. */
export class Tracked {
  soFar: Simulation | undefined;
  /** Why it failed, if it has. */
  error: unknown;
  readonly batchesLeft: Batch[];
  private readonly early = new Map<number, Simulation>();

  constructor(
    readonly ruleset: Ruleset,
    readonly job: Job,
  ) {
    this.batchesLeft = growingBatches(job.runs);
  }

  async playBatch(play: (input: JobInput<'simulate'>) => Simulation[] | Promise<Simulation[]>): Promise<void> {
    const batch = this.batchesLeft.shift();
    try {
      for (const result of batch ? await play({ ...this.job, ...batch }) : []) this.add(result);
    } catch (error) {
      this.error = error;
      this.batchesLeft.length = 0;
    }
  }

  private add(batch: Simulation): void {
    this.early.set(batch.firstRun, batch);
    for (let next = this.early.get(this.soFar?.runs ?? 0); next; next = this.early.get(this.soFar.runs)) {
      this.early.delete(next.firstRun);
      this.soFar = this.soFar ? mergeSimulations([this.soFar, next]) : next;
    }
  }
}

/** Workers take about this long to start, so work that is done sooner is done on the spot. */
const ON_THE_SPOT_MS = 400;

const isUnfinished = ({ batchesLeft }: Tracked): boolean => batchesLeft.length > 0;

/** Plays some simulations to their ends, and calls `onBatch` whenever one of them knows more. */
export async function refine(pool: Pool, simulations: readonly Tracked[], onBatch: () => void): Promise<void> {
  const started = performance.now();
  do {
    for (const tracked of simulations) {
      await tracked.playBatch((input) => [simulate(tracked.ruleset, input.origin, input)]);
      onBatch();
    }
  } while (simulations.some(isUnfinished) && performance.now() - started < ON_THE_SPOT_MS);

  // A worker must warm up to each ruleset, so it stays with one, and helps another only when none is left to start.
  const unstarted = [...simulations];
  const nextJob = (): Tracked | undefined => unstarted.shift() ?? simulations.find(isUnfinished);
  const keepOneCoreBusy = async (): Promise<void> => {
    for (let tracked = nextJob(); tracked; tracked = nextJob()) {
      const { ruleset } = tracked;
      while (isUnfinished(tracked)) {
        await tracked.playBatch((input) => pool.map('simulate', ruleset, [input]));
        onBatch();
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, keepOneCoreBusy));
}
