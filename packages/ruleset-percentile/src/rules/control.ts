import { sumTerms, type Term, tally } from '@chasekit/core';
import type { Car, CarStats, State, Table } from '../schema';
import { driveTally, rollD100, rollSkill } from './checks';
import { CRASH_DICE, sufferCrash } from './crashes';
import { succeeds, successChance } from './dice';

/** All that toughness needs of a vehicle. */
export type Body = Pick<CarStats, 'armor' | 'currentHitPoints'>;

/** The modifier of the Drive roll to keep control after a ram or a roadblock. */
export const IMPACT = -10;

export const impactTerm = (effect: number): Term => ({ key: 'impact', value: IMPACT * effect });

const ownTerms = ({ armor, currentHitPoints }: Body): Term[] => [
  { key: 'hit-points', value: currentHitPoints },
  { key: 'armor', value: 4 * armor },
];

/** The percentage with which a vehicle that is out of control only skids, unless another has hit it. A house rule. */
export const toughnessOf = (body: Body): number => sumTerms(ownTerms(body));

/** After a collision, only the difference in toughness counts, and `standFast` is the chance between equals. */
export const toughnessTerms = (standFast: number, body: Body, struckBy?: Body): Term[] =>
  struckBy
    ? [
        ...ownTerms(body),
        { key: 'stand-fast', value: standFast },
        { key: 'struck-by', value: -toughnessOf(struckBy), hidden: true },
      ]
    : ownTerms(body);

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
export function rollForControl(
  state: State,
  table: Table,
  car: Car,
  rival?: Car,
  modifier?: Term,
  struckBy?: Body,
): boolean {
  if (car.status !== 'running') return false;
  const level = rollSkill(state, table, car, 'control', driveTally(state, car, rival, modifier, 'control'));
  if (succeeds(level)) return true;
  if (onlySkids(table, car, toughnessTerms(state.options.standFast, car.stats, struckBy))) {
    table.emit({ key: inElement('skid', car.stats), vehicle: car });
    table.gain(car, -state.options.skidDistance);
    return false;
  }
  table.emit({ key: level === 'fumble' ? 'crashes-off-road' : inElement('loses-control', car.stats), vehicle: car });
  car.status = 'stopped';
  if (level === 'fumble') sufferCrash(table, car, CRASH_DICE.high.smaller);
  return false;
}
