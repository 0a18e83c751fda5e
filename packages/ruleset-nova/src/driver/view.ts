import { gapBetween, type RaceOutcomes, type Side } from '@chasekit/core';
import type { Play, Round } from '../play';
import { type Motion, motionOf } from '../rules/control';
import type { Rules } from '../rules/named';
import type { Car } from '../schema';
import { type Ahead, courseOf } from './course';
import { type Duel, duelOf, likelyMotions, otherSide, partyOn, usualDuel } from './duel';
import { fireOf } from './gunners';
import { gapAfterLine, type Line, lineOf } from './lines';
import { type Approach, approachOf, moveOn } from './movement';
import { outlookOf } from './outlook';

/** How a vehicle sees its duel with one opponent in this round. */
export interface View {
  readonly duel: Duel;
  readonly side: Side;
  readonly opponent: Car;
  readonly gap: number;
  readonly hazard: Ahead;
  /** The ways in which the opponent may still move, and whether its passengers have yet to fire. */
  readonly replies: readonly Approach[];
  readonly mayFire: boolean;
  /** The tighter line that the opponent may still take, at its present speed. */
  readonly line: Line | undefined;
  readonly outlook: RaceOutcomes;
}

/** No chance is taken to be less than this, so that chances can be multiplied and divided. */
const FAINTEST_CHANCE = 1e-9;

export function viewsOf(play: Play, { hazards, acted }: Round, car: Car): View[] {
  const { table } = play;
  const { side } = car;
  const course = courseOf(play);
  const quarry = car.side === 'quarry' ? car : table.quarryOf(car);
  const hazard = hazards.get(quarry.id)?.difficulty;
  const pursuers = table.opponentsOf(quarry).length;
  return table.opponentsOf(car).map((opponent: Car) => {
    const pursuer = side === 'quarry' ? opponent : car;
    const duel = duelOf(play, course, quarry, pursuer);
    const hasActed = acted.has(opponent);
    const motions = hasActed
      ? [motionOf(opponent)]
      : likelyMotions(table.rules, duel, partyOn(duel, opponent.side).form, opponent.stats.currentSpeed, hazard);
    const replies = motions.map((motion) => approachOf(table.rules, duel, opponent.side, motion, hazard));
    const outlook = outlookOf(play, usualDuel(play, duel, quarry, pursuer), pursuers);
    const speed = opponent.stats.currentSpeed;
    const line =
      course.allowsLine && !hasActed && speed > 0 ? lineOf(table.rules, duel, opponent.side, speed) : undefined;
    return { duel, side, opponent, gap: gapBetween(car, opponent), hazard, replies, mayFire: !hasActed, line, outlook };
  });
}

/** The chance of winning the duel if the vehicle and its opponent move in some ways. */
function chanceWith(rules: Rules, view: View, own: Approach, reply: Approach, gap = view.gap): number {
  const { duel, side, outlook } = view;
  const flees = side === 'quarry';
  outlook.wins = 0;
  moveOn(rules, duel, { gap, fleeing: flees ? own : reply, chasing: flees ? reply : own }, outlook);
  return flees ? outlook.wins : 1 - outlook.wins;
}

/** The chance of being put out by what the opponent's passengers have yet to fire in this round. */
function fireToCome(rules: Rules, { duel, side, gap, mayFire }: View, motion: Motion, reply: Motion): number {
  if (!mayFire) return 0;
  const line = { distance: gap, speed: reply.speed, targetSpeed: motion.speed };
  return fireOf(rules, partyOn(duel, otherSide(side)).guns, partyOn(duel, side).form, line);
}

/** The chance of winning the duel if the opponent takes a tighter line. */
function chanceAgainstLine(rules: Rules, view: View, own: Approach, line: Line): number {
  const { duel, opponent, hazard } = view;
  const reply = approachOf(rules, duel, opponent.side, motionOf(opponent), hazard);
  const gap = gapAfterLine(opponent.side, view.gap, line);
  const ifPassed = gap > duel.course.escapeDistance ? 0 : chanceWith(rules, view, own, reply, gap);
  const crashes = 1 - line.passes - line.slips;
  const wins = line.passes * ifPassed + line.slips * chanceWith(rules, view, own, reply);
  return crashes + wins * (1 - fireToCome(rules, view, own, reply));
}

/** The chance of winning the duel after moving in some way, if the opponent then does what is best for it. */
export function chanceAfter(rules: Rules, view: View, motion: Motion): number {
  const own = approachOf(rules, view.duel, view.side, motion, view.hazard);
  let least = view.line ? chanceAgainstLine(rules, view, own, view.line) : 1;
  for (const reply of view.replies) {
    const survives = 1 - fireToCome(rules, view, motion, reply);
    least = Math.min(least, chanceWith(rules, view, own, reply) * survives);
  }
  return Math.max(FAINTEST_CHANCE, least);
}

/** The chance of winning the duel after a tighter line, at the speed of some motion. */
export function chanceAfterLine(rules: Rules, view: View, motion: Motion): number {
  const { duel, side } = view;
  const line = lineOf(rules, duel, side, motion.speed);
  const gap = gapAfterLine(side, view.gap, line);
  const ifPassed = gap > duel.course.escapeDistance ? 1 : chanceAfter(rules, { ...view, gap }, motion);
  return line.passes * ifPassed + line.slips * chanceAfter(rules, view, motion);
}
