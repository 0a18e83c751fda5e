import { best } from '@chasekit/core';
import type { Action } from '../rules/actions';
import type { Round } from '../rules/checks';
import { motionOf } from '../rules/control';
import { sightlineOf } from '../rules/shooting';
import type { Car } from '../schema';
import { ramToll, type Toll } from './duel';
import { crashRisk, either, type Form, formOf } from './form';
import { fireOf, gunnersOf, gunOf, shotWorth } from './gunners';
import { pickSupport } from './passengers';
import { chanceAfter, viewsOf } from './view';

const NO_TOLL: Toll = { theirs: 0, ours: 0 };

/** Nothing, for a shot that is not worth taking at all. */
function tollOf(round: Round, action: Action, own: Form, victim: Form): Toll | undefined {
  if (action.target !== victim.car) return NO_TOLL;
  if (!('shot' in action)) {
    const hasPack = own.car.side === 'pursuer' && round.table.opponentsOf(victim.car).length > 1;
    return ramToll(round, own, motionOf(own.car), victim, motionOf(victim.car), hasPack);
  }
  const { shot } = action;
  // A mounted weapon fires once a round, so a driver leaves it to a passenger who can use it.
  if (gunnersOf(own.car, victim.car).some(({ weapon, shooter }) => weapon === shot.weapon && shooter !== shot.shooter))
    return undefined;
  const theirs = shotWorth(gunOf(round, shot), victim, sightlineOf(shot));
  return theirs > 0 ? { theirs, ours: 0 } : undefined;
}

/** A driver takes whatever gives the best chance of beating every opponent. */
function pickDriving(round: Round, car: Car, open: readonly Action[]): Action | undefined {
  const own = formOf(round, car);
  const views = viewsOf(round, own);
  const hazard = views[0]?.hazard;
  return best(open, (action) => {
    const motion = 'speed' in action ? action : motionOf(car);
    // Each duel counts the quarry's risk at this round's hazard, which it runs only once.
    let chance = hazard && views.length > 1 ? (1 - crashRisk(own, motion, hazard) || 1) ** (1 - views.length) : 1;
    let byFire = 1;
    for (const view of views) {
      const { duel, flees, rival, gap } = view;
      const toll = tollOf(round, action, own, rival);
      if (!toll) return -1;
      const later = chanceAfter(view, motion);
      const won = flees ? (1 - toll.ours) * either(toll.theirs, later) : either(toll.theirs, (1 - toll.ours) * later);
      const fire = fireOf(
        (flees ? duel.quarry : duel.pursuer).guns,
        rival,
        gap,
        motion.speed,
        rival.car.stats.currentSpeed,
      );
      chance *= won;
      // Passengers fire at one opponent only.
      if (won > 0) byFire = Math.max(byFire, either(fire, won) / won);
    }
    return chance * byFire;
  });
}

export const pickAction = (round: Round, car: Car, open: readonly Action[], driving: boolean): Action | undefined =>
  driving ? pickDriving(round, car, open) : pickSupport(round, car, open);
