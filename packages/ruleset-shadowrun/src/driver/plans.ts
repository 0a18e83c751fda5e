import type { RaceOutcomes, RacePosition } from '@chasekit/core';
import { impactCode } from '../rules/damage';
import { halved, headedOff, positionGain, speedAfter } from '../rules/manoeuvres';
import { MANOEUVRE_MODIFIERS, manoeuvreModifier } from '../rules/modifiers';
import { gapAfter } from '../rules/movement';
import { type Ram, rammerPower, ramSpeed, shoveOf } from '../rules/ramming';
import { MANOEUVRES, type Options, type Range } from '../schema';
import type { Firepower } from './gunners';
import { fellsCrew, impactHarm, type Result } from './odds';
import type { Racer } from './racer';

/** What a driver can try. */
export const PLANS = [...MANOEUVRES, 'hide', 'shoot'] as const;
export type Plan = (typeof PLANS)[number];

/** One side of a duel: all of it that no manoeuvre changes. */
export interface Party {
  readonly flees: boolean;
  readonly own: Racer;
  readonly rival: Racer;
  readonly guns: Firepower;
  /** The share of the passengers' shots that are for this rival. */
  readonly fireShare: number;
  /** Whether the duel's pursuer is the only one that follows its quarry. */
  readonly isOnlyPursuer: boolean;
  readonly options: Options;
  readonly sight: number;
  /** Whether the two can ram each other, and whether the pursuer can get in the quarry's way instead. */
  readonly collide: boolean;
  readonly headOff: boolean;
  /** The chance that hiding shakes off the pursuer, and that ways part in a round. */
  readonly hides: number;
  readonly parting: number;
}

/** `help` is what passengers take off the target number. */
export function resultsOf(own: Racer, speed: number, plan: Plan, range?: Range, help = own.assist): readonly Result[] {
  const isSteady = plan === 'hold' || plan === 'hide' || plan === 'shoot';
  return own.resultsOf(speed, (isSteady ? 0 : manoeuvreModifier(plan, range)) + own.assist - help, isSteady);
}

/** What a ram may come to. */
interface Toll {
  /** The chance that it puts its target out of the chase. */
  readonly beats: number;
  /** The chance that it puts the rammer out. */
  readonly falls: number;
  /** If both are out, the quarry is caught, unless its crew can walk away and nobody is left to catch them. */
  readonly winsIfBothFall: boolean;
}

/** There is no toll without an impact. */
function ramToll(
  { flees, own, rival, options, isOnlyPursuer }: Party,
  { speed, rivalSpeed }: RacePosition,
  kind: Ram,
  successes: number,
): Toll | undefined {
  const impact = impactCode(ramSpeed(options, speed - rivalSpeed, flees, kind));
  if (!impact) return undefined;
  const recoil = { power: rammerPower(impact.power, own.stats.body, successes), level: impact.level };
  const shove = shoveOf(options, kind, successes)?.value ?? 0;
  const isFelled = fellsCrew(impact, speed, own.stats);
  const isRivalFelled = fellsCrew(impact, rivalSpeed, rival.stats);
  const quarryWalksAway = isOnlyPursuer && (flees ? isRivalFelled && !isFelled : isFelled && !isRivalFelled);
  return {
    winsIfBothFall: flees === quarryWalksAway,
    beats: impactHarm(rival.dice, rival.crashTarget(rivalSpeed) + shove, impact, rival.stats),
    falls: impactHarm(own.dice, own.crashTarget(speed), recoil, own.stats),
  };
}

/** A rival that has to turn too may crash, and if it does not, may overshoot. */
function reversalToll({ rival }: Party, rivalSpeed: number): { beats: number; overshoots: number } {
  const results = rival.resultsOf(rivalSpeed, MANOEUVRE_MODIFIERS.reversal, false);
  const survives = results.reduce((total, { chance }) => total + chance, 0);
  return { beats: 1 - survives, overshoots: survives && (results[0]?.chance ?? 0) / survives };
}

/** Where one result of a plan leads, once the passengers have fired. `aim` is what the vehicle has from its last turn. */
export function follow(
  party: Party,
  at: RacePosition,
  plan: Plan,
  successes: number,
  chance: number,
  into: RaceOutcomes,
  fireShare: number,
  aim = 0,
): void {
  const { flees, own, guns, options } = party;
  let { gap, speed, rivalSpeed } = at;
  // The chances that the rival is put out, that this side is, and that the rival overshoots a turn.
  let beats = 0;
  let falls = 0;
  let overshoots = 0;
  let winsIfBothFall = false;
  if (plan === 'accelerate' || plan === 'brake')
    speed = speedAfter(own.stats, plan === 'brake' ? -successes : successes, speed);
  else if (plan === 'position') {
    const metres = positionGain(options, successes);
    if (!flees && gap === 0) rivalSpeed = headedOff(rivalSpeed, metres);
    else gap = Math.max(0, gap + (flees ? metres : -metres));
  } else if (plan === 'hide') beats = party.hides;
  else if (plan === 'shoot') beats = guns.ofDriver(gap, aim);
  else if (plan === 'reversal') {
    speed = halved(speed);
    if (successes > 0 && rivalSpeed > 0) {
      ({ beats, overshoots } = reversalToll(party, rivalSpeed));
      rivalSpeed = halved(rivalSpeed);
    }
  } else if (plan !== 'hold' && plan !== 'aim' && successes > 0) {
    const toll = ramToll(party, at, plan, Math.round(successes));
    if (toll) ({ beats, falls, winsIfBothFall } = toll);
    if (toll && plan === 'ram-rear') {
      gap += rivalSpeed - halved(rivalSpeed);
      rivalSpeed = halved(rivalSpeed);
      speed = halved(speed);
    }
  }
  const fire =
    gap <= party.sight ? fireShare * guns.ofPassengers(Math.round(gap), plan === 'aim' ? Math.round(successes) : 0) : 0;
  const goesOn = chance * (1 - falls) * (1 - beats);
  into.wins += chance * beats * (winsIfBothFall ? 1 : 1 - falls) + goesOn * fire;
  into.goesOn(goesOn * (1 - fire) * (1 - overshoots), gap, speed, rivalSpeed);
  if (overshoots > 0) into.goesOn(goesOn * (1 - fire) * overshoots, gap + rivalSpeed, speed, rivalSpeed);
}

/** Whether a plan is open, and could be the best. Leaving out the rest saves half the work. */
export function isSensible(
  { flees, own, rival, guns, sight, collide, headOff }: Party,
  { gap, speed, rivalSpeed }: RacePosition,
  plan: Plan,
): boolean {
  switch (plan) {
    case 'accelerate':
      return true;
    case 'hold':
      return flees || own.mustRoll(speed);
    case 'brake':
      return own.mustRoll(speed) || (flees ? speed > 0 : guns.id > 0 && speed > rivalSpeed);
    case 'position':
      return speed > 0 && (flees || gap > 0 || headOff);
    case 'reversal':
      return (
        flees && speed > 0 && (rivalSpeed > speed || gap === 0 || rival.stats.acceleration > own.stats.acceleration)
      );
    case 'hide':
      return flees && gap > sight;
    case 'shoot':
      return gap <= sight && guns.ofDriver(gap, 0) > 0;
    case 'aim':
      return gap <= sight && guns.ofPassengers(gap, 0) > 0;
    default:
      return speed > 0 && gap === 0 && collide && plan !== (flees ? 'ram-front' : 'ram-rear');
  }
}

/** Where the end of the round leads. */
export function moveOn(
  { flees, options, sight, collide, headOff, parting }: Party,
  { gap, speed, rivalSpeed }: RacePosition,
  into: RaceOutcomes,
): void {
  const ahead = flees ? speed : rivalSpeed;
  const behind = Math.min(flees ? rivalSpeed : speed, gap === 0 ? ahead : Number.POSITIVE_INFINITY);
  const next = gapAfter(gap, ahead, behind);
  const caught = Number(ahead === 0 && next === 0 && (collide || headOff));
  const escaped = next > sight * options.trailLength ? 1 : (1 - caught) * parting;
  into.wins += flees ? escaped : caught;
  into.goesOn(1 - caught - escaped, next, flees ? ahead : behind, flees ? behind : ahead);
}
