import type { Pursuer, Quarry, Setting } from '@chasekit/core';
import type { Car, Nova, State } from '../schema';
import type { Play } from './checks';
import { halt } from './condition';
import { cutOff } from './cutting-off';
import { journey } from './load';

/** The whole metres covered in some seconds at a speed in km/h. */
export const metresCovered = (speed: number, seconds: number): number => Math.round((speed * seconds * 5) / 18);

/** Takes some kilometres off a vehicle's fuel, and stops it if that runs out. Returns how many it covered. */
export function burnFuel({ table }: Play, car: Car, kilometres: number): number {
  const { covered, left } = journey(car.stats.currentAutonomy, kilometres);
  car.stats.currentAutonomy = left;
  if (left === 0 && car.status === 'running') {
    table.emit({ key: 'out-of-fuel', vehicle: car });
    halt(car);
  }
  return covered;
}

function travel(play: Play, car: Car): number {
  const { stats } = car;
  const metres = metresCovered(stats.currentSpeed, play.state.options.roundSeconds);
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

const LONG_CHASE_STEP = 20;

/** A house rule, without which two drivers who never fail could keep each other company for ever. */
export const longChaseLead = ({ round, options }: State): number =>
  LONG_CHASE_STEP * Math.max(0, Math.ceil((round - options.longChase) / 5));

/** Moves a quarry and its pursuers. Nobody overtakes: a pursuer that would do so cuts the quarry off instead. */
export function moveOn(play: Play, quarry: Quarry<Nova>, leads: Leads | undefined): void {
  const metres = longChaseLead(play.state);
  if (metres > 0) play.table.emit({ key: 'long-chase', vehicle: quarry, values: { metres } });
  const fled = travel(play, quarry) + (leads?.get(quarry) ?? 0) + metres;
  const overtakers: Car[] = [];
  for (const pursuer of play.table.pursuersOf(quarry)) {
    const gap = pursuer.gap + fled - travel(play, pursuer) - (leads?.get(pursuer) ?? 0);
    placePursuer(pursuer, gap, play.state);
    if (gap < 0 && pursuer.status === 'running') overtakers.push(pursuer);
  }
  if (overtakers.length > 0 && quarry.status === 'running') cutOff(play, overtakers, quarry);
}
