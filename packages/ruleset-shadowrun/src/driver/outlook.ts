import { driverOf, memo, type Side } from '@chasekit/core';
import { chanceOf } from '../rules/checks';
import { ratingOf } from '../rules/condition';
import { sensorTest, stealthTest } from '../rules/hiding';
import { canCollide, canHeadOff, partingChance, sightOf } from '../rules/movement';
import type { Car, State } from '../schema';
import { Axis, type Grid, Step } from './grid';
import { firepowerOf } from './gunners';
import { meanOver } from './odds';
import { follow, isSensible, moveOn, type Party, PLANS, type Position, resultsOf } from './plans';
import { racerOf } from './racer';

// A quarry and one pursuer as a small game, in which a position is the gap and the two speeds.

/** One side's view of a duel, with its chance of winning from each position once it has had this round's turn. */
export interface Outlook {
  readonly party: Party;
  readonly grid: Grid;
  readonly after: Float32Array;
}

/** The rounds that a driver looks ahead. */
const HORIZON = 16;
/** The quarry's chance in a duel that outlasts them with no goal. */
const UNDECIDED = 0.7;
/** In lines of sight. */
const GAPS = [0, 1 / 6, 1 / 2, 3 / 4, 1, 1.5, 3];
/** In the lower of the two Speed Ratings. */
const SPEEDS = [0.25, 0.5, 0.67, 0.83, 1.2, 1.5, 2];

const rising = (values: readonly number[]): number[] =>
  [...new Set(values.map(Math.round))].sort((one, other) => one - other);

// One more than 0, the line of sight or a rating makes all the difference, so both sides of each are worked out.

const gapsFor = ({ sight, guns }: Party, { guns: others }: Party): number[] =>
  rising([
    1,
    sight + 1,
    ...GAPS.map((share) => share * sight),
    ...[...guns.ranges, ...others.ranges].filter((metres) => metres > sight / 10 && metres < sight),
  ]);

function speedsFor({ own, rival }: Party): number[] {
  const ratings = [ratingOf(own.stats), ratingOf(rival.stats)];
  return rising([
    ...[0, ...ratings].flatMap((speed) => [speed, speed + 1]),
    ...SPEEDS.map((share) => share * Math.min(...ratings)),
  ]);
}

function stepOver(grid: Grid, add: (at: Position, step: Step, place: number) => void): Step {
  const { gaps, speeds, rivalSpeeds } = grid;
  const step = new Step(grid);
  speeds.values.forEach((speed, y) => {
    rivalSpeeds.values.forEach((rivalSpeed, z) => {
      const place = y * speeds.stride + z * rivalSpeeds.stride;
      gaps.values.forEach((gap, x) => void add({ gap, speed, rivalSpeed }, step, place + x));
    });
  });
  return step;
}

const turnOf = (party: Party, grid: Grid): Step =>
  stepOver(grid, (at, step, place) => {
    for (const plan of PLANS) {
      if (!isSensible(party, at, plan)) continue;
      const range = plan === 'aim' ? party.guns.rangeAt(at.gap) : undefined;
      for (const result of resultsOf(party.own, at.speed, plan, range))
        follow(party, at, plan, result.successes, result.chance, step, party.fireShare);
      step.keepAt(place);
    }
  });

function opposite(chances: Float32Array): Float32Array {
  for (let place = 0; place < chances.length; place++) chances[place] = 1 - (chances[place] ?? 0);
  return chances;
}

/** Works back from the last round, with each side taking its best plan everywhere. */
function solve(first: Party, second: Party, rounds: number, escapesAtEnd: number): Record<Side, Outlook> {
  const gaps = new Axis(gapsFor(first, second), 1);
  const rivalSpeeds = new Axis(speedsFor(first), gaps.values.length);
  const speeds = new Axis(rivalSpeeds.values, rivalSpeeds.stride * rivalSpeeds.values.length);
  const firstGrid = { gaps, speeds, rivalSpeeds };
  const secondGrid = { gaps, speeds: rivalSpeeds, rivalSpeeds: speeds };
  const [firstTurn, secondTurn] = [turnOf(first, firstGrid), turnOf(second, secondGrid)];
  const move = stepOver(secondGrid, (at, step, place) => {
    moveOn(second, at, step);
    step.keepAt(place);
  });
  let afterSecond = move.before(
    new Float32Array(speeds.stride * speeds.values.length).fill(second.flees ? escapesAtEnd : 1 - escapesAtEnd),
  );
  let afterFirst = opposite(secondTurn.before(afterSecond));
  for (let round = 0; round < rounds; round++) {
    afterSecond = move.before(opposite(firstTurn.before(afterFirst)));
    afterFirst = opposite(secondTurn.before(afterSecond));
  }
  const leader = { party: first, grid: firstGrid, after: afterFirst };
  const follower = { party: second, grid: secondGrid, after: afterSecond };
  return first.flees ? { quarry: leader, pursuer: follower } : { quarry: follower, pursuer: leader };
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

const duels = memo<Record<Side, Outlook>>(1_000);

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
  const rounds = goal ? Math.min(HORIZON, goal.round - round) : HORIZON;
  const ending = goal ? Number(goal.outcome === 'escaped') : UNDECIDED;
  const quarryLeads = driverOf(quarry).stats.reaction >= driverOf(pursuer).stats.reaction;
  const { trailLength, positionMetres, leastRamSpeed, sideRamPenalty } = options;
  // biome-ignore format: the two sides, the setting and the options
  const keys = [
    ahead.id, behind.id, quarrysGuns.id, pursuersGuns.id, quarrysGuns.id && pursuers,
    sight, +collide, +headOff, hides, parting, rounds, ending, +quarryLeads,
    trailLength, positionMetres, leastRamSpeed, sideRamPenalty,
  ];
  return duels(keys, () => {
    const shared = { options: { ...options }, sight, collide, headOff, hides, parting };
    const fleeing = { flees: true, own: ahead, rival: behind, guns: quarrysGuns, fireShare: 1 / pursuers, ...shared };
    const chasing = { flees: false, own: behind, rival: ahead, guns: pursuersGuns, fireShare: 1, ...shared };
    return quarryLeads ? solve(fleeing, chasing, rounds, ending) : solve(chasing, fleeing, rounds, ending);
  })[car.side];
}
