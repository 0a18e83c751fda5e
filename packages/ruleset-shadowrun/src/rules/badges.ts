import type { Message } from '@chasekit/core';
import { ALL_BOXES, type Car, type State } from '../schema';
import { ratingOf } from './condition';
import { safeSpeedOf } from './hazards';
import { sightOf } from './movement';
import type { Rules } from './named';
import { aimTerm } from './shooting';

export function badges(car: Car, state: State, rules: Rules): Message[] {
  const { stats, status, gap = 0 } = car;
  const { currentSpeed: speed, damage, assist } = stats;
  const shown: Message[] = [];
  if (status === 'running') {
    const rating = ratingOf(rules, stats);
    const safeSpeed = safeSpeedOf(state, car);
    const aim = aimTerm(rules, stats.aim);
    shown.push({ key: 'badge.speed', values: { speed, rating, kmh: Math.round(rules.toKmh(speed)) } });
    if (speed > rating) shown.push({ key: 'badge.over-rating' });
    if (speed > safeSpeed) shown.push({ key: 'badge.over-safe-speed', values: { speed: safeSpeed } });
    if (gap > sightOf(state)) shown.push({ key: 'badge.out-of-sight' });
    if (aim > 0) shown.push({ key: 'badge.aim', values: { aim } });
    if (assist > 0) shown.push({ key: 'badge.assist', values: { assist } });
  }
  if (damage > 0) shown.push({ key: 'badge.damage', values: { damage, boxes: ALL_BOXES } });
  return shown;
}
