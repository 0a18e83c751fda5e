import { ableCrew, best, driverOf } from '@chasekit/core';
import type { Play } from '../play';
import { oddsAt, penaltyOf } from '../rules/checks';
import type { Blow } from '../rules/damage';
import type { Rules } from '../rules/named';
import { isMounted, type Shot, type Sightline, shotBlow, shotCheck, weaponsFor, whyUnusable } from '../rules/shooting';
import type { Car, Person } from '../schema';
import { crashRisk, either, type Form } from './form';

/** What an average hit does towards putting its target out of the chase. */
interface Hit {
  /** The share of the way that it takes the target towards being out. */
  readonly harm: number;
  /** The chance that it wounds the driver, and what the wounds add to the control check that they bring. */
  readonly wounds: number;
  readonly shock: number;
}

/** All about a shot that movement does not change. */
export interface Gun extends Hit {
  readonly dice: number;
  readonly penalty: number;
  readonly aimBonus: number;
  readonly range: number;
  readonly mounted: boolean;
}

/** The share of its worth that fire to come is given: gunners lose the range, and harm that adds up does so late. */
export const FIRE_FEARED = 0.6;
/** An aimed shot takes two turns. */
export const TURNS_TO_AIM_AND_SHOOT = 2;
/** Scales `wear`, so that a blow that takes a third of the Resilience counts as a third. */
const WEAR = 3;
/** The share of their Constitution that a driver is taken to have in rounds to come. */
const USUALLY_LEFT = 0.8;
/** A passenger can take the wheel, but only the first of them is reckoned with. */
const MOST_DRIVERS = 2;
const HARMLESS: Hit = { harm: 0, wounds: 0, shock: 0 };
const POINT_BLANK: Sightline = { distance: 0, speed: 0, targetSpeed: 0, aimed: false };

/** The share of what a victim has left that a blow takes on average. */
const shareLost = (rules: Rules, { dice, target, armor }: Blow, left: number): number =>
  Math.min(1, (Math.max(0, dice) * oddsAt(rules, 1, target + armor).success) / left);

/** Lost Resilience does nothing until half is gone, so a blow that takes a small share counts for less still. */
export const wear = (rules: Rules, blow: Blow, resilience: number): number =>
  Math.min(1, WEAR * shareLost(rules, blow, resilience) ** 2);

/** Taking the target's driver to be in the `usual` state lets one outlook serve through many wounds. */
type Health = 'present' | 'usual';

function hitOnDriver(rules: Rules, blow: Blow, target: Car, health: Health): Hit {
  const { stats } = driverOf(target);
  const full = blow.lethal ? stats.constitution : stats.stamina;
  const present = blow.lethal ? stats.currentConstitution : stats.currentStamina;
  const left = health === 'usual' ? Math.ceil(USUALLY_LEFT * full) : present;
  const lost = shareLost(rules, blow, left);
  const leftAfter = Math.round(left * (1 - lost));
  return {
    harm: lost / Math.min(MOST_DRIVERS, target.crew.length),
    wounds: oddsAt(rules, blow.dice, blow.target + blow.armor).success,
    shock: blow.lethal ? rules.lossPenalty(full, leftAfter) - rules.lossPenalty(full, left) : 0,
  };
}

function hitBy(rules: Rules, shot: Shot, health: Health): Hit {
  const { target, occupant } = shot;
  if (occupant && occupant !== driverOf(target)) return HARMLESS;
  const blow = shotBlow(rules, shot);
  if (occupant) return hitOnDriver(rules, blow, target, health);
  return blow.lethal ? { harm: wear(rules, blow, target.stats.currentResilience), wounds: 0, shock: 0 } : HARMLESS;
}

function movementPenalty(rules: Rules, mounted: boolean, { speed, targetSpeed }: Sightline): number {
  const own = mounted ? rules.mountedPenalty(speed) : rules.handHeldPenalty(speed);
  return own + rules.movingTargetPenalty(targetSpeed);
}

export function gunOf(play: Play, shot: Shot, health: Health): Gun {
  const { rules, actions } = play.table;
  const { harm, wounds, shock } = hitBy(rules, shot, health);
  const mounted = isMounted(shot.weapon);
  return {
    dice: shot.shooter.stats.shooting,
    penalty: penaltyOf(shotCheck(play, shot, POINT_BLANK)) - movementPenalty(rules, mounted, POINT_BLANK),
    aimBonus: actions.aim ? play.state.options.aimBonus : 0,
    range: shot.weapon.range,
    mounted,
    harm,
    wounds,
    shock,
  };
}

/** Roughly the chance that a shot puts its target out of the chase. */
export function shotWorth(rules: Rules, gun: Gun, victim: Form, sightline: Sightline): number {
  const { distance, targetSpeed, aimed } = sightline;
  if (distance > gun.range) return 0;
  const penalty = gun.penalty + movementPenalty(rules, gun.mounted, sightline) - (aimed ? gun.aimBonus : 0);
  const hits = oddsAt(rules, gun.dice, rules.checkTarget(rules.shotDifficulty(distance, gun.range)) + penalty).success;
  if (hits === 0) return 0;
  const crashes = crashRisk(rules, victim, { speed: targetSpeed, strain: gun.shock }, 'average');
  return hits * either(gun.harm, gun.wounds * crashes);
}

/** What a round of fire from some passengers is worth, whether they shoot at once or aim every other turn. */
export function fireOf(rules: Rules, guns: readonly Gun[], victim: Form, line: Omit<Sightline, 'aimed'>): number {
  const { distance, speed, targetSpeed } = line;
  let risk = 0;
  for (const gun of guns) {
    const aimed = shotWorth(rules, gun, victim, { distance, speed, targetSpeed, aimed: true });
    if (aimed === 0) continue;
    const atOnce = shotWorth(rules, gun, victim, { distance, speed, targetSpeed, aimed: false });
    risk = either(risk, Math.max(aimed / TURNS_TO_AIM_AND_SHOOT, atOnce));
  }
  return FIRE_FEARED * risk;
}

/** A shot at the target's driver, or at the vehicle if a house rule has left only that. */
function likelyShot({ table }: Play, car: Car, shooter: Person, weapon: Shot['weapon'], target: Car): Shot | undefined {
  const { actions } = table;
  const atDriver = isMounted(weapon) ? actions['fire-occupant'] : actions['shoot-occupant'];
  if (atDriver) return { car, shooter, weapon, target, occupant: driverOf(target) };
  const atVehicle = isMounted(weapon) ? actions.fire : actions.shoot;
  return atVehicle && { car, shooter, weapon, target, occupant: undefined };
}

/** A shot for everyone who has a weapon to hand. Each takes the best that is left, the driver last. */
export function gunnersOf(play: Play, car: Car, target: Car): Shot[] {
  const shots: Shot[] = [];
  if (car.stats.weapons.length === 0 && !car.crew.some(({ weapon }) => weapon)) return shots;
  for (const shooter of ableCrew(car).reverse()) {
    if (shooter.boarder) continue;
    const possible: Shot[] = [];
    for (const weapon of weaponsFor(car, shooter)) {
      const isFree = !whyUnusable(car, weapon) && !shots.some((taken) => taken.weapon === weapon);
      const shot = isFree && likelyShot(play, car, shooter, weapon, target);
      if (shot) possible.push(shot);
    }
    const strongest = best(possible, ({ weapon }) => weapon.damage);
    if (strongest) shots.push(strongest);
  }
  return shots;
}
