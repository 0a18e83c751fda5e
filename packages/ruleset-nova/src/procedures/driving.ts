import { driverOf, hazardProcedure, schema } from '@chasekit/core';
import type { Game } from '../play';
import { type Attempt, rollCheck, withPenalties } from '../rules/checks';
import { woundTerm } from '../rules/condition';
import { controlCheck } from '../rules/control';
import { haveAccident, rollOrCrash } from '../rules/crashes';
import { meetCalledHazard } from '../rules/hazards';
import { burnFuel } from '../rules/movement';
import { impairmentOf, spareMountingOf } from '../rules/systems';
import { difficultyField as difficulty, ENGINE, SPEED } from '../schema';
import { modifier, moving, procedure, workingSystem } from './input';

const KINDS = { driving: 'driving', shooting: 'attacks', vitality: 'other', reaction: 'other' } as const;

export const drivingProcedures = {
  check: procedure({
    title: 'Check',
    description: 'A plain roll, with no accident if it fails. The driver’s driving takes every control penalty.',
    uses: ['vehicle', 'crew'],
    input: schema.object({
      skill: schema.oneOf('Dice', ['driving', 'shooting', 'vitality', 'reaction'], { default: 'driving' }),
      difficulty,
      modifier,
      system: schema.optional(
        schema.part('Device or weapon used', 'systems', { description: 'Its damage adds a penalty.' }),
      ),
    }),
    run({ skill, difficulty, modifier, system }, { state, table, vehicle: car, crew: person = driverOf(car) }) {
      const play = { state, table };
      const wounds = woundTerm(table.rules, person);
      const steering = skill === 'driving' && person === driverOf(car);
      const attempt: Attempt = steering
        ? controlCheck(play, car, 'check', difficulty)
        : { car, person, key: 'check', on: KINDS[skill], dice: person.stats[skill], difficulty, penalties: [wounds] };
      // A control check counts the engine's damage already.
      const adds = system !== undefined && !(steering && system === ENGINE);
      const damage = adds ? impairmentOf(table.rules, car.stats, workingSystem(car, system)).penalty : 0;
      const terms = [
        { key: 'system', value: damage },
        { key: 'modifier', value: modifier },
      ];
      const { successes, critical } = rollCheck(play, withPenalties(attempt, ...terms), true);
      return { success: successes > 0, successes, critical };
    },
  }),

  manoeuvre: procedure({
    title: 'Manoeuvre',
    description: 'A control check for something difficult, with the risk of an accident if it fails.',
    uses: ['vehicle'],
    byCrew: true,
    input: schema.object({ difficulty, modifier }),
    run({ difficulty, modifier: value }, { state, table, vehicle }) {
      const play = { state, table };
      const attempt = controlCheck(play, moving(vehicle), 'manoeuvre', difficulty, { key: 'modifier', value });
      return { success: rollOrCrash(play, attempt), accident: vehicle.status !== 'running' };
    },
  }),

  hazard: hazardProcedure<Game>((car, { difficulty }, play) =>
    meetCalledHazard(play, car, difficulty === 'normal' ? 'average' : difficulty),
  ),

  accident: procedure({
    title: 'Accident',
    description: 'A crash, with its damage to the vehicle and to everyone aboard.',
    uses: ['vehicle'],
    input: schema.object({
      speed: schema.optional(schema.integer('Speed in km/h', { ...SPEED, description: 'Its own, unless given.' })),
    }),
    run({ speed }, { state, table, vehicle }) {
      haveAccident({ state, table }, vehicle, speed);
      return { resilience: vehicle.stats.currentResilience };
    },
  }),

  journey: procedure({
    title: 'Journey',
    description: 'Spends fuel on some distance. A vehicle that runs dry stops.',
    uses: ['vehicle'],
    input: schema.object({ kilometres: schema.integer('Distance in km', { default: 100, unit: 'km' }) }),
    run: ({ kilometres }, { state, table, vehicle }) => ({
      covered: burnFuel({ state, table }, vehicle, kilometres),
      fuel: vehicle.stats.currentAutonomy,
    }),
  }),

  load: procedure({
    title: 'Load',
    description: 'The room that would be left with more people or equipment. Below 0, they do not fit.',
    uses: ['vehicle'],
    input: schema.object({
      people: schema.integer('More people', { default: 0 }),
      mounting: schema.integer('More Mounting points', { default: 0 }),
    }),
    run: ({ people, mounting }, { table: { rules }, vehicle: { stats, crew } }) => ({
      spareCapacity: rules.spareCapacity(stats.capacity, crew.length + people),
      spareMounting: spareMountingOf(rules, stats, { mounting }),
    }),
  }),
};
