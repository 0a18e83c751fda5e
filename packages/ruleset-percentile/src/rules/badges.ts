import type { Message } from '@chasekit/core';
import type { Car, State } from '../schema';
import type { Rules } from './named';

export function badges({ status, stats }: Car, _: State, rules: Rules): Message[] {
  const { currentHitPoints, hitPoints, armor, burstTires, smashedHeadlights, segmentsLeft, assists } = stats;
  const running = status === 'running';
  const penalty = rules.damagePenalty(currentHitPoints, hitPoints);
  const values = { currentHitPoints, hitPoints, armor, burstTires, smashedHeadlights, segmentsLeft, assists, penalty };
  const shown = {
    stats: true,
    damaged: running && penalty !== 0,
    tires: burstTires > 0,
    headlights: smashedHeadlights > 0,
    crippled: running && stats.engineCrippled,
    fire: stats.onFire,
    'pedal-down': running && stats.pedalDown,
    assists: running && assists > 0,
  };
  return Object.entries(shown).flatMap(([badge, on]) => (on ? { key: `badge.${badge}`, values } : []));
}
