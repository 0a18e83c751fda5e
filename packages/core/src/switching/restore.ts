import { type NetChange, netOf, statChangesIn } from '../history/net-changes';
import { settle } from '../input/build';
import { fillAndCheckState } from '../input/consistency';
import { conditionScale, gapFromFraction } from '../input/portable';
import { overlay, schemasOf } from '../input/ruleset-schemas';
import { copyStats, copyVehicle } from '../model/copy-state';
import { deepFreeze, sameJson } from '../model/json';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState, CrewMember, Vehicle } from '../model/state';
import { vehicleChanges } from '../round/changes';
import { frozenEvent } from '../round/events';
import { reconcile } from '../rules/track';
import type { SwitchMemory } from '../save/format';
import { type Fractions, fractionsOf, gapKey } from './fractions';
import { assertNotNewer, migrateState } from './migrate';
import { conditionCarried } from './portable-specs';

const statusesOf = ({ status, crew }: Vehicle): unknown => [status, crew.map((person) => [person.id, person.status])];

/**
 * Gives a converted state the stats that it had when it was last under these rules, with the damage taken and the
 * ground lost since. A vehicle keeps its converted stats if its old ones would now take it or anyone aboard out.
 */
export function restore(
  ruleset: Ruleset,
  converted: ChaseState,
  earlier: SwitchMemory['rulesets'][number],
  fractions: Fractions,
): { state: ChaseState; changes: NetChange[]; notes: string[] } {
  assertNotNewer(ruleset, earlier.ruleset);
  const old = migrateState(ruleset, earlier.state, earlier.ruleset);
  const oldFractions = fractionsOf(ruleset, old);
  const oldPeople = old.vehicles.flatMap(({ crew }) => crew);
  const road = old.road === converted.road ? undefined : converted.road && ruleset.portable?.roads?.[converted.road];
  const setting = { scene: overlay(schemasOf(ruleset).scene, old.scene, road), options: old.options };
  const giveBack = (part: 'vehicle' | 'crew', now: Vehicle | CrewMember, was: Vehicle | CrewMember): void => {
    now.stats = copyStats(was.stats);
    if (fractions.get(now.id) === oldFractions.get(now.id) && now.status === was.status) return;
    conditionScale(ruleset, part)?.write(now.stats, conditionCarried(fractions, now));
  };
  const restored = (plain: Vehicle): Vehicle => {
    const vehicle = copyVehicle(plain);
    const was = old.vehicles.find(({ id }) => id === plain.id);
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
      const self = oldPeople.find(({ id }) => id === person.id);
      if (self) giveBack('crew', person, self);
      if (self?.weapon && self.weapon.kind === person.weapon?.kind) person.weapon = copyStats(self.weapon);
    }
    settle(ruleset, vehicle);
    return sameJson(statusesOf(vehicle), statusesOf(plain)) ? vehicle : plain;
  };
  const vehicles = converted.vehicles.map(restored);
  const whole = { ...converted, ...setting, vehicles, ...(old.script && { script: deepFreeze(old.script) }) };
  reconcile(ruleset, whole, () => false);
  const state = fillAndCheckState(ruleset, whole).length === 0 ? whole : converted;
  const since = old.vehicles.flatMap((was) =>
    vehicleChanges(schemasOf(ruleset), state, was, state.vehicles.find(({ id }) => id === was.id) ?? was),
  );
  return {
    state,
    changes: netOf([
      ...earlier.changes,
      ...statChangesIn(since.map((event) => frozenEvent({ n: 0, round: 0, ...event }))),
    ]),
    notes: state.vehicles
      .filter((vehicle) => converted.vehicles.includes(vehicle))
      .map(({ name }) => `${name}: its earlier stats under ${ruleset.name} no longer fit, so it has the usual ones.`),
  };
}
