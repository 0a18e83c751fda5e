import type { Violation } from '@chasekit/core';
import type { Car, Nova, State } from '../schema';
import type { Rules } from './named';
import { spareMountingOf, systemsOf } from './systems';

const firstRepeat = (names: readonly string[]): string | undefined =>
  names.find((name, place) => names.indexOf(name) < place);

function* equipmentFaults(rules: Rules, vehicle: Car): Iterable<Violation<Nova>> {
  const { stats } = vehicle;
  const spare = spareMountingOf(rules, stats);
  if (spare < 0) {
    const message = `is ${stats.mounting}, but the weapons and devices need ${stats.mounting - spare}`;
    yield { vehicle, field: 'stats.mounting', message };
  }
  const systems = systemsOf(stats);
  const shared = firstRepeat(systems);
  if (shared !== undefined) {
    yield { vehicle, field: 'stats', message: `has two systems named "${shared}", but each needs a name of its own` };
  }
  const damaged = stats.systemDamage.map(({ system }) => system);
  const field = 'stats.systemDamage';
  const unknown = damaged.find((system) => !systems.includes(system));
  if (unknown !== undefined) {
    yield { vehicle, field, message: `names "${unknown}", but the vehicle’s systems are: ${systems.join(', ')}` };
  }
  const repeated = firstRepeat(damaged);
  if (repeated !== undefined) yield { vehicle, field, message: `names "${repeated}" twice, but may name it only once` };
}

export function* invariants({ vehicles }: State, rules: Rules): Iterable<Violation<Nova>> {
  for (const vehicle of vehicles) {
    const { cruiseSpeed, maxSpeed } = vehicle.stats;
    if (cruiseSpeed > maxSpeed) {
      const message = `is ${cruiseSpeed}, but must be at most maxSpeed, which is ${maxSpeed}`;
      yield { vehicle, field: 'stats.cruiseSpeed', message };
    }
    yield* equipmentFaults(rules, vehicle);
  }
}
