import type { Problem } from '../errors';
import type { GoalSpec } from '../model/edits';
import type { Goal, Stats } from '../model/game';
import { type Draft, deepFreeze } from '../model/json';
import { type Portability, type Ruleset, rulesOf } from '../model/ruleset';
import type { JsonSchema } from '../model/schema';
import type { CrewSpec, VehicleSpec } from '../model/specs';
import type { CrewMember, Setting, Vehicle, Weapon } from '../model/state';
import { KINDS, type Kind, type Side, SKILLS, WEAPONS } from '../model/words';
import { replaceLostDriver } from '../rules/crew';
import { elementOf, isOnLegs } from '../rules/ranking';
import { claimFree, distinctName, namesOf, toldApart } from './names';
import { childPath } from './plain';
import { conditionScale, currentFields, nearestWord, resolveGap } from './portable';
import { overlay, schemasOf } from './ruleset-schemas';
import { badField, complete, type InputKind, refuseIfAny } from './validate';

export function fillCurrentValues(schema: JsonSchema, stats: Stats): void {
  for (const [current, maximum] of currentFields(schema)) stats[current] ??= stats[maximum];
}

export function fillCurrentValuesIn(ruleset: Ruleset, vehicles: readonly Vehicle[]): void {
  const schemas = schemasOf(ruleset);
  for (const { stats, crew } of vehicles) {
    fillCurrentValues(schemas.vehicle, stats);
    for (const person of crew) fillCurrentValues(schemas.crew, person.stats);
  }
}

/** A maximum that nobody wrote never contradicts a current value that somebody did. */
function raiseMaximums(schema: JsonSchema, stats: Stats, written: Stats = {}): void {
  for (const [current, maximum] of currentFields(schema))
    if (!(maximum in written) && Number(stats[current]) > Number(stats[maximum])) stats[maximum] = stats[current];
}

/** Stats that all have one order are listed alike, and are much faster to copy and to read. */
function inSchemaOrder({ properties = {} }: JsonSchema, stats: Stats): Stats {
  const entries: [string, unknown][] = [];
  for (const name in properties) if (name in stats) entries.push([name, stats[name]]);
  return Object.assign(Object.fromEntries(entries), stats);
}

export function settle(ruleset: Ruleset, vehicle: Vehicle): void {
  ruleset.settle?.(vehicle, rulesOf(ruleset));
  replaceLostDriver(vehicle);
}

export const buildGoal = ({ round, name = 'The goal', outcome = 'escaped', secret }: GoalSpec): Goal =>
  deepFreeze({ round, name, outcome, ...(secret && { secret }) });

const ROAD_KINDS = KINDS.filter((kind) => elementOf({ kind }) === 'road' && !isOnLegs({ kind }));

/** A family car stays one with a point more or less, or with one stat that is somewhat like another kind's. */
const KIND_LENIENCE = { slack: 1, favour: 1.3 };

/** Whether a stat belongs to one kind: it is a word that a van lacks, such as an element, or only a mount has it at all. */
function isTelling(kinds: Portability['kinds'], kind: Kind, stat: string, value: unknown): boolean {
  if (!isOnLegs({ kind }))
    return typeof value === 'string' && value === kinds?.[kind]?.[stat] && value !== kinds?.van?.[stat];
  return kind === 'mount' && KINDS.every((other) => (kinds?.[other]?.[stat] !== undefined) === (other === kind));
}

/** A fast car is no aircraft, nor a slow one a horse. Only a telling stat makes it one. */
const offRoadKind = (kinds: Portability['kinds'], given: Stats = {}): Kind | undefined =>
  KINDS.find(
    (kind) =>
      !ROAD_KINDS.includes(kind) && Object.entries(given).some(([stat, value]) => isTelling(kinds, kind, stat, value)),
  );

function nameFromId(id: string): string {
  const words = id.replace(/(?<=\p{L})-(?=.)/gu, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function seatName(kind: Kind | undefined, seat: number, taken: Set<string>): string {
  if (seat === 0) return distinctName(kind === 'foot' ? 'Runner' : kind === 'mount' ? 'Rider' : 'Driver', taken);
  return claimFree(taken, seat, (number) => `${kind === 'foot' ? 'Companion' : 'Passenger'} ${number}`);
}

export const metaOf = ({ meta }: { meta?: unknown }): { meta?: unknown } =>
  meta === undefined ? {} : { meta: deepFreeze(meta) };

/** Turns the vehicles and people of a scenario or an edit into those of a state. */
export class Builder {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly input: InputKind,
    private readonly takenIds = new Set<string>(),
  ) {}

  weapon(spec: CrewSpec['weapon'], path: string): Weapon | null {
    if (!spec) return null;
    const { kind, ...given } = typeof spec === 'string' ? { kind: spec } : spec;
    const schema = schemasOf(this.ruleset).weapon;
    const { portable } = this.ruleset;
    const stats = complete(this.input, schema, overlay(schema, portable?.weapons?.[kind ?? 'pistol'], given), path);
    fillCurrentValues(schema, stats);
    const word =
      kind ?? portable?.weaponKind?.(stats) ?? nearestWord(WEAPONS, 'pistol', portable?.weapons, schema, given);
    return { kind: word, ...stats };
  }

  /** A person for a seat, beside those who have `takenNames`. */
  person(
    spec: CrewSpec,
    { id: vehicleId, kind }: Pick<VehicleSpec, 'id' | 'kind'>,
    seat: number,
    takenNames: Set<string>,
    path: string,
  ): CrewMember {
    const schema = schemasOf(this.ruleset).crew;
    const skills = this.ruleset.portable?.skills;
    const given = overlay(schema, skills?.[spec.skill ?? 'competent'], spec.stats);
    const stats = complete(this.input, schema, given, childPath(path, 'stats'));
    raiseMaximums(schema, stats, spec.stats);
    fillCurrentValues(schema, stats);
    if (spec.condition !== undefined) conditionScale(this.ruleset, 'crew')?.write(stats, spec.condition);
    return {
      id: spec.id ?? claimFree(this.takenIds, seat + 1, (number) => `${vehicleId.slice(0, 70)}.${number}`),
      name: spec.name ?? seatName(kind, seat, takenNames),
      skill: spec.skill ?? nearestWord(SKILLS, 'competent', skills, schema, spec.stats),
      player: spec.player ?? false,
      status: spec.status ?? 'active',
      stats: inSchemaOrder(schema, stats),
      weapon: this.weapon(spec.weapon, childPath(path, 'weapon')),
      ...(spec.boarder && { boarder: true }),
      ...(spec.spare && { spare: true }),
      ...metaOf(spec),
    };
  }

  vehicle(spec: VehicleSpec, setting: Setting, dealtQuarry: string, path: string): Vehicle {
    const { ruleset, input } = this;
    const schema = schemasOf(ruleset).vehicle;
    const kinds = ruleset.portable?.kinds;
    const model = spec.model === undefined ? undefined : ruleset.models?.[spec.model];
    const namedKind = spec.kind ?? model?.kind;
    // A model is whole in itself: its own kind supplies what it leaves out, whatever kind the scenario calls it.
    const ofKind = kinds?.[model?.kind ?? namedKind ?? 'family-car'];
    const usual = spec.prepared ? undefined : model ? { ...ofKind, ...model.stats } : ofKind;
    const stats = complete(input, schema, overlay(schema, usual, spec.stats), childPath(path, 'stats'));
    // By all of its stats, as those that nobody wrote are a family car's.
    const kind =
      namedKind ??
      offRoadKind(kinds, spec.stats) ??
      nearestWord(ROAD_KINDS, 'family-car', kinds, schema, stats, KIND_LENIENCE);
    if (!namedKind) raiseMaximums(schema, stats, spec.stats);
    if (!spec.prepared) ruleset.prepare?.(stats, spec.stats ?? {}, rulesOf(ruleset));
    fillCurrentValues(schema, stats);
    if (spec.condition !== undefined) conditionScale(ruleset, 'vehicle')?.write(stats, spec.condition);

    const { id, name = nameFromId(id), status = 'running', follows = dealtQuarry, gap = 'medium' } = spec;
    const crew = this.crew(spec, kind, childPath(path, 'crew'));
    const modifiers = deepFreeze(spec.modifiers ?? []);
    refuseIfAny(input, fieldsOfOtherSide(spec.side, spec, path));
    const { side, escorts } = spec;
    const common = { id, name, side, kind, status, crew, stats: inSchemaOrder(schema, stats), modifiers };
    const vehicle: Draft<Vehicle> =
      side === 'quarry'
        ? Object.assign(common, { side }, escorts !== undefined && { escorts })
        : Object.assign(common, { side, follows, gap: resolveGap(ruleset, setting, gap) });
    Object.assign(vehicle, metaOf(spec));
    settle(ruleset, vehicle);
    return vehicle;
  }

  private crew({ id, status = 'running', crew = [{}] }: VehicleSpec, kind: Kind, path: string): CrewMember[] {
    if (crew.length === 0 && status === 'running') {
      throw badField(
        this.input,
        path,
        'is empty, but a running vehicle needs a driver; list one, or leave crew out for a competent one',
      );
    }
    const names = namesOf(crew);
    return toldApart(crew.map((person, seat) => this.person(person, { id, kind }, seat, names, childPath(path, seat))));
  }
}

export function fieldsOfOtherSide(
  side: Side,
  given: { gap?: unknown; follows?: unknown; escorts?: unknown },
  path: string,
): Problem[] {
  const [other, fields] =
    side === 'quarry' ? (['pursuer', ['gap', 'follows']] as const) : (['quarry', ['escorts']] as const);
  const stray = fields.find((field) => given[field] !== undefined);
  return stray ? [{ path: childPath(path, stray), message: `is given for a ${side}, but belongs to a ${other}` }] : [];
}
