import { sumTerms, type Term, tally } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, CarStats } from '../schema';
import { driveTally, rollD100, rollSkill } from './checks';
import { crashAlone } from './crashes';
import { succeeds, successChance } from './dice';
import { termOf } from './figures';
import type { Rules } from './named';

/** All that toughness needs of a vehicle. */
export type Body = Pick<CarStats, 'armor' | 'currentHitPoints'>;

/** The modifier of the Drive roll to keep control after a ram or a roadblock. */
export const impactTerm = (rules: Rules, effect = 1): Term => termOf('impact', rules.impactModifier() * effect);

const ownTerms = (rules: Rules, { armor, currentHitPoints }: Body): Term[] => [
  { key: 'hit-points', value: currentHitPoints },
  termOf('armor', rules.armorToughness(armor)),
];

/** The percentage with which a vehicle that is out of control only skids, unless another has hit it. A house rule. */
export const toughnessTotal = (rules: Rules, body: Body): number => sumTerms(ownTerms(rules, body));

/** After a collision, only the difference in toughness counts, and `standFast` is the chance between equals. */
export const toughnessTerms = (rules: Rules, standFast: number, body: Body, struckBy?: Body): Term[] =>
  struckBy
    ? [
        ...ownTerms(rules, body),
        { key: 'stand-fast', value: standFast },
        { key: 'struck-by', value: -toughnessTotal(rules, struckBy), hidden: true },
      ]
    : ownTerms(rules, body);

/** From 100% nothing is rolled, or a motorcycle that tried often enough would put a tank off the road. */
export const skidChance = (toughness: number): number => (toughness >= 100 ? 1 : successChance(toughness));

function onlySkids(table: Table, vehicle: Car, terms: Term[]): boolean {
  const toughness = tally(vehicle, terms, { on: 'other' });
  const chance = skidChance(toughness.total);
  if (chance === 1) return true;
  const roll = rollD100(table, vehicle, 'toughness', toughness);
  const success = roll / 100 <= chance;
  table.check({ vehicle, key: 'toughness', tally: toughness, faces: [roll], success });
  return success;
}

const inElement = (key: string, { element }: CarStats): string => (element === 'road' ? key : `${key}.${element}`);

/** A moving vehicle's Drive roll to keep control, which follows a collision if `struckBy` is given. Returns whether it did. */
export function rollForControl(play: Play, car: Car, rival?: Car, modifier?: Term, struckBy?: Body): boolean {
  if (car.status !== 'running') return false;
  const { state, table } = play;
  const level = rollSkill(play, car, 'control', driveTally(play, car, rival, modifier, 'control'));
  if (succeeds(level)) return true;
  if (onlySkids(table, car, toughnessTerms(table.rules, state.options.standFast, car.stats, struckBy))) {
    table.emit({ key: inElement('skid', car.stats), vehicle: car });
    table.gain(car, -state.options.skidDistance);
    return false;
  }
  table.emit({ key: level === 'fumble' ? 'crashes-off-road' : inElement('loses-control', car.stats), vehicle: car });
  car.status = 'stopped';
  if (level === 'fumble') crashAlone(table, car, 'high', 'smaller');
  return false;
}
