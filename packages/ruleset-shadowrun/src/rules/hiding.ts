import { driverOf } from '@chasekit/core';
import type { Play } from '../play';
import type { Car, Person, PursuerCar, QuarryCar } from '../schema';
import { rollTest, type Test, testOf } from './checks';
import { keepControl } from './driving';
import type { Rules } from './named';
import { searchTerms, termsFrom } from './terms';

export const stealthOf = ({ stats }: Person): number => stats.stealth ?? stats.driving;

export function stealthTest(rules: Rules, car: Car): Test {
  const driver = driverOf(car);
  return testOf(car, driver, 'hide', stealthOf(driver), termsFrom('base', rules.hidingTarget()));
}

function sensorTest({ state, table }: Play, pursuer: Car, quarry: Car, stealthSuccesses: number): Test {
  const terms = searchTerms(table.rules, quarry.stats.signature, stealthSuccesses, state.scene);
  return testOf(pursuer, driverOf(pursuer), 'sensor', pursuer.stats.sensor, terms, 'other');
}

/** Returns the pursuers that lost the trail. */
export function hide(play: Play, quarry: QuarryCar): PursuerCar[] {
  const { table } = play;
  const { successes } = rollTest(table, stealthTest(table.rules, quarry));
  keepControl(play, quarry);
  if (quarry.status !== 'running') return [];
  const lost: PursuerCar[] = [];
  for (const pursuer of table.pursuersOf(quarry)) {
    if (rollTest(table, sensorTest(play, pursuer, quarry, successes)).successes > 0) continue;
    pursuer.status = 'dropped';
    lost.push(pursuer);
  }
  return lost;
}
