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
  /** An id that nothing in the draft has ever had, such as `pursuer-2`, so that no cue comes to mean a newcomer. */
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

/** A name that no other vehicle has. It gets a letter, as a number would run into the dice that follow it in the log. */
export function freeName(name: string, others: readonly { readonly name: string }[] = []): string {
  const tries = [name, ...[...'BCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${name} ${letter}`)];
  return tries.find((one) => !others.some((other) => other.name === one)) ?? name;
}

export const newVehicle = ({ freeId: idFor, preview }: Omit<Scene, 'ruleset'>, side: string): Stats => ({
  id: idFor(side),
  side,
  name: freeName('Family car', preview?.vehicles),
  kind: 'family-car',
});

/** A draft of a vehicle as core takes it. A weapon that has been taken away keeps its stats only in the form. */
export function vehicleFrom(draft: Stats): Stats {
  const isUnarmed = ({ weapon }: Stats): boolean => fieldsOf(weapon).kind === '';
  const crew = listIn(draft.crew).map((person) => (isUnarmed(person) ? { ...person, weapon: undefined } : person));
  return withoutBlanks({ ...draft, crew: draft.crew && crew });
}
