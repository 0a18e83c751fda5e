/** Some of a simulation's runs, as `simulate` takes them. */
export interface Batch {
  readonly firstRun: number;
  readonly runs: number;
}

const FIRST_RUNS = 8;
/** No batch is more than this share of the whole, unless that would be under `SMALL` runs. */
const MOST_SHARE = 1 / 32;
const SMALL = 250;

/** Splits a simulation into batches that start small and grow, so that a host can show rough figures at once. */
export function growingBatches(runs: number): Batch[] {
  const most = Math.max(SMALL, Math.ceil(runs * MOST_SHARE));
  const batches: Batch[] = [];
  for (let firstRun = 0; firstRun < runs; ) {
    const size = Math.min(Math.max(FIRST_RUNS, firstRun), most, runs - firstRun);
    batches.push({ firstRun, runs: size });
    firstRun += size;
  }
  return batches;
}
