import { driverOf, type Message, schema, type Term } from '@chasekit/core';
import { chanceOf, situationOf, testOf } from '../rules/checks';
import { drivingTerms } from '../rules/terms';
import { crewFields, MANOEUVRES, sceneFields, vehicleFields } from '../schema';
import { procedure, range, speed } from './inputs';

const { optional } = schema;

const asMessage = ({ key, value, label }: Term): Message => ({
  key: 'addend',
  values: { name: label ?? { key: `term.${key}` }, value },
});

export const targetNumberSum = procedure({
  title: 'Target number',
  description: 'The sum for a manoeuvre, with no roll. Whatever is left out comes from the vehicle and the scene.',
  uses: ['vehicle'],
  input: schema.object({
    manoeuvre: schema.oneOf('Manoeuvre', MANOEUVRES, { default: 'accelerate' }),
    range,
    handling: optional(vehicleFields.handling),
    speed,
    speedRating: optional(vehicleFields.speedRating),
    autonav: optional(vehicleFields.autonav),
    damage: optional(vehicleFields.damage),
    driving: optional(crewFields.driving),
    vcr: optional(crewFields.vcr),
    reaction: optional(crewFields.reaction),
    wounds: optional(crewFields.wounds),
    terrain: optional(sceneFields.terrain),
    weather: optional(sceneFields.weather),
    traffic: optional(sceneFields.traffic),
    oncoming: optional(sceneFields.oncoming),
    trafficSpeed: optional(sceneFields.trafficSpeed),
  }),
  run(input, { state, table, vehicle }) {
    const driver = driverOf(vehicle);
    const terms = drivingTerms(table.rules, { ...situationOf(state.scene, vehicle), ...input });
    const test = testOf(vehicle, driver, input.manoeuvre, input.driving ?? driver.stats.driving, terms);
    return { targetNumber: test.tally.total, terms: test.tally.terms.map(asMessage), chance: chanceOf(test) };
  },
});

export const speedSum = procedure({
  title: 'Speed',
  description: 'Metres a turn as km/h and mph: the vehicle’s own speed, unless another is given.',
  uses: ['vehicle'],
  input: schema.object({ speed }),
  run(input, { table, vehicle }) {
    const metres = input.speed ?? vehicle.stats.currentSpeed;
    return { kmh: table.rules.toKmh(metres), mph: table.rules.toMph(metres) };
  },
});
