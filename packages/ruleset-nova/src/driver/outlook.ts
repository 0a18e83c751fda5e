import { cached, RaceGrid, type RaceOutcomes, type RacePosition, type Side } from '@chasekit/core';
import type { Play } from '../play';
import type { Motion } from '../rules/control';
import type { Rules } from '../rules/named';
import { canRamAt } from '../rules/ramming';
import { type Ahead, roadsOf } from './course';
import { type Duel, likelyMotions, otherSide, partyOn } from './duel';
import { type Form, steadily } from './form';
import { FIRE_FEARED, fireOf, shotWorth } from './gunners';
import { gapAfterLine, type Line, lineOf } from './lines';
import { approachOf, hazardRisk, moveOn } from './movement';
import { ramToll, type Toll } from './rams';

/** The rounds that a driver looks ahead, and the quarry's chance in a duel that outlasts them with no goal. */
const HORIZON = 12;
const UNDECIDED = 0.9;
/** Each is several tables of chances. */
const MOST_SOLUTIONS = 1_000;

/** The gaps of the grid, in escape distances. */
const GAPS = [0, 0.15, 0.35, 0.55, 0.7, 0.85, 1];
/** The rules change between a gap or a speed of 0 and one of 1, so the grid has both. */
const JUST_ABOVE_ZERO = 1;
/** The km/h between the grid's other speeds, unless it would take more than so many steps to reach the fastest. */
const SPEED_STEP = 30;
const MOST_SPEED_STEPS = 10;
/** So many speeds are tried in each step, and one is kept if no other is within this share of a step. */
const TRIES_A_STEP = 6;
const CROWDING = 0.7;

/** The speeds at which a vehicle's odds or choices change. */
function landmarksOf({ cruise, top, braking }: Form): number[] {
  const slowestSpeeding = cruise + 1;
  const fastestToBrakeFrom = Math.min(top, cruise + braking);
  return [cruise, slowestSpeeding, fastestToBrakeFrom, top];
}

function gridFor({ course, quarry, pursuer }: Duel): RaceGrid {
  const landmarks = [...landmarksOf(quarry.form), ...landmarksOf(pursuer.form)];
  const slowest = Math.min(...landmarks);
  const fastest = Math.max(...landmarks);
  const step = Math.max(SPEED_STEP, fastest / MOST_SPEED_STEPS);
  const speeds = [0, JUST_ABOVE_ZERO, slowest / 2, ...landmarks];
  for (let speed = slowest - step; speed < fastest; speed += step / TRIES_A_STEP) {
    const hasRoom = speeds.every((other) => Math.abs(other - speed) > CROWDING * step);
    if (speed > 0 && hasRoom) speeds.push(speed);
  }
  return new RaceGrid([JUST_ABOVE_ZERO, ...GAPS.map((share) => share * course.escapeDistance)], speeds);
}

/** The quarry's chance of escape at each position of a grid. */
type Chances = Float32Array;
/** One part of a round, which gives the chances before it from those after. */
type Step = (after: Chances) => Chances;

/** One thing that a driver might do with a turn: the speed that it leaves, and whom it may put out. */
interface Plan extends Toll {
  readonly speed: number;
}

/** A position holds no strain, so what flooring it adds to the risk at a hazard is counted when it is chosen. */
function strainRisk(rules: Rules, duel: Duel, side: Side, motion: Motion, hazard: Ahead): number {
  const riskIn = (moving: Motion): number => hazardRisk(approachOf(rules, duel, side, moving, hazard));
  return riskIn(motion) - riskIn(steadily(motion.speed));
}

function speedPlans(rules: Rules, duel: Duel, side: Side, speed: number, hazard: Ahead): Plan[] {
  return likelyMotions(rules, duel, partyOn(duel, side).form, speed, hazard).map((motion) => ({
    speed: motion.speed,
    theirs: 0,
    ours: strainRisk(rules, duel, side, motion, hazard),
  }));
}

function attackPlans(rules: Rules, duel: Duel, side: Side, { gap, speed, rivalSpeed }: RacePosition): Plan[] {
  const own = partyOn(duel, side);
  const victim = partyOn(duel, otherSide(side)).form;
  const plans: Plan[] = [];
  if (own.driversGun) {
    const sightline = { distance: gap, speed, targetSpeed: rivalSpeed, aimed: false };
    plans.push({ speed, theirs: FIRE_FEARED * shotWorth(rules, own.driversGun, victim, sightline), ours: 0 });
  }
  const speedToMatch = side === 'pursuer' ? rivalSpeed : 0;
  if (gap === 0 && duel.canCollide && duel.course.allowsRam && canRamAt(speed, speedToMatch)) {
    const ram = { rammer: own, motion: steadily(speed), victim, victimsMotion: steadily(rivalSpeed), hasPack: false };
    const { theirs, ours } = ramToll(rules, ram);
    plans.push({ speed, theirs, ours });
  }
  return plans;
}

/** Adds where a tighter line can lead. */
function followLine({ course }: Duel, side: Side, at: RacePosition, line: Line, into: RaceOutcomes): void {
  const gap = gapAfterLine(side, at.gap, line);
  if (gap > course.escapeDistance) into.wins += line.passes;
  else into.goesOn(line.passes, gap, at.speed, at.rivalSpeed);
  into.goesOn(line.slips, at.gap, at.speed, at.rivalSpeed);
}

/** A driver's turn, in which they take their best plan. */
function turnStep(rules: Rules, duel: Duel, grid: RaceGrid, side: Side, hazard: Ahead): Step {
  const weigh = (plans: readonly Plan[], at: RacePosition, into: RaceOutcomes, endPlan: () => void): void => {
    for (const { speed, theirs, ours } of plans) {
      // If both are out, the quarry is caught.
      into.wins += side === 'quarry' ? theirs * (1 - ours) : theirs;
      into.goesOn((1 - theirs) * (1 - ours), at.gap, speed, at.rivalSpeed);
      endPlan();
    }
  };
  return grid.step(
    side,
    (at, into, endPlan) => weigh(attackPlans(rules, duel, side, at), at, into, endPlan),
    (at, into, endPlan) => {
      weigh(speedPlans(rules, duel, side, at.speed, hazard), at, into, endPlan);
      if (!duel.course.allowsLine || at.speed === 0) return;
      followLine(duel, side, at, lineOf(rules, duel, side, at.speed), into);
      endPlan();
    },
  );
}

/** The passengers' fire. The quarry's is shared among its pursuers. */
const fireStep = (rules: Rules, { quarry, pursuer }: Duel, grid: RaceGrid, pursuers: number): Step =>
  grid.step('quarry', ({ gap, speed, rivalSpeed }, into, endPlan) => {
    const taken = fireOf(rules, pursuer.guns, quarry.form, { distance: gap, speed: rivalSpeed, targetSpeed: speed });
    const dealt = fireOf(rules, quarry.guns, pursuer.form, { distance: gap, speed, targetSpeed: rivalSpeed });
    const survives = 1 - taken;
    into.wins = (survives * dealt) / pursuers;
    into.goesOn(survives - into.wins, gap, speed, rivalSpeed);
    endPlan();
  });

const moveStep = (rules: Rules, duel: Duel, grid: RaceGrid, hazard: Ahead): Step =>
  grid.step('quarry', ({ gap, speed, rivalSpeed }, into, endPlan) => {
    const fleeing = approachOf(rules, duel, 'quarry', steadily(speed), hazard);
    const chasing = approachOf(rules, duel, 'pursuer', steadily(rivalSpeed), hazard);
    moveOn(rules, duel, { gap, fleeing, chasing }, into);
    endPlan();
  });

/** Both drivers' turns, the quarry's first. */
function turnsStep(rules: Rules, duel: Duel, grid: RaceGrid, hazard: Ahead): Step {
  const quarrys = turnStep(rules, duel, grid, 'quarry', hazard);
  const pursuers = turnStep(rules, duel, grid, 'pursuer', hazard);
  return (after) => quarrys(pursuers(after));
}

/** A whole round: the passengers' fire, and then the turns and the movement on each road that may lie ahead. */
function roundStep(rules: Rules, duel: Duel, grid: RaceGrid, pursuers: number): Step {
  const onClearRoad = turnsStep(rules, duel, grid, undefined);
  // Turns differ by the hazard only in the risk of strain, so the average one stands for all three.
  const atHazard = turnsStep(rules, duel, grid, 'average');
  const roads = roadsOf(rules, duel.course).map(({ hazard, chance }) => ({
    chance,
    turns: hazard ? atHazard : onClearRoad,
    move: moveStep(rules, duel, grid, hazard),
  }));
  const hasGuns = duel.quarry.guns.length + duel.pursuer.guns.length > 0;
  const fire = hasGuns ? fireStep(rules, duel, grid, pursuers) : undefined;
  return (after) => {
    const mean = grid.filled(0);
    for (const { chance, turns, move } of roads) {
      const before = turns(move(after));
      for (let place = 0; place < mean.length; place++)
        mean[place] = (mean[place] ?? 0) + chance * (before[place] ?? 0);
    }
    return fire ? fire(mean) : mean;
  };
}

/** The outlook at the horizon, and with each number of rounds left before a nearer goal. */
interface Solution {
  readonly distant: RaceOutcomes;
  readonly byRoundsLeft: readonly RaceOutcomes[];
}

/** Works back from the last round, with each side taking its best plan everywhere. */
const solve = cached((rules: Rules, duel: Duel, pursuers: number): Solution => {
  const { goal } = duel.course;
  const grid = gridFor(duel);
  const roundBefore = roundStep(rules, duel, grid, pursuers);
  let chances = grid.filled(goal ? Number(goal === 'escaped') : UNDECIDED);
  const byRoundsLeft: RaceOutcomes[] = [];
  for (let left = 0; left < HORIZON; left++) {
    if (goal) byRoundsLeft.push(grid.total('quarry', chances));
    chances = roundBefore(chances);
  }
  return { distant: grid.total('quarry', chances), byRoundsLeft };
}, MOST_SOLUTIONS);

/** Adds up the quarry's chance of escape from positions at the start of the next round. Set its `wins` to 0 first. */
export function outlookOf({ state, table }: Play, duel: Duel, pursuers: number): RaceOutcomes {
  // The size of the pack matters only to a quarry that has fire to share out.
  const { distant, byRoundsLeft } = solve(table.rules, duel, duel.quarry.guns.length > 0 ? pursuers : 1);
  const beforeGoal = state.goal && byRoundsLeft[state.goal.round - state.round];
  return beforeGoal ?? distant;
}
