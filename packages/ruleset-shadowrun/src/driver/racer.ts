import { actingPassengers, driverOf, memo, tally } from '@chasekit/core';
import { controlTerms, trafficFor } from '../rules/checks';
import { damageModifier, ratingOf } from '../rules/condition';
import { disasterChance, successChance } from '../rules/dice';
import { needsRoll } from '../rules/driving';
import { closingSpeed, speedModifier, TERRAIN_MODIFIERS, trafficModifier, WEATHER_MODIFIERS } from '../rules/modifiers';
import { type Car, type CarStats, type Person, type Scene, type State, TRAFFICS } from '../schema';
import { hitsOf, type Result } from './odds';

/** How a vehicle and its driver would do at any speed. Those that drive alike share one, with one `id`. */
export interface Racer {
  readonly id: number;
  readonly stats: CarStats;
  readonly dice: number;
  /** The help from passengers that it counts on. */
  readonly assist: number;
  mustRoll(speed: number): boolean;
  crashTarget(speed: number): number;
  /** The results of a manoeuvre with some modifier, or of one that is rolled only if it must be. The rest is a crash. */
  resultsOf(speed: number, modifier: number, ifNeeded: boolean): readonly Result[];
}

const NO_ROLL: readonly Result[] = [{ successes: 0, chance: 1 }];
/** Damage is rounded down to one of these, so that one solution serves many turns. */
const USUAL_DAMAGE = [0, 1, 1, 3, 3, 3, 6, 6, 6, 6];

/** The part of someone's wound modifier that the look ahead leaves out, for the same reason. */
export const glossedOver = ({ stats }: Person): number => damageModifier(stats.wounds) % 2;

const results = memo<readonly Result[]>();
let made = 0;

function makeRacer(scene: Scene, car: Car, assist: number): Racer {
  const stats = { ...car.stats, damage: USUAL_DAMAGE[car.stats.damage] ?? 0 };
  const dice = driverOf(car).stats.driving;
  const rating = ratingOf(stats);
  const traffic = trafficFor(scene, car);
  const { trafficSpeed, oncoming } = scene;
  const base =
    tally(car, controlTerms(scene, car)).total -
    speedModifier(stats.currentSpeed, rating) +
    stats.assist -
    assist -
    glossedOver(driverOf(car));
  const crashTarget = (speed: number): number => base + speedModifier(speed, rating);
  const mustRoll = (speed: number): boolean => needsRoll(traffic, speed, rating);
  const resultsOf = (speed: number, modifier: number, ifNeeded: boolean): readonly Result[] => {
    const isRisky = mustRoll(speed);
    if (ifNeeded && !isRisky) return NO_ROLL;
    const control = crashTarget(speed);
    const target = control + modifier + trafficModifier(traffic, closingSpeed(speed, trafficSpeed, oncoming));
    return results([dice, target, control, +isRisky, +ifNeeded], () => {
      const miss = 1 - successChance(dice, target);
      const crash = (isRisky ? miss : disasterChance(dice)) * (1 - successChance(dice, control));
      return ifNeeded
        ? [{ successes: 0, chance: 1 - crash }]
        : [{ successes: 0, chance: miss - crash }, ...hitsOf(dice, target)];
    });
  };
  return { id: made++, stats, dice, assist, mustRoll, crashTarget, resultsOf };
}

const racers = memo<Racer>(1_000);

export function racerOf({ scene, options }: State, car: Car): Racer {
  const { handling, speedRating, acceleration, body, seatBelts, autonav, autonavOn, damage } = car.stats;
  const { driving, vcr, reaction, wounds } = driverOf(car).stats;
  const { terrain, weather, oncoming, trafficSpeed } = scene;
  // About half of those with no gun to fire succeed in helping.
  const helpers = car.crew.length > 1 ? actingPassengers(car).filter(({ weapon }) => !weapon).length : 0;
  const assist = Math.min(Math.ceil(helpers / 2), options.mostAssist);
  // biome-ignore format: the vehicle, the driver and the road
  const keys = [
    handling, speedRating, acceleration, body, +seatBelts, autonavOn ? autonav : 0, USUAL_DAMAGE[damage] ?? 0, tally(car, []).total,
    driving, vcr, reaction, damageModifier(wounds) - glossedOver(driverOf(car)), assist,
    TERRAIN_MODIFIERS[terrain], WEATHER_MODIFIERS[weather], TRAFFICS.indexOf(trafficFor(scene, car)), +oncoming, trafficSpeed,
  ];
  return racers(keys, () => makeRacer(scene, car, assist));
}
