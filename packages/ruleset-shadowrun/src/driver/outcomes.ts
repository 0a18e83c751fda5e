import { clamp, type RaceOutcomes, type RacePosition } from '@chasekit/core';
import type { DamageCode } from '../rules/damage-codes';
import { headedOff, overshootAt, positionGain, speedChangeBy } from '../rules/manoeuvres';
import { nextGap } from '../rules/movement';
import { impactSpeed, type Ram, recoilOf } from '../rules/ramming';
import { slowed } from '../rules/speeds';
import { manoeuvreTerm } from '../rules/terms';
import { fellsCrew, impactHarm } from './harm';
import type { Party, Plan } from './party';
import { bendOf, crashTargetAt, manoeuvreResults } from './racer';

/** How a duel stands after a driver's action, before the passengers fire. Each plan changes its own part of it. */
export interface Outcome {
  gap: number;
  speed: number;
  rivalSpeed: number;
  /** The chance that the rival is put out of the chase, and the chance that this side is. */
  beats: number;
  falls: number;
  winsIfBothFall: boolean;
  /** The chance that the rival overshoots a turn, and the metres that it then loses. */
  overshoots: number;
  overshootMetres: number;
  /** The successes at Aim Car that the passengers fire with. */
  aim: number;
}

/** Lumped results have fractions of a success, which a named rule is never asked about. */
function meanSpeedChange({ rules, own }: Party, successes: number): number {
  const whole = Math.floor(successes);
  const least = speedChangeBy(rules, own.acceleration, whole);
  const most = speedChangeBy(rules, own.acceleration, whole + 1);
  return least + (successes - whole) * (most - least);
}

function changeSpeed({ own }: Party, outcome: Outcome, change: number): void {
  outcome.speed = clamp(outcome.speed + change, 0, Math.max(own.topSpeed, outcome.speed));
}

function position({ course, flees }: Party, outcome: Outcome, successes: number): void {
  const metres = positionGain(course, successes);
  if (flees) outcome.gap += metres;
  else if (outcome.gap > 0) outcome.gap = Math.max(0, outcome.gap - metres);
  else outcome.rivalSpeed = headedOff(outcome.rivalSpeed, metres);
}

/** A rival that has to turn too may crash, and if it does not, may overshoot. */
function reverse({ rules, rival }: Party, outcome: Outcome, successes: number): void {
  const { speed, rivalSpeed } = outcome;
  outcome.speed = slowed(speed, rules.speedAfterReversal);
  if (successes === 0 || rivalSpeed === 0) return;
  const results = manoeuvreResults(rules, rival, rivalSpeed, manoeuvreTerm(rules, 'reversal'));
  const survives = results.reduce((total, { chance }) => total + chance, 0);
  const failsSafely = results[0]?.chance ?? 0;
  outcome.beats = 1 - survives;
  outcome.overshoots = survives > 0 ? failsSafely / survives : 0;
  outcome.overshootMetres = overshootAt(rules, rivalSpeed);
  outcome.rivalSpeed = slowed(rivalSpeed, rules.speedAfterReversal);
}

/** If a ram puts both out, the quarry is caught, unless its crew can walk away and nobody is left to catch them. */
function winsIfBothFall({ rules, matchup, flees, own, rival }: Party, at: RacePosition, impact: DamageCode): boolean {
  const isFelled = fellsCrew(rules, impact, at.speed, own.hull);
  const isRivalFelled = fellsCrew(rules, impact, at.rivalSpeed, rival.hull);
  if (flees) return matchup.isOnlyPursuer && isRivalFelled && !isFelled;
  const quarryWalksAway = matchup.isOnlyPursuer && isFelled && !isRivalFelled;
  return !quarryWalksAway;
}

function ram(party: Party, outcome: Outcome, kind: Ram, successes: number): void {
  const { rules, course, flees, own, rival } = party;
  const { speed, rivalSpeed } = outcome;
  const strikesAt = impactSpeed(rules, course, kind, flees, speed - rivalSpeed);
  if (successes === 0 || strikesAt <= 0) return;
  const impact = rules.ramDamage(strikesAt);
  const shove = kind === 'ram-side' ? rules.shove(course.sideRamPenalty, successes) : 0;
  const rivalsTest = { dice: rival.dice, target: crashTargetAt(rules, rival, rivalSpeed) + shove };
  const ownTest = { dice: own.dice, target: crashTargetAt(rules, own, speed) };
  outcome.beats = impactHarm(rules, rivalsTest, impact, rival.hull);
  outcome.falls = impactHarm(rules, ownTest, recoilOf(rules, impact, own.hull.body, successes), own.hull);
  outcome.winsIfBothFall = winsIfBothFall(party, outcome, impact);
  if (kind !== 'ram-rear') return;
  outcome.speed = slowed(speed, rules.speedAfterRearRam);
  outcome.rivalSpeed = slowed(rivalSpeed, rules.speedAfterRearRam);
  outcome.gap += rivalSpeed - outcome.rivalSpeed;
}

export const unchanged = ({ gap, speed, rivalSpeed }: RacePosition): Outcome => ({
  gap,
  speed,
  rivalSpeed,
  beats: 0,
  falls: 0,
  winsIfBothFall: false,
  overshoots: 0,
  overshootMetres: 0,
  aim: 0,
});

/** What a plan comes to with some successes. `oldAim` is what the vehicle has from Aim Car on its last turn. */
export function outcomeOf(party: Party, at: RacePosition, plan: Plan, successes: number, oldAim = 0): Outcome {
  const outcome = unchanged(at);
  switch (plan) {
    case 'hold':
      break;
    case 'accelerate':
      changeSpeed(party, outcome, meanSpeedChange(party, successes));
      break;
    case 'brake':
      changeSpeed(party, outcome, -meanSpeedChange(party, successes));
      break;
    case 'position':
      position(party, outcome, successes);
      break;
    case 'reversal':
      reverse(party, outcome, successes);
      break;
    case 'hide':
      outcome.beats = party.matchup.hidingChance;
      break;
    case 'shoot':
      outcome.beats = party.guns?.ofDriver(at.gap, oldAim) ?? 0;
      break;
    case 'aim':
      outcome.aim = Math.round(successes);
      break;
    default:
      ram(party, outcome, plan, Math.round(successes));
  }
  return outcome;
}

/** Puts an outcome that has some chance `into` a sum, once the passengers have fired a share of their shots. */
export function follow(party: Party, outcome: Outcome, chance: number, fireShare: number, into: RaceOutcomes): void {
  const { course, guns } = party;
  const { gap, speed, rivalSpeed, beats, falls, overshoots } = outcome;
  const canFire = guns && gap <= course.sight;
  const shotDown = canFire ? fireShare * guns.ofPassengers(Math.round(gap), outcome.aim) : 0;
  const winsOutright = chance * beats * (outcome.winsIfBothFall ? 1 : 1 - falls);
  const bothRun = chance * (1 - falls) * (1 - beats);
  const goesOn = bothRun * (1 - shotDown);
  into.wins += winsOutright + bothRun * shotDown;
  into.goesOn(goesOn * (1 - overshoots), gap, speed, rivalSpeed);
  if (overshoots > 0) into.goesOn(goesOn * overshoots, gap + outcome.overshootMetres, speed, rivalSpeed);
}

/** Puts where both vehicles' movement leads `into` a sum, for a position that has some chance. */
function move({ rules, course, matchup, flees }: Party, at: RacePosition, chance: number, into: RaceOutcomes): void {
  const quarrySpeed = flees ? at.speed : at.rivalSpeed;
  const wantedSpeed = flees ? at.rivalSpeed : at.speed;
  const pursuerSpeed = at.gap === 0 ? Math.min(wantedSpeed, quarrySpeed) : wantedSpeed;
  const gap = nextGap(rules, at.gap, quarrySpeed, pursuerSpeed);
  const isCornered = quarrySpeed === 0 && gap === 0 && (matchup.canCollide || matchup.canHeadOff);
  if (isCornered) {
    into.wins += flees ? 0 : chance;
    return;
  }
  const { partingChance, partsForGood } = matchup;
  const endAt = (share: number, metres: number): void => {
    if (metres > course.trail) into.wins += flees ? chance * share : 0;
    else if (flees) into.goesOn(chance * share, metres, quarrySpeed, pursuerSpeed);
    else into.goesOn(chance * share, metres, pursuerSpeed, quarrySpeed);
  };
  endAt(1 - partingChance, gap);
  if (partingChance > 0) endAt(partingChance, partsForGood ? Number.POSITIVE_INFINITY : gap + course.sight);
}

/** Puts where the end of the round leads `into` a sum: the bends, and then the movement. */
export function moveOn(party: Party, at: RacePosition, into: RaceOutcomes): void {
  const { rules, flees, own, rival } = party;
  const { gap, speed, rivalSpeed } = at;
  if (speed <= own.safeSpeed && rivalSpeed <= rival.safeSpeed) {
    move(party, at, 1, into);
    return;
  }
  const [ours, theirs] = [bendOf(rules, own, speed), bendOf(rules, rival, rivalSpeed)];
  // The quarry comes to the bend first, so if it crashes, its pursuer need not take it.
  into.wins += theirs.crashes * (flees ? 1 - ours.crashes : 1);
  for (const one of ours.exits) {
    for (const other of theirs.exits)
      move(party, { gap, speed: one.speed, rivalSpeed: other.speed }, one.chance * other.chance, into);
  }
}
