const SAMPLE_MS = 400;
const SAMPLES = 5;

export const median = (values: readonly number[]): number =>
  [...values].sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export function millisecondsFor(work: () => unknown): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

/** The median rate of some work, after a warm-up that also finds a batch size. `work` returns the units that it did. */
export function perSecond(work: (batch: number) => number): number {
  let batch = 1;
  // Each size is tried twice, as a first try may be slow only because a driver has yet to solve its duels.
  const isLongEnough = (): boolean => millisecondsFor(() => work(batch)) >= SAMPLE_MS;
  while (!(isLongEnough() && isLongEnough())) batch *= 2;
  const rates = Array.from({ length: SAMPLES }, () => {
    const started = performance.now();
    return (1_000 * work(batch)) / (performance.now() - started);
  });
  return Math.round(median(rates));
}
