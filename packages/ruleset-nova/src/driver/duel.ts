import { driverOf, type RaceOutcomes } from '@chasekit/core';
import { oddsOf, type Play } from '../rules/checks';
import { woundPenalty } from '../rules/condition';
import { canCollide, massEdge } from '../rules/contact';
import type { Motion } from '../rules/control';
import { sizeTerm } from '../rules/cutting-off';
import { followingTerm, sightingCheck } from '../rules/hazards';
import { longChaseLead, metresCovered } from '../rules/movement';
import { ramBlow, ramTerm } from '../rules/ramming';
import { choicesAt } from '../rules/speed';
import type { Car, Difficulty } from '../schema';
import { controlOdds, crashRisk, either, type Form, steadily } from './form';
import { type Gun, gunnersOf, gunOf, wear } from './gunners';

/** One vehicle of a duel. */
export interface Party {
  readonly form: Form;
  /** Those of its passengers, and its driver's, who cannot count on it when wounded. */
  readonly guns: readonly Gun[];
  readonly driversGun: Gun | undefined;
}

/** A quarry and one of its pursuers. */
export interface Duel {
  readonly play: Play;
  readonly quarry: Party;
  readonly pursuer: Party;
  readonly touching: boolean;
  /** What is added to the pursuer's checks at hazards, and to the quarry's when it is cut off. */
  readonly following: number;
  readonly size: number;
  /** The chance that a pursuer in another element loses sight of a quarry that passes a hazard. */
  readonly unsighted: number;
}

/** The chances that an attack puts its target out of the chase, and the attacker. */
export interface Toll {
  readonly theirs: number;
  readonly ours: number;
}

const AVERAGE_D3 = 2;

function partyOf(play: Play, form: Form, target: Car): Party {
  const guns: Gun[] = [];
  let driversGun: Gun | undefined;
  for (const shot of gunnersOf(form.car, target)) {
    if (shot.shooter === driverOf(form.car))
      driversGun = woundPenalty(shot.shooter) > 0 ? undefined : gunOf(play, shot, 'usual');
    else guns.push(gunOf(play, shot, 'usual'));
  }
  return { form, guns, driversGun };
}

export function duelOf(play: Play, quarry: Form, pursuer: Form): Duel {
  const touching = canCollide(pursuer.car, quarry.car);
  return {
    play,
    quarry: partyOf(play, quarry, pursuer.car),
    pursuer: partyOf(play, pursuer, quarry.car),
    touching,
    following: followingTerm(play, pursuer.car, quarry.car).value,
    size: sizeTerm(play, quarry.car, pursuer.car).value,
    unsighted: touching ? 0 : 1 - oddsOf(play, sightingCheck(pursuer.car)).success,
  };
}

export function ramToll(
  play: Play,
  own: Form,
  motion: Motion,
  victim: Form,
  victimsMotion: Motion,
  hasPack = false,
): Toll {
  const { car } = own;
  const target = victim.car;
  const penalty = ramTerm(play, car, target).value;
  const hit = controlOdds(own, motion, 'average', penalty).success;
  const edge = massEdge(car, target);
  const harm = wear(play.check, ramBlow(car, AVERAGE_D3, target.stats.armor, motion.speed), victim.resilience);
  const recoil = edge < 0 ? 1 : edge === 0 ? crashRisk(own, motion, 'average') : 0;
  // Damage short of a wreck helps only if the rammer, or one of its pack, is still in the chase.
  const theirs =
    hit *
    either(
      harm < 1 && !hasPack ? harm * (1 - recoil) : harm,
      edge < 0 ? 0 : crashRisk(victim, victimsMotion, 'average'),
    );
  return { theirs, ours: crashRisk(own, motion, 'average', penalty) + hit * recoil };
}

/** Where the quarry is once both have moved, after any cut-off. */
function arrive(duel: Duel, chance: number, gap: number, fleeing: Motion, chasing: Motion, into: RaceOutcomes): void {
  const { play, quarry, pursuer, touching, size } = duel;
  const { escapeDistance, cutOffDifficulty } = play.state.options;
  if (chance <= 0) return;
  let past = 1;
  let escapes = Number(gap > escapeDistance);
  if (gap < 0 && fleeing.speed === 0) past = 0;
  else if (gap < 0 && touching) {
    past = controlOdds(quarry.form, fleeing, cutOffDifficulty, size).success;
    if (size < 0) escapes = 1 - controlOdds(pursuer.form, chasing, 'average', -size).success;
  }
  into.wins += chance * past * escapes;
  if (past > 0 && escapes < 1)
    into.goesOn(chance * past * (1 - escapes), Math.max(0, gap), fleeing.speed, chasing.speed);
}

/** Where a round leads for the quarry, once both drivers have chosen. */
export function moveOn(
  duel: Duel,
  hazard: Difficulty | undefined,
  gap: number,
  fleeing: Motion,
  chasing: Motion,
  into: RaceOutcomes,
): void {
  const { play, quarry, pursuer, touching, following, unsighted } = duel;
  const { roundSeconds, hazardLead } = play.state.options;
  const next =
    gap +
    metresCovered(fleeing.speed, roundSeconds) -
    metresCovered(chasing.speed, roundSeconds) +
    longChaseLead(play.state);
  if (!hazard || fleeing.speed === 0) {
    arrive(duel, 1, next, fleeing, chasing, into);
    return;
  }
  const passes = controlOdds(quarry.form, fleeing, hazard).success;
  const slips = 1 - passes - crashRisk(quarry.form, fleeing, hazard);
  const isMet = touching && chasing.speed > 0;
  const follows = isMet ? controlOdds(pursuer.form, chasing, hazard, following).success : 1;
  const crashes = isMet ? crashRisk(pursuer.form, chasing, hazard, following) : 0;
  const lags = 1 - follows - crashes;
  const seen = passes * (1 - unsighted);
  into.wins += passes - seen + (seen + slips) * crashes;
  arrive(duel, seen * follows, next + hazardLead, fleeing, chasing, into);
  arrive(duel, slips * follows, next - hazardLead, fleeing, chasing, into);
  arrive(duel, seen * lags, next + 2 * hazardLead, fleeing, chasing, into);
  arrive(duel, slips * lags, next, fleeing, chasing, into);
}

/** What flooring it adds to a vehicle's risk at a hazard. */
export function strainRisk(
  { pursuer, touching, following }: Duel,
  form: Form,
  motion: Motion,
  hazard: Difficulty | undefined,
): number {
  const isChasing = form === pursuer.form;
  if (!hazard || motion.strain === 0 || (isChasing && !touching)) return 0;
  const extra = isChasing ? following : 0;
  return crashRisk(form, motion, hazard, extra) - crashRisk(form, steadily(motion.speed), hazard, extra);
}

/** The same duel with either side in another form. */
export function withForms(
  { play, quarry, pursuer, touching, following, size, unsighted }: Duel,
  ahead: Form,
  behind: Form,
): Duel {
  const inForm = ({ guns, driversGun }: Party, form: Form): Party => ({ form, guns, driversGun });
  return {
    play,
    quarry: inForm(quarry, ahead),
    pursuer: inForm(pursuer, behind),
    touching,
    following,
    size,
    unsighted,
  };
}

/** The ways of driving on that are worth reckoning with. Only a smaller pursuer has cause to fear a cut-off. */
export const likelyMotions = ({ size }: Duel, form: Form, speed: number, hazard: Difficulty | undefined): Motion[] =>
  choicesAt(form, speed).filter(({ id, blocked }) => {
    if (id === 'brake') return !blocked && (speed > form.cruise || size < 0);
    return !blocked && (id !== 'accelerate' || hazard !== undefined || speed < form.cruise);
  });
