import { quote } from '../hints';
import { Builder, fieldsOfOtherSide } from '../input/build';
import { distinctName, namesOf } from '../input/names';
import { conditionOf, conditionScale, currentFields, resolveGap } from '../input/portable';
import { overlay, schemasOf } from '../input/ruleset-schemas';
import { badField, complete, EDIT, refuseIfAny } from '../input/validate';
import type { CrewEdit, VehicleEdit } from '../model/edits';
import type { Stats } from '../model/game';
import type { Ruleset } from '../model/ruleset';
import type { Schema } from '../model/schema';
import type { ChaseState, CrewMember, Vehicle, Weapon } from '../model/state';
import { giveWheel } from '../rules/crew';
import { lookUp, lookUpPerson } from './lookup';
import { type Edited, isMended, revise, withVehicle } from './revise';

export function withChanges(schema: Schema<Stats>, before: Stats, changes: Stats = {}, path = 'stats'): Stats {
  const stats = complete(EDIT, schema, overlay(schema, before, changes), path);
  for (const [current, maximum] of currentFields(schema)) {
    if (!(current in changes)) stats[current] = Math.min(Number(stats[current]), Number(stats[maximum]));
  }
  return stats;
}

function editedStats(
  ruleset: Ruleset,
  part: 'vehicle' | 'crew',
  before: Vehicle | CrewMember,
  edit: VehicleEdit | CrewEdit,
): Stats {
  const schema = schemasOf(ruleset)[part];
  const stats = withChanges(schema, before.stats, edit.stats);
  const recovers =
    (before.status === 'wrecked' || before.status === 'out') && isMended(ruleset, part, before, { stats });
  const condition = edit.condition ?? (recovers ? 1 : undefined);
  if (condition === undefined) return stats;
  const scale = conditionScale(ruleset, part);
  if (!scale) throw badField(EDIT, 'condition', 'is given, but these rules have no damage');
  scale.write(stats, condition);
  return withChanges(schema, stats, edit.stats);
}

/** Refuses an edit that the ruleset has just overturned, which would otherwise do nothing without a word. */
function insistOn(
  ruleset: Ruleset,
  edit: VehicleEdit | CrewEdit,
  wanted: Stats,
  { status, stats }: Vehicle | CrewMember,
): void {
  const remedy = `the stats or the crew make it "${status}"; change those as well`;
  if (edit.status !== undefined && edit.status !== status)
    throw badField(EDIT, 'status', `is "${edit.status}", but ${remedy}`);
  const wantedCondition = conditionOf(ruleset, edit.type, wanted);
  const mendsInVain = conditionOf(ruleset, edit.type, stats) === 0 && wantedCondition > 0;
  if (
    mendsInVain &&
    Object.entries(edit.stats ?? {}).some(([stat, value]) => typeof value === 'number' && stats[stat] !== value)
  )
    throw badField(EDIT, 'stats', `would mend it in part, but others of ${remedy}, or mend it to full`);
}

const nameAmong = (
  peers: readonly (Vehicle | CrewMember)[],
  { id, name }: Vehicle | CrewMember,
  wanted = name,
): string => distinctName(wanted, namesOf(peers.filter((peer) => peer.id !== id)));

function seat(vehicle: Vehicle, id: string): void {
  const person = lookUp(EDIT, 'driver', id, vehicle.crew);
  if (person.status === 'out') throw badField(EDIT, 'driver', `is ${quote(id)}, who is out of action`);
  if (person.boarder)
    throw badField(EDIT, 'driver', `is ${quote(id)}, who is of the other side; change the vehicle’s side as well`);
  giveWheel(vehicle, person);
}

export function editVehicle(ruleset: Ruleset, state: ChaseState, edit: VehicleEdit): Edited {
  const before = lookUp(EDIT, 'vehicle', edit.vehicle, state.vehicles);
  refuseIfAny(EDIT, fieldsOfOtherSide(before.side, edit, ''));
  const { status = before.status, gap, follows, driver } = edit;
  const stats = editedStats(ruleset, 'vehicle', before, edit);
  const change = (draft: Vehicle): void => {
    Object.assign(draft, { name: nameAmong(state.vehicles, before, edit.name), status, stats: { ...stats } });
    if (gap !== undefined) Object.assign(draft, { gap: resolveGap(ruleset, state, gap) });
    if (follows !== undefined) Object.assign(draft, { follows });
    if (driver !== undefined) seat(draft, driver);
  };
  const vehicle = revise(ruleset, before, change, edit.status && before.id);
  insistOn(ruleset, edit, stats, vehicle);
  return { state: withVehicle(state, vehicle), note: { key: 'referee.vehicle', vehicle, public: false } };
}

function editedWeapon(ruleset: Ruleset, held: Weapon | null, given: CrewEdit['weapon']): Weapon | null {
  if (given === undefined) return held;
  const builder = new Builder(ruleset, EDIT);
  if (given === null || typeof given === 'string') return builder.weapon(given, 'weapon');
  const { kind = held?.kind, ...changes } = given;
  if (!held || kind !== held.kind) return builder.weapon(given, 'weapon');
  const { kind: _, ...stats } = held;
  return { kind, ...withChanges(schemasOf(ruleset).weapon, stats, changes, 'weapon') };
}

export function editPerson(ruleset: Ruleset, state: ChaseState, edit: CrewEdit): Edited {
  const { vehicle: carrier, crew: before } = lookUpPerson(EDIT, edit.crew, state);
  const { status = before.status, player = before.player } = edit;
  const stats = editedStats(ruleset, 'crew', before, edit);
  const name = nameAmong(carrier.crew, before, edit.name);
  const crew = {
    ...before,
    name,
    status,
    player,
    ...(edit.spare !== undefined && { spare: edit.spare }),
    stats: { ...stats },
    weapon: editedWeapon(ruleset, before.weapon, edit.weapon),
  };
  const change = (draft: Vehicle): void => {
    draft.crew = draft.crew.map((person) => (person.id === crew.id ? crew : person));
  };
  const vehicle = revise(ruleset, carrier, change, edit.status && crew.id);
  insistOn(ruleset, edit, stats, crew);
  return { state: withVehicle(state, vehicle), note: { key: 'referee.crew', vehicle, crew, public: false } };
}
