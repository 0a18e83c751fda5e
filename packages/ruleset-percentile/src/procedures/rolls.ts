import { assertRunning, driverOf, hazardProcedure, proceduresFor, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { dexTerm, driveTally, rollOpposed, rollSkill, tallyAboard } from '../rules/checks';
import { rollForControl } from '../rules/control';
import { succeeds } from '../rules/dice';
import { meetHazard } from '../rules/hazards';
import { rivalOf } from '../rules/movement';

const procedure = proceduresFor<Game>();

export const modifier = schema.integer('Modifier in percent', { minimum: -200, maximum: 200, default: 0, unit: '%' });

export const check = procedure({
  title: 'Check',
  description:
    'A plain d100 roll, with all that helps or hampers it aboard the vehicle. A DEX roll is usually DEX × 5.',
  uses: ['vehicle', 'crew'],
  input: schema.object({
    skill: schema.oneOf('Skill', ['drive', 'firearms', 'dex'], { default: 'drive', aliases: { pilot: 'drive' } }),
    modifier,
  }),
  run({ skill, modifier: value }, context) {
    const { table, vehicle, crew = driverOf(vehicle) } = context;
    const term = { key: 'modifier', value };
    const rating = skill === 'dex' ? dexTerm(table.rules, crew) : { key: skill, value: crew.stats[skill] };
    const tally =
      skill === 'drive'
        ? driveTally(context, vehicle, rivalOf(table, vehicle), term, undefined, crew)
        : tallyAboard(context, vehicle, crew, [rating, term], skill === 'dex' ? 'other' : 'attacks');
    const level = rollSkill(context, vehicle, 'check', tally, crew);
    return { success: succeeds(level), level: { key: `result.${level}` } };
  },
});

export const opposed = procedure({
  title: 'Opposed Drive roll',
  description: 'One driver against another, with size and speed. The modifier is for the first.',
  uses: ['vehicle', 'target'],
  byCrew: true,
  input: schema.object({ modifier }),
  run({ modifier: value }, context) {
    const { vehicle, target } = context;
    if (driverOf(target).status === 'out') refuse(`Nobody aboard ${target.name} can drive.`);
    const tally = driveTally(context, vehicle, target, { key: 'modifier', value });
    const { own, other } = rollOpposed(context, vehicle, target, 'check', tally);
    if (own.won) return { winner: vehicle.name };
    return { winner: other.won ? target.name : null };
  },
});

export const control = procedure({
  title: 'Control roll',
  description: 'A Drive roll that a moving vehicle must make to keep control.',
  uses: ['vehicle'],
  byCrew: true,
  input: schema.object({ modifier }),
  run({ modifier: value }, context) {
    const { table, vehicle } = context;
    assertRunning(vehicle);
    rollForControl(context, vehicle, rivalOf(table, vehicle), { key: 'modifier', value });
    return { running: vehicle.status === 'running' };
  },
});

export const hazard = hazardProcedure<Game>((vehicle, { difficulty }, context) =>
  meetHazard(context, vehicle, difficulty),
);
