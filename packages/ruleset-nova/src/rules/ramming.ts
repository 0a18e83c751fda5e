import { rollDie, type Term } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Size } from '../schema';
import type { Armor } from './armor';
import type { Attempt } from './checks';
import { canCollide, massEdge } from './contact';
import { controlCheck } from './control';
import { haveAccident, keepControl, rollOrCrash } from './crashes';
import { type Blow, ratingOf, rollDamage } from './damage';
import { hitVehicle } from './hits';
import type { Rules } from './named';

type Impact = { readonly hit: boolean; readonly dealt: number };

/** A person on foot or a thing in the way, whose stats the referee keeps. */
interface Obstacle {
  readonly name: string;
  readonly armor?: Armor | undefined;
  readonly canReact: boolean;
  readonly tooLarge: boolean;
}

const MISS: Impact = { hit: false, dealt: 0 };

export const canRamAt = (speed: number, speedOfQuarryAhead: number): boolean =>
  speed > 0 && speed >= speedOfQuarryAhead;

/** Why a ram is impossible at any gap: the key of a `blocked` message. */
export function whyNoRam(car: Car, target: Car): 'other-element' | 'standing' | 'falling-back' | undefined {
  const speed = car.stats.currentSpeed;
  if (!canCollide(car, target)) return 'other-element';
  if (speed === 0) return 'standing';
  return canRamAt(speed, car.follows === target.id ? target.stats.currentSpeed : 0) ? undefined : 'falling-back';
}

export const ramTerm = ({ state }: Play, car: Car, target: Car): Term => ({
  key: 'rear-ram',
  value: target.follows === car.id ? state.options.rearRamPenalty : 0,
});

export const ramCheck = (play: Play, car: Car, target: Car): Attempt =>
  controlCheck(play, car, 'ram', 'average', ramTerm(play, car, target));

/** The blow of a rammer of some size and speed, against a kinetic rating. */
export const ramBlow = (rules: Rules, size: Size, speed: number, d3: number, rating: number): Blow => ({
  dice: rules.ramDice(speed, d3),
  target: rules.ramTarget(size),
  armor: rules.impactArmor(rating),
  lethal: true,
});

function strike({ table }: Play, car: Car, victim: string, armor: Armor | undefined): Blow {
  const speed = car.stats.currentSpeed;
  table.emit({
    key: 'rammed',
    vehicle: car,
    values: { victim, speed },
    public: { key: 'seen.rammed', values: { victim } },
  });
  const d3 = rollDie(table, { vehicle: car, key: 'impact', sides: 3 });
  return ramBlow(table.rules, car.stats.size, speed, d3, ratingOf(table.rules, armor, 'kinetic'));
}

export function ramVehicle(play: Play, car: Car, target: Car, canReact = true): Impact {
  if (canReact && target.status === 'running' && !rollOrCrash(play, ramCheck(play, car, target))) return MISS;
  const dealt = hitVehicle(play, target, strike(play, car, target.name, target.stats.armor));
  const edge = massEdge(car, target);
  if (edge >= 0) keepControl(play, target);
  if (edge === 0) keepControl(play, car);
  if (edge < 0) haveAccident(play, car);
  return { hit: true, dealt };
}

export function ramObstacle(play: Play, car: Car, { name, armor, canReact, tooLarge }: Obstacle): Impact {
  if (canReact && !rollOrCrash(play, controlCheck(play, car, 'ram', 'average'))) return MISS;
  const dealt = rollDamage(play, strike(play, car, name, armor), name, car);
  if (tooLarge) haveAccident(play, car);
  return { hit: true, dealt };
}
