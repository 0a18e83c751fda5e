import { cached, type RacePosition } from '@chasekit/core';
import type { Table } from '../play';
import { manoeuvreTerm } from '../rules/terms';
import type { Range } from '../schema';
import type { Result } from './odds';
import { type Party, PLANS, type Plan } from './party';
import { controlResults, manoeuvreResults, mustRollAt, type Racer } from './racer';

/** The plans that a ruleset has actions for. One must be open everywhere: to accelerate, or else to hold speed. */
export const plansAmong = cached((actions: Table['actions']): readonly Plan[] =>
  PLANS.filter((plan) => actions[plan] || (plan === 'hold' && !actions.accelerate)),
);

/** The results of a plan's driving roll. `help` is what comes off its target number, if not the usual assistance. */
export function resultsOf(
  { rules, own }: Party,
  speed: number,
  plan: Plan,
  range?: Range,
  help = own.assist,
): readonly Result[] {
  const helpMissed = own.assist - help;
  if (plan === 'hold' || plan === 'hide' || plan === 'shoot')
    return controlResults(rules, own, speed, manoeuvreTerm(rules, 'hold') + helpMissed);
  return manoeuvreResults(rules, own, speed, manoeuvreTerm(rules, plan, range) + helpMissed);
}

/** A pursuer brakes only to drive more safely, or to keep its guns in range without running up on the quarry. */
function mightBrake({ rules, flees, own, guns }: Party, { speed }: RacePosition): boolean {
  if (mustRollAt(rules, own, speed) || speed > own.safeSpeed) return true;
  return speed > 0 && (flees || guns !== undefined);
}

/** A Reversal slows both, which helps a quarry that is being outrun or is within reach of a ram. */
function mightReverse({ flees, own, rival }: Party, { gap, speed, rivalSpeed }: RacePosition): boolean {
  const isOutrun = rivalSpeed > speed || rival.acceleration > own.acceleration;
  return flees && speed > 0 && (isOutrun || gap === 0);
}

/** One success more would take it over the safe speed. */
const isNearBends = ({ acceleration, safeSpeed }: Racer, speed: number): boolean => speed + acceleration > safeSpeed;

const canRam = ({ matchup }: Party, { gap, speed }: RacePosition): boolean =>
  matchup.canCollide && gap === 0 && speed > 0;

/** Whether a plan is open, and could be the best. Leaving out the rest saves half the work. */
export function isSensible(party: Party, at: RacePosition, plan: Plan): boolean {
  const { rules, course, matchup, flees, own, guns } = party;
  const { gap, speed } = at;
  const isInSight = gap <= course.sight;
  switch (plan) {
    case 'accelerate':
      return true;
    case 'hold':
      return flees || mustRollAt(rules, own, speed) || isNearBends(own, speed) || !course.plans.includes('accelerate');
    case 'brake':
      return mightBrake(party, at);
    case 'position':
      return speed > 0 && (flees || gap > 0 || matchup.canHeadOff);
    case 'reversal':
      return mightReverse(party, at);
    case 'hide':
      return flees && !isInSight;
    case 'shoot':
      return isInSight && guns !== undefined && guns.ofDriver(gap, 0) > 0;
    case 'aim':
      return isInSight && guns !== undefined && guns.ofPassengers(gap, 0) > 0;
    case 'ram-front':
      return !flees && canRam(party, at);
    case 'ram-rear':
      return flees && canRam(party, at);
    case 'ram-side':
      return canRam(party, at);
  }
}

/** Whether a plan neither depends on the rival's speed nor changes it. */
export const isSolo = ({ flees, matchup }: Party, plan: Plan): boolean =>
  plan === 'position' ? flees || !matchup.canHeadOff : plan !== 'reversal' && !plan.startsWith('ram');
