import { assertRunning, driverOf, type Schema, schema, tally } from '@chasekit/core';
import { rollTask } from '../rules/checks';
import { isMoving } from '../rules/condition';
import { baseIn, targetToImprove } from '../rules/learning';
import { GENERAL_SKILLS } from '../rules/skills';
import { travel } from '../rules/travel';
import { TRANSPORTS } from '../rules/travel-tables';
import { modifier, procedure } from './inputs';

const attribute = (title: string): Schema<number> => schema.integer(title, { maximum: 100, default: 10 });

const ownAttribute = (title: string) =>
  schema.optional(schema.integer(title, { maximum: 100, description: 'The person’s own, unless given.' }));

const attributes = {
  str: attribute('STR'),
  con: attribute('CON'),
  dex: attribute('DEX'),
  wil: attribute('WIL'),
  int: attribute('INT'),
  edu: attribute('EDU'),
};

const km = schema.number('Distance in km', { default: 100, unit: 'km' });

export const campaignProcedures = {
  'skill-bases': procedure({
    title: 'Skill bases',
    description: 'A new character’s base in each general skill.',
    input: schema.object({
      ...attributes,
      heroic: schema.boolean('Heroic', { description: 'Use only the first governing attribute.' }),
    }),
    run: (input, { table }) =>
      Object.fromEntries(GENERAL_SKILLS.map((skill) => [skill, baseIn(table.rules, skill, input, input.heroic)])),
  }),

  'improve-skill': procedure({
    title: 'Improve a skill',
    description: 'The roll to gain all the levels that experience has paid for. A failure gains one fewer.',
    uses: ['vehicle', 'crew'],
    byCrew: true,
    input: schema.object({
      skill: schema.oneOf('General skill', GENERAL_SKILLS, { default: 'automobile' }),
      levels: schema.integer('Levels paid for', { minimum: 1, maximum: 20, default: 1 }),
      ...attributes,
      dex: ownAttribute('DEX'),
      wil: ownAttribute('WIL'),
    }),
    run(input, { table, vehicle, crew = driverOf(vehicle) }) {
      const { dex = crew.stats.dex, wil = crew.stats.wil } = input;
      const value = targetToImprove(table.rules, input.skill, { ...input, dex, wil });
      const target = tally(vehicle, [{ key: 'attributes', value }], { crew, on: 'other' });
      const { success } = rollTask(table, vehicle, crew, 'improve-skill', target);
      return { success, levelsGained: table.rules.levelsGained(input.levels, success) };
    },
  }),

  experience: procedure({
    title: 'Experience',
    description: 'What to award for an adventure, and what a temporary +5 costs.',
    input: schema.object({ improvementIsRolled: schema.boolean('Improvement is rolled for', { default: true }) }),
    run: ({ improvementIsRolled }, { table }) => table.rules.experienceRates(improvementIsRolled),
  }),

  transport: procedure({
    title: 'Public transport',
    description: 'The fare and the time of a trip.',
    input: schema.object({
      by: schema.oneOf('Transport', TRANSPORTS, { default: 'train' }),
      km,
      badTraffic: schema.boolean('Bad traffic', { description: 'It slows a taxi.' }),
      days: schema.optional(schema.integer('Days of car hire', { minimum: 1 })),
    }),
    run: (trip, { table }) => table.rules.publicTransport(trip.by, trip.km, trip),
  }),

  journey: procedure({
    title: 'Journey',
    description: 'The Drive rolls of a long trip, with a crash check for each that fails.',
    uses: ['vehicle'],
    byCrew: true,
    input: schema.object({
      km,
      speedPercent: schema.integer('Speed, in % of Max Speed', { minimum: 1, maximum: 100, default: 50, unit: '%' }),
      rollEachLeg: schema.boolean('Roll every 8 hours', { description: 'Otherwise one roll covers the journey.' }),
      withConditions: schema.boolean('Roll driving conditions'),
      modifier,
    }),
    run(journey, { state, table, vehicle }) {
      if (!isMoving(vehicle)) assertRunning(vehicle);
      return travel({ state, table }, vehicle, journey);
    },
  }),
};
