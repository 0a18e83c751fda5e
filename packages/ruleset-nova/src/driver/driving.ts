import { best, boardingRisk } from '@chasekit/core';
import type { Option, Play, Round } from '../play';
import { type Motion, motionOf } from '../rules/control';
import type { Rules } from '../rules/named';
import { type Shot, shotIn, sightlineOf } from '../rules/shooting';
import { motionAt, PACES } from '../rules/speed';
import type { Car } from '../schema';
import { partyOn } from './duel';
import { either } from './form';
import { fireOf, gunnersOf, gunOf, shotWorth } from './gunners';
import { gapAfterLine, lineOf } from './lines';
import { approachOf, hazardRisk } from './movement';
import { ramToll, type Toll } from './rams';
import { chanceAfter, type View, viewsOf } from './view';

const NO_TOLL: Toll = { theirs: 0, ours: 0 };
/** The worth of a shot that is not worth taking at all, which is below any chance. */
const POINTLESS = -1;

/** How a vehicle moves after an option. One that rams or shoots holds its speed. */
function motionAfter(rules: Rules, { duel, side }: View, { id, move }: Option): Motion {
  const pace = PACES.find((one) => one === id);
  if (!pace) return motionOf(move.vehicle);
  return motionAt(rules, pace, move.vehicle.stats.currentSpeed, partyOn(duel, side).form);
}

/** A mounted weapon fires once a round, so a driver leaves it to a passenger who can use it. */
const isLeftToPassenger = (play: Play, { car, shooter, weapon, target }: Shot): boolean =>
  gunnersOf(play, car, target).some((other) => other.weapon === weapon && other.shooter !== shooter);

/** What an option does to one duel at once. That is nothing at all for a pointless shot. */
function tollOf(play: Play, { duel, side, opponent }: View, { id, target, move }: Option): Toll | undefined {
  if (target !== opponent) return NO_TOLL;
  const { table } = play;
  const victim = partyOn(duel, opponent.side).form;
  if (id === 'ram') {
    return ramToll(table.rules, {
      rammer: partyOn(duel, side),
      motion: motionOf(move.vehicle),
      victim,
      victimsMotion: motionOf(opponent),
      hasPack: side === 'pursuer' && table.opponentsOf(opponent).length > 1,
    });
  }
  const shot = shotIn(move);
  if (!shot || isLeftToPassenger(play, shot)) return undefined;
  const theirs = shotWorth(table.rules, gunOf(play, shot, 'present'), victim, sightlineOf(shot));
  return theirs > 0 ? { theirs, ours: 0 } : undefined;
}

/** The chance of winning a duel after a toll, given the chance if neither is put out. If both are, the quarry is caught. */
const chanceAfterToll = ({ side }: View, { theirs, ours }: Toll, later: number): number =>
  side === 'quarry' ? (1 - ours) * either(theirs, later) : either(theirs, (1 - ours) * later);

/** The factor by which the fire of a vehicle's own passengers raises some chance of winning a duel. */
function gainFromFire(rules: Rules, { duel, side, opponent, gap }: View, motion: Motion, chance: number): number {
  if (chance <= 0) return 1;
  const line = { distance: gap, speed: motion.speed, targetSpeed: opponent.stats.currentSpeed };
  const fire = fireOf(rules, partyOn(duel, side).guns, partyOn(duel, opponent.side).form, line);
  return either(fire, chance) / chance;
}

/** Each duel counts the quarry's risk at this round's hazard, which it runs only once. This factor undoes the repeats. */
function forRepeatedRisk(rules: Rules, { duel, hazard }: View, duels: number, motion: Motion): number {
  const repeats = duels - 1;
  if (repeats === 0) return 1;
  const survives = 1 - hazardRisk(approachOf(rules, duel, 'quarry', motion, hazard));
  return survives === 0 ? 1 : survives ** -repeats;
}

/** A chance of winning a duel, allowing for a quarry being boarded from a pursuer that is alongside. */
function withBoarding({ state }: Play, { side, gap, opponent }: View, car: Car, chance: number): number {
  if (gap > 0) return chance;
  if (side === 'quarry') return chance * (1 - boardingRisk(state, car, opponent));
  return either(boardingRisk(state, opponent, car), chance);
}

/** The chance of beating every opponent after an option. */
function optionWorth(play: Play, views: readonly View[], option: Option): number {
  const { rules } = play.table;
  const [first] = views;
  if (!first) return POINTLESS;
  const motion = motionAfter(rules, first, option);
  let winsAll = forRepeatedRisk(rules, first, views.length, motion);
  let bestFire = 1;
  for (const view of views) {
    const toll = tollOf(play, view, option);
    if (!toll) return POINTLESS;
    const wins = chanceAfterToll(
      view,
      toll,
      withBoarding(play, view, option.move.vehicle, chanceAfter(rules, view, motion)),
    );
    winsAll *= wins;
    // Passengers fire at one opponent only.
    bestFire = Math.max(bestFire, gainFromFire(rules, view, motion, wins));
  }
  return winsAll * bestFire;
}

/** A tighter line is as holding speed, at other gaps. The pursuers that it would shake off leave no duel to win. */
function lineWorth(play: Play, views: readonly View[], option: Option): number {
  const [first] = views;
  if (!first) return POINTLESS;
  const { duel, side } = first;
  const line = lineOf(play.table.rules, duel, side, option.move.vehicle.stats.currentSpeed);
  const left = views
    .map((view) => ({ ...view, gap: gapAfterLine(side, view.gap, line) }))
    .filter(({ gap }) => gap <= duel.course.escapeDistance);
  const ifPassed = left.length > 0 ? optionWorth(play, left, option) : 1;
  return line.passes * ifPassed + line.slips * optionWorth(play, views, option);
}

/** A driver takes whatever gives the best chance of beating every opponent. */
export function pickDriving(play: Play, round: Round, car: Car, open: readonly Option[]): Option | undefined {
  const views = viewsOf(play, round, car);
  return best(open, (option) => (option.id === 'tight-line' ? lineWorth : optionWorth)(play, views, option));
}
