import { driverOf } from '@chasekit/core';
import { actionsOf } from '../rules/actions';
import type { Pool } from '../rules/pools';
import type { Car, Person, Play } from '../schema';
import { gamblesOf, worthOf } from './gambles';
import { actionWorth, prospectsOf } from './index';

/**
 * A pursuer under fire has its action at hand, and an armed quarry has a use for one at any range. Otherwise that action
 * may never come, or be lost to another dodge.
 */
const EAGER = 0.7;
const CAUTIOUS = 1.7;

/** Dodges if that saves more of its side's chance than the next action would add to it. */
export function shouldDodge(play: Play, { car, key, tally, weapon }: Pool, target: Car, occupant?: Person): boolean {
  const prospects = prospectsOf(play, target);
  const { own, plain, duels } = prospects;
  const duel = duels.find((one) => one.target === car);
  if (!duel?.chance) return true;
  const kind = key === 'ram' || key === 'cut-off' ? key : occupant ? 'occupant' : 'shot';
  const [stood, dodged] = gamblesOf(kind, duel.foe, own, weapon && tally.total, weapon?.damage);
  const saved = ((worthOf(stood, 1 - duel.chance) - worthOf(dodged, 1 - duel.chance)) * plain) / duel.chance;
  const driver = driverOf(target);
  return actionsOf(play, target, driver).every(
    (action) =>
      action.blocked ||
      actionWorth(play.state, prospects, target, driver, action) - plain <
        saved * ((own.flees ? driver.weapon : weapon) ? EAGER : CAUTIOUS),
  );
}
