import type { Term } from '@chasekit/core';
import type { Manoeuvre, Range, Scene, Terrain, Traffic, Weather } from '../schema';
import { ratingOf } from './condition';
import type { Rules } from './named';

/** All that a manoeuvre's target number depends on. Whatever is left out adds nothing. */
export interface Situation {
  readonly handling: number;
  readonly manoeuvre?: Manoeuvre | undefined;
  /** The range band for Aim Car: short, unless given. */
  readonly range?: Range | undefined;
  readonly speed?: number | undefined;
  /** That of the undamaged vehicle. */
  readonly speedRating?: number | undefined;
  /** The rating, if it is switched on. */
  readonly autonav?: number | undefined;
  /** The vehicle's filled boxes. */
  readonly damage?: number | undefined;
  readonly vcr?: number | undefined;
  readonly reaction?: number | undefined;
  /** The driver's filled boxes. */
  readonly wounds?: number | undefined;
  /** What passengers take off. */
  readonly assist?: number | undefined;
  readonly terrain?: Terrain | undefined;
  readonly weather?: Weather | undefined;
  readonly traffic?: Traffic | undefined;
  readonly oncoming?: boolean | undefined;
  readonly trafficSpeed?: number | undefined;
}

/** Adds a term, unless it is 0. That also keeps −0 out of the log. */
export function addTerm(terms: Term[], key: string, value: number): void {
  if (value !== 0) terms.push({ key, value });
}

/** The terms of a roll that starts from a fixed target number. */
export const termsFrom = (key: string, target: number): Term[] => [{ key, value: target }];

export function manoeuvreTerm(rules: Rules, manoeuvre: Manoeuvre, range: Range = 'short'): number {
  const ofRange = manoeuvre === 'aim' ? rules.rangeTarget(range) : 0;
  return rules.manoeuvreModifier(manoeuvre) + ofRange;
}

export function trafficTerm(
  rules: Rules,
  speed: number,
  { traffic = 'none', trafficSpeed = 0, oncoming = false }: Pick<Situation, 'traffic' | 'trafficSpeed' | 'oncoming'>,
): number {
  if (traffic === 'none') return 0;
  return rules.trafficModifier(traffic, rules.closingSpeed(speed, trafficSpeed, oncoming));
}

export const speedTerm = (rules: Rules, speed: number, rating: number): number => rules.speedModifier(speed, rating);

export const woundTerm = (rules: Rules, wounds: number): number => rules.woundModifier(wounds);

export const stealthTerm = (rules: Rules, successes: number): number =>
  successes > 0 ? rules.signatureBonus(successes) : 0;

/** VCR and Reaction never add up: the better one counts. */
function addReflexes(rules: Rules, terms: Term[], { vcr = 0, reaction = 0 }: Situation): void {
  const byVcr = vcr > 0 ? rules.vcrModifier(vcr) : 0;
  const byReaction = rules.reactionModifier(reaction);
  if (byVcr <= byReaction) addTerm(terms, 'vcr', byVcr);
  else addTerm(terms, 'reaction', byReaction);
}

/** The addends of a driving roll's target number: Handling, and then each modifier that applies. */
export function drivingTerms(rules: Rules, situation: Situation): Term[] {
  const { handling, manoeuvre, range, speed, speedRating, autonav = 0, damage = 0 } = situation;
  const { wounds = 0, assist = 0, terrain = 'normal', weather = 'clear' } = situation;
  const terms = [{ key: 'handling', value: handling }];
  if (manoeuvre) addTerm(terms, manoeuvre, manoeuvreTerm(rules, manoeuvre, range));
  addReflexes(rules, terms, situation);
  if (speed !== undefined && speedRating !== undefined) {
    addTerm(terms, 'speed', speedTerm(rules, speed, ratingOf(rules, { speedRating, damage })));
  }
  addTerm(terms, 'traffic', trafficTerm(rules, speed ?? 0, situation));
  addTerm(terms, 'terrain', rules.terrainModifier(terrain));
  addTerm(terms, 'weather', rules.weatherModifier(weather));
  if (autonav !== 0) addTerm(terms, 'autonav', rules.autonavModifier(autonav));
  addTerm(terms, 'damage', rules.damageModifier(damage));
  addTerm(terms, 'wounds', woundTerm(rules, wounds));
  addTerm(terms, 'assist', -assist);
  return terms;
}

/** The addends of the target number for finding a hidden vehicle. */
export function searchTerms(
  rules: Rules,
  signature: number,
  stealthSuccesses: number,
  { terrain, weather }: Pick<Scene, 'terrain' | 'weather'>,
): Term[] {
  const terms: Term[] = [{ key: 'signature', value: signature, hidden: true }];
  const stealth = stealthTerm(rules, stealthSuccesses);
  if (stealth !== 0) terms.push({ key: 'stealth', value: stealth, hidden: true });
  addTerm(terms, 'terrain', rules.terrainModifier(terrain));
  addTerm(terms, 'weather', rules.weatherModifier(weather));
  return terms;
}
