import { clamp } from '@chasekit/core';
import type { Car, CarStats, Options, Scene, State, Table } from '../schema';
import { topSpeedOf } from './condition';
import { drive } from './driving';

export const speedAfter = (stats: CarStats, successes: number, speed = stats.currentSpeed): number =>
  clamp(speed + stats.acceleration * successes, 0, topSpeedOf(stats));

export const halved = (speed: number): number => Math.ceil(speed / 2);

export function changeSpeed(scene: Scene, table: Table, car: Car, manoeuvre: 'accelerate' | 'brake'): void {
  const successes = drive(scene, table, car, manoeuvre);
  car.stats.currentSpeed = speedAfter(car.stats, manoeuvre === 'brake' ? -successes : successes);
  if (manoeuvre === 'accelerate' && car.stats.currentSpeed === topSpeedOf(car.stats))
    table.emit({ key: 'flat-out', vehicle: car });
}

export const positionGain = (options: Options, successes: number): number => successes * options.positionMetres;

export const headedOff = (speed: number, metres: number): number => Math.max(0, speed - metres);

/** A better line, which gains ground without the danger of more speed, or takes speed from a quarry that is `below`. */
export function position(state: State, table: Table, car: Car, below: Car | undefined): void {
  const metres = positionGain(state.options, drive(state.scene, table, car, 'position'));
  if (below) below.stats.currentSpeed = headedOff(below.stats.currentSpeed, metres);
  else table.gain(car, metres);
}

/** Trying the turn costs half the speed, whether or not it comes off. */
function turnAbout(scene: Scene, table: Table, car: Car): boolean {
  const turned = drive(scene, table, car, 'reversal') > 0;
  car.stats.currentSpeed = halved(car.stats.currentSpeed);
  return turned;
}

export function reverse(scene: Scene, table: Table, quarry: Car): void {
  if (!turnAbout(scene, table, quarry)) return;
  table.emit({ key: 'doubles-back', vehicle: quarry });
  for (const pursuer of table.opponentsOf(quarry)) {
    const metres = halved(pursuer.stats.currentSpeed);
    if (metres === 0 || turnAbout(scene, table, pursuer) || pursuer.status !== 'running') continue;
    table.emit({ key: 'overshoots', vehicle: pursuer, values: { metres } });
    table.gain(pursuer, -metres);
  }
}
