import { type ActionOption, best, gapBetween } from '@chasekit/core';
import type { Game, Move } from '../play';
import type { Aim } from '../rules/shooting';
import type { Car } from '../schema';
import { type Course, courseOf } from './duel';
import type { Prospect } from './events';
import { PART_SHOT_BY } from './firepower';
import { type Attack, attackOn, harmOfHit, sparedBySpeed } from './harm';
import { outlookOf, type Stand } from './outlook';

type Open = ActionOption<Game>;

/** How someone who is about to act stands against one opponent. */
interface Matchup {
  readonly opponent: Car;
  readonly stand: Stand;
  /** Their side's chance of winning this duel if they do nothing. */
  readonly winning: number;
  /** Their weapon turned on that opponent, if they have one. */
  readonly attack: Attack | undefined;
}

/** About what a point of Drive does to the odds of a chase, if it lasts for one round. */
const ODDS_PER_POINT = 0.013;
/** Hits add up, which the harm of a single one leaves out. It matters where a shot is weighed against a maneuver. */
const DRIVERS_SHOT = 1.3;
/** Keeps a shot that can do no harm from tying with doing nothing. */
const AMMUNITION = 1e-6;

/** The chance that a vehicle's side wins its duel with an opponent, by some prospect. */
function chanceBy(prospect: Prospect, car: Car, opponent: Car): number {
  const ofEscape = prospect(gapBetween(car, opponent));
  return car.side === 'quarry' ? ofEscape : 1 - ofEscape;
}

function matchupOf(move: Move, course: Course, opponent: Car): Matchup {
  const { vehicle, crew } = move;
  const standAgainst = (other: Car): Stand => outlookOf(move, course, vehicle, other)[vehicle.side];
  const stand = standAgainst(opponent);
  const winning = chanceBy(stand.after, vehicle, opponent);
  const harmIf = (changed: Car): number =>
    (chanceBy(standAgainst(changed).after, vehicle, opponent) - winning) / (1 - winning);
  const attack = crew.weapon ? attackOn(move, vehicle, crew.weapon, opponent, harmIf) : undefined;
  return { opponent, stand, winning, attack };
}

const chanceOf = ({ action, move }: Open): number => action.chance?.(move) ?? 0;

// A factor is what something multiplies the chance of winning one duel by.

const harmFactor = ({ winning }: Matchup, harm: number): number => 1 + (harm * (1 - winning)) / winning;

function shotFactor(matchup: Matchup, option: Open, aim: Aim): number {
  if (!matchup.attack) return 1;
  const { vehicle, crew } = option.move;
  const weight = crew === vehicle.crew[0] ? DRIVERS_SHOT : 1;
  return harmFactor(matchup, weight * chanceOf(option) * harmOfHit(matchup.attack, aim) - AMMUNITION);
}

function assistFactor({ winning }: Matchup, option: Open): number {
  const points = chanceOf(option) * option.move.state.options.assistBonus;
  return 1 + points * ODDS_PER_POINT * (1 - winning);
}

/** Pedal down makes the people in both vehicles harder to hit. */
function fullSpeedFactor(matchup: Matchup, option: Open): number {
  const { opponent } = matchup;
  const { move } = option;
  const ownSpared = sparedBySpeed(move, opponent, opponent.crew, move.vehicle);
  const theirsSpared = sparedBySpeed(move, move.vehicle, move.vehicle.crew.slice(1), opponent);
  const ifMade = (1 + ownSpared) / harmFactor(matchup, theirsSpared);
  return ifMade === 1 ? 1 : 1 + (ifMade - 1) * chanceOf(option);
}

function factorOf(matchup: Matchup, option: Open): number {
  const { opponent, stand, winning } = matchup;
  const { id, target, person, move } = option;
  if (target && target !== opponent) return 1;
  const maneuver = stand.maneuvers.get(id);
  if (maneuver) {
    const ofDistance = chanceBy(maneuver, move.vehicle, opponent) / winning;
    return id === 'pedal-down' ? ofDistance * fullSpeedFactor(matchup, option) : ofDistance;
  }
  if (id === 'assist') return assistFactor(matchup, option);
  const aim = person ?? PART_SHOT_BY.get(id);
  return aim ? shotFactor(matchup, option, aim) : 1;
}

/**
 * Picks the action that gives its side the best chance. A quarry has to win its duel with every pursuer, so an action
 * is worth the product of its factors.
 */
export function pickAction(open: readonly Open[]): Open | undefined {
  const [first] = open;
  // Shots are listed first. With none open, a passenger has nothing to weigh an assist against.
  if (!first || first.id === 'assist') return first;
  const { move } = first;
  const course = courseOf(move);
  const matchups = move.opponents.map((opponent) => matchupOf(move, course, opponent));
  return best(open, (option) => matchups.reduce((worth, matchup) => worth * factorOf(matchup, option), 1));
}
