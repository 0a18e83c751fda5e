import { best, gapBetween } from '@chasekit/core';
import type { Action } from '../rules/actions';
import { isAssistedThisRound } from '../rules/assist';
import type { Round } from '../rules/checks';
import { type Motion, motionOf } from '../rules/control';
import { hazardFrequency } from '../rules/hazards';
import { metresCovered } from '../rules/movement';
import { sightlineOf } from '../rules/shooting';
import type { Car, Difficulty } from '../schema';
import { withForms } from './duel';
import { type Form, formOf, steadily } from './form';
import { gunnersOf, gunOf, shotWorth } from './gunners';
import { chanceAfter, type View, viewsOf } from './view';

// Each worth is the share that an action adds to its side's chance.

/** The least that help is worth, as a shortcut or against what cannot be foreseen. */
const SHORTCUT = 0.003;
/** The metres by which a gap may close while someone aims. */
const CLOSING = 30;

const slowed = ({ cruise, braking }: Form, speed: number): Motion =>
  steadily(Math.min(speed, Math.max(cruise, speed - braking)));

/** Help counts in this round, unless there is some already, and in the next, in which a hazard may come. */
function assistWorth(round: Round, car: Car, views: readonly View[]): number {
  if (isAssistedThisRound(car)) return SHORTCUT;
  const { assistBonus, roundSeconds } = round.state.options;
  const motion = motionOf(car);
  const isHelped = car.stats.assisted > 0;
  const alone = formOf(round, car, isHelped ? assistBonus : 0);
  const helped = formOf(round, car, isHelped ? 0 : -assistBonus);
  const frequency = hazardFrequency(round) / 6;
  let most = 0;
  for (const { duel, flees, rival, gap, hazard, replies, outlook } of views) {
    const gainAt = (gap: number, hazard: Difficulty | undefined, own: Motion, replies: readonly Motion[]): number => {
      const chanceIn = (form: Form): number => {
        const changed = flees ? withForms(duel, form, rival) : withForms(duel, rival, form);
        return chanceAfter({ duel: changed, flees, rival, gap, hazard, replies, hasActed: true, outlook }, own);
      };
      return chanceIn(helped) / chanceIn(alone) - 1;
    };
    const steady = [motionOf(rival.car)];
    const parting = metresCovered(motion.speed - rival.car.stats.currentSpeed, roundSeconds);
    const next = Math.max(0, gap + (flees ? parting : -parting));
    const later =
      (1 - frequency) * gainAt(next, undefined, motion, steady) +
      frequency * gainAt(next, 'average', slowed(alone, motion.speed), [slowed(rival, rival.car.stats.currentSpeed)]);
    most = Math.max(most, later + (isHelped ? 0 : gainAt(gap, hazard, motion, replies)));
  }
  return SHORTCUT + most;
}

/** A passenger takes the best shot, unless aiming for it or helping the driver is worth more. */
export function pickSupport(round: Round, car: Car, open: readonly Action[]): Action | undefined {
  const { roundSeconds, escapeDistance } = round.state.options;
  const isInReach = (opponent: Car): boolean =>
    gunnersOf(car, opponent).some(({ weapon }) => gapBetween(car, opponent) <= weapon.range + CLOSING);
  if (!round.table.opponentsOf(car).some(isInReach)) return open.find(({ id }) => id === 'assist');
  const views = viewsOf(round, formOf(round, car));
  let aimed = 0;
  const worths = new Map<Action, number>();
  for (const view of views) {
    const stake = 1 / chanceAfter(view, motionOf(car)) - 1;
    for (const action of open) {
      if (!('shot' in action) || action.target !== view.rival.car) continue;
      const gun = gunOf(round, action.shot);
      const now = sightlineOf(action.shot);
      const { speed, targetSpeed } = now;
      worths.set(action, stake * shotWorth(gun, view.rival, now));
      // Aiming pays only if the target is still there in the next round.
      const distance =
        now.distance + metresCovered(view.flees ? speed - targetSpeed : targetSpeed - speed, roundSeconds);
      if (distance <= escapeDistance)
        aimed = Math.max(aimed, stake * shotWorth(gun, view.rival, { distance, speed, targetSpeed, aimed: true }));
    }
  }
  return best(open, (action) => {
    if (action.id === 'aim') return aimed / 2;
    return action.id === 'assist'
      ? (action.chance?.() ?? 0.5) * assistWorth(round, car, views)
      : (worths.get(action) ?? 0);
  });
}
