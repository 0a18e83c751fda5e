import { clamp, sumTerms } from '@chasekit/core';
import type { Play, SpeedChange, Use } from '../play';
import type { Car, Options } from '../schema';
import { situationOf } from './checks';
import { topSpeedOf } from './condition';
import { drive, escortedPace } from './driving';
import { safeSpeedOf } from './hazards';
import { canHeadOff } from './movement';
import type { Rules } from './named';
import { slowed } from './speeds';
import { drivingTerms } from './terms';

/** The speed that a roll to accelerate gains, or one to brake loses. */
export const speedChangeBy = (rules: Rules, acceleration: number, successes: number): number =>
  successes > 0 ? rules.speedChange(acceleration, successes) : 0;

/** The speed that using some successes to accelerate or brake leads to. */
function speedAfter(rules: Rules, { stats }: Car, manoeuvre: SpeedChange, successes: number): number {
  const change = speedChangeBy(rules, stats.acceleration, successes);
  return clamp(stats.currentSpeed + (manoeuvre === 'brake' ? -change : change), 0, topSpeedOf(rules, stats));
}

/** Whether driving is harder at one speed than at a lower one. */
function isHarderAt(play: Play, car: Car, speed: number, other: number): boolean {
  const { state, table } = play;
  const targetAt = (at: number): number =>
    sumTerms(drivingTerms(table.rules, { ...situationOf(state.scene, car), speed: at }));
  return targetAt(speed) > targetAt(other) || speed > Math.min(safeSpeedOf(state, car), escortedPace(play, car));
}

/** Successes are the most that a driver may use. One who accelerates is asked only if using them all has a price. */
function successesUsed(play: Play, car: Car, manoeuvre: SpeedChange, successes: number): number {
  if (successes < 2) return successes;
  const { table } = play;
  const speedWith = (used: number): number => speedAfter(table.rules, car, manoeuvre, used);
  if (speedWith(successes) === speedWith(1)) return successes;
  if (manoeuvre === 'accelerate' && !isHarderAt(play, car, speedWith(successes), speedWith(1))) return successes;
  const counts = Array.from({ length: successes }, (_, unused) => successes - unused);
  const { detail } = table.choose<Use>({
    vehicle: car,
    key: 'how-much',
    options: counts
      .filter((used) => used === 1 || speedWith(used) !== speedWith(used - 1))
      .map((used, place) => ({
        id: 'use',
        detail: used,
        quiet: place === 0,
        values: () => ({ speed: speedWith(used) }),
      })),
    suggest: (open) => table.driver.pickUse(play, car, manoeuvre, open),
  });
  return detail;
}

export function changeSpeed(play: Play, car: Car, manoeuvre: SpeedChange): void {
  const { table } = play;
  const used = successesUsed(play, car, manoeuvre, drive(play, car, manoeuvre));
  // The referee may have stopped it in the meantime.
  if (car.status !== 'running') return;
  car.stats.currentSpeed = speedAfter(table.rules, car, manoeuvre, used);
  if (manoeuvre === 'accelerate' && car.stats.currentSpeed === topSpeedOf(table.rules, car.stats))
    table.emit({ key: 'flat-out', vehicle: car });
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
