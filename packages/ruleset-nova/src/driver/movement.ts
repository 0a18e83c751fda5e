import type { RaceOutcomes, Side } from '@chasekit/core';
import type { Motion } from '../rules/control';
import type { Rules } from '../rules/named';
import type { Ahead, Course } from './course';
import { type Duel, isPursuerOutweighed, partyOn } from './duel';
import { controlOdds, crashRiskWith } from './form';

/** The chances of how a hazard goes for one vehicle. One that slips fails without an accident. */
interface Passage {
  readonly passes: number;
  readonly slips: number;
  readonly crashes: number;
}

/** A vehicle's motion, and how this round's hazard would go for it. That is nothing if it meets none. */
export interface Approach extends Motion {
  readonly passage: Passage | undefined;
}

/** A round in which both drivers have chosen, and neither has moved yet. */
interface Leg {
  readonly gap: number;
  readonly fleeing: Approach;
  readonly chasing: Approach;
}

const UNHINDERED: Passage = { passes: 1, slips: 0, crashes: 0 };

export function approachOf(rules: Rules, duel: Duel, side: Side, motion: Motion, hazard: Ahead): Approach {
  const { speed, strain } = motion;
  const isInItsWay = side === 'quarry' || duel.canCollide;
  if (!hazard || !isInItsWay || speed === 0) return { speed, strain, passage: undefined };
  const { form, followingPenalty } = partyOn(duel, side);
  const odds = controlOdds(rules, form, motion, hazard, followingPenalty);
  const crashes = crashRiskWith(rules, form, motion, odds);
  return { speed, strain, passage: { passes: odds.success, slips: 1 - odds.success - crashes, crashes } };
}

export const hazardRisk = ({ passage = UNHINDERED }: Approach): number => passage.crashes;

/** The metres by which a round at two speeds widens the gap, before any lead. */
const metresParted = (rules: Rules, { roundSeconds }: Course, fleeing: number, chasing: number): number =>
  rules.metresCovered(fleeing, roundSeconds) - rules.metresCovered(chasing, roundSeconds);

/** The chance that a quarry gets past a pursuer that would overtake it. */
function getsPast(rules: Rules, { course, quarry, canCollide }: Duel, { fleeing }: Leg): number {
  if (fleeing.speed === 0) return 0;
  if (!canCollide) return 1;
  return controlOdds(rules, quarry.form, fleeing, course.cutOffDifficulty, quarry.cutOffPenalty).success;
}

/** The chance that the quarry, in getting past, puts that pursuer out. */
function shovesAside(rules: Rules, duel: Duel, { chasing }: Leg): number {
  if (!duel.canCollide || !isPursuerOutweighed(duel)) return 0;
  return 1 - controlOdds(rules, duel.pursuer.form, chasing, 'average', duel.pursuer.cutOffPenalty).success;
}

/** Adds what follows from some chance that a leg ends at some gap. Below 0, that is a cut-off. */
function arrive(rules: Rules, duel: Duel, leg: Leg, chance: number, gap: number, into: RaceOutcomes): void {
  if (chance <= 0) return;
  const isCutOff = gap < 0;
  const uncaught = isCutOff ? chance * getsPast(rules, duel, leg) : chance;
  const escapes = isCutOff ? shovesAside(rules, duel, leg) : Number(gap > duel.course.escapeDistance);
  into.wins += uncaught * escapes;
  const goesOn = uncaught * (1 - escapes);
  if (goesOn > 0) into.goesOn(goesOn, Math.max(0, gap), leg.fleeing.speed, leg.chasing.speed);
}

/** Adds where a leg can lead for the quarry. */
export function moveOn(rules: Rules, duel: Duel, leg: Leg, into: RaceOutcomes): void {
  const { fleeing, chasing } = leg;
  const { course } = duel;
  const gap = leg.gap + metresParted(rules, course, fleeing.speed, chasing.speed) + course.longChaseLead;
  const quarry = fleeing.passage;
  // A quarry that meets no hazard leads its pursuers through none.
  if (!quarry) {
    arrive(rules, duel, leg, 1, gap, into);
    return;
  }
  const pursuer = chasing.passage ?? UNHINDERED;
  const passesInSight = quarry.passes * (1 - duel.losesSight);
  const passesUnseen = quarry.passes - passesInSight;
  into.wins += (passesInSight + quarry.slips) * pursuer.crashes;
  // The quarry gains the lead by passing, and whoever slips or loses sight of it loses as much.
  const lead = course.hazardLead;
  arrive(rules, duel, leg, passesInSight * pursuer.passes, gap + lead, into);
  arrive(rules, duel, leg, quarry.slips * pursuer.passes, gap - lead, into);
  arrive(rules, duel, leg, passesUnseen + passesInSight * pursuer.slips, gap + 2 * lead, into);
  arrive(rules, duel, leg, quarry.slips * pursuer.slips, gap, into);
}
