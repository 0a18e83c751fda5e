import { rollDie } from '@chasekit/core';
import type { Table } from '../play';
import type { Car, Person } from '../schema';
import { throughArmor, wound } from './condition';
import { fallIfWrecked } from './crashes';
import { whole } from './figures';
import type { Rules } from './named';
import type { HitLocation } from './tables';

/** The least damage past the Armor that disables a location. */
export const leastToDisable = (rules: Rules, location: HitLocation, { stats }: Person): number =>
  Math.max(1, whole(rules.disablingDamage(location, stats.hitPoints)));

export function rollLocation(table: Table, vehicle?: Car, crew?: Person): HitLocation {
  const roll = rollDie(table, { vehicle, crew, key: 'location', sides: 10, quiet: true }) + 10;
  const location = table.rules.hitLocation(roll);
  table.emit({
    key: 'location',
    vehicle,
    crew,
    values: { roll, location: { key: `location.${location}` } },
    public: true,
  });
  return location;
}

/** One hit on someone behind a vehicle's Armor, which even a wreck keeps. Returns the damage that got through. */
export function hitOccupant(table: Table, car: Car, person: Person, damage: number): number {
  const { armor } = car.stats;
  const dealt = throughArmor(table.rules, damage, armor);
  table.emit({
    key: 'hit.occupant',
    vehicle: car,
    crew: person,
    values: { damage, armor, dealt },
    hidden: true,
    public: { key: dealt > 0 ? 'seen.hit.occupant' : 'seen.shielded' },
  });
  if (dealt === 0) return 0;
  const location = rollLocation(table, car, person);
  const least = leastToDisable(table.rules, location, person);
  if (dealt >= least) {
    table.emit({ key: 'disabling', vehicle: car, crew: person, values: { least } });
    if (location === 'right-arm') person.stats.rightArmDisabled = true;
    else if (location === 'left-arm') person.stats.leftArmDisabled = true;
    else person.status = 'out';
  }
  fallIfWrecked(table, car, () => wound(car, person, dealt));
  return dealt;
}
