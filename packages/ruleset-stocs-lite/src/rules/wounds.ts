import { tally } from '@chasekit/core';
import type { Table } from '../play';
import type { Car, Person } from '../schema';
import { rollTask } from './checks';
import { aamOf, addDamage } from './condition';

/** Spreads damage over `count` wounds in random locations. Returns what got past the person's armour. */
export function wound(table: Table, car: Car, person: Person, damage: number, count = 1): number {
  if (damage === 0) return 0;
  const { stats } = person;
  const each = Math.ceil(damage / count);
  const needless = stats.headArmour === stats.torsoArmour && stats.limbArmour === stats.torsoArmour;
  const hits = table
    .roll({ vehicle: car, crew: person, key: 'location', count, sides: 10, quiet: true, needless })
    .map((face) => table.rules.hitLocation(face));
  let dealt = damage;
  // Where armour is the same all over, nobody is asked for the locations.
  for (let hit = 0; hit < count; hit++)
    dealt = Math.max(0, dealt - Math.min(each, stats[hits[hit]?.armour ?? 'torsoArmour']));
  const where = hits.length > 0 ? { locations: hits.map(({ name }) => name) } : {};
  const penalty = aamOf(table.rules, { damage: stats.damage + dealt, dl: stats.dl });
  const values = { count, each, ...where, dealt, stopped: damage - dealt, aam: penalty };
  const cost = { key: 'seen.aam', values: { ...where, dealt, aam: penalty } };
  const seen = { key: dealt > 0 ? 'seen.wounded' : 'seen.unwounded' };
  table.emit({ key: 'wounds', vehicle: car, crew: person, values, hidden: dealt > 0 ? cost : true, public: seen });
  addDamage(car, person, dealt);
  return dealt;
}

/** A WIL roll for everyone aboard. It is not a task, so neither the VAM nor wounds count against it. */
export function checkPanic(table: Table, car: Car, modifier: number): void {
  for (const person of car.crew) {
    if (person.status === 'out') continue;
    const target = tally(
      car,
      [
        { key: 'wil', value: person.stats.wil },
        { key: 'heavy-damage', value: modifier },
      ],
      { crew: person, on: 'other' },
    );
    if (!rollTask(table, car, person, 'panic', target).success) person.stats.panicked = true;
  }
}
