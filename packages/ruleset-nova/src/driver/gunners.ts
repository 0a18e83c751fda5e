import { ableCrew, best, driverOf } from '@chasekit/core';
import { oddsAt, type Play, penaltyOf } from '../rules/checks';
import { lossPenalty } from '../rules/condition';
import type { Blow } from '../rules/damage';
import type { NovaCheck } from '../rules/dice';
import {
  handHeldPenalty,
  isMounted,
  mountedPenalty,
  movingTargetPenalty,
  type Shot,
  type Sightline,
  shotBlow,
  shotCheck,
  shotDifficulty,
  weaponsFor,
  whyUnusable,
} from '../rules/shooting';
import type { Car } from '../schema';
import { crashRisk, either, type Form } from './form';

/** All about a shot that movement does not change. */
export interface Gun {
  readonly dice: number;
  readonly penalty: number;
  readonly aimBonus: number;
  readonly range: number;
  readonly mounted: boolean;
  /** The share of the way that a hit takes its target towards being out, and the chance that it wounds the driver. */
  readonly harm: number;
  readonly wounds: number;
  /** What the wounds of an average hit add to the control check that they bring. */
  readonly shock: number;
}

/** Gunners lose the range or are needed for other things, and harm that adds up does so late. */
export const FIRE_FEARED = 0.6;
const WEAR = 3;
const USUALLY_LEFT = 0.8;
const POINT_BLANK: Sightline = { distance: 0, speed: 0, targetSpeed: 0, aimed: false };

/** The share of what a victim has left that a blow takes on average. */
const shareLost = (check: NovaCheck, { dice, target, armor }: Blow, left: number): number =>
  Math.min(1, (dice * oddsAt(check, 1, target + armor).success) / left);

/** Lost Resilience does nothing until half is gone, so a blow that takes a small share counts for less still. */
export const wear = (check: NovaCheck, blow: Blow, resilience: number): number =>
  Math.min(1, WEAR * shareLost(check, blow, resilience) ** 2);

/** Taking the target's driver as being in the `usual` state lets one look ahead serve through many wounds. */
export function gunOf(play: Play, shot: Shot, driver?: 'usual'): Gun {
  const { check, state } = play;
  const { shooter, weapon, target, occupant } = shot;
  const blow = shotBlow(shot);
  let harm = 0;
  let wounds = 0;
  let shock = 0;
  if (occupant === driverOf(target)) {
    const { constitution, currentConstitution, stamina, currentStamina } = occupant.stats;
    const full = blow.lethal ? constitution : stamina;
    const left = driver ? Math.ceil(USUALLY_LEFT * full) : blow.lethal ? currentConstitution : currentStamina;
    // A passenger can take the wheel.
    harm = shareLost(check, blow, left) / Math.min(2, target.crew.length);
    wounds = oddsAt(check, blow.dice, blow.target + blow.armor).success;
    const after = Math.round(left * (1 - shareLost(check, blow, left)));
    if (blow.lethal) shock = lossPenalty(full, after) - lossPenalty(full, left);
  } else if (!occupant && blow.lethal) harm = wear(check, blow, target.stats.currentResilience);
  const penalty = penaltyOf(shotCheck(play, shot, POINT_BLANK));
  const { aimBonus } = state.options;
  return {
    dice: shooter.stats.shooting,
    penalty,
    aimBonus,
    range: weapon.range,
    mounted: isMounted(weapon),
    harm,
    wounds,
    shock,
  };
}

/** Roughly the chance that a shot puts its target out of the chase. */
export function shotWorth(gun: Gun, victim: Form, { distance, speed, targetSpeed, aimed }: Sightline): number {
  if (distance > gun.range) return 0;
  const { check } = victim;
  const movement = (gun.mounted ? mountedPenalty : handHeldPenalty)(speed) + movingTargetPenalty(targetSpeed);
  const target = check.targets[shotDifficulty(gun, distance)] + gun.penalty + movement - (aimed ? gun.aimBonus : 0);
  const hit = oddsAt(check, gun.dice, target).success;
  return (
    hit && hit * either(gun.harm, gun.wounds * crashRisk(victim, { speed: targetSpeed, strain: gun.shock }, 'average'))
  );
}

/** A shot at the target's driver for everyone who has a weapon to hand, the driver last. */
export function gunnersOf(car: Car, target: Car): Shot[] {
  const shots: Shot[] = [];
  if (car.stats.weapons.length === 0 && !car.crew.some(({ weapon }) => weapon)) return shots;
  for (const shooter of ableCrew(car).reverse()) {
    if (shooter.boarder) continue;
    const free = weaponsFor(car, shooter).filter(
      (one) => !whyUnusable(car, one) && !shots.some((shot) => shot.weapon === one),
    );
    const weapon = best(free, ({ damage }) => damage);
    if (weapon) shots.push({ car, shooter, weapon, target, occupant: driverOf(target) });
  }
  return shots;
}

/** What a round of fire from some passengers is worth, whether they shoot at once or aim every other turn. */
export function fireOf(
  guns: readonly Gun[],
  victim: Form,
  distance: number,
  speed: number,
  targetSpeed: number,
): number {
  let risk = 0;
  for (const gun of guns) {
    const aimed = shotWorth(gun, victim, { distance, speed, targetSpeed, aimed: true });
    if (aimed > 0)
      risk = either(risk, Math.max(aimed / 2, shotWorth(gun, victim, { distance, speed, targetSpeed, aimed: false })));
  }
  return FIRE_FEARED * risk;
}
