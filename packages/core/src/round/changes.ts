import type { Values } from '../model/events';
import type { Stats } from '../model/game';
import { own, sameJson } from '../model/json';
import type { Schemas } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { sideOf } from '../rules/crew';
import { isInPlainSight } from './audience';
import { type NewEvent, namesIn } from './events';

/** The names of the stats that differ, in the schema's order, which a save may not have kept. */
export function changedStats({ properties = {} }: JsonSchema, before: Stats, after: Stats): string[] {
  const changed: string[] = [];
  for (const stat in after) if (!sameJson(before[stat], after[stat])) changed.push(stat);
  for (const stat in before) if (!(stat in after) && before[stat] !== undefined) changed.push(stat);
  if (changed.length < 2) return changed;
  const order = Object.keys(properties);
  return changed.sort((one, other) => order.indexOf(one) - order.indexOf(other));
}

function isQuiet(schema: JsonSchema, stat: string): true | undefined {
  const field = own(schema.properties, stat);
  return field?.quiet || field?.readOnly || undefined;
}

export const settingChanges = (
  schema: JsonSchema,
  part: 'scene' | 'options',
  before: Stats,
  after: Stats,
): NewEvent[] =>
  changedStats(schema, before, after).map((stat) => ({
    type: 'setting',
    key: 'setting',
    values: {},
    public: true,
    part,
    stat,
    from: before[stat] ?? null,
    to: after[stat] ?? null,
    quiet: isQuiet(schema, stat),
  }));

const isSamePerson = (was: CrewMember, now: CrewMember | undefined): boolean =>
  was.id === now?.id &&
  was.status === now.status &&
  was.name === now.name &&
  was.player === now.player &&
  was.spare === now.spare &&
  sameJson(was.stats, now.stats) &&
  sameJson(was.weapon, now.weapon);

/** Whether `vehicleChanges` would surely find nothing. The log asks this of everyone at every event. */
export const isUnchanged = (was: Vehicle, now: Vehicle): boolean =>
  was.gap === now.gap &&
  was.status === now.status &&
  was.name === now.name &&
  was.side === now.side &&
  was.follows === now.follows &&
  was.escorts === now.escorts &&
  was.crew.length === now.crew.length &&
  sameJson(was.stats, now.stats) &&
  was.crew.every((person, seat) => isSamePerson(person, now.crew[seat]));

/** Finds what has happened to a vehicle by comparing it with what it was, so that no rule can forget to report it. */
export function vehicleChanges(
  schemas: Required<Schemas>,
  { vehicles }: ChaseState,
  before: Vehicle,
  after: Vehicle,
): NewEvent[] {
  const events: NewEvent[] = [];
  const report = (
    person: CrewMember | undefined,
    stat: string,
    from: unknown,
    to: unknown,
    key = 'change',
    values?: Values,
  ): void => {
    const quiet = key === 'change' ? isQuiet(person ? schemas.crew : schemas.vehicle, stat) : undefined;
    const told = { key, values: { ...namesIn(after, person), ...values }, vehicle: after.id, crew: person?.id };
    const audience = { side: sideOf(after, person), public: isInPlainSight(stat) || undefined };
    events.push({ type: 'change', ...told, ...audience, stat, from: from ?? null, to: to ?? null, quiet });
  };
  if (before.name !== after.name) report(undefined, 'name', before.name, after.name);
  if (before.side !== after.side) report(undefined, 'side', before.side, after.side, `change.side.${after.side}`);
  if (before.follows !== after.follows && after.follows !== undefined) {
    const to = vehicles.find(({ id }) => id === after.follows)?.name ?? '';
    report(undefined, 'follows', before.follows, after.follows, 'change.follows', { to });
  }
  if (before.escorts !== after.escorts) {
    const to = vehicles.find(({ id }) => id === after.escorts)?.name;
    report(undefined, 'escorts', before.escorts, after.escorts, to ? 'change.escorts' : 'change.no-ward', { to });
  }
  for (const stat of changedStats(schemas.vehicle, before.stats, after.stats))
    report(undefined, stat, before.stats[stat], after.stats[stat]);
  after.crew.forEach((person, seat) => {
    const was =
      before.crew[seat]?.id === person.id ? before.crew[seat] : before.crew.find(({ id }) => id === person.id);
    if (!was) return;
    if (was.name !== person.name) report(person, 'name', was.name, person.name);
    if (!was.spare !== !person.spare) report(person, 'spare', was.spare ?? false, person.spare ?? false);
    if (was.player !== person.player) report(person, 'player', was.player, person.player);
    for (const stat of changedStats(schemas.crew, was.stats, person.stats))
      report(person, stat, was.stats[stat], person.stats[stat]);
    if (!sameJson(was.weapon, person.weapon)) report(person, 'weapon', was.weapon, person.weapon);
    if (was.status !== person.status)
      report(person, 'status', was.status, person.status, `change.status.${person.status}`);
  });
  const [driver] = after.crew;
  if (driver && driver.id !== before.crew[0]?.id && !driver.boarder)
    report(undefined, 'driver', before.crew[0]?.id, driver.id, 'change.driver', { to: driver.name });
  if (before.gap !== after.gap && before.side === after.side)
    report(undefined, 'gap', before.gap, after.gap, 'change.gap');
  if (before.status !== after.status) {
    const word = after.status === 'dropped' && after.escorts !== undefined ? 'left-behind' : after.status;
    report(undefined, 'status', before.status, after.status, `change.status.${word}`);
  }
  return events;
}
