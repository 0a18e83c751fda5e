import type { Entry, RoundRecord } from '../history/record';
import { idsIn, toldApart } from '../input/names';
import type { Departure } from '../model/state';

/** Format 1 took an empty crew to mean the usual driver. */
function withoutEmptyCrew(entry: Entry): Entry {
  if (entry.type !== 'edit' || entry.edit.type !== 'add-vehicle' || entry.edit.vehicle?.crew?.length !== 0)
    return entry;
  const { crew: _, ...vehicle } = entry.edit.vehicle;
  return { ...entry, edit: { ...entry.edit, vehicle } };
}

/**
 * Brings the rounds of a format-1 save, oldest first, up to format 2, in which names differ and a state lists who has
 * left. Where the history is gone, the `seated` ids still show some of those.
 */
export function fromFormat1(rounds: readonly RoundRecord[], seated: readonly string[]): RoundRecord[] {
  const everSeen = idsIn(rounds.flatMap(({ state }) => state.vehicles));
  const arrivals = JSON.stringify(rounds.at(-1)?.answers.filter(({ type }) => type === 'edit'));
  const seen = new Map<string, Departure>(
    seated.filter((id) => !everSeen.has(id) && !arrivals.includes('"add-')).map((id) => [id, { id, name: id }]),
  );
  return rounds.map(({ rules, state, answers, eventsBefore }) => {
    const present = idsIn(state.vehicles);
    const departed = [...seen.values()].filter(({ id }) => !present.has(id));
    const vehicles = toldApart(state.vehicles).map((vehicle) => ({ ...vehicle, crew: toldApart(vehicle.crew) }));
    for (const { id, name, meta, crew } of vehicles) {
      seen.set(id, { id, name, ...(meta !== undefined && { meta }) });
      for (const person of crew)
        seen.set(person.id, {
          id: person.id,
          name: person.name,
          vehicle: id,
          ...(person.meta !== undefined && { meta: person.meta }),
        });
    }
    return {
      rules,
      state: { ...state, vehicles, ...(departed.length > 0 && { departed }) },
      answers: answers.map(withoutEmptyCrew),
      eventsBefore,
    };
  });
}
