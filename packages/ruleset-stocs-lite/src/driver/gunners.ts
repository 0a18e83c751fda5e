import { type ActionOption, best } from '@chasekit/core';
import type { Game, Play, Table } from '../play';
import { type Aim, lineOfFire, markOf, type Part } from '../rules/aiming';
import { assistTally } from '../rules/assist';
import { crashTally } from '../rules/checks';
import { rivalOf } from '../rules/movement';
import { bodyOf, type LineOfFire, shotTally, sizeOf } from '../rules/shooting';
import type { Car, Person } from '../schema';
import { lasting, plainDrive } from './footing';
import { shotHarm } from './harm';
import { type Odds, oddsOf, taskModifier } from './odds';

// A passenger's action is worth the chance that it puts an opponent out, or that it keeps their own vehicle in.

/** What help is worth beyond a clear round's crash risk: in moves that come off, at corners and at obstacles. */
const STEADYING = 0.008;
const JURY_RIG_WORTH = 0.01;

/** What the shots of one weapon at one vehicle have in common. */
interface Sight {
  readonly aim: Aim;
  readonly line: LineOfFire;
  /** The target number before the size of the mark, in which alone they are taken to differ. */
  readonly toHit: number;
  /** What the target's crash check needs. */
  readonly crash: number;
}

/** The crash risk that help spares a driver who tries to move a band. */
function riskSpared(play: Play, { rules, crashRisk }: Odds, car: Car): number {
  const rival = rivalOf(play.table, car);
  if (!rival || car.stats.moveRounds > 1) return 0;
  const drive = lasting(plainDrive(play, car, rival)) + taskModifier(rules, 'move-band');
  const crash = lasting(crashTally(play, car, 0));
  const bonus = play.state.options.assistBonus;
  return crashRisk(drive, crash) - crashRisk(drive + bonus, crash + bonus);
}

/** What keeping a vehicle on the road is worth beside putting an opponent off it. One pursuer of several counts for less. */
function stakeOf(table: Table, car: Car): number {
  const quarry = car.side === 'quarry' ? car : table.quarryOf(car);
  const quarryStake = (table.opponentsOf(quarry).length + 1) / 2;
  return car === quarry ? quarryStake : 1 / quarryStake;
}

function assistWorth(play: Play, odds: Odds, car: Car, person: Person): number {
  const chance = odds.success(assistTally(play, car, person).total);
  return chance * (STEADYING + riskSpared(play, odds, car)) * stakeOf(play.table, car);
}

function sightOf(play: Play, aim: Aim, longestRng: number): Sight | undefined {
  const line = lineOfFire(play, aim, longestRng);
  if (!line) return undefined;
  const { car, target } = line;
  const body = bodyOf(car, target);
  const toHit = shotTally(play, line, body).total - sizeOf(play.table.rules, target, body);
  return { aim, line, toHit, crash: crashTally(play, target, 0).total };
}

function shotWorth(odds: Odds, { line, toHit, crash }: Sight, part: Part, occupant: Person | undefined): number {
  const mark = markOf(part, line.car, line.target, occupant);
  return shotHarm(odds, line, mark, crash) * odds.success(toHit + sizeOf(odds.rules, line.target, mark));
}

/** The part that each shot is aimed at. */
const SHOTS = new Map<string, Part>([
  ['shoot', 'body'],
  ['shoot-tyre', 'tyre'],
  ['shoot-occupant', 'occupant'],
  ['fire', 'body'],
  ['fire-tyre', 'tyre'],
  ['fire-occupant', 'occupant'],
]);

export function pickCrewAction(
  open: readonly ActionOption<Game>[],
  longestRng: number,
): ActionOption<Game> | undefined {
  const [first, second] = open;
  if (!first) return undefined;
  // A passenger with nothing to shoot at needs no sums.
  if (open.length === 2 && first.id === 'wait' && second?.id === 'assist') return second;
  const odds = oddsOf(first.move.table.rules);
  const sights: Sight[] = [];
  return best(open, ({ id, move }) => {
    if (id === 'assist') return assistWorth(move, odds, move.vehicle, move.crew);
    if (id === 'jury-rig') return JURY_RIG_WORTH;
    const part = SHOTS.get(id);
    if (!part) return 0;
    const known = sights.find(({ aim }) => aim.target === move.target && aim.detail === move.detail);
    const sight = known ?? sightOf(move, move, longestRng);
    if (sight && !known) sights.push(sight);
    return sight ? shotWorth(odds, sight, part, move.person) : 0;
  });
}
