import type { Car, Play } from '../schema';
import { rollAttack } from './attacks';
import { haveAccident } from './crashes';
import { takeHit } from './damage';
import { attackDamage, type Contact, halfHull } from './formulas';
import { contactPool } from './pools';

/** Both ways of making contact are stunts, so a roll with no 6 is an accident. Returns the successes that told. */
function closeIn(play: Play, car: Car, contact: Contact, target: Car): number {
  const { failed, net } = rollAttack(play, contactPool(car, contact, target), target);
  if (failed) haveAccident(play, car);
  return net;
}

/** Returns the damage that got through to the target. */
export function ram(play: Play, rammer: Car, target: Car): number {
  const net = closeIn(play, rammer, 'ram', target);
  if (net === 0) return 0;
  const damage = attackDamage(halfHull(rammer.stats.hull), net);
  const recoil = halfHull(target.stats.hull);
  play.table.emit({ key: 'ram-hit', vehicle: rammer, target, values: { damage, recoil } });
  const dealt = takeHit(play, target, damage);
  takeHit(play, rammer, recoil);
  return dealt;
}

/** A house rule, without which a light pursuer with no gun could never win. */
export function cutOff(play: Play, pursuer: Car, target: Car): void {
  if (closeIn(play, pursuer, 'cut-off', target) === 0 || target.status !== 'running') return;
  if (target.stats.flipped) {
    play.table.emit({ key: 'boxed-in', vehicle: pursuer, target });
    target.status = 'stopped';
  } else haveAccident(play, target);
}
