interface Entry<T> {
  /** A copy, or V8 would take every caller's list for a long-lived one, and be slow to collect them. */
  readonly keys: Float64Array;
  readonly value: T;
  /** An earlier entry with the same hash. */
  readonly next: Entry<T> | undefined;
}

// Drivers ask at every turn, and this is several times faster than joining the keys into a string.
function hashOf(keys: readonly number[]): number {
  let hash = 0;
  for (let place = 0; place < keys.length; place++) hash = (Math.imul(hash, 1_000_003) + ((keys[place] ?? 0) | 0)) | 0;
  return hash & 0x3fff_ffff;
}

function areSame(one: Float64Array, other: readonly number[]): boolean {
  for (let place = 0; place < one.length; place++) if (one[place] !== other[place]) return false;
  return one.length === other.length;
}

/**
 * Makes a store for the results of a driver's slow sums. The numbers in `keys` must hold all that `work` reads, or a seed will not
 * always give the same chase. It forgets everything once it has `most` results.
 */
export function memo<T>(most = 10_000): (keys: readonly number[], work: () => T) => T {
  const kept = new Map<number, Entry<T>>();
  let count = 0;
  return (keys, work) => {
    const hash = hashOf(keys);
    for (let entry = kept.get(hash); entry; entry = entry.next) if (areSame(entry.keys, keys)) return entry.value;
    const value = work();
    if (count++ % most === 0) kept.clear();
    kept.set(hash, { keys: Float64Array.from(keys), value, next: kept.get(hash) });
    return value;
  };
}
