import { driverOf, proceduresFor, refuse, type Schema, schema } from '@chasekit/core';
import { PISTOL } from '../catalogue';
import type { Game } from '../play';
import { collide, crashAlone, inOneElement } from '../rules/crashes';
import { hasPart, hitVehicle } from '../rules/damage';
import { rivalOf } from '../rules/movement';
import { hitOccupant, rollLocation } from '../rules/occupants';
import { shoot } from '../rules/shooting';
import { PARTS, type Part } from '../rules/tables';
import { type Car, type Person, weaponFields } from '../schema';
import { modifier } from './rolls';

const procedure = proceduresFor<Game>();
const speed = schema.oneOf('Speed', ['low', 'high'], {
  default: 'low',
  aliases: { 'low-speed': 'low', 'high-speed': 'high' },
});
const part = schema.oneOf('Part', PARTS, {
  default: 'body',
  description: 'Leave it out for a hit on a person.',
  aliases: { headlights: 'headlight', tires: 'tire', tyre: 'tire' },
});
const ownUnlessGiven = (field: Schema<number>) =>
  schema.optional({ ...field, description: 'Leave it out for that of the person’s weapon, or else of a pistol.' });

function partOf(car: Car, wanted: Part): Part {
  if (hasPart(car, wanted)) return wanted;
  return refuse(`part is "${wanted}", but there is none left on ${car.name}. Pick another part.`);
}

function personAlone(person: Person, part: Part): Person {
  if (part === 'body') return person;
  return refuse(`part is "${part}", but the hit is on ${person.name}. Give a part or a person, not both.`);
}

export const damage = procedure({
  title: 'Damage',
  description: 'One hit on a part of a vehicle, or on a person in it, with Armor and all that follows.',
  uses: ['vehicle', 'crew'],
  input: schema.object({ amount: schema.integer('Damage', { maximum: 100_000, unit: 'points' }), part }),
  run({ amount, part }, context) {
    const { table, vehicle, crew } = context;
    if (crew) return { dealt: hitOccupant(table, vehicle, personAlone(crew, part), amount) };
    const hit = { part: partOf(vehicle, part), damage: amount, effect: 1, rival: rivalOf(table, vehicle) };
    return { dealt: hitVehicle(context, vehicle, hit) };
  },
});

export const crash = procedure({
  title: 'Crash',
  description: 'The damage to two vehicles that collide, and to everyone in them.',
  uses: ['vehicle', 'target'],
  input: schema.object({ speed }),
  run: ({ speed }, { table, vehicle, target }) =>
    inOneElement(vehicle, target)
      ? collide(table, vehicle, target, speed)
      : refuse('Only vehicles in one element can collide. Use impact on each.'),
});

export const impact = procedure({
  title: 'Crash into something else',
  description: 'The damage to one vehicle, and to everyone in it, from a wall or anything else outside the chase.',
  uses: ['vehicle'],
  input: schema.object({
    speed,
    party: schema.oneOf('The vehicle is', ['smaller', 'larger'], { default: 'smaller' }),
  }),
  run: ({ speed, party }, { table, vehicle }) => ({ taken: crashAlone(table, vehicle, speed, party) }),
});

export const shot = procedure({
  title: 'Shot',
  description: 'One attack on a vehicle or an occupant, whatever the distance.',
  uses: ['vehicle', 'crew', 'target', 'occupant'],
  byCrew: true,
  input: schema.object({
    dice: ownUnlessGiven(weaponFields.dice),
    sides: ownUnlessGiven(weaponFields.sides),
    bonus: ownUnlessGiven(weaponFields.bonus),
    extraDice: ownUnlessGiven(weaponFields.extraDice),
    extraSides: ownUnlessGiven(weaponFields.extraSides),
    damage: weaponFields.damage,
    part,
    modifier,
  }),
  run({ part, modifier: value, ...given }, context) {
    const { vehicle, target, occupant, crew = driverOf(vehicle) } = context;
    const weapon = { ...(crew.weapon ?? PISTOL), ...given };
    const aim = occupant ? personAlone(occupant, part) : partOf(target, part);
    const dealt = shoot(context, { vehicle, crew, target }, weapon, aim, { key: 'modifier', value });
    return { hit: dealt !== undefined, dealt: dealt ?? 0 };
  },
});

export const location = procedure({
  title: 'Hit location',
  description: '1D10+10, for someone seated in a vehicle.',
  input: schema.object({}),
  run: (_, { table }) => ({ location: { key: `location.${rollLocation(table)}` } }),
});
