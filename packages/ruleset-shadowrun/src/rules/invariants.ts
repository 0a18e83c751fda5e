import type { Violation } from '@chasekit/core';
import type { Shadowrun, State } from '../schema';
import { ratingOf, topSpeedOf } from './condition';
import type { Rules } from './named';

export function* invariants({ vehicles }: State, rules: Rules): Iterable<Violation<Shadowrun>> {
  for (const vehicle of vehicles) {
    const { currentSpeed } = vehicle.stats;
    const topSpeed = topSpeedOf(rules, vehicle.stats);
    if (currentSpeed > topSpeed) {
      const limit = topSpeed === 2 * ratingOf(rules, vehicle.stats) ? 'double the Speed Rating' : 'the top speed';
      const message = `is ${currentSpeed}, but at most ${topSpeed} is possible: ${limit}, after damage`;
      yield { vehicle, field: 'stats.currentSpeed', message };
    }
    for (const [seat, { weapon }] of vehicle.crew.entries()) {
      if (weapon && (weapon.short > weapon.medium || weapon.medium > weapon.long || weapon.long > weapon.extreme)) {
        const ends = [weapon.short, weapon.medium, weapon.long, weapon.extreme].join(', ');
        const message = `has ranges of ${ends}, but each of short, medium, long and extreme must reach as far as the last`;
        yield { vehicle, field: `crew[${seat}].weapon`, message };
      }
    }
  }
}
