import { isRecord, mapValues, own, sameJson } from '../model/json';
import type { ChaseState } from '../model/state';

/**
 * A state without what it has in common with another. Vehicles and people are matched by id wherever they are, so a
 * change of driver does not repeat anyone's `meta`. `$without` lists the fields that only the other has.
 */
export type Delta = Readonly<Record<string, unknown>>;

const LISTS = ['vehicles', 'crew', 'departed'];
const STATS = ['stats', 'scene', 'options'];

type Index = ReadonlyMap<unknown, Delta>;

const indexOf = ({ vehicles, departed = [] }: ChaseState): Index =>
  new Map([...departed, ...vehicles, ...vehicles.flatMap(({ crew }) => crew)].map((one) => [one.id, { ...one }]));

function subtract(whole: Delta, base: Delta, index?: Index): Delta {
  const changed = Object.entries(whole).filter(
    ([key, value]) => (index && key === 'id') || !sameJson(value, own(base, key)),
  );
  const without = Object.keys(base).filter((key) => whole[key] === undefined && base[key] !== undefined);
  const delta = mapValues(Object.fromEntries(changed), (value, key) => {
    const under = base[key];
    if (index && LISTS.includes(key) && Array.isArray(value))
      return value.map((one) => subtract(one, index.get(one.id) ?? {}, index));
    return index && STATS.includes(key) && isRecord(value) && isRecord(under) ? subtract(value, under) : value;
  });
  return without.length > 0 ? { ...delta, $without: without.sort() } : delta;
}

function add({ $without, ...delta }: Delta, base: Delta, index?: Index): Delta {
  const kept = Object.entries(base).filter(([key]) => !(Array.isArray($without) && $without.includes(key)));
  const changed = mapValues(delta, (value, key) => {
    const under = base[key];
    if (index && LISTS.includes(key) && Array.isArray(value))
      return value.map((one) => (isRecord(one) ? add(one, index.get(one.id) ?? {}, index) : one));
    return index && STATS.includes(key) && isRecord(value) && isRecord(under) ? add(value, under) : value;
  });
  return { ...Object.fromEntries(kept), ...changed };
}

export const deltaOf = (state: ChaseState, base: ChaseState): Delta =>
  subtract({ ...state }, { ...base }, indexOf(base));

/** What should be the state again. It shares parts with `base`, and has not been checked. */
export const applyDelta = (delta: Delta, base: ChaseState): unknown => add(delta, { ...base }, indexOf(base));
