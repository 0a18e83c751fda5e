// The draft of a whole scenario: how it gets into the form, and out of it.
import type { Ruleset, Scenario, Stats } from '@chasekit/core';
import { fieldsOf, withoutFullValues } from '../forms/values';
import { freeId, listIn, newVehicle, setupSchemas } from './draft';

export const NEW_CHASE: Stats = {
  name: 'A new chase',
  vehicles: [{ ...newVehicle('quarry', true), kind: 'sports-car' }, newVehicle('pursuer')],
};

export function draftOf(ruleset: Ruleset, scenario: Scenario): Stats {
  const { vehicle, person } = setupSchemas(ruleset);
  const vehicles = scenario.vehicles.map(({ stats = {}, crew = [{}], ...spec }) => ({
    ...spec,
    stats: withoutFullValues(vehicle.stats ?? {}, stats),
    crew: crew.map(({ stats = {}, ...one }) => ({ ...one, stats: withoutFullValues(person.stats ?? {}, stats) })),
  }));
  return { ...scenario, vehicles };
}

/** A draft with an id for each new vehicle, and without the seats of those that are gone. */
export function withIds(draft: Stats): Stats {
  const arrivals = listIn(draft.script).flatMap(({ edits }) => listIn(edits).map(({ vehicle }) => fieldsOf(vehicle)));
  const ids = [...listIn(draft.vehicles), ...arrivals].map(({ id }) => id);
  const named = (spec: Stats): Stats => {
    const id = spec.id ?? freeId(String(spec.model ?? spec.kind), ids);
    ids.push(id);
    return { id, ...spec };
  };
  const vehicles = listIn(draft.vehicles).map(named);
  const script = listIn(draft.script).map((cue) =>
    cue.edits
      ? {
          ...cue,
          edits: listIn(cue.edits).map((edit) =>
            edit.type === 'add-vehicle' ? { ...edit, vehicle: named(fieldsOf(edit.vehicle)) } : edit,
          ),
        }
      : cue,
  );
  const people = vehicles.flatMap(({ id, crew }) =>
    listIn(crew).map((person, seat) => person.id ?? `${id}.${seat + 1}`),
  );
  const seats = (list: unknown): unknown =>
    Array.isArray(list)
      ? list.filter((id) => [...ids, ...people, 'all', 'quarries', 'pursuers'].includes(id))
      : undefined;
  return {
    ...draft,
    vehicles,
    script: script.length > 0 ? script : undefined,
    auto: seats(draft.auto),
    manual: seats(draft.manual),
  };
}
