import { driverOf, type Tally } from '@chasekit/core';
import { crashTally, driveTally, oppositionOf } from '../rules/checks';
import { elementOf, topAgility } from '../rules/condition';
import { massOf } from '../rules/design';
import { ONE_LEVEL } from '../rules/dice';
import { gunnerOf, isWorking, mountsOf } from '../rules/equipment';
import { bodyOf, type LineOfFire, rangeModifier, shotTally } from '../rules/shooting';
import { hasConditionsEveryRound } from '../rules/terrain';
import { type Car, FARTHEST_BAND, type State } from '../schema';
import { shotHarm } from './harm';

/** The Agilities that a driver plans for: a Normal change apart, and just under those at which corners bite. */
const GEARS = [0, 5, 9, 14, 19, 24, 29];

/** What lasts of one vehicle's position against another. It holds only whole numbers, so that it can be hashed. */
export type Footing = {
  /** Target numbers at Normal difficulty, were both at Agility 0. */
  readonly drive: number;
  readonly crash: number;
  /** The best gunner's target number at each range, likewise. */
  readonly short: number;
  readonly long: number;
  readonly extreme: number;
  /** The harm of a hit from every gun, in tenths. */
  readonly harm: number;
  readonly top: number;
  /** Its current Agility, if that is none of the gears. */
  readonly between: number;
  readonly av: number;
  readonly dl: number;
  /** 0 if the two cannot collide. */
  readonly mass: number;
  readonly roundsPerConditions: number;
  readonly obstaclesHinder: number;
  readonly opponents: number;
  /** The rounds until a goal wins it the chase, or 0 if none will. */
  readonly deadline: number;
  /** 1 if it acts before the other. */
  readonly first: number;
  /** The farthest band at which a quarry rolls against this pursuer, and its target number against the one nearer. */
  unscreened: number;
  screenedDrive: number;
  /** The harm that the other pursuers' guns do in a round, in hundredths. */
  packFire: number;
};

export const gearsOf = ({ top, between }: Footing): number[] => [
  ...new Set([...GEARS.map((gear) => Math.min(gear, top)), between]),
];

/** A footing, with the target numbers of this very round. */
interface Stance {
  readonly footing: Footing;
  readonly drive: number;
  readonly crash: number;
}

/** A total without the terms that will have passed or may be changed. Fatigue counts as it soon will, in whole levels. */
export function lasting({ terms, total }: Tally): number {
  let rest = total;
  for (const { key, value } of terms) {
    if (key === 'fatigue') rest += ONE_LEVEL * Math.floor(value / ONE_LEVEL) - value;
    else if (key === 'conditions' || key === 'vam' || key === 'ease' || key === 'assist') rest -= value;
  }
  return rest;
}

export function stanceOf(state: State, car: Car, target: Car, opponents: number): Stance {
  const { stats } = car;
  const { goal } = state;
  const drive = driveTally(state, car, oppositionOf(target), 'normal');
  const crash = crashTally(state, car, 0);
  let aim = 0;
  let harm = 0;
  for (const shooter of car.crew) {
    const mount =
      stats.weapons && mountsOf(car).find((one) => gunnerOf(car, one) === shooter && isWorking(car, one.name));
    const weapon = mount ?? shooter.weapon;
    if (!weapon || shooter.status === 'out' || shooter.boarder) continue;
    const line: LineOfFire = { car, shooter, weapon, mount, target, range: 'short', outranged: false };
    const mark = target.stats.armoured ? bodyOf(car, target) : driverOf(target);
    aim = Math.max(aim, lasting(shotTally(state, line, mark)) + stats.currentAgility + target.stats.currentAgility);
    harm += shotHarm(line, mark, driverOf(target).stats.drive);
  }
  // Rounded, so that more chases share an outlook.
  aim = ONE_LEVEL * Math.round(aim / ONE_LEVEL);
  const footing = {
    drive: lasting(drive) - stats.currentAgility + target.stats.currentAgility,
    crash: lasting(crash) + stats.currentAgility,
    short: aim,
    long: aim + rangeModifier(state, 'long'),
    extreme: aim + rangeModifier(state, 'extreme'),
    harm: Math.round(10 * Math.min(1, harm)),
    top: topAgility(stats),
    between: GEARS.includes(stats.currentAgility) ? 0 : stats.currentAgility,
    av: stats.av,
    dl: stats.dl,
    mass: elementOf(car) === elementOf(target) ? massOf(stats) : 0,
    roundsPerConditions: hasConditionsEveryRound(state) ? 1 : 2,
    obstaclesHinder: Number(state.options.obstaclesHinderCrashChecks),
    opponents,
    deadline:
      goal && (goal.outcome === 'escaped') === (car.side === 'quarry') ? Math.max(1, goal.round - state.round) : 0,
    first: Number(driverOf(car).stats.dex + Number(car.side === 'quarry') > driverOf(target).stats.dex),
    unscreened: FARTHEST_BAND,
    screenedDrive: 0,
    packFire: 0,
  };
  return { footing, drive: drive.total, crash: crash.total };
}
