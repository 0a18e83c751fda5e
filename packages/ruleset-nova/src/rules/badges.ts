import type { Message } from '@chasekit/core';
import type { Car, State } from '../schema';
import type { Rules } from './named';
import { cruiseSpeedOf } from './systems';

/** Fuel is worth a mention only when it might run out within a chase. */
const LOW_FUEL_KM = 10;

export function badges({ stats }: Car, _: State, rules: Rules): Message[] {
  const { currentSpeed: speed, currentAutonomy: fuel } = stats;
  const cruise = cruiseSpeedOf(rules, stats);
  return [
    { key: speed > cruise ? 'badge.speeding' : 'badge.speed', values: { speed, cruise } },
    { key: 'badge.resilience', values: { left: stats.currentResilience, full: stats.resilience } },
    ...(fuel <= LOW_FUEL_KM ? [{ key: 'badge.fuel', values: { fuel } }] : []),
    ...stats.systemDamage.map(({ system, damage }) => ({
      key: 'badge.system',
      values: { system, damage: { key: `system.${damage}` } },
    })),
    ...stats.malfunctions.map(({ system, rounds }) => ({ key: 'badge.malfunction', values: { system, rounds } })),
  ];
}
