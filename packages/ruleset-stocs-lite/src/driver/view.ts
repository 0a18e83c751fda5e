import { clamp, driverOf, gapBetween } from '@chasekit/core';
import { driveTally, oppositionOf } from '../rules/checks';
import { crashRisk, DIFFICULTY, type Difficulty, taskChance } from '../rules/dice';
import { isArmed } from '../rules/equipment';
import { rivalOf } from '../rules/movement';
import { type Car, FARTHEST_BAND, NEAREST_BAND, type State, type Table } from '../schema';
import { type Footing, lasting, stanceOf } from './footing';
import { outlookOf } from './outlook';
import { fireAt, type Party } from './plans';

/** How a driver sees the chase against one opponent. */
export interface View extends Party {
  /** This round's target numbers at Normal difficulty. */
  readonly drive: number;
  readonly crash: number;
  /** The chance of winning as things stand, once the opponent's move is done. */
  readonly kept: number;
  /** What a round of free choice adds to that. It is below 0 when every roll is a danger. */
  readonly freedom: number;
  readonly gears: readonly number[];
  /** The chance of winning in another gear, or a band nearer or farther. */
  chanceAt(agility: number, step: number): number;
}

/** A quarry rolls against one pursuer only. That one keeps it under the others' guns, and the rest cannot hinder it. */
function allowForPack(state: State, table: Table, car: Car, own: Footing, quarry: Car, fleeing: Footing): void {
  const nearest = rivalOf(table, quarry);
  if (nearest && nearest !== car) {
    fleeing.unscreened =
      gapBetween(nearest, quarry) - Number(driverOf(nearest).stats.drive >= driverOf(car).stats.drive);
    fleeing.screenedDrive =
      lasting(driveTally(state, quarry, oppositionOf(nearest), 'normal')) - quarry.stats.currentAgility;
    return;
  }
  let fire = 0;
  for (const other of table.opponentsOf(quarry)) {
    if (other === car || !other.crew.some((person) => isArmed(other, person))) continue;
    const blur = -other.stats.currentAgility - quarry.stats.currentAgility;
    fire += fireAt(stanceOf(state, other, quarry, 1).footing, gapBetween(other, quarry), blur);
  }
  own.packFire = Math.min(90, 3 * Math.round((100 * fire) / 3));
}

export function viewOf(state: State, table: Table, car: Car, opponent: Car): View {
  const { side } = car;
  const fleeing = side === 'quarry';
  const { footing: own, drive, crash } = stanceOf(state, car, opponent, table.opponentsOf(car).length);
  const rival = stanceOf(state, opponent, car, 1).footing;
  if (!fleeing) allowForPack(state, table, car, own, opponent, rival);
  const outlook = fleeing ? outlookOf(own, rival) : outlookOf(rival, own);
  const { gears, stride, after, freedom } = outlook[side];
  const theirs = outlook[opponent.side];
  const agility = car.stats.currentAgility;
  const { moveRounds, moveOpens, currentAgility: rivalAgility } = opponent.stats;
  const band = clamp(
    gapBetween(car, opponent) + Math.sign(moveRounds) * (moveOpens ? 1 : -1),
    NEAREST_BAND,
    FARTHEST_BAND,
  );
  const placeAt = (gear: number, step: number): number =>
    gears.indexOf(gear) * stride +
    theirs.gears.indexOf(rivalAgility) * theirs.stride +
    Math.max(0, band + step - NEAREST_BAND);
  const chanceAt = (wanted: number, step: number): number => after[placeAt(wanted, step)] ?? 0;
  return {
    side,
    own,
    rival,
    agility,
    rivalAgility,
    drive,
    crash,
    gears,
    kept: chanceAt(agility, 0),
    freedom: freedom[placeAt(agility, gapBetween(car, opponent) - band)] ?? 0,
    chanceAt,
  };
}

/** What a drive roll is worth: a success leads to `gained`, a failure changes nothing, and a crash loses all. */
export function gamble({ drive, crash, kept }: View, level: Difficulty, gained: number): number {
  const target = drive + DIFFICULTY[level];
  const success = taskChance(target);
  return success * gained + (1 - success - crashRisk(target, crash)) * kept;
}
