import { fillCurrentValues, settle } from '../input/build';
import { schemasOf } from '../input/ruleset-schemas';
import { complete, SCENARIO } from '../input/validate';
import { copyVehicle } from '../model/copy-state';
import type { Stats } from '../model/game';
import { own } from '../model/json';
import { type Ruleset, rulesOf, type Schemas } from '../model/ruleset';
import type { Scenario } from '../model/scenario';
import type { VehicleSpec } from '../model/specs';
import type { ChaseState, Vehicle } from '../model/state';
import { leastFollowed } from '../referee/roster-edits';
import { scenarioAt, specOf } from '../referee/scenario-at';

/** Some stats with those that are passing, such as a speed or a panic, as a new chase would start them. */
function afresh(ruleset: Ruleset, part: keyof Schemas, stats: Stats): Stats {
  const schema = schemasOf(ruleset)[part];
  const isPassing = (name: string): boolean => {
    const field = own(schema.properties, name);
    return (field?.passing ?? field?.readOnly ?? false) && !schema.required?.includes(name);
  };
  const lasting = Object.fromEntries(Object.entries(stats).filter(([name]) => !isPassing(name)));
  const fresh = complete(SCENARIO, schema, lasting, part);
  if (part === 'vehicle') ruleset.prepare?.(fresh, {}, rulesOf(ruleset));
  fillCurrentValues(schema, fresh);
  return { ...fresh, ...lasting };
}

/** A vehicle that runs again if it can. */
function rested(ruleset: Ruleset, ended: Vehicle): Vehicle {
  const vehicle = copyVehicle(ended);
  if (vehicle.status !== 'wrecked') vehicle.status = 'running';
  vehicle.modifiers = vehicle.modifiers.filter(({ until }) => until === 'removed');
  vehicle.stats = afresh(ruleset, 'vehicle', vehicle.stats);
  for (const person of vehicle.crew) {
    const { weapon } = person;
    person.stats = afresh(ruleset, 'crew', person.stats);
    if (!weapon) continue;
    const { kind, ...stats } = weapon;
    person.weapon = { kind, ...afresh(ruleset, 'weapon', stats) };
  }
  settle(ruleset, vehicle);
  return vehicle;
}

/** A vehicle with no gap and no place on a track, which a scenario then gives the usual ones. */
function unplaced({ track }: Ruleset, vehicle: Vehicle): VehicleSpec {
  const { gap: _, ...spec } = specOf(vehicle);
  const stats = Object.entries(vehicle.stats).filter(([name]) => name !== track?.stat);
  return { ...spec, stats: Object.fromEntries(stats) };
}

/** The chase after one that has ended, between the same vehicles. */
export function nextChase(ruleset: Ruleset, ended: ChaseState): Scenario {
  const { goal: _, script: __, tries: ___, ...state } = ended;
  const vehicles = state.vehicles.map((vehicle) => rested(ruleset, vehicle));
  const isRunning = (id: string): boolean => vehicles.some((one) => one.id === id && one.status === 'running');
  for (const [place, vehicle] of vehicles.entries()) {
    if (vehicle.side === 'pursuer' && !isRunning(vehicle.follows))
      vehicles[place] = { ...vehicle, follows: leastFollowed(vehicles) };
  }
  const specs = vehicles.map((vehicle) => unplaced(ruleset, vehicle));
  // The stock actions belong to no one scene.
  const actions = (state.actions ?? []).filter(({ name, success, failure }) => !name && !success && !failure);
  return scenarioAt(ruleset, { ...state, actions, scene: afresh(ruleset, 'scene', state.scene) }, specs);
}
