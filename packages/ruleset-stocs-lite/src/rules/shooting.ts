import type { Tally, Term } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Mount, Person, State, WeaponStats } from '../schema';
import { rollDamage, rollTask, taskTally } from './checks';
import { hitOccupant, hitVehicle } from './crashes';
import type { Facing } from './damage-tables';
import { FIRE_CONTROL, faultModifier } from './equipment';
import { isTailing } from './movement';
import type { Rules } from './named';
import type { FireRange } from './range-tables';
import { stabilisationOf } from './ranges';

/** One person's weapon, brought to bear on another vehicle. */
export interface LineOfFire {
  readonly car: Car;
  readonly shooter: Person;
  readonly weapon: Pick<WeaponStats, 'dice'>;
  /** The same weapon, if it is mounted on the vehicle. */
  readonly mount: Mount | undefined;
  readonly target: Car;
  readonly range: FireRange;
  /** What the shot adds because other weapons reach much farther. */
  readonly outranged: number;
}

/** What a shot is meant to strike: a part of the vehicle, or someone in it. */
export type Mark = Facing | Person;

/** The facing that a shot at a vehicle's body meets. */
export const bodyOf = (car: Car, target: Car): Facing => (isTailing(car, target) ? 'side' : 'front');

export function sizeOf(rules: Rules, target: Car, mark: Mark): number {
  if (typeof mark === 'object' && target.kind !== 'foot') return rules.markSize('occupant');
  return mark === 'tyre' ? rules.markSize('tyre') : target.stats.size;
}

export function rangeModifier({ options }: State, range: FireRange): number {
  if (range === 'short') return 0;
  return 0 - (range === 'long' ? options.longRangePenalty : options.extremeRangePenalty);
}

const penaltyIn = (modifier: number): number => Math.max(0, 0 - modifier);

function mountTerms(rules: Rules, car: Car, mount: Mount, negatable: number): Term[] {
  const stabilisation = stabilisationOf(rules, car);
  return [
    { key: 'stabilisation', value: Math.min(negatable, stabilisation?.negates ?? 0), hidden: true },
    {
      key: 'jury-rigged',
      value: faultModifier(rules, car, mount.name) + (stabilisation ? faultModifier(rules, car, FIRE_CONTROL) : 0),
    },
  ];
}

export function shotTally(play: Play, line: LineOfFire, mark: Mark): Tally {
  const { rules } = play.table;
  const { car, shooter, mount, target } = line;
  const moving = car.status === 'running';
  const size = sizeOf(rules, target, mark);
  const movement = moving ? rules.agilityOnShots(car.stats.currentAgility) : 0;
  const evasion =
    target.status === 'running' && target.stats.evading ? rules.agilityOnShots(target.stats.currentAgility) : 0;
  const terms: Term[] = [
    { key: 'combat', value: shooter.stats.combat },
    { key: 'range', value: rangeModifier(play.state, line.range) },
    { key: 'size', value: size, hidden: true },
    { key: 'movement', value: movement },
    { key: 'evasion', value: evasion, hidden: true },
  ];
  if (mount) terms.push(...mountTerms(rules, car, mount, penaltyIn(movement) + penaltyIn(evasion) + penaltyIn(size)));
  else if (moving && !car.stats.firingPorts) terms.push({ key: 'hipfire', value: rules.hipfireModifier() });
  if (line.outranged !== 0) terms.push({ key: 'outranged', value: line.outranged, hidden: true });
  if (isTailing(target, car)) terms.push({ key: 'tailed', value: rules.tailedModifier() });
  return taskTally(play, car, shooter, 'attacks', terms);
}

/** Rolls to hit, and deals the damage. Returns the damage rolled, which is 0 for a miss. */
export function shoot(play: Play, line: LineOfFire, mark: Mark): number {
  const { car, shooter, weapon, target } = line;
  if (!rollTask(play.table, car, shooter, 'shot', shotTally(play, line, mark)).success) return 0;
  const damage = rollDamage(play, 'shot-damage', weapon.dice, car, shooter);
  if (typeof mark === 'object') hitOccupant(play, target, mark, damage);
  else hitVehicle(play, target, damage, mark);
  return damage;
}
