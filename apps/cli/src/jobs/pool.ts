import { availableParallelism } from 'node:os';
import { mergeSimulations, type Ruleset, type Simulation, simulate } from '@chasekit/core';
import Tinypool from 'tinypool';
import { tell } from '../terminal/output';
import { UsageError } from '../usage-error';
import type { JobInput, JobName, JobResult } from './jobs';

type Batch = JobInput<'simulate'>;

const FIRST_RUNS = 100;
/** At the pace of a cold start. Below this, starting the workers would take longer than the work. */
const WORTH_SHARING_MS = 4_000;
const BATCHES_PER_CORE = 16;

function reportLostWorker(): void {
  tell('A plugin ended the worker that was running it, perhaps by calling process.exit, so there is no result.');
  process.exitCode = 2;
}

/** Shares work out among all cores. A seed gives the same result however that falls. */
export class Pool {
  private workers: Tinypool | undefined;

  private constructor(private readonly plugins: readonly string[]) {}

  static async during<T>(plugins: readonly string[] = [], work: (pool: Pool) => Promise<T>): Promise<T> {
    const pool = new Pool(plugins);
    // The pool never hears of a worker that exits. Its job stays open until nothing else is left to wait for.
    process.once('beforeExit', reportLostWorker);
    try {
      return await work(pool);
    } finally {
      await pool.workers?.destroy();
      process.off('beforeExit', reportLostWorker);
    }
  }

  async map<Name extends JobName>(
    name: Name,
    { id }: Ruleset,
    inputs: readonly JobInput<Name>[],
    onProgress?: (share: number) => void,
  ): Promise<JobResult<Name>[]> {
    const threads = availableParallelism();
    this.workers ??= new Tinypool({
      filename: new URL('./worker.js', import.meta.url).href,
      minThreads: threads,
      maxThreads: threads,
    });
    const { workers } = this;
    let done = 0;
    return Promise.all(
      inputs.map(async (input) => {
        const { result, refusal } = await workers.run({ name, input, rulesetId: id, plugins: this.plugins });
        if (refusal !== undefined) throw new UsageError(refusal);
        onProgress?.(++done / inputs.length);
        return result;
      }),
    );
  }

  /**
   * Every worker that touches a chase must warm up to it, so a simulation is split only if too few are `toCome` after
   * it to keep the other cores busy.
   */
  async share(ruleset: Ruleset, job: Batch, toCome: number, onProgress?: (share: number) => void): Promise<Simulation> {
    const { runs, firstRun: start = 0 } = job;
    const cores = availableParallelism();
    const size =
      toCome < cores - 1 || cores === 1 ? Math.max(FIRST_RUNS, Math.ceil(runs / (BATCHES_PER_CORE * cores))) : runs;
    const batches: Batch[] = [];
    for (let done = 0; done < runs; done += size)
      batches.push({ ...job, firstRun: start + done, runs: Math.min(size, runs - done) });
    return mergeSimulations(await this.map('simulate', ruleset, batches, onProgress));
  }

  /** As `share`, but work that a sample shows to be short is done on the spot. */
  async simulate(
    ruleset: Ruleset,
    job: Batch,
    toCome: number,
    onProgress: (share: number) => void,
  ): Promise<Simulation> {
    const { origin, runs, seed } = job;
    if (runs <= FIRST_RUNS) return simulate(ruleset, origin, job);
    if (this.workers) return this.share(ruleset, job, toCome, onProgress);
    const started = performance.now();
    const sample = simulate(ruleset, origin, { runs: FIRST_RUNS, seed });
    const isLong = ((performance.now() - started) * runs * (toCome + 1)) / FIRST_RUNS > WORTH_SHARING_MS;
    const rest = { ...job, firstRun: FIRST_RUNS, runs: runs - FIRST_RUNS };
    return mergeSimulations([
      sample,
      isLong ? await this.share(ruleset, rest, toCome, onProgress) : simulate(ruleset, origin, rest),
    ]);
  }
}
