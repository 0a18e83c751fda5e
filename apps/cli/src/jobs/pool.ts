import { availableParallelism } from 'node:os';
import type { Ruleset } from '@chasekit/core';
import Tinypool from 'tinypool';
import { tell } from '../terminal/output';
import { UsageError } from '../usage-error';
import type { JobInput, JobName, JobResult } from './jobs';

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
}
