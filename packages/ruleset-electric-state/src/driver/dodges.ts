import { driverOf } from '@chasekit/core';
import type { Play } from '../play';
import type { Rules } from '../rules/named';
import type { Pool } from '../rules/pools';
import type { Car, Person } from '../schema';
import { actionWorth } from './actions';
import { type Attack, contactOn, shotOn, worthOf } from './gambles';
import type { Profile } from './profile';
import { prospectsOf } from './prospects';

/**
 * What a dodge saves counts this many times against the action that it costs. A pursuer under fire has that action at
 * hand, and an armed quarry has a use for one at any range, as a runner has for a tackle. Otherwise it may never come, or be lost to another dodge.
 */
const WEIGHT_WITH_ACTION_AT_HAND = 0.7;
const WEIGHT_OTHERWISE = 1.7;

function attackOf(rules: Rules, pool: Pool, attacker: Profile, target: Profile, occupant: Person | undefined): Attack {
  const { key, weapon, tally } = pool;
  if (weapon) return shotOn(rules, occupant ? 'driver' : 'vehicle', attacker, target, tally.total, weapon.damage);
  return contactOn(rules, key === 'ram' ? 'ram' : 'cut-off', attacker, target);
}

/** Dodges if that saves more of its side's chance than the next action would add to it. */
export function shouldDodge(play: Play, attack: Pool, target: Car, occupant: Person | undefined): boolean {
  const { table } = play;
  const prospects = prospectsOf(play, target);
  const { own, plain, duels } = prospects;
  const duel = duels.find((one) => one.target === attack.car);
  if (!duel?.chance) return true;

  const { stood, dodged } = attackOf(table.rules, attack, duel.foe, own, occupant);
  const attackersChance = 1 - duel.chance;
  const savedInDuel = worthOf(stood, attackersChance) - worthOf(dodged, attackersChance);
  const saved = (savedInDuel * plain) / duel.chance;
  const hasActionAtHand = own.flees ? driverOf(target).weapon || target.kind === 'foot' : attack.weapon;
  const weight = hasActionAtHand ? WEIGHT_WITH_ACTION_AT_HAND : WEIGHT_OTHERWISE;
  const nextActions = table.openActions({ vehicle: target, key: 'action' });
  return nextActions.every((option) => actionWorth(prospects, option) - plain < saved * weight);
}
