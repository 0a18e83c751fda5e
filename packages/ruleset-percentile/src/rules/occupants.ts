import { dieTable, rollDie } from '@chasekit/core';
import type { Car, Person, Table } from '../schema';
import { afterArmor, wound } from './condition';
import { fallIfWrecked } from './crashes';

/** Where an occupant is hit, for each roll of 1D10+10. */
export const HIT_LOCATIONS = dieTable(
  [11, 12, 13, 14, 15, 16, 17, 18, 19, 20],
  [
    [11, 11, 'abdomen'],
    [12, 12, 'chest'],
    [13, 15, 'right-arm'],
    [16, 18, 'left-arm'],
    [19, 20, 'head'],
  ],
);

/** One of the {@link HIT_LOCATIONS}. */
export type HitLocation = ReturnType<typeof HIT_LOCATIONS.at>;

const PARTS_OF_WHOLE: Readonly<Record<HitLocation, number>> = {
  abdomen: 3,
  chest: 2.5,
  'right-arm': 4,
  'left-arm': 4,
  head: 3,
};

/** The least damage from one hit that disables a location, for someone of these full Hit Points. A house rule. */
export const disablingDamage = (location: HitLocation, hitPoints: number): number =>
  Math.ceil(hitPoints / PARTS_OF_WHOLE[location]);

export function rollLocation(table: Table, vehicle?: Car, crew?: Person): HitLocation {
  const roll = rollDie(table, { vehicle, crew, key: 'location', sides: 10, quiet: true }) + 10;
  const location = HIT_LOCATIONS.at(roll);
  table.emit({ key: 'location', vehicle, crew, values: { roll, location: { key: `location.${location}` } } });
  return location;
}

/** One hit on someone behind a vehicle's Armor, which even a wreck keeps. Returns the damage that got through. */
export function hitOccupant(table: Table, car: Car, person: Person, damage: number): number {
  const { armor } = car.stats;
  const dealt = afterArmor(damage, armor);
  table.emit({ key: 'hit.occupant', vehicle: car, crew: person, values: { damage, armor, dealt } });
  if (dealt === 0) return 0;
  const location = rollLocation(table, car, person);
  const least = disablingDamage(location, person.stats.hitPoints);
  if (dealt >= least) {
    table.emit({ key: 'disabling', vehicle: car, crew: person, values: { least } });
    if (location === 'right-arm') person.stats.rightArmDisabled = true;
    else if (location === 'left-arm') person.stats.leftArmDisabled = true;
    else person.status = 'out';
  }
  fallIfWrecked(table, car, () => wound(car, person, dealt));
  return dealt;
}
