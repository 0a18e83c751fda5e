import { best, driverOf, gapBetween, type RacePosition } from '@chasekit/core';
import type { Action } from '../rules/actions';
import { aimOn } from '../rules/shooting';
import type { Car, Person, Range, State, Table } from '../schema';
import { shotWorth } from './gunners';
import { type Outlook, outlookOf } from './outlook';
import { follow, isSensible, type Plan, resultsOf } from './plans';
import { glossedOver } from './racer';

/** A vehicle's duel with one opponent, as it stands. */
interface Duel extends RacePosition {
  readonly rival: Car;
  readonly outlook: Outlook;
  readonly aim: number;
}

/** No help is worth as much as a shot that does this harm. */
const TELLING_SHOT = 0.1;
/** What a driver would most likely be helped with. */
const GAINS = ['accelerate', 'position'] as const;
/** Keeps a chance of 0 from hiding the differences among the others that it is multiplied by. */
const FAINT = 1e-9;

/** What comes off this turn's target number that the look ahead does not know of. */
const helpFor = (car: Car): number => car.stats.assist - glossedOver(driverOf(car));

function duelsOf(state: State, table: Table, car: Car): Duel[] {
  const opponents = table.opponentsOf(car);
  const pursuers = car.side === 'quarry' ? opponents : table.pursuersOf(table.quarryOf(car));
  return opponents.map((rival) => ({
    rival,
    outlook: outlookOf(state, car, rival, pursuers.length),
    gap: gapBetween(car, rival),
    speed: car.stats.currentSpeed,
    rivalSpeed: rival.stats.currentSpeed,
    aim: aimOn(car, rival),
  }));
}

/** The chance of winning a duel after one result of a plan. */
function chanceAfter(duel: Duel, plan: Plan, successes: number, isFiredAt: boolean): number {
  const { party, total } = duel.outlook;
  total.wins = 0;
  follow(party, duel, plan, successes, 1, total, Number(isFiredAt), duel.aim);
  return total.wins + FAINT;
}

/** The chance of beating every opponent. To the others, a plan with a target is as holding speed. */
function worthOf(duels: readonly Duel[], plan: Plan, help: number, target?: Car, range?: Range): number {
  const [first, second] = duels;
  if (!first || !duels.some((duel) => isSensible(duel.outlook.party, duel, plan))) return 0;
  let worth = 0;
  for (const { successes, chance } of resultsOf(first.outlook.party.own, first.speed, plan, range, help)) {
    let all = chance;
    let byFire = 1;
    for (const duel of duels) {
      const felt = target && target !== duel.rival ? 'hold' : plan;
      const own = chanceAfter(duel, felt, successes, !second);
      all *= own;
      // Passengers fire at one opponent only.
      if (second && duel.outlook.party.guns.id > 0)
        byFire = Math.max(byFire, chanceAfter(duel, felt, successes, true) / own);
    }
    worth += all * byFire;
  }
  return worth;
}

/** Takes the action whose results, at the rules' own odds, give the best chance of winning. */
export function pickAction(state: State, table: Table, car: Car, open: readonly Action[]): Action | undefined {
  const duels = duelsOf(state, table, car);
  return best(open, (action) => {
    const { id } = action;
    if (id === 'give-up' || id === 'wait' || id === 'assist') return -1;
    return worthOf(duels, id, helpFor(car), action.target, id === 'aim' ? action.range : undefined);
  });
}

/** Shoots or assists, whichever adds more to the side's chance. A shot that can do no harm adds nothing. */
export function pickPassengersAction(
  state: State,
  table: Table,
  car: Car,
  passenger: Person,
  open: readonly Action[],
): Action | undefined {
  const harmOf = (action: Action): number =>
    action.id === 'shoot' ? shotWorth(car, passenger, action.target, action.range) : 0;
  const [shot, another] = open.filter((action) => harmOf(action) > 0);
  if (!shot) return open.find(({ id }) => id === 'assist');
  if (!another && harmOf(shot) > TELLING_SHOT) return shot;
  const duels = duelsOf(state, table, car);
  const driving = (more: number): number =>
    FAINT + Math.max(...GAINS.map((plan) => worthOf(duels, plan, helpFor(car) + more)));
  return best(open, (action) => {
    if (action.id === 'assist') return (action.chance?.() ?? 0) * (driving(1) / driving(0) - 1);
    const duel = duels.find(({ rival }) => rival === action.target);
    const harm = harmOf(action);
    return duel && harm > 0 ? harm * (1.001 / chanceAfter(duel, 'hold', 0, false) - 1) : -1;
  });
}
