import { assertRunning, driverOf, hazardProcedure, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { rollTest, situationOf, testOf } from '../rules/checks';
import { riskCrash } from '../rules/crashes';
import { meetHazard } from '../rules/hazards';
import { hide, stealthOf } from '../rules/hiding';
import { addTerm, drivingTerms, termsFrom, woundTerm } from '../rules/terms';
import { modifier, procedure } from './inputs';

export const check = procedure({
  title: 'Check',
  description: 'A plain roll. Driving is against Handling and its modifiers; anything else starts from 4.',
  uses: ['vehicle', 'crew'],
  input: schema.object({
    skill: schema.oneOf('Skill or attribute', ['driving', 'stealth', 'firearms', 'reaction', 'body'], {
      default: 'driving',
    }),
    modifier,
  }),
  run({ skill, modifier: value }, { state, table, vehicle, crew = driverOf(vehicle) }) {
    const { vcr, reaction, wounds } = crew.stats;
    const driving = skill === 'driving';
    const terms = driving
      ? drivingTerms(table.rules, { ...situationOf(state.scene, vehicle), vcr, reaction, wounds })
      : termsFrom('base', table.rules.checkTarget());
    if (!driving) addTerm(terms, 'wounds', woundTerm(table.rules, wounds));
    addTerm(terms, 'modifier', value);
    const dice = skill === 'stealth' ? stealthOf(crew) : crew.stats[skill];
    const on = driving ? 'driving' : skill === 'firearms' ? 'attacks' : 'other';
    const { successes, disaster } = rollTest(table, testOf(vehicle, crew, 'check', dice, terms, on), true);
    return { success: successes > 0, successes, disaster };
  },
});

export const crashTestRoll = procedure({
  title: 'Crash test',
  description: 'A roll to keep control, and the crash if it fails.',
  uses: ['vehicle'],
  byCrew: true,
  input: schema.object({ modifier }),
  run({ modifier: value }, { state, table, vehicle }) {
    assertRunning(vehicle);
    return { crashed: riskCrash({ state, table }, vehicle, { key: 'modifier', value }) };
  },
});

export const hideRoll = procedure({
  title: 'Hide',
  description: 'Vehicle Stealth against each pursuer’s sensors, for when the referee rules that sight is broken.',
  uses: ['vehicle'],
  byCrew: true,
  input: schema.object({}),
  run(_, { state, table, vehicle }) {
    if (vehicle.side !== 'quarry') {
      refuse(`${vehicle.name}: only a quarry can hide, and this is a pursuer.`);
    }
    assertRunning(vehicle);
    return { lost: hide({ state, table }, vehicle).map(({ name }) => name) };
  },
});

export const hazard = hazardProcedure<Game>((car, { difficulty }, play) => meetHazard(play, car, difficulty));
