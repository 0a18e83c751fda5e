import { assertRunning, driverOf, refuse, schema } from '@chasekit/core';
import { difficultyTerm, rollTask, taskTally } from '../rules/checks';
import { SEVERITIES } from '../rules/collisions';
import { movementOf } from '../rules/combat-movement';
import { elementOf, isImmobile } from '../rules/condition';
import { crash, crashCheck, hitOccupant, hitVehicle, takeCorner } from '../rules/crashes';
import { hasTyres } from '../rules/damage';
import { FACINGS, type Facing } from '../rules/damage-tables';
import { faultModifier, isWorking, mountsOf } from '../rules/equipment';
import { isTailing } from '../rules/movement';
import { ram, ramInto } from '../rules/ramming';
import { FIRE_RANGES } from '../rules/range-tables';
import { measuredRange } from '../rules/ranges';
import { shoot } from '../rules/shooting';
import { rollConditions } from '../rules/terrain';
import { type Car, damageCode, type Mount, type Person } from '../schema';
import { assertCarries, difficulty, modifier, procedure } from './inputs';

const facing = schema.oneOf('Facing', FACINGS, {
  default: 'front',
  description: 'The rear, top and belly are sides.',
  aliases: { rear: 'side', top: 'side', belly: 'side', tire: 'tyre' },
});
const RUNNING_KMH = 20;
const KIND_OF_CHECK = { drive: 'driving', combat: 'attacks', mechanic: 'other', dex: 'other', wil: 'other' } as const;

function assertWorking(car: Car, name: string): void {
  assertCarries(car, name);
  if (!isWorking(car, name)) refuse(`The ${name} of ${car.name} is not working.`);
}

function mountNamed(car: Car, name: string): Mount {
  assertWorking(car, name);
  return mountsOf(car).find((mount) => mount.name === name) ?? refuse(`The ${name} of ${car.name} is not a weapon.`);
}

const partOf = (car: Car, part: Facing): Facing =>
  part !== 'tyre' || hasTyres(car) ? part : refuse(`facing is "tyre", but ${car.name} has no tyres.`);

function assertNoFacing(person: Person, part: Facing): void {
  if (part !== 'front') refuse(`facing is "${part}", but ${person.name} is a person. Give one or the other.`);
}

export const chaseProcedures = {
  check: procedure({
    title: 'Check',
    description: 'A plain d20 task, with the penalties for wounds, VAM and driving off-road.',
    uses: ['vehicle', 'crew'],
    input: schema.object({
      skill: schema.oneOf('Skill or attribute', ['drive', 'combat', 'mechanic', 'dex', 'wil'], { default: 'drive' }),
      difficulty,
      modifier,
      equipment: schema.optional(schema.part('Device used', 'equipment')),
    }),
    run({ skill, difficulty: level, modifier: value, equipment }, { state, table, vehicle, crew = driverOf(vehicle) }) {
      if (equipment !== undefined) assertWorking(vehicle, equipment);
      const target = taskTally({ state, table }, vehicle, crew, KIND_OF_CHECK[skill], [
        { key: skill, value: crew.stats[skill] },
        difficultyTerm(table.rules, level),
        { key: 'modifier', value },
        { key: 'jury-rigged', value: equipment === undefined ? 0 : faultModifier(table.rules, vehicle, equipment) },
      ]);
      const { success, outcome } = rollTask(table, vehicle, crew, 'check', target);
      return { success, outcome: { key: `result.${outcome}` } };
    },
  }),

  damage: procedure({
    title: 'Damage',
    description:
      'One hit on a vehicle, with its AV, panic and special effect; or on a person in it, with their armour.',
    uses: ['vehicle', 'crew'],
    input: schema.object({ amount: schema.integer('Damage', { maximum: 10_000 }), facing }),
    run({ amount, facing: part }, { state, table, vehicle, crew }) {
      if (!crew) return { vam: hitVehicle({ state, table }, vehicle, amount, partOf(vehicle, part)) };
      assertNoFacing(crew, part);
      return { dealt: hitOccupant({ state, table }, vehicle, crew, amount) };
    },
  }),

  'crash-check': procedure({
    title: 'Crash check',
    description: 'A crash avoidance roll, and the crash if it fails.',
    uses: ['vehicle'],
    input: schema.object({ difficulty, modifier }),
    run({ difficulty: level, modifier: value }, { state, table, vehicle }) {
      assertRunning(vehicle);
      const task = crashCheck({ state, table }, vehicle, table.rules.difficultyModifier(level) + value);
      return { success: task?.success ?? false };
    },
  }),

  crash: procedure({
    title: 'Crash',
    description: 'A crash at the vehicle’s current Agility, with no roll to avoid it.',
    uses: ['vehicle'],
    input: schema.object({
      severity: schema.oneOf('Severity', SEVERITIES, {
        default: 'full',
        description: 'Glancing is a crash check failed by under 10.',
      }),
    }),
    run: ({ severity }, { state, table, vehicle }) => ({ vam: crash({ state, table }, vehicle, severity) }),
  }),

  ram: procedure({
    title: 'Ram',
    description: 'One ram, whatever the range.',
    uses: ['vehicle', 'target'],
    input: schema.object({}),
    run(_, { state, table, vehicle, target }) {
      assertRunning(vehicle);
      if (elementOf(vehicle) !== elementOf(target))
        refuse(`${vehicle.name} cannot ram ${target.name}: only vehicles in one element collide.`);
      return { damage: ram({ state, table }, vehicle, target) };
    },
  }),

  'ram-pedestrian': procedure({
    title: 'Ram a pedestrian',
    description:
      'A ram against someone on foot, who has Agility 0 (chasekit house rule). The referee applies the damage to them.',
    uses: ['vehicle'],
    input: schema.object({
      dodge: schema.integer('Their skill at getting clear', { maximum: 100, default: 10 }),
      mass: schema.integer('Their mass in kg', { minimum: 1, default: 80, unit: 'kg' }),
    }),
    run({ dodge, mass }, { state, table, vehicle }) {
      assertRunning(vehicle);
      if (elementOf(vehicle) !== 'road') refuse(`${vehicle.name} cannot ram a pedestrian: only land vehicles can.`);
      const opposition = { drive: dodge, agility: 0, maxSpeed: RUNNING_KMH };
      return { damage: ramInto({ state, table }, vehicle, { opposition, mass }) };
    },
  }),

  shot: procedure({
    title: 'Shot',
    description: 'One shot at a range that the referee names. Only a running vehicle counts as moving.',
    uses: ['vehicle', 'crew', 'target', 'occupant'],
    byCrew: true,
    input: schema.object({
      range: schema.oneOf('Range', FIRE_RANGES, { default: 'short' }),
      facing,
      mount: schema.optional(
        schema.part('Mounted weapon', 'weapons', { description: 'Leave it out for a hand-held one.' }),
      ),
      dice: schema.optional(
        schema.integer('Damage in d10s', { minimum: 1, maximum: 200, description: 'The weapon’s own, or else 2.' }),
      ),
      damage: damageCode,
    }),
    run(input, { state, table, vehicle: car, target, occupant, crew: shooter = driverOf(car) }) {
      const mount = input.mount === undefined ? undefined : mountNamed(car, input.mount);
      if (mount?.fixed && isTailing(target, car))
        refuse(`The ${mount.name} is fixed, and cannot bear on ${target.name}, which is tailing ${car.name}.`);
      if (occupant) assertNoFacing(occupant, input.facing);
      if (occupant && target.stats.armoured) refuse(`${target.name} is armoured, and hides ${occupant.name}.`);
      const mark = occupant ?? partOf(target, input.facing);
      const weapon = { dice: input.dice ?? (mount ?? shooter.weapon)?.dice ?? 2 };
      const line = { car, shooter, weapon, mount, target, range: input.range, outranged: 0 };
      return { damage: shoot({ state, table }, line, mark) };
    },
  }),

  conditions: procedure({
    title: 'Driving conditions',
    description: 'New conditions for this round, with the crash checks of a corner.',
    input: schema.object({
      roll: schema.optional(schema.integer('Row', { minimum: 1, maximum: 20, description: 'Rolled, unless given.' })),
    }),
    run({ roll }, { state, table }) {
      const cars = state.vehicles.filter((vehicle) => table.isActive(vehicle));
      rollConditions({ state, table }, cars, roll);
      for (const car of cars) takeCorner({ state, table }, car);
      return { roll: state.scene.conditions };
    },
  }),

  'range-bands': procedure({
    title: 'Range bands',
    description: 'The bands in metres, and the range at which a weapon fires in each.',
    input: schema.object({
      longestRng: schema.integer('Longest RNG in the fight', { minimum: 1, default: 100, unit: 'm' }),
      rng: schema.optional(
        schema.integer('RNG of the weapon', { minimum: 1, unit: 'm', description: 'The longest, unless given.' }),
      ),
    }),
    run({ longestRng, rng = longestRng }, { table: { rules } }) {
      if (rng > longestRng) refuse(`rng is ${rng}, but must be at most longestRng, which is ${longestRng}.`);
      const limits = rules.bandLimits(longestRng);
      return {
        limits,
        ranges: limits.map((_, index) => ({
          key: `range.${measuredRange(rules, index + 1, rng, longestRng) ?? 'none'}`,
        })),
      };
    },
  }),

  movement: procedure({
    title: 'Combat movement',
    description: 'How far and how soon a vehicle moves in ordinary combat, outside a chase.',
    uses: ['vehicle'],
    input: schema.object({
      offRoad: schema.optional(schema.boolean('Off-road', { description: 'As the scene is, unless given.' })),
      movedLastRound: schema.boolean('Moved last round', { default: true }),
    }),
    run({ offRoad, movedLastRound }, { state, table: { rules }, vehicle }) {
      const movement = movementOf(rules, vehicle.stats, { offRoad: offRoad ?? state.scene.offRoad, movedLastRound });
      return { ...movement, metres: isImmobile(rules, vehicle) ? 0 : movement.metres };
    },
  }),
};
