import { boardingRisk, cached, driverOf, gapBetween, type RacePosition, tally } from '@chasekit/core';
import type { Play } from '../play';
import { successChance } from '../rules/dice';
import { stealthTest } from '../rules/hiding';
import { canCollide, canHeadOff, partingChance, partsForGood, sightOf, trailOf } from '../rules/movement';
import type { Rules } from '../rules/named';
import { aimOn } from '../rules/shooting';
import { searchTerms, stealthTerm } from '../rules/terms';
import type { Car } from '../schema';
import { firepowerOf } from './gunners';
import { meanOver } from './odds';
import type { Course, Matchup } from './party';
import { plansAmong } from './plans';
import { type Racer, racerOf } from './racer';
import { type Outlook, solve } from './solver';

/** A vehicle's duel with one opponent, as it stands. */
export interface Duel extends RacePosition {
  readonly rival: Car;
  readonly outlook: Outlook;
  /** The successes at Aim Car that the vehicle has on this rival. */
  readonly aim: number;
  /** The chance that boarders stop this vehicle, and the rival, where there is any. */
  readonly boarding: { readonly own: number; readonly rival: number } | undefined;
}

/** A vehicle, and what the look ahead makes of it. */
interface Entrant {
  readonly car: Car;
  readonly racer: Racer;
}

/** `sensorTarget` is the sum of a sensor check's terms, before any success at Vehicle Stealth. */
const chanceOfHiding = cached(
  (rules: Rules, stealthDice: number, stealthTarget: number, sensorDice: number, sensorTarget: number): number =>
    meanOver(
      stealthDice,
      stealthTarget,
      (successes) => 1 - successChance(sensorDice, sensorTarget + stealthTerm(rules, successes)),
    ),
);

function hidingChance({ state, table: { rules } }: Play, quarry: Car, pursuer: Car): number {
  const stealth = stealthTest(rules, quarry);
  const sensor = tally(pursuer, searchTerms(rules, quarry.stats.signature, 0, state.scene), { on: 'other' });
  return chanceOfHiding(rules, stealth.dice, stealth.tally.total, pursuer.stats.sensor, sensor.total);
}

/** Courses that are alike become the very same one, which is quicker to look a solution up by. */
const knownCourse = cached((_: Rules, course: Course): Course => course);

function courseOf({ state, table }: Play): Course {
  const { positionMetres, leastRamSpeed, sideRamPenalty } = state.options;
  return knownCourse(table.rules, {
    sight: sightOf(state),
    trail: trailOf(state),
    positionMetres,
    leastRamSpeed,
    sideRamPenalty,
    ending: state.goal?.outcome,
    plans: plansAmong(table.actions),
  });
}

function matchupOf(play: Play, quarry: Entrant, pursuer: Entrant, packSize: number): Matchup {
  const { actions } = play.table;
  const gunsOf = (side: Entrant, target: Entrant) =>
    actions.shoot && firepowerOf(play.table, side.car, target.car, target.racer.hull);
  const quarrysGuns = gunsOf(quarry, pursuer);
  return {
    quarry: quarry.racer,
    pursuer: pursuer.racer,
    quarrysGuns,
    pursuersGuns: gunsOf(pursuer, quarry),
    // Without guns, one solution serves for a pack of any size.
    quarrysFireShare: quarrysGuns ? 1 / packSize : 0,
    isOnlyPursuer: packSize === 1,
    quarryActsFirst: driverOf(quarry.car).stats.reaction >= driverOf(pursuer.car).stats.reaction,
    canCollide: canCollide(pursuer.car, quarry.car),
    canHeadOff: canHeadOff(pursuer.car, quarry.car),
    hidingChance: hidingChance(play, quarry.car, pursuer.car),
    partingChance: partingChance(play.state, pursuer.car, quarry.car),
    partsForGood: partsForGood(play.state, pursuer.car, quarry.car),
  };
}

function boardingIn({ state }: Play, car: Car, other: Car): Duel['boarding'] {
  if (gapBetween(car, other) > 0) return undefined;
  const own = boardingRisk(state, car, other);
  const rival = boardingRisk(state, other, car);
  return own + rival > 0 ? { own, rival } : undefined;
}

/** A vehicle's duels with all its opponents. */
export function duelsOf(play: Play, car: Car): Duel[] {
  const { state, table } = play;
  const flees = car.side === 'quarry';
  const opponents = table.opponentsOf(car);
  const pack = flees ? opponents : table.pursuersOf(table.quarryOf(car));
  const course = courseOf(play);
  const own = { car, racer: racerOf(play, car) };
  return opponents.map((rival) => {
    const other = { car: rival, racer: racerOf(play, rival) };
    const matchup = flees ? matchupOf(play, own, other, pack.length) : matchupOf(play, other, own, pack.length);
    const { distant, byRoundsLeft } = solve(table.rules, course, matchup);
    const beforeGoal = state.goal ? byRoundsLeft[state.goal.round - state.round] : undefined;
    return {
      rival,
      outlook: (beforeGoal ?? distant)[car.side],
      gap: gapBetween(car, rival),
      speed: car.stats.currentSpeed,
      rivalSpeed: rival.stats.currentSpeed,
      aim: aimOn(car, rival),
      boarding: boardingIn(play, car, rival),
    };
  });
}
