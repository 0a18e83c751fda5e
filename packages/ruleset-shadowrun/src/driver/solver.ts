import { cached, RaceGrid, type RaceOutcomes, type Side } from '@chasekit/core';
import type { Rules } from '../rules/named';
import type { Result } from './odds';
import { follow, moveOn, outcomeOf } from './outcomes';
import { type Course, type Matchup, type Party, type Plan, partiesTo } from './party';
import { isSensible, isSolo, resultsOf } from './plans';

/** One side's view of a duel, with its chance of winning from each position once it has had this round's turn. */
export interface Outlook {
  readonly party: Party;
  readonly total: RaceOutcomes;
}

/** Both sides' outlooks at the horizon, and with each number of rounds left before a nearer goal. */
interface Solution {
  readonly distant: Record<Side, Outlook>;
  readonly byRoundsLeft: readonly Record<Side, Outlook>[];
}

/** Gives the quarry's chances at every position before some part of a round, from those after it. */
type Step = ReturnType<RaceGrid['step']>;

/** The rounds that a driver looks ahead. */
const HORIZON = 14;
/** The quarry's chance in a duel that outlasts them with no goal. */
const UNDECIDED = 0.82;
/** The gaps that are worked out, in lines of sight. */
const GAPS = [0, 1 / 6, 2 / 6, 3 / 6, 4 / 6, 5 / 6, 1, 1.5, 3];
/** The speeds that are worked out, in the lowest of the Speed Ratings and the safe speeds. */
const SPEEDS = [0.27, 0.5, 0.65, 0.82, 1.2, 1.55];
/** Above this, those would lie too far apart. */
const FAST = 110;
const FAST_SPEEDS = [0.3, 0.5, 0.62, 0.75, 0.87, 1.1, 1.2, 1.35, 1.6];
/** Over the safe speed, bends soon get too hard for anyone. */
const BEYOND_SAFE = [10, 20, 30, 50];
/** A speed is left out if it is within this share of one at which the rules change. */
const CROWDING = 0.07;

/** The rules change at gap 0, at the line of sight and where a gun's range band ends. */
function gapsFor({ sight }: Course, { quarrysGuns, pursuersGuns }: Matchup): number[] {
  const bandEnds = [...(quarrysGuns?.bandEnds ?? []), ...(pursuersGuns?.bandEnds ?? [])];
  const isWorthAPlace = (metres: number): boolean => metres > sight / 10 && metres < sight;
  return [1, sight + 1, ...GAPS.map((share) => share * sight), ...bandEnds.filter(isWorthAPlace)];
}

/** The rules change at speed 0, at a rating, at its double and at the safe speed, so both sides of each are worked out. */
function speedsFor({ quarry, pursuer }: Matchup): number[] {
  const safeSpeed = Math.min(quarry.safeSpeed, pursuer.safeSpeed);
  const lowest = Math.min(quarry.rating, pursuer.rating, safeSpeed);
  const changes = [0, quarry.rating, pursuer.rating, 2 * lowest - 1, safeSpeed].filter((speed) => speed <= safeSpeed);
  const between = (lowest > FAST ? FAST_SPEEDS : SPEEDS)
    .map((share) => Math.floor(share * lowest))
    .filter((speed) => speed < safeSpeed && changes.every((other) => Math.abs(speed - other) > CROWDING * lowest));
  const fastest = Math.max(quarry.topSpeed, pursuer.topSpeed);
  const speeds = [
    ...changes.flatMap((speed) => [speed, speed + 1]),
    ...BEYOND_SAFE.map((excess) => safeSpeed + excess),
  ];
  return [...between, ...speeds.filter((speed) => speed <= fastest)];
}

const sideOf = ({ flees }: Party): Side => (flees ? 'quarry' : 'pursuer');

/** A side's turn, in which it takes its best plan. */
function turnOf(party: Party, grid: RaceGrid): Step {
  const listing = (plans: readonly Plan[]): Parameters<RaceGrid['step']>[1] => {
    // Only the results of aiming depend on more than the speed.
    const bySpeed: { plan: Plan; usual: readonly Result[] }[][] = [];
    return (at, into, endPlan) => {
      const { gap, speed } = at;
      bySpeed[speed] ??= plans.map((plan) => ({ plan, usual: resultsOf(party, speed, plan) }));
      for (const { plan, usual } of bySpeed[speed]) {
        if (!isSensible(party, at, plan)) continue;
        const results = plan === 'aim' ? resultsOf(party, speed, plan, party.guns?.rangeAt(gap)) : usual;
        for (const { successes, chance } of results)
          follow(party, outcomeOf(party, at, plan, successes), chance, party.fireShare, into);
        endPlan();
      }
    };
  };
  const { plans } = party.course;
  const solo = plans.filter((plan) => isSolo(party, plan));
  return grid.step(sideOf(party), listing(plans.filter((plan) => !solo.includes(plan))), listing(solo));
}

/** The end of a round, in which both vehicles move. */
const movementOf = (party: Party, grid: RaceGrid): Step =>
  grid.step(sideOf(party), (at, into, endPlan) => {
    moveOn(party, at, into);
    endPlan();
  });

/** A solution is large, so fewer are kept than of other results. */
const MOST_SOLUTIONS = 600;

/** Works back from the last round, with each side taking its best plan everywhere. */
export const solve = cached((rules: Rules, course: Course, matchup: Matchup): Solution => {
  const { quarry, pursuer } = partiesTo(rules, course, matchup);
  const first = matchup.quarryActsFirst ? quarry : pursuer;
  const second = matchup.quarryActsFirst ? pursuer : quarry;
  const grid = new RaceGrid(gapsFor(course, matchup), speedsFor(matchup));
  const beforeFirst = turnOf(first, grid);
  const beforeSecond = turnOf(second, grid);
  const beforeMoving = movementOf(second, grid);

  const finalChance = course.ending ? Number(course.ending === 'escaped') : UNDECIDED;
  let afterSecond = beforeMoving(grid.filled(finalChance));
  let afterFirst = beforeSecond(afterSecond);
  const outlookFor = (party: Party): Outlook => ({
    party,
    total: grid.total(sideOf(party), party === first ? afterFirst : afterSecond),
  });
  const outlooks = (): Record<Side, Outlook> => ({ quarry: outlookFor(quarry), pursuer: outlookFor(pursuer) });

  const byRoundsLeft: Record<Side, Outlook>[] = [];
  for (let left = 0; left < HORIZON; left++) {
    if (course.ending) byRoundsLeft.push(outlooks());
    afterSecond = beforeMoving(beforeFirst(afterFirst));
    afterFirst = beforeSecond(afterSecond);
  }
  return { distant: outlooks(), byRoundsLeft };
}, MOST_SOLUTIONS);
