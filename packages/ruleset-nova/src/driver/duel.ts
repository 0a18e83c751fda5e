import { driverOf, type Side } from '@chasekit/core';
import type { Play } from '../play';
import { oddsAt, penaltyOf } from '../rules/checks';
import { woundTerm } from '../rules/condition';
import { canCollide } from '../rules/contact';
import type { Motion } from '../rules/control';
import { sizeTerm } from '../rules/cutting-off';
import { followingTerm, sightingCheck } from '../rules/hazards';
import type { Rules } from '../rules/named';
import { ramTerm } from '../rules/ramming';
import { isCruiseInReach, motionAt, type Pace, whyNoPace } from '../rules/speed';
import type { Car } from '../schema';
import type { Ahead, Course } from './course';
import { type Form, formOf, steadily, usualForm } from './form';
import { type Gun, gunnersOf, gunOf } from './gunners';

/** One vehicle of a duel. */
export interface Party {
  readonly form: Form;
  /** The guns of its passengers, and that of its driver, who cannot count on it when wounded. */
  readonly guns: readonly Gun[];
  readonly driversGun: Gun | undefined;
  /** What the other vehicle adds to its checks at a hazard or a tighter line, in a cut-off, and to ram. */
  readonly followingPenalty: number;
  readonly cutOffPenalty: number;
  readonly ramPenalty: number;
}

/** A quarry and one of its pursuers. It is plain data, so an outlook can be kept by it. */
export interface Duel {
  readonly course: Course;
  readonly quarry: Party;
  readonly pursuer: Party;
  readonly canCollide: boolean;
  /** The chance that a pursuer in another element loses sight of a quarry that passes a hazard. */
  readonly losesSight: number;
}

export const otherSide = (side: Side): Side => (side === 'quarry' ? 'pursuer' : 'quarry');

export const partyOn = (duel: Duel, side: Side): Party => (side === 'quarry' ? duel.quarry : duel.pursuer);

function partyOf(play: Play, car: Car, opponent: Car): Party {
  const guns: Gun[] = [];
  let driversGun: Gun | undefined;
  for (const shot of gunnersOf(play, car, opponent)) {
    if (shot.shooter !== driverOf(car)) guns.push(gunOf(play, shot, 'usual'));
    else if (woundTerm(play.table.rules, shot.shooter).value <= 0) driversGun = gunOf(play, shot, 'usual');
  }
  for (const escort of play.table.escortsOf(car)) {
    for (const shot of gunnersOf(play, escort, opponent))
      if (shot.shooter !== driverOf(escort)) guns.push(gunOf(play, shot, 'usual'));
  }
  return {
    form: formOf(play, car),
    guns,
    driversGun,
    followingPenalty: car.side === 'pursuer' ? followingTerm(play, car, opponent).value : 0,
    cutOffPenalty: sizeTerm(play, car, opponent).value,
    ramPenalty: ramTerm(play, car, opponent).value,
  };
}

function sightingChance(rules: Rules, pursuer: Car): number {
  const attempt = sightingCheck(rules, pursuer);
  return oddsAt(rules, attempt.dice, rules.checkTarget(attempt.difficulty) + penaltyOf(attempt)).success;
}

export function duelOf(play: Play, course: Course, quarry: Car, pursuer: Car): Duel {
  const shareElement = canCollide(pursuer, quarry);
  return {
    course,
    quarry: partyOf(play, quarry, pursuer),
    pursuer: partyOf(play, pursuer, quarry),
    canCollide: shareElement,
    losesSight: shareElement ? 0 : 1 - sightingChance(play.table.rules, pursuer),
  };
}

/** The same duel with one side in another form. */
export const withForm = (duel: Duel, side: Side, form: Form): Duel =>
  side === 'quarry' ? { ...duel, quarry: { ...duel.quarry, form } } : { ...duel, pursuer: { ...duel.pursuer, form } };

/** The duel of two vehicles as it will be in rounds to come. */
export const usualDuel = (play: Play, duel: Duel, quarry: Car, pursuer: Car): Duel => ({
  ...duel,
  quarry: { ...duel.quarry, form: usualForm(play, quarry, duel.quarry.form) },
  pursuer: { ...duel.pursuer, form: usualForm(play, pursuer, duel.pursuer.form) },
});

/** Whether a pursuer that cuts the quarry off is so much the smaller that it may be shoved aside. */
export const isPursuerOutweighed = ({ quarry }: Duel): boolean => quarry.cutOffPenalty < 0;

function isWorthWeighing(duel: Duel, pace: Pace, form: Form, speed: number, hazard: Ahead): boolean {
  if (whyNoPace(pace, speed, form)) return false;
  // Below cruise speed, braking serves only to bring on or put off a cut-off that the pursuer has cause to fear.
  if (pace === 'brake') return speed > form.cruise || isPursuerOutweighed(duel);
  // At cruise speed or more on a clear road, flooring it does the same and better.
  if (pace === 'accelerate') return hazard !== undefined || speed < form.cruise;
  return pace !== 'cruise' || isCruiseInReach(speed, form);
}

/** The ways of driving on from some speed that are worth reckoning with. */
export function likelyMotions(rules: Rules, duel: Duel, form: Form, speed: number, hazard: Ahead): Motion[] {
  const paces = duel.course.paces.filter((pace) => isWorthWeighing(duel, pace, form, speed, hazard));
  return paces.length > 0 ? paces.map((pace) => motionAt(rules, pace, speed, form)) : [steadily(speed)];
}
