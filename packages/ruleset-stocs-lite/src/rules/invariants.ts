import type { Violation } from '@chasekit/core';
import type { State, StocsLite } from '../schema';
import { topAgilityOf } from './condition';
import { equipmentOf } from './equipment';
import type { Rules } from './named';

export function* invariants({ vehicles }: State, rules: Rules): Iterable<Violation<StocsLite>> {
  for (const vehicle of vehicles) {
    const { stats } = vehicle;
    const top = Math.max(0, topAgilityOf(rules, stats));
    if (stats.currentAgility > top) {
      const message = `is ${stats.currentAgility}, but damage and wear allow at most ${top}`;
      yield { vehicle, field: 'stats.currentAgility', message };
    }
    const twice = equipmentOf(vehicle).find((name, place, names) => names.indexOf(name) < place);
    if (twice !== undefined) {
      yield { vehicle, field: 'stats', message: `has two weapons or devices named "${twice}", but names must differ` };
    }
  }
}
