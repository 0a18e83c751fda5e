import { type ActionOption, best, driverOf, gapBetween, type Move } from '@chasekit/core';
import type { Game, Play, SpeedChange, Use } from '../play';
import { escortedPace } from '../rules/driving';
import { speedChangeBy } from '../rules/manoeuvres';
import { easiestRange } from '../rules/shooting';
import type { Car, Person, Range } from '../schema';
import { harmOfShot } from './gunners';
import { follow, type Outcome, outcomeOf, unchanged } from './outcomes';
import { type Duel, duelsOf } from './outlook';
import { PLANS, type Plan } from './party';
import { isSensible, resultsOf } from './plans';
import { glossedOver } from './racer';

type Option = ActionOption<Game>;

/** No help is worth as much as a shot that does this harm. */
const TELLING_SHOT = 0.1;
/** What a driver would most likely be helped with. */
const GAINS = ['accelerate', 'position'] as const;
/** Keeps a chance of 0 from hiding the differences among the others that it is multiplied by. */
const FAINT = 1e-9;
/** The worth of a duel that a shot has won. It is over 1, so that a shot still counts in a duel that is as good as won. */
const WON = 1.001;
/** Below the worth of any option that might do some good. */
const USELESS = -1;

/** What comes off this turn's target number: the passengers' help, less the wounds that the look ahead leaves out. */
const helpFor = ({ table, vehicle }: Move<Game>): number =>
  vehicle.stats.assist - glossedOver(table.rules, driverOf(vehicle));

const rangeFor = (shooters: readonly Person[], { table, vehicle, target }: Move<Game>): Range | undefined =>
  easiestRange(table.rules, shooters, gapBetween(vehicle, target));

/** Boarders may put either vehicle out, if the action itself has put neither out. */
function withBoarders({ boarding }: Duel, outcome: Outcome): Outcome {
  if (!boarding) return outcome;
  const bothRun = (1 - outcome.beats) * (1 - outcome.falls);
  return { ...outcome, beats: outcome.beats + bothRun * boarding.rival, falls: outcome.falls + bothRun * boarding.own };
}

/** The chance of winning a duel after an outcome, and after the passengers' fire if that is for this rival. */
function chanceAfter(duel: Duel, outcome: Outcome, isFiredAt: boolean): number {
  const { party, total } = duel.outlook;
  total.wins = 0;
  follow(party, withBoarders(duel, outcome), 1, Number(isFiredAt), total);
  return total.wins + FAINT;
}

/** The chance of winning every duel after one result of a plan. To the others, a plan with a target is as holding speed. */
function chanceOfAll(duels: readonly Duel[], plan: Plan, successes: number, target?: Car): number {
  const isOnlyDuel = duels.length === 1;
  let winsAll = 1;
  // Passengers fire at one opponent only: the one against whom it does most good.
  let gainByFire = 1;
  for (const duel of duels) {
    const felt = target && target !== duel.rival ? 'hold' : plan;
    const { party } = duel.outlook;
    const outcome = outcomeOf(party, duel, felt, successes, duel.aim);
    const wins = chanceAfter(duel, outcome, isOnlyDuel);
    winsAll *= wins;
    if (!isOnlyDuel && party.guns) gainByFire = Math.max(gainByFire, chanceAfter(duel, outcome, true) / wins);
  }
  return winsAll * gainByFire;
}

/** The chance of beating every opponent by a plan. */
function planWorth(duels: readonly Duel[], plan: Plan, help: number, target?: Car, range?: Range): number {
  const first = duels[0];
  if (!first || !duels.some((duel) => isSensible(duel.outlook.party, duel, plan))) return 0;
  let worth = 0;
  for (const { successes, chance } of resultsOf(first.outlook.party, first.speed, plan, range, help))
    worth += chance * chanceOfAll(duels, plan, successes, target);
  return worth;
}

/** Whether accelerating with some successes would be too much for an escort. */
const outrunsEscort = (play: Play, car: Car, successes: number): boolean =>
  car.stats.currentSpeed + speedChangeBy(play.table.rules, car.stats.acceleration, successes) > escortedPace(play, car);

/** The chance of beating every opponent by one of a driver's options. */
export function manoeuvreWorth(duels: readonly Duel[], { id, target, move }: Option, help = helpFor(move)): number {
  const plan = PLANS.find((known) => known === id);
  if (!plan || (plan === 'accelerate' && outrunsEscort(move, move.vehicle, 1))) return USELESS;
  const range = plan === 'aim' ? rangeFor(move.vehicle.crew, move) : undefined;
  return planWorth(duels, plan, help, target, range);
}

/** Takes the action whose results, at the rules' own odds, give the best chance of winning. */
export function pickManoeuvre(open: readonly Option[]): Option | undefined {
  const move = open[0]?.move;
  if (!move) return undefined;
  const duels = duelsOf(move, move.vehicle);
  const help = helpFor(move);
  return best(open, (option) => manoeuvreWorth(duels, option, help));
}

export function pickUse(play: Play, car: Car, manoeuvre: SpeedChange, open: readonly Use[]): Use | undefined {
  const duels = duelsOf(play, car);
  const isRash = (used: number): boolean => manoeuvre === 'accelerate' && outrunsEscort(play, car, used);
  return best(open, ({ detail }) => (isRash(detail) ? -detail : chanceOfAll(duels, manoeuvre, detail)));
}

/** The harm to expect of a passenger's option. */
function harmBy({ id, move }: Option): number {
  const range = id === 'shoot' ? rangeFor([move.crew], move) : undefined;
  return range ? harmOfShot(move.table.rules, move.vehicle, move.crew, move.target, range) : 0;
}

/** The share by which a try at assisting raises the side's chance. */
function assistGain(duels: readonly Duel[], { move, chance }: Option): number {
  const plans = GAINS.filter((plan) => move.table.actions[plan]);
  const worthWith = (help: number): number => FAINT + Math.max(0, ...plans.map((plan) => planWorth(duels, plan, help)));
  const help = helpFor(move);
  return (chance?.() ?? 0) * (worthWith(help + 1) / worthWith(help) - 1);
}

/** The share by which a shot raises the side's chance. */
function shotGain(duels: readonly Duel[], option: Option): number {
  const duel = duels.find(({ rival }) => rival === option.target);
  const harm = harmBy(option);
  return duel && harm > 0 ? harm * (WON / chanceAfter(duel, unchanged(duel), false) - 1) : USELESS;
}

/** Shoots or assists, whichever adds more to the side's chance. A shot that can do no harm adds nothing. */
export function pickPassengersAction(open: readonly Option[]): Option | undefined {
  const [shot, another] = open.filter((option) => harmBy(option) > 0);
  if (!shot) return open.find(({ id }) => id === 'assist');
  if (!another && harmBy(shot) > TELLING_SHOT) return shot;
  const duels = duelsOf(shot.move, shot.move.vehicle);
  return best(open, (option) => (option.id === 'assist' ? assistGain(duels, option) : shotGain(duels, option)));
}
