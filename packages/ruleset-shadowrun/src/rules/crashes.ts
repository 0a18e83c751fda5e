import { elementOf, type Term } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Level, Terrain } from '../schema';
import { controlTest, rollTest } from './checks';
import { halt } from './condition';
import { sufferImpact } from './damage';

/** What terrain adds to a crash test in the base game. A chase uses the source's `TERRAIN_MODIFIERS` instead. */
export const CRASH_TERRAIN_MODIFIERS: Readonly<Record<Terrain, number>> = {
  open: -1,
  normal: 0,
  restricted: 2,
  tight: 4,
};

/** What speed adds to a crash test in the base game. A chase uses the source's `speedModifier` instead. */
export function crashSpeedModifier(speed: number, reaction: number): number {
  if (speed < reaction * 20) return 0;
  if (speed < reaction * 30) return 1;
  return speed < reaction * 40 ? 2 : 4;
}

const CRASH_NOTES = { road: 'crash', water: 'crash.water', air: 'crash.air' };

/** Stops a vehicle with an impact. Returns the level that it took. */
export function crash(table: Table, car: Car, speed: number): Level | undefined {
  table.emit({
    key: CRASH_NOTES[elementOf(car)],
    vehicle: car,
    values: { speed },
    public: { key: `seen.${CRASH_NOTES[elementOf(car)]}` },
  });
  halt(car);
  return speed > 0 ? sufferImpact(table, car, table.rules.crashDamage(speed)) : undefined;
}

/** A crash test, and the crash if it fails. Returns whether the vehicle crashed. */
export function riskCrash(play: Play, car: Car, extra?: Term): boolean {
  if (car.status !== 'running' || car.stats.currentSpeed === 0) return false;
  if (rollTest(play.table, controlTest(play, car, 'crash', extra)).successes > 0) return false;
  crash(play.table, car, car.stats.currentSpeed);
  return true;
}

/** Deals a blow, and the crash that follows if it wrecks a moving vehicle or leaves nobody to drive it. */
export function takeBlow(table: Table, car: Car, blow: () => Level | undefined): Level | undefined {
  const { status, stats } = car;
  const speed = Math.max(stats.currentSpeed, elementOf(car) === 'air' ? table.rules.fallingSpeed() : 0);
  const taken = blow();
  if (status === 'running' && car.status !== status && speed > 0) crash(table, car, speed);
  else if (car.status === 'wrecked') halt(car);
  return taken;
}
