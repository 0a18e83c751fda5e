import { gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, ENGAGED } from '../schema';
import { rollAttack } from './attacks';
import { haveAccident } from './crashes';
import { takeHit } from './damage';
import { type Contact, canReach } from './formulas';
import { contactPool } from './pools';

/** Why one vehicle cannot make contact with another just now. */
export function whyNoContact(contact: Contact, car: Car, target: Car): string | undefined {
  if (car.stats.flipped) return 'flipped';
  if (!canReach(contact, car.stats.element, target.stats.element)) return 'other-element';
  return gapBetween(car, target) === ENGAGED ? undefined : 'not-engaged';
}

/** Both ways of making contact are stunts, so a roll with no 6 is an accident. Returns the successes that told. */
function closeIn(play: Play, car: Car, contact: Contact, target: Car): number {
  const { failed, net } = rollAttack(play, contactPool(play.table.rules, car, contact, target), target);
  if (failed) haveAccident(play, car);
  return net;
}

/** Between people on foot, the source has close combat in place of a ram. It is no stunt, and hurts only its target. */
function tackle(play: Play, attacker: Car, target: Car): number {
  const { rules } = play.table;
  const { net } = rollAttack(play, contactPool(rules, attacker, 'ram', target), target);
  if (net === 0) return 0;
  const damage = rules.ramDamage(attacker.stats.hull, net);
  play.table.emit({ key: 'tackle', vehicle: attacker, target, values: { damage }, public: { key: 'seen.tackle' } });
  return takeHit(play, target, damage);
}

/** Returns the damage that got through to the target. */
export function ram(play: Play, rammer: Car, target: Car): number {
  if (rammer.kind === 'foot' && target.kind === 'foot') return tackle(play, rammer, target);
  const net = closeIn(play, rammer, 'ram', target);
  if (net === 0) return 0;
  const damage = play.table.rules.ramDamage(rammer.stats.hull, net);
  const recoil = play.table.rules.ramRecoil(target.stats.hull);
  play.table.emit({
    key: 'ram-hit',
    vehicle: rammer,
    target,
    values: { damage, recoil },
    public: { key: 'seen.ram-hit' },
  });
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
