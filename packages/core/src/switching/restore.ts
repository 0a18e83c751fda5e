import { settle } from '../input/build';
import { fillAndCheckState } from '../input/consistency';
import { conditionScale, gapFromFraction } from '../input/portable';
import { overlay, schemasOf } from '../input/ruleset-schemas';
import { latestOf, peopleById, type Standing, vehiclesById } from '../model/cast';
import { copyStats, copyVehicle } from '../model/copy-state';
import { deepFreeze, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { CrewMember, Vehicle } from '../model/state';
import { reconcile } from '../rules/track';
import { type Fractions, fractionsOf, gapKey } from './fractions';
import { conditionCarried } from './portable-specs';

const statusesOf = ({ status, crew }: Vehicle): unknown => [status, crew.map((person) => [person.id, person.status])];

/**
 * Gives converted vehicles and people the stats that they had `earlier` under these rules, with the damage taken and the
 * ground lost since. A vehicle keeps its converted stats if its old ones would now take it or anyone aboard out.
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
  const restored = (plain: Vehicle): Vehicle => {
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
    settle(ruleset, vehicle);
    return sameJson(statusesOf(vehicle), statusesOf(plain)) ? vehicle : plain;
  };

  const vehicles = converted.vehicles.map(restored);
  const whole = { ...converted, ...setting, vehicles, ...(old.script && { script: old.script }) };
  reconcile(ruleset, whole, () => false);
  const state = fillAndCheckState(ruleset, whole).length === 0 ? whole : converted;
  const notes = state.vehicles
    .filter((vehicle) => converted.vehicles.includes(vehicle))
    .map(({ name }) => `${name}: its earlier stats under ${ruleset.name} no longer fit, so it has the usual ones.`);
  return { state, cast: { ...cast, left: cast.left.map(restored) }, notes };
}
