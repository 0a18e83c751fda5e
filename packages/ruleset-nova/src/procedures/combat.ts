import { driverOf, refuse, schema } from '@chasekit/core';
import { messages } from '../messages';
import { withPenalties } from '../rules/checks';
import { blowFrom, damageSystem, pickSystem } from '../rules/damage';
import { hitPerson, hitVehicle, withstand } from '../rules/hits';
import { ramObstacle, ramVehicle, whyNoRam } from '../rules/ramming';
import { armorInside, type Shot, shoot, shotCheck, sightlineOf } from '../rules/shooting';
import { armorField, type Car, harmFields, METRES, type Person } from '../schema';
import { modifier, moving, procedure, workingSystem } from './input';

function weaponOf(car: Car, shooter: Person, mounted: string | undefined): Shot['weapon'] {
  if (mounted !== undefined) {
    const system = workingSystem(car, mounted);
    return car.stats.weapons.find(({ name }) => name === system) ?? refuse(`The system "${system}" is not a weapon.`);
  }
  if (car.stats.sealed) refuse(`Only a mounted weapon can fire from ${car.name}, as the vehicle is sealed.`);
  return shooter.weapon ?? refuse(`${shooter.name} has no weapon. Give them one, or name a mounted weapon.`);
}

export const combatProcedures = {
  damage: procedure({
    title: 'Damage',
    description: 'One hit on a vehicle, or on a person in it, with armor, system damage and control checks.',
    uses: ['vehicle', 'crew'],
    input: schema.object({
      amount: schema.integer('Damage dice', { maximum: 1_000, unit: 'd6' }),
      ...harmFields,
      through: schema.oneOf('Reaches a person through', ['window', 'body', 'nothing'], {
        default: 'window',
        description: 'With no windows, it goes through the body.',
      }),
    }),
    run({ amount, through, ...harm }, { state, table, vehicle, crew }) {
      const play = { state, table };
      const weapon = { ...harm, damage: amount };
      if (!crew && through !== 'window')
        refuse(`through is "${through}", which needs a person to hit. Name one as crew.`);
      if (!crew) return { dealt: hitVehicle(play, vehicle, blowFrom(table.rules, weapon, vehicle.stats.armor)) };
      const throughBody = through === 'body' || vehicle.stats.windows === 'none';
      const armor = through === 'nothing' ? crew.stats.armor : armorInside(table.rules, vehicle, crew, throughBody);
      return { dealt: hitPerson(play, vehicle, crew, blowFrom(table.rules, weapon, armor)) };
    },
  }),

  shot: procedure({
    title: 'Shot',
    description: 'One attack on a vehicle, or on a person in it, at any distance.',
    uses: ['vehicle', 'crew', 'target', 'occupant'],
    byCrew: true,
    input: schema.object({
      mounted: schema.optional(
        schema.part('Mounted weapon', 'weapons', { description: 'Leave it out for the person’s own.' }),
      ),
      distance: schema.optional(
        schema.integer('Distance in metres', {
          ...METRES,
          description: 'Unless given, the gap between a pursuer and its quarry, or else 0.',
        }),
      ),
      throughBody: schema.boolean('Blind, through the body'),
      modifier,
    }),
    run(input, { state, table, vehicle: car, target, occupant, crew: shooter = driverOf(car) }) {
      const { mounted, throughBody, modifier: value } = input;
      if (throughBody && !occupant) refuse('throughBody needs a person to aim at. Name one as occupant.');
      const chasing = car.follows === target.id || target.follows === car.id;
      const play = { state, table };
      const shot = { car, shooter, weapon: weaponOf(car, shooter, mounted), target, occupant, throughBody };
      const sightline = sightlineOf(shot);
      const distance = input.distance ?? (chasing ? sightline.distance : 0);
      const attempt = shotCheck(play, shot, { ...sightline, distance });
      return shoot(play, shot, withPenalties(attempt, { key: 'modifier', value }));
    },
  }),

  ram: procedure({
    title: 'Ram',
    description: 'One ram of another vehicle, whatever the gap.',
    uses: ['vehicle', 'target'],
    byCrew: true,
    input: schema.object({ canReact: schema.boolean('Target can react', { default: true }) }),
    run({ canReact }, { state, table, vehicle, target }) {
      const blocked = whyNoRam(moving(vehicle), target);
      if (blocked) refuse(messages[`blocked.${blocked}`]);
      return ramVehicle({ state, table }, vehicle, target, canReact);
    },
  }),

  'ram-obstacle': procedure({
    title: 'Ram a person or object',
    description: 'Runs into someone on foot, a gate or the like, and finds the damage that it takes.',
    uses: ['vehicle'],
    byCrew: true,
    input: schema.object({
      name: schema.text('Name', { default: 'the obstacle' }),
      armor: schema.optional(armorField('Its armor', 'Leave it out for none.')),
      canReact: schema.boolean('It can react', { description: 'Then hitting it takes a control check.' }),
      tooLarge: schema.boolean('Too large for this vehicle', { description: 'Then hitting it is an accident.' }),
    }),
    run: (obstacle, { state, table, vehicle }) => ramObstacle({ state, table }, moving(vehicle), obstacle),
  }),

  'system-damage': procedure({
    title: 'System damage',
    description: 'One roll on the system damage table.',
    uses: ['vehicle'],
    input: schema.object({
      system: schema.optional(schema.part('System', 'systems', { description: 'Random, unless given.' })),
    }),
    run({ system: named }, { state, table, vehicle }) {
      const play = { state, table };
      const picked = named === undefined ? pickSystem(play, vehicle) : workingSystem(vehicle, named);
      const system = picked ?? refuse(`Every system of ${vehicle.name} is destroyed already.`);
      const damage = withstand(play, vehicle, () => damageSystem(play, vehicle, system));
      return { system, effect: { key: `system.${damage}` } };
    },
  }),
};
