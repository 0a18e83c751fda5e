// A draft is a scenario, or a part of one, as it stands in a form. It holds exactly what the referee has typed or loaded,
// and none of that has been checked.
import type { ChaseState, JsonSchema, Ruleset, Stats } from '@chasekit/core';
import { cleanScenarioSchema } from '@chasekit/core/forms';
import { fieldsOf, withoutBlanks } from '../forms/values';

/** What every part of the form knows. */
export interface Scene {
  readonly ruleset: Ruleset;
  /** How the draft would start, with those who arrive later in it too. */
  readonly preview: ChaseState | undefined;
  /** An id that nothing in the draft has, such as `pursuer-2`. */
  freeId(word: string): string;
}

/** One part of a draft. */
export interface PartProps {
  readonly scene: Scene;
  readonly path: string;
  readonly spec: Stats;
  /** Nothing removes it. */
  set(spec: Stats | undefined): void;
}

export const listIn = (value: unknown): Stats[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

export const replaced = (list: readonly Stats[], place: number, item: Stats | undefined): Stats[] =>
  item ? list.with(place, item) : list.toSpliced(place, 1);

type Schemas = Readonly<Record<string, JsonSchema>>;

/** The schemas of the fields of a scenario, and of its parts. */
export function setupSchemas(ruleset: Ruleset): Record<'top' | 'vehicle' | 'person' | 'cue' | 'action', Schemas> {
  const top = cleanScenarioSchema(ruleset).properties ?? {};
  const itemOf = (list: JsonSchema | undefined): Schemas => list?.items?.properties ?? {};
  const vehicle = itemOf(top.vehicles);
  return { top, vehicle, person: itemOf(vehicle.crew), cue: itemOf(top.script), action: itemOf(top.actions) };
}

export function freeId(word: string, taken: readonly unknown[]): string {
  let copy = 1;
  while (taken.includes(copy > 1 ? `${word}-${copy}` : word)) copy++;
  return copy > 1 ? `${word}-${copy}` : word;
}

/** A vehicle's people, each with the id that core would give them. */
export const crewIn = ({ id, crew = [{}] }: Stats): Stats[] =>
  listIn(crew).map((person, seat) => ({ id: `${id}.${seat + 1}`, ...person }));

export const newVehicle = (id: string, side: string): Stats => ({ id, side, name: 'Family car', kind: 'family-car' });

/** A draft of a vehicle as core takes it. A weapon that has been taken away keeps its stats only in the form. */
export function vehicleFrom(draft: Stats): Stats {
  const isUnarmed = ({ weapon }: Stats): boolean => fieldsOf(weapon).kind === '';
  const crew = listIn(draft.crew).map((person) => (isUnarmed(person) ? { ...person, weapon: undefined } : person));
  return withoutBlanks({ ...draft, crew: draft.crew && crew });
}
