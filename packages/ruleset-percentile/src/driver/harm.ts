import { cached, clamp, driverOf, sum } from '@chasekit/core';
import type { Play } from '../play';
import { driveTally } from '../rules/checks';
import { isAble } from '../rules/condition';
import { skidChance, toughnessTotal } from '../rules/control';
import { blowoutTerm } from '../rules/damage';
import { successChance } from '../rules/dice';
import { rollable } from '../rules/figures';
import type { Rules } from '../rules/named';
import { leastToDisable } from '../rules/occupants';
import { type Aim, isInRange } from '../rules/shooting';
import { type BreakablePart, type HitLocation, LOCATION_ROLLS } from '../rules/tables';
import type { DamageDice } from '../rules/weapons';
import type { Car, CarStats, Person } from '../schema';
import { MOST_HARM, type Punch, punchOf } from './firepower';

/** One weapon turned on one vehicle. */
export interface Attack {
  readonly play: Play;
  readonly attacker: Car;
  readonly target: Car;
  readonly punch: Punch;
  /** The harm of having the target become some other vehicle. */
  harmIf(changed: Car): number;
  /** The harm of the lasting penalty of one more burst tire. Several aims need it, so it is kept once it is known. */
  tireHarm?: number;
}

/** About what a point of distance is worth in points of Drive. */
const POINTS_PER_DISTANCE = 5;
/** The harm of leaving a vehicle with one person, who can then be shot in turn. */
const LAST_ABOARD = 0.15;
/** The share of someone's worth that a disabled arm takes. */
const ONE_ARM = 0.35;
/** A wound counts as this much of a chance of felling someone, for each share of the Hit Points left that it takes. */
const WOUND = 0.5;
/** Stands for the harm of any lasting change, where a guess will do. */
const SOME_HARM = 0.25;

export function attackOn(play: Play, attacker: Car, weapon: DamageDice, target: Car, harmIf: Attack['harmIf']): Attack {
  return { play, attacker, target, harmIf, punch: punchOf(play.table.rules, weapon, target.stats.armor) };
}

/** The harm of two things together. */
const either = (one: number, other: number): number => one + (1 - one) * other;

/** The share of hits on a person that land on an arm. */
const armShare = cached((rules: Rules): number => {
  const onArms = LOCATION_ROLLS.filter((roll) => rules.hitLocation(roll).endsWith('arm'));
  return onArms.length / LOCATION_ROLLS.length;
});

const harmWith = ({ target, harmIf }: Attack, changes: Partial<CarStats>): number =>
  harmIf({ ...target, stats: { ...target.stats, ...changes } });

/** The harm of a lasting loss of some points of Drive. It is scaled from a burst tire's, as odds, to stay below 1. */
function harmOfPenalty(attack: Attack, points: number): number {
  const pointsOfTire = -attack.play.table.rules.tirePenalty(1);
  if (pointsOfTire <= 0) return 0;
  attack.tireHarm ??= clamp(harmWith(attack, { burstTires: attack.target.stats.burstTires + 1 }), 0, MOST_HARM);
  const oddsOfTire = attack.tireHarm / (1 - attack.tireHarm);
  const odds = oddsOfTire * (points / pointsOfTire);
  return odds / (1 + odds);
}

/** The harm of putting someone out. */
function harmOfLosing({ target, harmIf }: Attack, person: Person): number {
  const rest = target.crew.filter((other) => other !== person && isAble(other));
  return rest.length === 0 ? 1 : either(harmIf({ ...target, crew: rest }), LAST_ABOARD / rest.length);
}

/** Any location but an arm is taken to be like the head. */
function harmToPerson(attack: Attack, person: Person): number {
  const { play, target, punch } = attack;
  if (punch.average === 0) return 0;
  const { rules } = play.table;
  const { currentHitPoints } = person.stats;
  const disables = (location: HitLocation): number => punch.dealsAtLeast(leastToDisable(rules, location, person));
  const onArm = armShare(rules);
  const worn = WOUND * Math.min(1, punch.average / currentHitPoints);
  const outOfHitPoints = Math.max(punch.dealsAtLeast(currentHitPoints), worn);
  const felled = onArm * outOfHitPoints + (1 - onArm) * Math.max(outOfHitPoints, disables('head'));
  const maimed = onArm * (1 - outOfHitPoints) * disables('left-arm');
  const ifFelled = harmOfLosing(attack, person);
  const isDriver = person === target.crew[0];
  const ifMaimed = isDriver ? harmOfPenalty(attack, play.state.options.armPenalty) : ONE_ARM * ifFelled;
  return felled * ifFelled + maimed * ifMaimed;
}

function harmOfSmashedHeadlight(attack: Attack): number {
  const { scene, options } = attack.play.state;
  const { headlights, smashedHeadlights } = attack.target.stats;
  return scene.dark ? harmOfPenalty(attack, options.darknessPenalty) / (headlights - smashedHeadlights) : 0;
}

function harmOfBurstTire(attack: Attack): number {
  const { play, attacker, target } = attack;
  const { rules } = play.table;
  const controlRoll = driveTally(play, target, attacker, undefined, 'control').total + blowoutTerm(rules).value;
  const losesControl = 1 - successChance(controlRoll);
  const out = losesControl * (1 - skidChance(toughnessTotal(rules, target.stats)));
  const pointsOfSkid = losesControl * play.state.options.skidDistance * POINTS_PER_DISTANCE;
  return either(out, harmOfPenalty(attack, pointsOfSkid - rules.tirePenalty(1)));
}

/** The lowest, a middling and the highest roll stand for all the rounds that the engine might last. */
function harmOfCrippledEngine(attack: Attack): number {
  if (attack.target.stats.engineCrippled) return 1;
  const { dice, sides } = rollable(attack.play.table.rules.haltDice());
  const rolls = [dice, Math.floor((dice * (sides + 1)) / 2), dice * sides];
  return sum(rolls.map((segmentsLeft) => harmWith(attack, { engineCrippled: true, segmentsLeft }))) / rolls.length;
}

const HARM_OF_BREAKING: Readonly<Record<BreakablePart, (attack: Attack) => number>> = {
  headlight: harmOfSmashedHeadlight,
  tire: harmOfBurstTire,
  engine: harmOfCrippledEngine,
};

export function harmOfHit(attack: Attack, aim: Aim): number {
  if (typeof aim !== 'string') return harmToPerson(attack, aim);
  const { punch, target } = attack;
  const wear = aim === 'headlight' ? 0 : Math.min(1, punch.average / target.stats.currentHitPoints);
  if (aim === 'body' || punch.breaks[aim] === 0) return wear;
  return either(wear, punch.breaks[aim] * HARM_OF_BREAKING[aim](attack));
}

/** What full speed takes off the harm of one person's best shot. They may aim at a tire in place of the driver. */
function sparedFrom(attack: Attack, { stats: { firearms } }: Person): number {
  const { rules } = attack.play.table;
  const toDriver = harmOfHit(attack, driverOf(attack.target));
  const atDriver = firearms + rules.aimModifier('occupant');
  const usually = successChance(atDriver) * toDriver;
  const atFullSpeed = successChance(atDriver + rules.fullSpeedModifier()) * toDriver;
  const atTire = successChance(firearms + rules.aimModifier('tire')) * harmOfHit(attack, 'tire');
  return Math.max(0, usually - Math.max(atFullSpeed, atTire));
}

/** The harm of a round's gunfire that the target is spared if either vehicle makes Pedal down. */
export function sparedBySpeed(play: Play, car: Car, shooters: readonly Person[], target: Car): number {
  const makesNoDifference =
    play.state.options.fullSpeed !== 'pedal-down' || car.stats.pedalDown || target.stats.pedalDown;
  if (makesNoDifference || !play.table.actions['shoot-occupant']) return 0;
  let spared = 0;
  for (const shooter of shooters) {
    if (!shooter.weapon || !isAble(shooter) || !isInRange(car, shooter, target)) continue;
    const attack = attackOn(play, car, shooter.weapon, target, () => SOME_HARM);
    spared += sparedFrom(attack, shooter);
  }
  return spared;
}
