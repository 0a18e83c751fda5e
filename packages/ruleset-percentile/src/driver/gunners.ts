import { clamp, driverOf, gapBetween, memo, sum } from '@chasekit/core';
import { driveTally, tirePenalty } from '../rules/checks';
import { afterArmor, isAble } from '../rules/condition';
import { skidChance, toughnessOf } from '../rules/control';
import { BLOWOUT, breakingDamage, type Part } from '../rules/damage';
import { successChance } from '../rules/dice';
import { disablingDamage, HIT_LOCATIONS, type HitLocation } from '../rules/occupants';
import { AIM_MODIFIERS, type Aim, FULL_SPEED, type Shot } from '../rules/shooting';
import { type DamageDice, damageOdds } from '../rules/weapons';
import type { Car, CarStats, Person, State } from '../schema';

// Harm is the chance of putting the target out of the chase that a hit is as good as.

/** The harm that a vehicle's passengers do in a round, that which its driver could do, and from how far. */
export interface Firepower {
  readonly fire: number;
  readonly driverFire: number;
  readonly range: number;
}

/** What a weapon does against some Armor. */
interface Punch {
  readonly average: number;
  atLeast(damage: number): number;
}

/** About what a point of distance is worth in points of Drive. */
const POINTS_PER_DISTANCE = 5;
/** A low, a middling and a high roll for the segments of a crippled engine. */
const SEGMENTS = [1, 3, 6];
/** About what a burst tire does. */
const BURST = 0.5;
/** No plan counts on gunfire for more than this. */
const SURE = 0.9;
/** The harm of leaving a vehicle with one person, who can then be shot in turn. */
const LAST_ABOARD = 0.15;
/** The share of someone's worth that a disabled arm takes. */
const ONE_ARM = 0.35;
/** Stands for the harm of any lasting change, where a guess will do. */
const SOME_HARM = 0.25;
/** The share of hits on a person that land on an arm. */
const ARMS = sum(HIT_LOCATIONS.rows.map(([from, to, location]) => (location.endsWith('arm') ? to - from + 1 : 0))) / 10;

const either = (one: number, other: number): number => one + (1 - one) * other;

const punches = memo<Punch>();

function punchOf(weapon: DamageDice, armor: number): Punch {
  const { dice, sides, bonus, extraDice, extraSides } = weapon;
  return punches([dice, sides, bonus, extraDice, extraSides, armor], () => {
    const odds = damageOdds(weapon);
    const known: number[] = [];
    return {
      average: sum(odds.map(([damage, chance]) => chance * afterArmor(damage, armor))),
      atLeast: (least) => (known[least] ??= sum(odds.map(([damage, chance]) => (damage < least ? 0 : chance)))),
    };
  });
}

/** The harm of a hit at each aim. `harmIf` gives that of having the target become some other vehicle. */
export function harmOf(
  state: State,
  { car, weapon, target }: Shot,
  harmIf: (changed: Car) => number,
): (aim: Aim) => number {
  const { options, scene } = state;
  const { stats, crew } = target;
  const { armor } = stats;
  const { average, atLeast } = punchOf(weapon, armor);
  const harmWith = (changes: Partial<CarStats>): number => harmIf({ ...target, stats: { ...stats, ...changes } });

  let ofTire: number | undefined;
  /** Penalties to Drive are measured by that of a burst tire. */
  function ofPoints(points: number): number {
    ofTire ??= clamp(harmWith({ burstTires: stats.burstTires + 1 }), 0, SURE);
    const odds = (ofTire / (1 - ofTire)) * (-points / tirePenalty(1));
    return odds / (1 + odds);
  }

  function toPerson(person: Person): number {
    if (average === 0) return 0;
    const { hitPoints, currentHitPoints } = person.stats;
    const disabled = (location: HitLocation): number => atLeast(armor + disablingDamage(location, hitPoints));
    const spent = Math.max(atLeast(armor + currentHitPoints), Math.min(1, average / currentHitPoints) / 2);
    const felled = ARMS * spent + (1 - ARMS) * Math.max(spent, disabled('head'));
    const rest = crew.filter((other) => other !== person && isAble(other));
    const loss = rest.length === 0 ? 1 : either(harmIf({ ...target, crew: rest }), LAST_ABOARD / rest.length);
    const hampered = person === crew[0] ? ofPoints(options.armPenalty) : ONE_ARM * loss;
    return felled * loss + ARMS * (1 - spent) * disabled('left-arm') * hampered;
  }

  function ofBreaking(part: Part): number {
    if (part === 'headlight') {
      return scene.dark ? ofPoints(options.darknessPenalty) / (stats.headlights - stats.smashedHeadlights) : 0;
    }
    if (part === 'engine') {
      if (stats.engineCrippled) return 1;
      return sum(SEGMENTS.map((segmentsLeft) => harmWith({ engineCrippled: true, segmentsLeft }))) / SEGMENTS.length;
    }
    const slides = 1 - successChance(driveTally(state, target, car, undefined, 'control').total + BLOWOUT);
    const out = slides * (1 - skidChance(toughnessOf(stats)));
    return either(out, ofPoints(slides * options.skidDistance * POINTS_PER_DISTANCE - tirePenalty(1)));
  }

  return (aim) => {
    if (typeof aim !== 'string') return toPerson(aim);
    const wear = aim === 'headlight' ? 0 : Math.min(1, average / stats.currentHitPoints);
    const breaks = aim === 'body' ? 0 : atLeast(breakingDamage(aim, armor));
    return breaks > 0 ? either(wear, breaks * ofBreaking(aim)) : wear;
  };
}

/** A rough measure, for planning rounds ahead: every shot is taken to be as good as one at a tire. */
export function firepowerOf(car: Car, { stats: { armor, currentHitPoints } }: Car): Firepower {
  const power = { fire: 0, driverFire: 0, range: 0 };
  for (const person of car.crew) {
    const { weapon, stats } = person;
    if (!weapon || !isAble(person)) continue;
    const { average, atLeast } = punchOf(weapon, armor);
    const ofHit = Math.min(SURE, average / currentHitPoints + BURST * atLeast(breakingDamage('tire', armor)));
    const harm = successChance(stats.firearms + AIM_MODIFIERS.tire) * ofHit;
    if (person === car.crew[0]) power.driverFire = harm;
    else power.fire += (SURE - power.fire) * harm;
    power.range = Math.max(power.range, weapon.range);
  }
  return power;
}

/** The harm of a round's gunfire that the target's driver is spared by either's Pedal down, which makes occupants harder to hit. */
export function sparedBySpeed(state: State, car: Car, shooters: readonly Person[], target: Car): number {
  const driver = driverOf(target);
  if (state.options.fullSpeed !== 'pedal-down' || car.stats.pedalDown || target.stats.pedalDown) return 0;
  let spared = 0;
  for (const shooter of shooters) {
    const { weapon, stats } = shooter;
    if (!weapon || !isAble(shooter) || Math.abs(gapBetween(car, target)) > weapon.range) continue;
    const harmBy = harmOf(state, { car, shooter, weapon, target }, () => SOME_HARM);
    const by = (aim: Aim, modifier: number): number => successChance(stats.firearms + modifier) * harmBy(aim);
    const { tire, occupant } = AIM_MODIFIERS;
    spared += Math.max(0, by(driver, occupant) - Math.max(by(driver, occupant + FULL_SPEED), by('tire', tire)));
  }
  return spared;
}
