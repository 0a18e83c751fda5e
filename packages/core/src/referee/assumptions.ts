import { schemasOf } from '../input/ruleset-schemas';
import type { Edit } from '../model/edits';
import type { Message } from '../model/events';
import { sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { ChaseState, Vehicle } from '../model/state';
import { WEAPONS } from '../model/words';
import { humanize } from '../text/wording';

// What chasekit assumes where the referee has not said, and the referee may not expect.

/** A weapon that is given by some of its stats, with no kind, gets the rest from a pistol. */
function assumedOf(ruleset: Ruleset, vehicle: string, weapon: CrewSpec['weapon']): Message[] {
  if (typeof weapon !== 'object' || weapon === null || weapon.kind !== undefined) return [];
  const usual = ruleset.portable?.weapons;
  const fields = Object.entries(schemasOf(ruleset).weapon.properties ?? {}).flatMap(([name, field]) => {
    const [pistols, ...others] = WEAPONS.map((kind) => usual?.[kind]?.[name] ?? field.default);
    const dependsOnKind = others.some((other) => !sameJson(other, pistols));
    return dependsOnKind && !(name in weapon) ? (field.title ?? humanize(name)) : [];
  });
  return fields.length > 0 ? [{ key: 'weapon-assumed', values: { vehicle, fields } }] : [];
}

const assumedAboard = (ruleset: Ruleset, { id, name = id, crew = [] }: VehicleSpec): Message[] =>
  crew.flatMap(({ weapon }) => assumedOf(ruleset, name, weapon));

/** Pursuers stay with their quarry when its last occupant leaves it. */
function assumedOfMove(vehicles: readonly Vehicle[], mover: string, to: string): Message[] {
  const left = vehicles.find(({ crew }) => crew.length === 1 && crew[0]?.id === mover);
  const isFollowed = vehicles.some(({ follows, status }) => follows === left?.id && status === 'running');
  const movesToQuarry = vehicles.some(({ id, side }) => id === to && side === 'quarry');
  return left && isFollowed && movesToQuarry ? [{ key: 'quarry-deserted', values: { vehicle: left.name } }] : [];
}

/** What has to be assumed to make an edit in a state. */
export function assumedInEdit(ruleset: Ruleset, { vehicles }: ChaseState, edit: Edit): Message[] {
  if (edit.type === 'add-vehicle') return assumedAboard(ruleset, edit.vehicle);
  if (edit.type === 'add-crew') return assumedOf(ruleset, edit.vehicle, edit.crew.weapon);
  if (edit.type === 'move-crew') return assumedOfMove(vehicles, edit.crew, edit.vehicle);
  if (edit.type !== 'crew') return [];
  // A weapon that is already held keeps the stats that an edit leaves out.
  const carrier = vehicles.find(({ crew }) => crew.some(({ id, weapon }) => id === edit.crew && !weapon));
  return carrier ? assumedOf(ruleset, carrier.name, edit.weapon) : [];
}

/** What has to be assumed to start a scenario, and to play its cues. */
export const assumedInScenario = (
  ruleset: Ruleset,
  { vehicles, script = [] }: Scenario,
  opening: ChaseState,
): Message[] => [
  ...vehicles.flatMap((spec) => assumedAboard(ruleset, spec)),
  ...script.flatMap(({ edits = [] }) => edits.flatMap((edit) => assumedInEdit(ruleset, opening, edit))),
];
