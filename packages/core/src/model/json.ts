/** A value whose every part is read-only. */
export type Frozen<T> = T extends object ? { readonly [K in keyof T]: Frozen<T[K]> } : T;

/** A value that the engine is still putting together. */
export type Draft<T> = { -readonly [K in keyof T]: T[K] };

/** What a value would be after a trip through JSON: detached, and without −0 or `undefined`. */
export const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Looks up a key that came from outside, where `constructor` must not find the prototype's. */
export const own = <T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined =>
  record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;

export const mapValues = <T, U>(
  record: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> => Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

/** Whether two values hold the same, whatever the order of their keys. */
export function sameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, index) => sameJson(item, other[index]));
  if (!isRecord(one) || !isRecord(other)) return false;
  // Counting is faster than looking each key of the other up.
  let unmatched = 0;
  for (const key in one) {
    const value = one[key];
    if (value !== other[key] && !sameJson(value, other[key])) return false;
    if (value !== undefined) unmatched++;
  }
  for (const key in other) if (other[key] !== undefined) unmatched--;
  return unmatched === 0;
}

function frozenPart<T>(part: T): T;
function frozenPart(part: unknown): unknown {
  return part === 0 ? 0 : deepFreeze(part);
}

/** Freezes a value in place, and turns any −0 in it into 0. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  if (Array.isArray(value)) {
    for (let place = 0; place < value.length; place++) value[place] = frozenPart(value[place]);
  } else
    for (const key in value)
      if (typeof value[key] === 'object' || value[key] === 0) value[key] = frozenPart(value[key]);
  return Object.freeze(value);
}

/** Copies some fields `into` an object, as a trip through JSON would leave them, and freezes it. */
export function frozenFields(into: Record<string, unknown>, fields: object): object {
  for (const key in fields) {
    const copy = frozenJson((fields as Record<string, unknown>)[key]);
    if (copy !== undefined) into[key] = copy;
  }
  return Object.freeze(into);
}

/** What `deepFreeze(asJson(value))` gives, several times faster. */
function frozenJson(value: unknown): unknown {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (typeof value !== 'object') return undefined;
  if (Array.isArray(value)) return Object.freeze(value.map((item) => frozenJson(item) ?? null));
  return value && frozenFields({}, value);
}
