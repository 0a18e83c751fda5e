import { stepsToCome } from '../model/cues';
import type { Edit } from '../model/edits';
import type { ChaseState } from '../model/state';

/** Every id that some vehicles and their crews have been given. */
export function idsIn(vehicles: readonly { id: string; crew?: readonly { id?: string }[] }[]): Set<string> {
  const ids = new Set<string>();
  for (const { id, crew = [] } of vehicles) {
    ids.add(id);
    for (const person of crew) if (person.id !== undefined) ids.add(person.id);
  }
  return ids;
}

/** The ids that some edits bring into the chase. */
export const arrivalIds = (edits: readonly Edit[]): string[] =>
  edits.flatMap((edit) => {
    if (edit.type === 'add-vehicle') return [...idsIn([edit.vehicle])];
    return (edit.type === 'add-crew' && edit.crew.id) || [];
  });

/** The ids that the cues to come, or a scene action, may bring into the chase. */
export const scriptedIds = (state: Pick<ChaseState, 'script' | 'actions' | 'played'>): string[] =>
  arrivalIds(stepsToCome(state).flatMap(({ steps }) => steps.edits ?? []));

/** Every id that is, was or will be somebody's. */
export const knownIds = (state: ChaseState): Set<string> =>
  new Set([...idsIn(state.vehicles), ...(state.departed ?? []).map(({ id }) => id), ...scriptedIds(state)]);

/** Takes the first of `label(from)`, `label(from + 1)`… that is free. */
export function claimFree(taken: Set<string>, from: number, label: (number: number) => string): string {
  let number = from;
  while (taken.has(label(number))) number++;
  taken.add(label(number));
  return label(number);
}

/** A name, with a number if somebody else has it. */
export const distinctName = (name: string, taken: Set<string>): string =>
  taken.has(name) ? claimFree(taken, 2, (number) => `${name.slice(0, 190)} ${number}`) : name;

export const namesOf = (things: readonly { name?: string }[]): Set<string> =>
  new Set(things.map(({ name = '' }) => name));

/** The same things, with each that repeats a name numbered: Cruiser, Cruiser 2. */
export function toldApart<T extends { name: string }>(things: readonly T[]): T[] {
  const taken = namesOf(things);
  const seen = new Set<string>();
  return things.map((thing) => {
    const repeats = seen.has(thing.name);
    seen.add(thing.name);
    return repeats ? { ...thing, name: distinctName(thing.name, taken) } : thing;
  });
}
