import { assertRunning, driverOf, hazardProcedure, proceduresFor, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { rollSuccesses } from '../rules/checks';
import { haveAccident, rollOrCrash } from '../rules/crashes';
import { canReach } from '../rules/formulas';
import { getPast, meetObstacle } from '../rules/hazards';
import { attributePool, drivingPool, stuntPool } from '../rules/pools';
import { ram as ramInto } from '../rules/ramming';
import type { Car } from '../schema';

const procedure = proceduresFor<Game>();
const modifier = schema.integer('Modifier in dice', { minimum: -20, maximum: 20, default: 0 });

function maneuvering(car: Car): Car {
  assertRunning(car);
  if (car.stats.flipped) refuse(`${car.name} must be set upright first.`);
  return car;
}

export const check = procedure({
  title: 'Check',
  description: 'A plain roll. Driving is the driver’s Agility with the vehicle’s gear dice.',
  uses: ['vehicle', 'crew'],
  input: schema.object({
    attribute: schema.oneOf('Attribute', ['driving', 'strength', 'agility', 'wits'], { default: 'driving' }),
    modifier,
  }),
  run({ attribute, modifier: value }, play) {
    const { vehicle, crew = driverOf(vehicle) } = play;
    const term = { key: 'modifier', value };
    const driving = attribute === 'driving' && crew === driverOf(vehicle);
    const pool = driving
      ? drivingPool(play.table.rules, vehicle, 'check', term)
      : attributePool(play.table.rules, vehicle, crew, 'check', attribute === 'driving' ? 'agility' : attribute, term);
    const successes = rollSuccesses(play, pool);
    return { success: successes > 0, successes };
  },
});

export const stunt = procedure({
  title: 'Stunt',
  description: 'A jump or another special maneuver, with an accident if it fails.',
  uses: ['vehicle'],
  byCrew: true,
  input: schema.object({ modifier }),
  run: ({ modifier: value }, play) => ({
    success: rollOrCrash(play, stuntPool(play.table.rules, play.state, maneuvering(play.vehicle), value)),
  }),
});

export const ram = procedure({
  title: 'Ram',
  description: 'One ram, whatever the range.',
  uses: ['vehicle', 'target'],
  byCrew: true,
  input: schema.object({}),
  run(_, play) {
    const { vehicle, target } = play;
    if (!canReach('ram', vehicle.stats.element, target.stats.element))
      refuse('Only vehicles in one element can collide.');
    return { dealt: ramInto(play, maneuvering(vehicle), target) };
  },
});

export const accident = procedure({
  title: 'Accident',
  description: 'A roll on the vehicle’s accident table, and all that follows.',
  uses: ['vehicle'],
  input: schema.object({}),
  run: (_, play) => ({ accident: haveAccident(play, play.vehicle).name }),
});

export const obstacle = procedure({
  title: 'Obstacle',
  description: 'A roll on the obstacle table, and everyone’s roll to get past.',
  input: schema.object({}),
  run: (_, play) => ({ obstacle: meetObstacle(play) }),
});

export const movement = procedure({
  title: 'Combat movement',
  description: 'The zones that a vehicle covers outside a chase.',
  uses: ['vehicle'],
  input: schema.object({ moves: schema.integer('Moves', { minimum: 1, default: 1, description: 'One a turn.' }) }),
  run: ({ moves }, { vehicle, table }) => ({ zones: table.rules.zonesMoved(vehicle.stats.speed, moves) }),
});

export const hazard = hazardProcedure<Game>((car, { difficulty }, play) =>
  getPast(play, car, play.table.rules.hazardDice(difficulty)),
);
