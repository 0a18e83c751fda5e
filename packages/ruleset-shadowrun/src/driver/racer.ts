import { actingPassengers, cached, driverOf, tally } from '@chasekit/core';
import type { Play } from '../play';
import { controlSituation, trafficFor } from '../rules/checks';
import { ratingOf, topSpeedAt } from '../rules/condition';
import { disasterChance, successChance } from '../rules/dice';
import { escortedPace } from '../rules/driving';
import { safeSpeedOf } from '../rules/hazards';
import type { Rules } from '../rules/named';
import { slowed } from '../rules/speeds';
import { drivingTerms, speedTerm, trafficTerm, woundTerm } from '../rules/terms';
import type { Car, Person, Scene } from '../schema';
import type { Hull } from './harm';
import { hitsOf, type Result } from './odds';

/** A vehicle and its driver on this road, at any speed. */
export interface Racer extends Readonly<Pick<Scene, 'traffic' | 'trafficSpeed' | 'oncoming'>> {
  readonly dice: number;
  /** The target number of a crash test, but for the term for speed. */
  readonly baseTarget: number;
  /** The help from passengers that `baseTarget` counts on. */
  readonly assist: number;
  readonly acceleration: number;
  /** The Speed Rating after damage. */
  readonly rating: number;
  readonly topSpeed: number;
  /** Above it, each round has a bend to roll for. */
  readonly safeSpeed: number;
  readonly hull: Hull;
}

/** Boxes of damage are rounded down to one of these, so that one solution serves many turns. */
const DAMAGE_STEPS = [6, 3, 1, 0];

/** For the same reason, the look ahead rounds a wound modifier down to an even number. This is what it leaves out. */
export const glossedOver = (rules: Rules, { stats }: Person): number => woundTerm(rules, stats.wounds) % 2;

/** About half of the passengers with no gun to fire succeed in helping. */
function usualAssist({ state, table }: Play, car: Car): number {
  if (car.crew.length === 1 || !table.actions.assist) return 0;
  const helpers = actingPassengers(car).filter(({ weapon }) => !weapon);
  return Math.min(Math.ceil(helpers.length / 2), state.options.mostAssist);
}

/** Vehicles that drive alike get the very same racer, so that what follows from it is worked out once. */
const knownRacer = cached((_: Rules, racer: Racer): Racer => racer, 1_000);

export function racerOf(play: Play, car: Car): Racer {
  const { scene } = play.state;
  const { rules } = play.table;
  const { stats } = car;
  const driver = driverOf(car);
  const assist = usualAssist(play, car);
  const rating = ratingOf(rules, stats);
  const crashTarget = tally(car, drivingTerms(rules, controlSituation(scene, car))).total;
  // The parts of that which the look ahead works out for itself, or leaves out.
  const passing = speedTerm(rules, stats.currentSpeed, rating) - stats.assist + glossedOver(rules, driver);
  const damage = DAMAGE_STEPS.find((step) => step <= stats.damage) ?? 0;
  return knownRacer(rules, {
    dice: driver.stats.driving,
    baseTarget: crashTarget - passing - assist,
    assist,
    acceleration: stats.acceleration,
    rating,
    topSpeed: Math.min(topSpeedAt(rules, rating), escortedPace(play, car)),
    safeSpeed: safeSpeedOf(play.state, car),
    hull: { body: stats.body, damage, seatBelts: stats.seatBelts, side: car.side },
    traffic: trafficFor(scene, car),
    trafficSpeed: scene.trafficSpeed,
    oncoming: scene.oncoming,
  });
}

export const mustRollAt = (rules: Rules, { traffic, rating }: Racer, speed: number): boolean =>
  rules.needsRoll(traffic, speed, rating);

export const crashTargetAt = (rules: Rules, { baseTarget, rating }: Racer, speed: number): number =>
  baseTarget + speedTerm(rules, speed, rating);

/** A manoeuvre's target number, if its own modifier is `modifier`. */
const targetAt = (rules: Rules, racer: Racer, speed: number, modifier: number): number =>
  crashTargetAt(rules, racer, speed) + modifier + trafficTerm(rules, speed, racer);

/** A failure calls for a crash test where every round needs a roll. Elsewhere, only a disaster does. */
function crashChance(rules: Rules, racer: Racer, speed: number, target: number): number {
  const { dice } = racer;
  const isTested = mustRollAt(rules, racer, speed) ? 1 - successChance(dice, target) : disasterChance(dice);
  return isTested * (1 - successChance(dice, crashTargetAt(rules, racer, speed)));
}

/** The results of a manoeuvre, the one with no success first. What is missing from 1 is the chance of a crash. */
export const manoeuvreResults = cached(
  (rules: Rules, racer: Racer, speed: number, modifier: number): readonly Result[] => {
    const target = targetAt(rules, racer, speed, modifier);
    const failsSafely = 1 - successChance(racer.dice, target) - crashChance(rules, racer, speed, target);
    return [{ successes: 0, chance: failsSafely }, ...hitsOf(racer.dice, target)];
  },
);

const NO_ROLL: readonly Result[] = [{ successes: 0, chance: 1 }];

/** Likewise for keeping control, which is rolled only if it must be, and where successes do nothing more. */
export function controlResults(rules: Rules, racer: Racer, speed: number, modifier: number): readonly Result[] {
  if (!mustRollAt(rules, racer, speed)) return NO_ROLL;
  return [{ successes: 0, chance: 1 - crashChance(rules, racer, speed, targetAt(rules, racer, speed, modifier)) }];
}

/** How a round's bend goes: the speeds that it may leave, each with its chance, and the chance of a crash. */
interface Bend {
  readonly exits: readonly { readonly speed: number; readonly chance: number }[];
  readonly crashes: number;
}

export const bendOf = cached((rules: Rules, racer: Racer, speed: number): Bend => {
  const { dice, safeSpeed } = racer;
  if (speed <= safeSpeed) return { exits: [{ speed, chance: 1 }], crashes: 0 };
  const holds = successChance(dice, crashTargetAt(rules, racer, speed) + rules.bendModifier(speed - safeSpeed));
  const afterSwerve = slowed(speed, rules.speedAfterSwerve);
  const recovers = successChance(dice, crashTargetAt(rules, racer, afterSwerve));
  const exits = [
    { speed, chance: holds },
    { speed: afterSwerve, chance: (1 - holds) * recovers },
  ];
  return { exits, crashes: (1 - holds) * (1 - recovers) };
});
