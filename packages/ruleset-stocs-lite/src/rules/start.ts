import { clamp } from '@chasekit/core';
import { type CarStats, MOST_AGILITY, UNNAMED_WEAPON } from '../schema';
import { asCount } from './condition';
import type { Rules } from './named';

/**
 * A written Agility is driven flat out, as in the source's example. chasekit house rule: one that comes from a kind or
 * a model starts slower, since half of all chases at full Agility end in round 1.
 */
export function prepare(
  stats: CarStats,
  { agility, maxAgility = 0, currentAgility }: Partial<CarStats>,
  rules: Rules,
): void {
  stats.weapons?.forEach((mount, place, mounts) => {
    const isTaken = mounts.findIndex(({ name }) => name === mount.name) < place;
    if (isTaken && mount.name === UNNAMED_WEAPON) mount.name += ` ${place + 1}`;
  });
  if (agility !== undefined) return;
  stats.agility = clamp(Math.max(maxAgility, currentAgility ?? 0), stats.agility, MOST_AGILITY);
  if (currentAgility !== undefined) return;
  stats.currentAgility = Math.min(stats.agility, asCount(rules.startingAgility()));
  stats.settingOff = true;
}
