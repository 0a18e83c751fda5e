import { settle } from '../input/build';
import { fillAndCheckState } from '../input/consistency';
import { conditionScale, gapFromFraction } from '../input/portable';
import { overlay, schemasOf } from '../input/ruleset-schemas';
import { latestOf, peopleById, type Standing, vehiclesById } from '../model/cast';
import { copyStats, copyVehicle } from '../model/copy-state';
import { scriptOf } from '../model/cues';
import { deepFreeze, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { CrewMember, Vehicle } from '../model/state';
import { withChanges } from '../referee/stat-edits';
import { reconcile } from '../rules/track';
import { humanize } from '../text/wording';
import { type Fractions, fractionsOf, gapKey } from './fractions';
import { conditionCarried } from './portable-specs';

const statusesOf = ({ status, crew }: Vehicle): unknown => [status, crew.map((person) => [person.id, person.status])];

/**
 * A vehicle with the least of its old stats given up for it to keep the statuses of its `plain` self: none, or one, or
 * else all. `lost` says which.
 */
function reconciled(ruleset: Ruleset, old: Vehicle, plain: Vehicle): { vehicle: Vehicle; lost?: string } {
  const keepsStatuses = (vehicle: Vehicle): boolean => {
    settle(ruleset, vehicle);
    return sameJson(statusesOf(vehicle), statusesOf(plain));
  };
  const whole = copyVehicle(old);
  if (keepsStatuses(whole)) return { vehicle: whole };
  for (const [place, usual] of [plain, ...plain.crew].entries()) {
    const schema = schemasOf(ruleset)[place === 0 ? 'vehicle' : 'crew'];
    for (const [stat, value] of Object.entries(copyStats(usual.stats))) {
      const vehicle = copyVehicle(old);
      const owner = vehicle.crew[place - 1] ?? vehicle;
      owner.stats = withChanges(schema, { ...owner.stats, [stat]: value });
      if (keepsStatuses(vehicle))
        return { vehicle, lost: `the earlier ${schema.properties?.[stat]?.title ?? humanize(stat)}` };
    }
  }
  return { vehicle: plain, lost: 'its earlier stats' };
}

/**
 * Gives converted vehicles and people the stats that they had `earlier` under these rules, with the damage taken and the
 * ground lost since. An old stat gives way if it would now take a vehicle or anyone aboard out, as an empty tank would.
 */
export function restore(
  ruleset: Ruleset,
  { state: converted, cast }: Standing,
  earlier: Standing,
  fractions: Fractions,
): Standing & { notes: string[] } {
  const old = earlier.state;
  const oldFractions = fractionsOf(ruleset, old, latestOf(earlier));
  const oldVehicles = vehiclesById(latestOf(earlier));
  const oldPeople = peopleById(latestOf(earlier));
  const road = old.road === converted.road ? undefined : converted.road && ruleset.portable?.roads?.[converted.road];
  const setting = { scene: overlay(schemasOf(ruleset).scene, old.scene, road), options: old.options };

  const giveBack = (part: 'vehicle' | 'crew', now: Vehicle | CrewMember, was: Vehicle | CrewMember): void => {
    now.stats = copyStats(was.stats);
    if (fractions.get(now.id) === oldFractions.get(now.id) && now.status === was.status) return;
    conditionScale(ruleset, part)?.write(now.stats, conditionCarried(fractions, now));
  };
  const restored = (plain: Vehicle): ReturnType<typeof reconciled> => {
    const vehicle = copyVehicle(plain);
    const was = oldVehicles.get(plain.id);
    if (was) {
      giveBack('vehicle', vehicle, was);
      vehicle.modifiers = deepFreeze(
        was.modifiers.filter(({ until }) => until === 'removed' || old.round === converted.round),
      );
    }
    if (vehicle.side === 'pursuer') {
      const fraction = fractions.get(gapKey(vehicle.id)) ?? 0;
      const hasStayed = was?.status === vehicle.status && fraction === oldFractions.get(gapKey(vehicle.id)) && !road;
      vehicle.gap = (hasStayed ? was.gap : undefined) ?? gapFromFraction(ruleset, setting, fraction);
    }
    for (const person of vehicle.crew) {
      const self = oldPeople.get(person.id);
      if (self) giveBack('crew', person, self);
      if (self?.weapon && self.weapon.kind === person.weapon?.kind) person.weapon = copyStats(self.weapon);
    }
    return reconciled(ruleset, vehicle, plain);
  };

  const results = converted.vehicles.map(restored);
  const vehicles = results.map(({ vehicle }) => vehicle);
  const whole = { ...converted, ...setting, vehicles, ...scriptOf(old) };
  reconcile(ruleset, whole, () => false);
  const left = cast.left.map((plain) => restored(plain).vehicle);
  if (fillAndCheckState(ruleset, whole).length > 0) {
    const note = `The earlier stats under ${ruleset.name} no longer fit the chase, so everyone has the usual ones.`;
    return { state: converted, cast: { ...cast, left }, notes: [note] };
  }
  const notes = results.flatMap(({ vehicle, lost }) =>
    lost ? `${vehicle.name}: dropped ${lost}, which would now put it or someone aboard out of the chase.` : [],
  );
  return { state: whole, cast: { ...cast, left }, notes };
}
