import { isOnLegs } from '@chasekit/core';
import type { Car } from '../schema';
import { asCount, capped } from './condition';
import { type Facing, vamOf as usualVam } from './damage-tables';
import { applySpecialEffect, destroy, type Hit, rollSpecialEffect } from './effects';
import { checkPanic } from './wounds';

export const hasTyres = (car: Car): boolean =>
  !isOnLegs(car) && (car.stats.locomotion === 'road' || car.stats.locomotion === 'off-road');

/** Deals damage past the AV, with its panic and special effect. Returns the VAM. */
export function damageVehicle(hit: Hit, damage: number, facing: Facing): number {
  if (damage === 0) return 0;
  const { table, car } = hit;
  const { rules } = table;
  const { stats } = car;
  const { dl } = stats;
  const av = asCount(rules.facingAv(stats, facing));
  if (damage <= av) {
    table.emit({
      key: 'deflected',
      vehicle: car,
      values: { damage, av, dl, vam: 0 },
      hidden: true,
      public: { key: 'seen.deflected' },
    });
    return 0;
  }
  const vam = asCount(rules.vamOf(damage, av, dl));
  // The message `hit` spells out the usual arithmetic, which a house rule's VAM would contradict.
  const key = vam === usualVam(damage, av, dl) ? 'hit' : 'hit.other';
  const cost = { key: 'seen.vam', values: { vam } };
  table.emit({ key, vehicle: car, values: { damage, av, dl, vam }, hidden: cost, public: { key: 'seen.hit' } });
  const band = rules.damageBand(vam);
  if (band === 'destroying') destroy(hit, vam);
  else {
    stats.vam = capped(stats.vam + vam);
    stats.vamNext = capped(stats.vamNext + vam);
    checkPanic(table, car, rules.panicModifier(band));
    if (band === 'heavy') applySpecialEffect(hit, facing === 'tyre' ? 'mobility' : rollSpecialEffect(table, car), vam);
  }
  return vam;
}
