import { best, boardingRisk, gapBetween } from '@chasekit/core';
import type { Option, Play, Round } from '../play';
import { isAssistedThisRound } from '../rules/assist';
import { type Motion, motionOf } from '../rules/control';
import type { Rules } from '../rules/named';
import { shotIn, sightlineOf } from '../rules/shooting';
import { slowedSpeed } from '../rules/speed';
import type { Car } from '../schema';
import type { Ahead } from './course';
import { partyOn, withForm } from './duel';
import { helpOf, steadily } from './form';
import { FIRE_FEARED, gunnersOf, gunOf, shotWorth, TURNS_TO_AIM_AND_SHOOT } from './gunners';
import { approachOf } from './movement';
import { chanceAfter, chanceAfterLine, type View, viewsOf } from './view';

// Each worth is the share that an action adds to its side's chance.

/** The least that help is worth, as a shortcut or against what cannot be foreseen. */
const SHORTCUT = 0.003;
/** The metres by which a gap may close while someone aims. */
const CLOSING = 30;
/** The chance of an assist, under a check that gives no odds. */
const EVEN_CHANCE = 0.5;

/** The gap after a round in which both hold their speed. Below 0, the pursuer would overtake. */
function nextGap(rules: Rules, { duel, side, opponent, gap }: View, car: Car): number {
  const faster = car.stats.currentSpeed - opponent.stats.currentSpeed;
  return gap + rules.metresCovered(side === 'quarry' ? faster : -faster, duel.course.roundSeconds);
}

/** What it is worth that a driver who moves in some way has help, against having none. Gunfire is left aside. */
function helpWorth(play: Play, car: Car, view: View, motion: Motion, mayTakeLine: boolean): number {
  const { rules } = play.table;
  const { duel, side } = view;
  const { form } = partyOn(duel, side);
  const chanceWith = (help: number): number => {
    const penalty = form.penalty + helpOf(play, car) - help;
    const helped = { ...view, duel: withForm(duel, side, { ...form, penalty }), mayFire: false };
    return Math.max(chanceAfter(rules, helped, motion), mayTakeLine ? chanceAfterLine(rules, helped, motion) : 0);
  };
  return chanceWith(play.state.options.assistBonus) / chanceWith(0) - 1;
}

/** In the next round, both are taken to hold their speed on a clear road, where a line is open, and to slow for a hazard. */
function helpWorthNextRound(play: Play, car: Car, view: View): number {
  const { rules } = play.table;
  const { duel, opponent } = view;
  const slowed = ({ side, stats }: Car): Motion => steadily(slowedSpeed(stats.currentSpeed, partyOn(duel, side).form));
  const gap = Math.max(0, nextGap(rules, view, car));
  const worthAt = (hazard: Ahead, motionFor: (one: Car) => Motion): number => {
    const reply = approachOf(rules, duel, opponent.side, motionFor(opponent), hazard);
    const next = { ...view, gap, hazard, replies: [reply], line: undefined };
    return helpWorth(play, car, next, motionFor(car), duel.course.allowsLine && !hazard);
  };
  const { hazardChance } = duel.course;
  return (1 - hazardChance) * worthAt(undefined, motionOf) + hazardChance * worthAt('average', slowed);
}

/** Help counts in this round, unless there is some already, and in the next. */
function assistWorth(play: Play, car: Car, views: readonly View[]): number {
  if (isAssistedThisRound(car)) return SHORTCUT;
  let most = 0;
  for (const view of views) {
    const thisRound = car.stats.assisted > 0 ? 0 : helpWorth(play, car, view, motionOf(car), false);
    most = Math.max(most, helpWorthNextRound(play, car, view) + thisRound);
  }
  return SHORTCUT + most;
}

/** What one of the open shots is worth now, and in the next round after aiming. */
interface Opening {
  readonly option: Option;
  readonly now: number;
  readonly aimed: number;
}

function openingsIn(play: Play, car: Car, view: View, open: readonly Option[]): Opening[] {
  const { rules } = play.table;
  const { duel, opponent } = view;
  const victim = partyOn(duel, opponent.side).form;
  const staysUnboarded = car.side === 'quarry' ? 1 - boardingRisk(play.state, car, opponent) : 1;
  const worthOfKnockout = 1 / (staysUnboarded * chanceAfter(rules, view, motionOf(car))) - 1;
  const distance = nextGap(rules, view, car);
  // Aiming pays only if the target is still there in the next round.
  const isStillThere = distance <= duel.course.escapeDistance;
  const openings: Opening[] = [];
  for (const option of open) {
    const shot = option.target === opponent && shotIn(option.move);
    if (!shot) continue;
    const gun = gunOf(play, shot, 'present');
    const sightline = sightlineOf(shot);
    const now = shotWorth(rules, gun, victim, sightline);
    const aimed = isStillThere ? shotWorth(rules, gun, victim, { ...sightline, distance, aimed: true }) : 0;
    openings.push({ option, now: worthOfKnockout * now, aimed: worthOfKnockout * FIRE_FEARED * aimed });
  }
  return openings;
}

const isInReach = (play: Play, car: Car, opponent: Car): boolean =>
  gunnersOf(play, car, opponent).some(({ weapon }) => gapBetween(car, opponent) <= weapon.range + CLOSING);

/** A passenger takes the best shot, unless aiming for it or helping the driver is worth more. */
export function pickSupport(play: Play, round: Round, car: Car, open: readonly Option[]): Option | undefined {
  const hasTarget = play.table.opponentsOf(car).some((opponent) => isInReach(play, car, opponent));
  if (!hasTarget) return open.find(({ id }) => id === 'assist');
  const views = viewsOf(play, round, car);
  const openings = views.flatMap((view) => openingsIn(play, car, view, open));
  return best(open, (option) => {
    if (option.id === 'aim') return Math.max(0, ...openings.map(({ aimed }) => aimed)) / TURNS_TO_AIM_AND_SHOOT;
    if (option.id === 'assist') return (option.chance?.() ?? EVEN_CHANCE) * assistWorth(play, car, views);
    return openings.find((opening) => opening.option === option)?.now ?? 0;
  });
}
