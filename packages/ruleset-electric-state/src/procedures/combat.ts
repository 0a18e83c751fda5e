import { driverOf, proceduresFor, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { takeHit } from '../rules/damage';
import { shoot } from '../rules/shooting';
import type { Person, WeaponStats } from '../schema';

const procedure = proceduresFor<Game>();
const OWN_WEAPON = 'That of the person’s own weapon, or else 2.';

/** Stats that the referee gives describe some other weapon, so a push with it leaves the shooter's own unworn. */
function weaponFor({ name, weapon }: Person, bonus: number | undefined, damage: number | undefined): WeaponStats {
  if (weapon && bonus === undefined) {
    if (weapon.wear >= weapon.bonus) refuse(`The weapon of ${name} no longer works. Give a bonus for another.`);
    return damage === undefined ? weapon : { ...weapon, damage };
  }
  return { bonus: bonus ?? 2, damage: damage ?? weapon?.damage ?? 2, wear: 0, range: 'extreme' };
}

export const damage = procedure({
  title: 'Damage',
  description: 'One hit on a vehicle, or on a person in it, with Armor and component damage.',
  uses: ['vehicle', 'crew'],
  input: schema.object({ amount: schema.integer('Damage', { maximum: 1_000 }) }),
  run: ({ amount }, play) => ({ dealt: takeHit(play, play.vehicle, amount, play.crew) }),
});

export const shot = procedure({
  title: 'Shot',
  description: 'One shot from a moving vehicle, whatever the range.',
  uses: ['vehicle', 'crew', 'target', 'occupant'],
  byCrew: true,
  input: schema.object({
    bonus: schema.optional(schema.integer('Gear bonus', { minimum: 1, maximum: 50, description: OWN_WEAPON })),
    damage: schema.optional(schema.integer('Damage', { maximum: 100, description: OWN_WEAPON })),
  }),
  run({ bonus, damage }, play) {
    const { vehicle, target, occupant, crew: shooter = driverOf(vehicle) } = play;
    if (occupant && target.stats.remote) refuse(`Nobody is aboard ${target.name}.`);
    return { dealt: shoot(play, vehicle, shooter, weaponFor(shooter, bonus, damage), target, occupant) };
  },
});
