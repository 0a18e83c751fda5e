import { driverOf, type Tally } from '@chasekit/core';
import type { Play, Table } from '../play';
import { crashTally, driveTally, oppositionOf } from '../rules/checks';
import { topAgilityOf } from '../rules/condition';
import { gunnerOf, isWorking, mountsOf } from '../rules/equipment';
import type { Rules } from '../rules/named';
import { bodyOf, type LineOfFire, type Mark, shotTally } from '../rules/shooting';
import type { Car, Mount, Person, State } from '../schema';
import type { Course } from './course';
import { shotHarm } from './harm';
import type { Odds } from './odds';

/** The Agilities that a driver plans for: a Normal change apart, and just under those at which corners bite. */
const GEARS = [0, 5, 9, 14, 19, 24, 29];
/** Aim and fatigue are rounded to steps of this size, and harm to tenths, so that more chases share an outlook. */
const STEP = 5;
const TENTHS = 10;

/** What a vehicle's guns can do to one opponent. */
export interface Guns {
  /** The best gunner's target number at short range, before either vehicle's Agility. */
  readonly aim: number;
  /** The harm of a hit from every gun. */
  readonly harmInTenths: number;
}

/** What lasts of one vehicle's position against another. */
export interface Footing extends Guns {
  /** The target numbers of a drive action and a crash check, before difficulty and either vehicle's Agility. */
  readonly drive: number;
  readonly crash: number;
  readonly topAgility: number;
  /** Its current Agility, if that is none of the usual gears. Otherwise 0. */
  readonly oddGear: number;
  readonly av: number;
  readonly dl: number;
  readonly mass: number;
  readonly opponents: number;
  /** The rounds until a goal wins it the chase, or 0 if none will. */
  readonly deadline: number;
  readonly actsFirst: boolean;
}

/** A footing, with the target numbers of this very round before their difficulty. */
interface Stance {
  readonly footing: Footing;
  readonly drive: number;
  readonly crash: number;
}

export const gearsOf = ({ topAgility, oddGear }: Footing): number[] => [
  ...new Set([...GEARS.map((gear) => Math.min(gear, topAgility)), oddGear]),
];

/** A total without the terms that will have passed or may be changed. Fatigue counts as it soon will. */
export function lasting({ terms, total }: Tally): number {
  let rest = total;
  for (const { key, value } of terms) {
    if (key === 'fatigue') rest += STEP * Math.floor(value / STEP) - value;
    else if (key === 'conditions' || key === 'vam' || key === 'ease' || key === 'assist') rest -= value;
  }
  return rest;
}

/** A drive action's terms against an opponent, with no difficulty. */
export const plainDrive = (play: Play, car: Car, opponent: Car): Tally =>
  driveTally(play, car, oppositionOf(opponent), 0);

/** What two vehicles' current Agilities add to the first one's drive actions. */
export const agilityEdge = (rules: Rules, agility: number, rivalAgility: number): number =>
  rules.agilityOnDriving(agility) - rules.agilityOnDriving(rivalAgility);

/** What they add to shots between them. */
export const blurOf = (rules: Rules, agility: number, rivalAgility: number): number =>
  rules.agilityOnShots(agility) + rules.agilityOnShots(rivalAgility);

/** The chance that a round of gunfire across a band puts the opponent out. */
export function fireAt({ rules, odds, rangeModifiers }: Course, guns: Guns, band: number, modifier: number): number {
  const range = rules.rangeInBand(band);
  return range ? (odds.success(guns.aim + rangeModifiers[range] + modifier) * guns.harmInTenths) / TENTHS : 0;
}

const workingMountOf = (car: Car, shooter: Person): Mount | undefined =>
  mountsOf(car).find((mount) => gunnerOf(car, mount) === shooter && isWorking(car, mount.name));

/** A gunner aims at the driver, or else at the body, as far as armour and the house rules allow. */
function likelyMark({ actions }: Table, { car, mount, target }: LineOfFire): Mark | undefined {
  const atOccupant = mount ? actions['fire-occupant'] : actions['shoot-occupant'];
  if (atOccupant && !target.stats.armoured) return driverOf(target);
  const atBody = mount ? actions.fire : actions.shoot;
  return atBody && bodyOf(car, target);
}

export function gunsOf(play: Play, odds: Odds, car: Car, target: Car): Guns {
  const blur = blurOf(odds.rules, car.stats.currentAgility, target.stats.currentAgility);
  let aim = 0;
  let harm = 0;
  for (const shooter of car.crew) {
    const mount = workingMountOf(car, shooter);
    const weapon = mount ?? shooter.weapon;
    if (!weapon || shooter.status === 'out' || shooter.boarder) continue;
    const line: LineOfFire = { car, shooter, weapon, mount, target, range: 'short', outranged: 0 };
    const mark = likelyMark(play.table, line);
    if (!mark) continue;
    aim = Math.max(aim, lasting(shotTally(play, line, mark)) - blur);
    // The target's Drive stands in for its crash check, which it is at Agility 10 on a plain road.
    harm += shotHarm(odds, line, mark, driverOf(target).stats.drive);
  }
  return { aim: STEP * Math.round(aim / STEP), harmInTenths: Math.round(TENTHS * Math.min(1, harm)) };
}

function deadlineOf({ goal, round }: State, { side }: Car): number {
  if (!goal) return 0;
  const winner = goal.outcome === 'escaped' ? 'quarry' : 'pursuer';
  return winner === side ? Math.max(1, goal.round - round) : 0;
}

function actsBefore(car: Car, other: Car): boolean {
  const lead = driverOf(car).stats.dex - driverOf(other).stats.dex;
  return lead > 0 || (lead === 0 && car.side === 'quarry');
}

export function stanceOf(play: Play, odds: Odds, car: Car, target: Car, opponents: number): Stance {
  const { rules } = odds;
  const { stats } = car;
  const drive = plainDrive(play, car, target);
  const crash = crashTally(play, car, 0);
  const { aim, harmInTenths } = gunsOf(play, odds, car, target);
  const footing = {
    drive: lasting(drive) - agilityEdge(rules, stats.currentAgility, target.stats.currentAgility),
    crash: lasting(crash) - rules.agilityOnCrashCheck(stats.currentAgility),
    aim,
    harmInTenths,
    topAgility: topAgilityOf(rules, stats),
    oddGear: GEARS.includes(stats.currentAgility) ? 0 : stats.currentAgility,
    av: rules.facingAv(stats, 'front'),
    dl: stats.dl,
    mass: rules.massOf(stats),
    opponents,
    deadline: deadlineOf(play.state, car),
    actsFirst: actsBefore(car, target),
  };
  return { footing, drive: drive.total, crash: crash.total };
}
