import { cached, sum } from '@chasekit/core';
import type { Table } from '../play';
import { isAble, throughArmor } from '../rules/condition';
import { leastToBreak } from '../rules/damage';
import { successChance } from '../rules/dice';
import type { Rules } from '../rules/named';
import type { BreakablePart, Part } from '../rules/tables';
import { type DamageDice, damageOdds } from '../rules/weapons';
import type { Car } from '../schema';

// Harm is the chance of putting the target out of the chase that a hit is as good as.

/** The harm that a vehicle's passengers do in a round, that which its driver could do, and from how far. */
export interface Firepower {
  readonly passengerFire: number;
  readonly driverFire: number;
  readonly range: number;
}

/** What a hit with a weapon does against some Armor. */
export interface Punch {
  /** The damage that gets through. */
  readonly average: number;
  /** The chance of breaking each part. */
  readonly breaks: Readonly<Record<BreakablePart, number>>;
  /** The chance that at least so much gets through. */
  dealsAtLeast(least: number): number;
}

/** The actions that are shots at a part of a vehicle. */
export const PART_SHOT_BY: ReadonlyMap<string, Part> = new Map([
  ['shoot', 'body'],
  ['shoot-headlight', 'headlight'],
  ['shoot-tire', 'tire'],
  ['shoot-engine', 'engine'],
]);

const SHOTS = [...PART_SHOT_BY.keys(), 'shoot-occupant'];

/** About the harm of a burst tire. */
const BURST = 0.5;
/** No plan counts on gunfire for more harm than this. */
export const MOST_HARM = 0.9;

export const punchOf = cached((rules: Rules, weapon: DamageDice, armor: number): Punch => {
  const hits = damageOdds(weapon).map(([rolled, chance]) => {
    const damage = Math.max(0, rolled);
    return { chance, damage, dealt: throughArmor(rules, damage, armor) };
  });
  const reaching = (measure: 'damage' | 'dealt', least: number): number =>
    sum(hits.map((hit) => (hit[measure] < least ? 0 : hit.chance)));
  const breaking = (part: BreakablePart): number => reaching('damage', leastToBreak(rules, part, armor));
  const known: number[] = [];
  return {
    average: sum(hits.map(({ chance, dealt }) => chance * dealt)),
    breaks: { headlight: breaking('headlight'), tire: breaking('tire'), engine: breaking('engine') },
    dealsAtLeast: (least) => (known[least] ??= reaching('dealt', least)),
  };
});

/** A rough measure, for planning rounds ahead: every shot is taken to be as good as one at a tire. */
export function firepowerOf({ rules, actions }: Table, car: Car, target: Car): Firepower {
  const power = { passengerFire: 0, driverFire: 0, range: 0 };
  for (const person of car.crew) {
    const { weapon, stats } = person;
    if (!weapon || !isAble(person) || !SHOTS.some((id) => actions[id])) continue;
    const { average, breaks } = punchOf(rules, weapon, target.stats.armor);
    const ofHit = Math.min(MOST_HARM, average / target.stats.currentHitPoints + BURST * breaks.tire);
    const harm = successChance(stats.firearms + rules.aimModifier('tire')) * ofHit;
    if (person === car.crew[0]) power.driverFire = harm;
    else power.passengerFire += (MOST_HARM - power.passengerFire) * harm;
    power.range = Math.max(power.range, weapon.range);
  }
  return power;
}
