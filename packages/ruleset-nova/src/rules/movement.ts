import type { Pursuer, Quarry, Setting } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Nova } from '../schema';
import { halt } from './condition';
import { cutOff } from './cutting-off';
import { asCount } from './dice';

/** Takes some kilometres off a vehicle's fuel, and stops it if that runs out. Returns how many it covered. */
export function burnFuel({ table }: Play, car: Car, kilometres: number): number {
  const { stats } = car;
  const { covered, left } = table.rules.journey(stats.currentAutonomy, kilometres);
  stats.currentAutonomy = Math.min(stats.autonomy, asCount(left));
  if (stats.currentAutonomy === 0 && car.status === 'running') {
    table.emit({ key: 'out-of-fuel', vehicle: car });
    halt(car);
  }
  return asCount(covered);
}

export function travel(play: Play, car: Car): number {
  const { stats } = car;
  const metres = Math.max(0, play.table.rules.metresCovered(stats.currentSpeed, play.state.options.roundSeconds));
  const driven = stats.metresDriven + metres;
  stats.metresDriven = driven % 1_000;
  if (driven >= 1_000) burnFuel(play, car, Math.floor(driven / 1_000));
  return metres;
}

export function placePursuer(pursuer: Pursuer<Nova>, gap: number, { options }: Setting<Nova>): void {
  pursuer.gap = Math.max(0, gap);
  if (pursuer.status === 'running' && gap > options.escapeDistance) pursuer.status = 'dropped';
}

/** The metres that one round's hazard gains each vehicle, or below 0 costs it. */
export type Leads = ReadonlyMap<Car, number>;

/** A house rule, without which two drivers who never fail could keep each other company for ever. */
export function longChaseLead({ state, table }: Play): number {
  const roundsOver = state.round - state.options.longChase;
  return roundsOver > 0 ? Math.max(0, table.rules.longChaseLead(roundsOver)) : 0;
}

/** Moves a quarry and its pursuers. Nobody overtakes: a pursuer that would do so cuts the quarry off instead. */
export function moveOn(play: Play, quarry: Quarry<Nova>, leads: Leads | undefined): void {
  const metres = longChaseLead(play);
  if (metres > 0) play.table.emit({ key: 'long-chase', vehicle: quarry, values: { metres }, public: true });
  const fled = travel(play, quarry) + (leads?.get(quarry) ?? 0) + metres;
  const overtakers: Car[] = [];
  for (const pursuer of play.table.pursuersOf(quarry)) {
    const gap = pursuer.gap + fled - travel(play, pursuer) - (leads?.get(pursuer) ?? 0);
    placePursuer(pursuer, gap, play.state);
    if (gap < 0 && pursuer.status === 'running') overtakers.push(pursuer);
  }
  if (overtakers.length > 0 && quarry.status === 'running') cutOff(play, overtakers, quarry);
}
