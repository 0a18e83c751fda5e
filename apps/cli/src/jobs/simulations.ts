// Shares simulations out among the cores of a pool.
import { availableParallelism } from 'node:os';
import { mergeSimulations, type Ruleset, type Simulation, simulate } from '@chasekit/core';
import { growingBatches } from '@chasekit/core/stepwise';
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

/** A simulation that is under way: what it has found so far, or why it failed. */
export interface Tracked {
  readonly ruleset: Ruleset;
  readonly job: Job;
  soFar?: Simulation;
  error?: unknown;
}

/** Workers take about this long to start, so work that is done sooner is done on the spot. */
const ON_THE_SPOT_MS = 400;

/** Runs some simulations side by side in growing batches, and calls `onBatch` whenever one of them knows more. */
export async function refine(pool: Pool, simulations: readonly Tracked[], onBatch: () => void): Promise<void> {
  const batches = growingBatches(Math.max(0, ...simulations.map(({ job }) => job.runs)));
  const turns = batches.flatMap((batch) =>
    simulations.map((tracked) => ({ tracked, input: { ...tracked.job, ...batch } })),
  );
  const take = async (tracked: Tracked, play: () => Simulation[] | Promise<Simulation[]>): Promise<void> => {
    if (tracked.error !== undefined) return;
    try {
      tracked.soFar = mergeSimulations([...(tracked.soFar ? [tracked.soFar] : []), ...(await play())]);
    } catch (error) {
      tracked.error = error;
    }
    onBatch();
  };
  const started = performance.now();
  let done = 0;
  for (const { tracked, input } of turns) {
    if (done >= simulations.length && performance.now() - started > ON_THE_SPOT_MS) break;
    await take(tracked, () => [simulate(tracked.ruleset, input.origin, input)]);
    done++;
  }
  const sent = turns
    .slice(done)
    .filter(({ tracked }) => tracked.error === undefined)
    .map(({ tracked, input }) => ({ tracked, results: pool.map('simulate', tracked.ruleset, [input]) }));
  // Batches are taken in order, so one that fails early must not count as unhandled while it waits.
  void Promise.allSettled(sent.map(({ results }) => results));
  for (const { tracked, results } of sent) await take(tracked, () => results);
}
