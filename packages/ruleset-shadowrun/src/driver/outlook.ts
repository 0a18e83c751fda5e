import { driverOf, memo, RaceGrid, type RaceOutcomes, type Side } from '@chasekit/core';
import { chanceOf } from '../rules/checks';
import { ratingOf } from '../rules/condition';
import { sensorTest, stealthTest } from '../rules/hiding';
import { canCollide, canHeadOff, partingChance, sightOf } from '../rules/movement';
import type { Car, State } from '../schema';
import { firepowerOf } from './gunners';
import { meanOver, type Result } from './odds';
import { follow, isSensible, moveOn, type Party, PLANS, type Plan, resultsOf } from './plans';
import { racerOf } from './racer';

// A quarry and one pursuer as a small game, in which a position is the gap and the two speeds.

/** One side's view of a duel, with its chance of winning from each position once it has had this round's turn. */
export interface Outlook {
  readonly party: Party;
  readonly total: RaceOutcomes;
}

/** The rounds that a driver looks ahead. */
const HORIZON = 14;
/** The quarry's chance in a duel that outlasts them with no goal. */
const UNDECIDED = 0.82;
/** In lines of sight. */
const GAPS = [0, 1 / 6, 2 / 6, 3 / 6, 4 / 6, 5 / 6, 1, 1.5, 3];
/** In the lower of the two Speed Ratings. */
const SPEEDS = [0.27, 0.5, 0.65, 0.82, 1.2, 1.55, 2];
/** Above this rating, those would lie too far apart. */
const FAST = 140;
const FAST_SPEEDS = [0.28, 0.39, 0.5, 0.62, 0.75, 0.87, 1.15, 1.35, 1.6, 2];

/** The rules change at 0, the line of sight, a rating and its double, so both sides of each are worked out. */
function gridFor({ sight, own, rival, guns }: Party, { guns: others }: Party): RaceGrid {
  const ranges = [...guns.ranges, ...others.ranges].filter((metres) => metres > sight / 10 && metres < sight);
  const ratings = [ratingOf(own.stats), ratingOf(rival.stats)];
  const lower = Math.min(...ratings);
  return new RaceGrid(
    [1, sight + 1, ...GAPS.map((share) => share * sight), ...ranges],
    [
      ...[0, ...ratings].flatMap((speed) => [speed, speed + 1]),
      ...(lower > FAST ? FAST_SPEEDS : SPEEDS).map((share) => Math.floor(share * lower)),
      2 * lower - 1,
    ],
  );
}

const sideOf = ({ flees }: Party): Side => (flees ? 'quarry' : 'pursuer');

function turnOf(party: Party, grid: RaceGrid): ReturnType<RaceGrid['step']> {
  const { own, guns, fireShare } = party;
  const bySpeed: { plan: Plan; usual: readonly Result[] }[][] = [];
  return grid.step(sideOf(party), (at, into, end) => {
    const { gap, speed } = at;
    bySpeed[speed] ??= PLANS.map((plan) => ({ plan, usual: resultsOf(own, speed, plan) }));
    for (const { plan, usual } of bySpeed[speed]) {
      if (!isSensible(party, at, plan)) continue;
      // Only the results of aiming depend on more than the speed.
      const results = plan === 'aim' ? resultsOf(own, speed, plan, guns.rangeAt(gap)) : usual;
      for (const { successes, chance } of results) follow(party, at, plan, successes, chance, into, fireShare);
      end();
    }
  });
}

/** Both sides' outlooks at the horizon, and with each number of rounds left before a nearer goal. */
interface Solution {
  readonly distant: Record<Side, Outlook>;
  readonly byRoundsLeft: readonly Record<Side, Outlook>[];
}

/** Works back from the last round, with each side taking its best plan everywhere. */
function solve(first: Party, second: Party, goal: State['goal']): Solution {
  const grid = gridFor(first, second);
  const [firstTurn, secondTurn] = [turnOf(first, grid), turnOf(second, grid)];
  const move = grid.step(sideOf(second), (at, into, end) => {
    moveOn(second, at, into);
    end();
  });
  const outlooksAt = (afterFirst: Float32Array, afterSecond: Float32Array): Record<Side, Outlook> => {
    const leader = { party: first, total: grid.total(sideOf(first), afterFirst) };
    const follower = { party: second, total: grid.total(sideOf(second), afterSecond) };
    return first.flees ? { quarry: leader, pursuer: follower } : { quarry: follower, pursuer: leader };
  };
  const byRoundsLeft: Record<Side, Outlook>[] = [];
  let afterSecond = move(grid.filled(goal ? Number(goal.outcome === 'escaped') : UNDECIDED));
  let afterFirst = secondTurn(afterSecond);
  for (let left = 0; left < HORIZON; left++) {
    if (goal) byRoundsLeft.push(outlooksAt(afterFirst, afterSecond));
    afterSecond = move(firstTurn(afterFirst));
    afterFirst = secondTurn(afterSecond);
  }
  return { distant: outlooksAt(afterFirst, afterSecond), byRoundsLeft };
}

/** With so many successes against it, no floor hides the difference between two sensor checks. */
const CLEAR_OF_FLOOR = 1_000;
const hidings = memo<number>();

function hidingChance({ scene }: State, quarry: Car, pursuer: Car): number {
  const { dice, tally } = stealthTest(quarry);
  const sensor = sensorTest(scene, pursuer, quarry, CLEAR_OF_FLOOR);
  return hidings([dice, tally.total, sensor.dice, sensor.tally.total], () =>
    meanOver(dice, tally.total, (successes) => 1 - chanceOf(sensorTest(scene, pursuer, quarry, successes))),
  );
}

const duels = memo<Solution>(600);

export function outlookOf(state: State, car: Car, opponent: Car, pursuers: number): Outlook {
  const { goal, round, options } = state;
  const quarry = car.side === 'quarry' ? car : opponent;
  const pursuer = car.side === 'quarry' ? opponent : car;
  const [ahead, behind] = [racerOf(state, quarry), racerOf(state, pursuer)];
  const quarrysGuns = firepowerOf(quarry, pursuer, behind.stats);
  const pursuersGuns = firepowerOf(pursuer, quarry, ahead.stats);
  const sight = sightOf(state);
  const collide = canCollide(pursuer, quarry);
  const headOff = canHeadOff(pursuer, quarry);
  const hides = hidingChance(state, quarry, pursuer);
  const parting = partingChance(state, pursuer, quarry);
  const quarryLeads = driverOf(quarry).stats.reaction >= driverOf(pursuer).stats.reaction;
  const isOnlyPursuer = pursuers === 1;
  const { trailLength, positionMetres, leastRamSpeed, sideRamPenalty } = options;
  // biome-ignore format: the two sides, the setting and the options
  const keys = [
    ahead.id, behind.id, quarrysGuns.id, pursuersGuns.id, quarrysGuns.id && pursuers, +isOnlyPursuer,
    sight, +collide, +headOff, hides, parting, +!goal, Number(goal?.outcome === 'caught'), +quarryLeads,
    trailLength, positionMetres, leastRamSpeed, sideRamPenalty,
  ];
  const { distant, byRoundsLeft } = duels(keys, () => {
    const shared = { options: { ...options }, sight, collide, headOff, hides, parting, isOnlyPursuer };
    const fleeing = { flees: true, own: ahead, rival: behind, guns: quarrysGuns, fireShare: 1 / pursuers, ...shared };
    const chasing = { flees: false, own: behind, rival: ahead, guns: pursuersGuns, fireShare: 1, ...shared };
    return quarryLeads ? solve(fleeing, chasing, goal) : solve(chasing, fleeing, goal);
  });
  return ((goal && byRoundsLeft[goal.round - round]) ?? distant)[car.side];
}
