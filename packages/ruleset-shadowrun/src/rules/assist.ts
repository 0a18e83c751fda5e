import type { Table } from '../play';
import type { Car, Person } from '../schema';
import { rollTest, type Test, testOf } from './checks';
import type { Rules } from './named';
import { addTerm, termsFrom, woundTerm } from './terms';

export function assistTest(rules: Rules, car: Car, passenger: Person): Test {
  const terms = termsFrom('base', rules.assistTarget());
  addTerm(terms, 'wounds', woundTerm(rules, passenger.stats.wounds));
  return testOf(car, passenger, 'assist', passenger.stats.reaction, terms, 'other');
}

/** A success takes 1 off the driver's target numbers, until the driver's next turn is over. */
export function assist(table: Table, car: Car, passenger: Person): void {
  if (rollTest(table, assistTest(table.rules, car, passenger)).successes > 0) car.stats.assist++;
}
