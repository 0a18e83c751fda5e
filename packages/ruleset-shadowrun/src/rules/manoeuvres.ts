import { clamp } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Options } from '../schema';
import { topSpeedOf } from './condition';
import { drive } from './driving';
import { canHeadOff } from './movement';
import type { Rules } from './named';
import { slowed } from './speeds';

/** The speed that a roll to accelerate gains, or one to brake loses. */
export const speedChangeBy = (rules: Rules, acceleration: number, successes: number): number =>
  successes > 0 ? rules.speedChange(acceleration, successes) : 0;

export function changeSpeed(play: Play, car: Car, manoeuvre: 'accelerate' | 'brake'): void {
  const { table } = play;
  const { stats } = car;
  const successes = drive(play, car, manoeuvre);
  const change = speedChangeBy(table.rules, stats.acceleration, successes);
  const topSpeed = topSpeedOf(table.rules, stats);
  stats.currentSpeed = clamp(stats.currentSpeed + (manoeuvre === 'brake' ? -change : change), 0, topSpeed);
  if (manoeuvre === 'accelerate' && stats.currentSpeed === topSpeed) table.emit({ key: 'flat-out', vehicle: car });
}

export const positionGain = ({ positionMetres }: Pick<Options, 'positionMetres'>, successes: number): number =>
  successes * positionMetres;

export const headedOff = (speed: number, metres: number): number => Math.max(0, speed - metres);

/** The quarry that an aircraft is right over, and so can head off. */
export function quarryBelow({ table }: Play, car: Car): Car | undefined {
  if (car.gap !== 0) return undefined;
  const quarry = table.quarryOf(car);
  return canHeadOff(car, quarry) ? quarry : undefined;
}

/** A better line, which gains ground without the danger of more speed, or takes speed from a quarry below. */
export function position(play: Play, car: Car): void {
  const below = quarryBelow(play, car);
  const metres = positionGain(play.state.options, drive(play, car, 'position'));
  if (below) below.stats.currentSpeed = headedOff(below.stats.currentSpeed, metres);
  else play.table.gain(car, metres);
}

export const overshootAt = (rules: Rules, speed: number): number => Math.max(0, rules.overshoot(speed));

/** Trying the turn costs speed, whether or not it comes off. */
function turnAbout(play: Play, car: Car): boolean {
  const turned = drive(play, car, 'reversal') > 0;
  car.stats.currentSpeed = slowed(car.stats.currentSpeed, play.table.rules.speedAfterReversal);
  return turned;
}

export function reverse(play: Play, quarry: Car): void {
  const { table } = play;
  if (!turnAbout(play, quarry)) return;
  table.emit({ key: 'doubles-back', vehicle: quarry });
  for (const pursuer of table.opponentsOf(quarry)) {
    const speed = pursuer.stats.currentSpeed;
    if (speed === 0 || turnAbout(play, pursuer) || pursuer.status !== 'running') continue;
    const metres = overshootAt(table.rules, speed);
    table.emit({ key: 'overshoots', vehicle: pursuer, values: { metres }, public: true });
    table.gain(pursuer, -metres);
  }
}
