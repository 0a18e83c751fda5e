import { cached, type Side } from '@chasekit/core';
import type { Play } from '../play';
import { inOneElement } from '../rules/crashes';
import { escapeLead, lowestGap } from '../rules/movement';
import type { Rules } from '../rules/named';
import type { Car, State } from '../schema';
import { type Contender, type Course, contenderOf, type Duel, rivalIn } from './duel';
import { type Prospect, risking } from './events';
import { type Plan, plansOf } from './maneuvers';

/** How a duel stands at one side's turn. */
export interface Stand {
  /** The prospect that each maneuver gives, by its id. One that is blocked at a gap does nothing there. */
  readonly maneuvers: ReadonlyMap<string, Prospect>;
  /** The prospect before and after the driver acts. */
  readonly before: Prospect;
  readonly after: Prospect;
}

/** A duel in one round, in which the quarry is taken to act first. */
export type Outlook = Readonly<Record<Side, Stand>> & { readonly duel: Duel };

/** When something other than driving decides a duel, and for whom. */
interface Deadline {
  /** The rounds after this one. */
  readonly roundsLeft: number;
  readonly escapes: boolean;
}

/** Once another round moves no chance by this much, looking further ahead changes no choice that matters. */
const SETTLED = 0.002;
/** About how many rounds of a long chase a pursuer can hold on for. */
const LAST_ROUNDS = 5;
/** A deadline is never quite sure, and distance still counts for a little, so that a driver whose fate is sealed drives on. */
const DOUBT = 0.01;
const WORTH_OF_DISTANCE = 0.001;
/** A solved duel takes some tens of kilobytes, and a chase with gunners meets over a thousand. */
const MOST_DUELS = 2_000;

/** Every gap that a running pursuer can be at, from the lowest. */
function gapsIn({ rules, canCollide }: Duel): number[] {
  const lowest = lowestGap(canCollide);
  return Array.from({ length: escapeLead(rules) - lowest }, (_, place) => lowest + place);
}

/** Works a prospect out once for each gap. Past the last of them, the quarry has escaped. */
function tabled(gaps: readonly number[], prospect: Prospect): Prospect {
  const chances = gaps.map(prospect);
  const [lowest = 0] = gaps;
  return (gap) => chances[Math.max(0, gap - lowest)] ?? 1;
}

/** Gives one side's turn from the prospect that follows it, with the driver taking the best action at every gap. */
function turnOf(duel: Duel, who: Contender, gaps: readonly number[]): (next: Prospect) => Stand {
  const plans = plansOf(duel, who);
  const target = rivalIn(duel, who).side;
  const better = who.side === 'quarry' ? Math.max : Math.min;
  const firing = (harm: number, after: Prospect): Prospect =>
    tabled(gaps, (gap) => risking(target, Math.abs(gap) <= who.range ? harm : 0, after(gap)));
  const trying = ({ event, isOpenAt }: Plan, after: Prospect): Prospect => {
    const tried = event(after);
    return tabled(gaps, (gap) => (isOpenAt(gap) ? tried(gap) : after(gap)));
  };

  return (next) => {
    const after = firing(who.passengerFire, next);
    const maneuvers = new Map(plans.map((plan) => [plan.id, trying(plan, after)]));
    // A driver who cannot shoot does no harm, which is the same as waiting.
    const choices = [firing(who.driverFire, after), ...maneuvers.values()];
    const before = tabled(gaps, (gap) => better(...choices.map((prospect) => prospect(gap))));
    return { maneuvers, before, after };
  };
}

/** Gives a duel's outlook by the rounds left. It works back from the deadline only as far as it is asked to. */
function workBack(duel: Duel, escapes: boolean): (roundsLeft: number) => Outlook {
  const gaps = gapsIn(duel);
  const quarrysTurn = turnOf(duel, duel.quarry, gaps);
  const pursuersTurn = turnOf(duel, duel.pursuer, gaps);
  const roundBefore = (next: Prospect): Outlook => {
    const pursuer = pursuersTurn(next);
    return { duel, quarry: quarrysTurn(pursuer.before), pursuer };
  };
  const isAlike = (one: Prospect, other: Prospect): boolean =>
    gaps.every((gap) => Math.abs(one(gap) - other(gap)) < SETTLED);

  const atDeadline: Prospect = (gap) => (escapes ? 1 - DOUBT : DOUBT) + gap * WORTH_OF_DISTANCE;
  let earliest = roundBefore(atDeadline);
  let isSettled = isAlike(earliest.quarry.before, atDeadline);
  const byRoundsLeft = [earliest];
  return (roundsLeft) => {
    while (byRoundsLeft.length <= roundsLeft && !isSettled) {
      const next = earliest.quarry.before;
      earliest = roundBefore(next);
      isSettled = isAlike(earliest.quarry.before, next);
      byRoundsLeft.push(earliest);
    }
    return byRoundsLeft[roundsLeft] ?? earliest;
  };
}

const solve = cached(
  (rules: Rules, course: Course, canCollide: boolean, escapes: boolean, quarry: Contender, pursuer: Contender) =>
    workBack({ rules, course, quarry, pursuer, canCollide }, escapes),
  MOST_DUELS,
);

const sooner = (usual: Deadline, other: Deadline): Deadline => (other.roundsLeft <= usual.roundsLeft ? other : usual);

/** The round of a crippling hit is the first of its segments. */
const haltOf = ({ side, stats }: Car): Deadline => ({
  roundsLeft: stats.segmentsLeft - 1,
  escapes: side === 'pursuer',
});

function deadlineOf({ round, goal, options }: State, quarry: Car, pursuer: Car): Deadline {
  let deadline: Deadline = { roundsLeft: LAST_ROUNDS + Math.max(0, options.longChase - round), escapes: true };
  if (goal) deadline = sooner(deadline, { roundsLeft: goal.round - round, escapes: goal.outcome === 'escaped' });
  if (pursuer.stats.engineCrippled) deadline = sooner(deadline, haltOf(pursuer));
  if (quarry.stats.engineCrippled) deadline = sooner(deadline, haltOf(quarry));
  return deadline;
}

/** The outlook of two running vehicles, a quarry and its pursuer in either order. */
export function outlookOf(play: Play, course: Course, car: Car, opponent: Car): Outlook {
  const fleeing = car.side === 'quarry' ? car : opponent;
  const chasing = car.side === 'quarry' ? opponent : car;
  const quarry = contenderOf(play, fleeing, chasing);
  const pursuer = contenderOf(play, chasing, fleeing);
  const { roundsLeft, escapes } = deadlineOf(play.state, fleeing, chasing);
  const outlookWith = solve(play.table.rules, course, inOneElement(car, opponent), escapes, quarry, pursuer);
  return outlookWith(Math.max(0, roundsLeft));
}
