import type { Term, Values } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { loseHitPoints, throughArmor } from './condition';
import { rollForControl } from './control';
import { fallIfWrecked } from './crashes';
import { crippleEngine } from './engine';
import { termOf, whole } from './figures';
import type { Rules } from './named';
import type { BreakablePart, Part } from './tables';

/** The modifier of the Drive roll to keep control as a tire bursts. */
export const blowoutTerm = (rules: Rules, effect = 1): Term => termOf('blowout', rules.blowoutModifier() * effect);

export const leastToBreak = (rules: Rules, part: BreakablePart, armor: number): number =>
  whole(rules.breakingDamage(part, armor));

const headlightLimit = (rules: Rules): number => whole(rules.mostHeadlightDamage());

/** What a hit on a part does: the Hit Points that the vehicle loses, and whether the part breaks. */
export function effectOfHit(
  rules: Rules,
  part: Part,
  damage: number,
  armor: number,
): { dealt: number; broken: boolean } {
  const through = throughArmor(rules, damage, armor);
  return {
    dealt: part === 'headlight' ? Math.min(headlightLimit(rules), through) : through,
    broken: part !== 'body' && damage >= leastToBreak(rules, part, armor),
  };
}

/** The figure of the rules that the log gives beside a hit on a part. */
function remarkOn(rules: Rules, part: Part, armor: number): Values {
  if (part === 'headlight') return { most: headlightLimit(rules) };
  return part === 'engine' ? { least: leastToBreak(rules, part, armor) } : {};
}

/** A mount has only a body to aim at, and people on foot have only themselves. */
export const isBuiltWith = ({ kind }: Car, part: Part): boolean =>
  kind !== 'foot' && (kind !== 'mount' || part === 'body');

/** Whether a vehicle has such a part left to hit. */
export function hasPart(car: Car, part: Part): boolean {
  const { stats } = car;
  if (!isBuiltWith(car, part)) return false;
  if (part === 'tire') return stats.element === 'road' && stats.burstTires < stats.tires;
  return part !== 'headlight' || stats.smashedHeadlights < stats.headlights;
}

function burstTire(play: Play, car: Car, rival: Car | undefined, effect: number): void {
  play.table.emit({ key: 'blowout', vehicle: car });
  car.stats.burstTires++;
  rollForControl(play, car, rival, blowoutTerm(play.table.rules, effect));
}

/** A hit on one part of a vehicle. */
export interface Hit {
  readonly part: Part;
  readonly damage: number;
  /** What multiplies the penalty of any control roll. */
  readonly effect: number;
  /** Whom any control roll is measured against. */
  readonly rival: Car | undefined;
}

/** One hit on a vehicle, with its Armor and all that follows. Returns the Hit Points that it costs. */
export function hitVehicle(play: Play, car: Car, { part, damage, effect, rival }: Hit): number {
  const { table } = play;
  const { armor } = car.stats;
  const { dealt, broken } = effectOfHit(table.rules, part, damage, armor);
  table.emit({
    key: `hit.${part}`,
    vehicle: car,
    values: { damage, armor, dealt, ...remarkOn(table.rules, part, armor) },
    hidden: true,
    public: { key: dealt > 0 ? `seen.hit.${part}` : 'seen.shrugged-off' },
  });
  fallIfWrecked(table, car, () => loseHitPoints(car, dealt));
  if (!broken) return dealt;
  if (part === 'tire') burstTire(play, car, rival, effect);
  else if (part === 'engine') crippleEngine(table, car);
  else car.stats.smashedHeadlights++;
  return dealt;
}
