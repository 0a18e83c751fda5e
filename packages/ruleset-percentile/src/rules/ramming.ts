import type { Message, Side } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car } from '../schema';
import { driveTally, rollOpposed, tellEffect } from './checks';
import { impactTerm, rollForControl } from './control';
import { rollAgainst, takeCrashDamage } from './crashes';
import { chanceToBeat } from './dice';
import { whole } from './figures';
import { distanceOf, maneuverTally } from './maneuvers';
import { gainOn, isBehind } from './movement';
import type { Rules } from './named';
import type { Ram } from './tables';

/** Why a side cannot ram at a gap. */
export function whyNoRam(rules: Rules, ram: Ram, side: Side, gap: number): string | Message | undefined {
  if (ram === 'sideswipe') return gap === 0 ? undefined : 'not-level';
  const rear = isBehind(gap) ? 'pursuer' : 'quarry';
  if (side !== rear) return 'not-behind';
  const reach = rules.rearEndReach();
  return Math.abs(gap) > reach ? { key: 'too-far-back', values: { reach } } : undefined;
}

export const ramChance = (play: Play, car: Car, target: Car, ram: Ram): number =>
  chanceToBeat(
    play.table.rules,
    maneuverTally(play, car, target, ram).total,
    driveTally(play, target, car).total,
    play.state.options.criticals,
  );

/** A low-speed crash. In a sideswipe each rolls, and the lower roll counts for both. */
function dealRamDamage(table: Table, car: Car, target: Car, ram: Ram, effect: number): void {
  const { rules } = table;
  const rollFor = (one: Car, other: Car): number => rollAgainst(table, 'low', one, other);
  const lower = ram === 'sideswipe' ? Math.min(rollFor(target, car), rollFor(car, target)) : undefined;
  takeCrashDamage(table, target, whole(effect * rules.ramDamage(lower ?? rollFor(target, car), ram)));
  takeCrashDamage(table, car, whole(rules.ramRecoil(lower ?? rollFor(car, target), ram)));
}

function landRam(play: Play, car: Car, target: Car, ram: Ram, effect: number): void {
  const { rules } = play.table;
  dealRamDamage(play.table, car, target, ram, effect);
  gainOn(play, target, car, distanceOf(rules, ram, effect));
  rollForControl(play, target, car, impactTerm(rules, effect), car.stats);
  if (ram === 'sideswipe') rollForControl(play, car, target, impactTerm(rules), target.stats);
}

/** Rear end or Sideswipe. */
export function makeRam(play: Play, car: Car, target: Car, ram: Ram): void {
  const { table } = play;
  const { own, other } = rollOpposed(play, car, target, ram, maneuverTally(play, car, target, ram));
  table.emit({ key: own.won ? ram : 'ram-miss', vehicle: car, target });
  if (own.won) landRam(play, car, target, ram, tellEffect(table, car, own.level));
  if (own.level === 'fumble') rollForControl(play, car, target);
  if (other.level === 'fumble') rollForControl(play, target, car);
}
