import { type ActionOption, best, gapBetween } from '@chasekit/core';
import type { Game, Play } from '../play';
import { rivalAmong, roundsToMove } from '../rules/movement';
import { type Car, NEAREST_BAND } from '../schema';
import { blurOf, fireAt } from './footing';
import { taskModifier } from './odds';
import { bestAgility, WORTHLESS } from './pace';
import { driveTarget, opposite } from './party';
import { partingShare, ramPlan } from './plans';
import { gamble, type View, viewOf } from './view';

/** Going the wrong way shelters a driver from rolls for a while, but must gain this much to be worth it. */
const RETREAT_MARGIN = 0.02;
/** The rounds for which a tail tends to last. */
const TAIL_ROUNDS = 2;
/** The share of rounds in which the conditions leave a rival free to act. */
const ROUNDS_FREE = 0.9;
/** Keeps a driver from a ram or a tail that gains nothing. */
const BOTHER = 0.002;

/** A driver's turn, as it sees it against the opponent that it rolls against. */
interface Duel {
  readonly play: Play;
  readonly car: Car;
  readonly rival: Car;
  readonly view: View;
}

/** The chance that a rival backs off in the round that it takes to come alongside, if it would rather. */
function backingOff(view: View): number {
  const { rules, odds } = view.course;
  return ROUNDS_FREE * odds.success(driveTarget(opposite(view)) + taskModifier(rules, 'move-band'));
}

/** The side's chance once it has begun to move a band, which costs it its choices until the move is done. */
function chanceOnceMoving({ car, rival, view }: Duel, opens: boolean): number {
  const band = gapBetween(car, rival);
  const share = band === NEAREST_BAND ? partingShare(view) : 1;
  const gain = share * view.chanceAt(view.agility, opens ? 1 : -1) - view.kept;
  const comesAlongside = !opens && band === NEAREST_BAND + 1;
  const arrived = view.kept + gain * (comesAlongside ? 1 - backingOff(view) : 1);
  return arrived - (roundsToMove(view.course.rules, band) - 1) * view.freedom;
}

/** The share of its chances that a quarry keeps if its other pursuers all come a band nearer. */
function keptAgainstOthers({ play, car: quarry, rival }: Duel): number {
  let share = 1;
  for (const other of play.table.opponentsOf(quarry)) {
    if (other === rival) continue;
    const { agility, kept, chanceAt } = viewOf(play, other, quarry);
    share *= Math.min(1, (1 - chanceAt(agility, -1)) / (1 - kept));
  }
  return share;
}

function retreatWorth(duel: Duel): number {
  const { view } = duel;
  // A pursuer that dropped back would no longer be the one that keeps the quarry under the others' guns.
  if (view.pack.firePercent > 0) return WORTHLESS;
  const flees = view.side === 'quarry';
  const moving = chanceOnceMoving(duel, !flees);
  const left = flees && moving > view.kept ? keptAgainstOthers(duel) : 1;
  return gamble(view, taskModifier(view.course.rules, 'move-band'), moving * left - RETREAT_MARGIN);
}

function ramWorth(view: View): number {
  const { wins, stays } = ramPlan(view, view.drive, view.crash);
  return wins + stays * view.kept - BOTHER;
}

/** A tail is worth the gunfire that it spares. */
function tailWorth(view: View): number {
  const { course, rival } = view;
  const { rules } = course;
  const blur = blurOf(rules, view.agility, view.rivalAgility);
  const spared =
    fireAt(course, rival, NEAREST_BAND, blur) - fireAt(course, rival, NEAREST_BAND, blur + rules.tailedModifier());
  return gamble(view, taskModifier(rules, 'tail'), view.kept * (1 + TAIL_ROUNDS * spared)) - BOTHER;
}

const viewAgainst = ({ play, car, rival, view }: Duel, target: Car): View =>
  target === rival ? view : viewOf(play, car, target);

/** The side's chance of winning if it tries an action. */
function actionWorth(duel: Duel, { id, move }: ActionOption<Game>): number {
  const { view } = duel;
  const { rules } = view.course;
  switch (id) {
    case 'maintain':
      return gamble(view, taskModifier(rules, 'maintain'), view.kept);
    case 'move-band':
      return gamble(view, taskModifier(rules, 'move-band'), chanceOnceMoving(duel, view.side === 'quarry'));
    case 'give-ground':
      return retreatWorth(duel);
    case 'change-agility':
      return bestAgility(view, duel.car).worth;
    case 'ram':
      return ramWorth(viewAgainst(duel, move.target));
    case 'tail':
      return tailWorth(viewAgainst(duel, move.target));
    default:
      return WORTHLESS;
  }
}

/** Takes the drive action that leaves its side the best chance of winning. */
export function pickDriveAction(open: readonly ActionOption<Game>[]): ActionOption<Game> | undefined {
  const play = open[0]?.move;
  const rival = play && rivalAmong(play.vehicle, play.opponents);
  if (!rival) return undefined;
  const duel = { play, car: play.vehicle, rival, view: viewOf(play, play.vehicle, rival) };
  return best(open, (option) => actionWorth(duel, option));
}
