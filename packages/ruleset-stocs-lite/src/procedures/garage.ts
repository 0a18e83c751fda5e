import { driverOf, refuse, rollTotal, schema, tally, type Values } from '@chasekit/core';
import type { Play } from '../play';
import { difficultyTerm, rollTask } from '../rules/checks';
import { asCount, isImmobile } from '../rules/condition';
import { ARMOUR_CLASSES, flies, HEAVIEST, VEHICLE_TYPES } from '../rules/design';
import { faultOf, juryRig } from '../rules/equipment';
import { addWear, neglect } from '../rules/wear';
import type { Car, Fault } from '../schema';
import { assertCarries, difficulty, procedure } from './inputs';

const price = schema.optional(
  schema.number('Price', { maximum: 1e9, description: 'The vehicle’s own, unless given.' }),
);

/** A share of a price, and the sum itself if the price is known. */
const bill = (percent: number, of: number | undefined): Values =>
  of === undefined ? { percent } : { percent, cost: (of * percent) / 100 };

function faultNamed(car: Car, name: string): Fault {
  assertCarries(car, name);
  return faultOf(car, name) ?? refuse(`The ${name} of ${car.name} is not damaged.`);
}

/** Does work on a vehicle, which rejoins a chase that is still on if the work is all that it stood waiting for. */
function mend({ state: { outcome }, table: { rules } }: Play, car: Car, work: () => void): void {
  const wasImmobile = isImmobile(rules, car);
  work();
  const hasDriver = car.crew[0]?.status === 'active' && !car.crew[0].boarder;
  if (wasImmobile && !isImmobile(rules, car) && hasDriver && !outcome && car.status === 'stopped')
    car.status = 'running';
}

export const garageProcedures = {
  design: procedure({
    title: 'Design a vehicle',
    description: 'DL, AV and Agility from a vehicle’s mass, type and age.',
    input: schema.object({
      type: schema.oneOf('Type', VEHICLE_TYPES, { default: 'family-car' }),
      mass: schema.integer('Mass in kg', { minimum: 1, maximum: HEAVIEST, default: 1_200, unit: 'kg' }),
      year: schema.integer('Year built', { minimum: 1900, maximum: 9_999, default: 1997 }),
      armour: schema.oneOf('Armour', ARMOUR_CLASSES, { default: 'civilian' }),
      armourPercent: schema.integer('Armour for its class, in ± %', {
        minimum: -50,
        maximum: 50,
        default: 0,
        unit: '%',
      }),
      spaced: schema.boolean('Spaced armour', { description: 'Marks the AV with an S.' }),
      highPerformance: schema.boolean('High-performance model'),
      discretion: schema.integer('Agility at the referee’s discretion', { minimum: -5, maximum: 5, default: 0 }),
      wear: schema.integer('Wear', { default: 0 }),
      damageBonuses: schema.list('DB of each who powers it', schema.integer('DB', { minimum: -100, maximum: 100 })),
      fullCrew: schema.integer('People needed to power it', { minimum: 1, default: 1 }),
    }),
    run(input, { table: { rules } }) {
      const av = rules.avFor(input.armour, input.year, input.armourPercent);
      const dl = rules.dlFor(input.mass, flies(input.type));
      return { dl, av: input.spaced ? `${av}S` : av, agility: rules.agilityFor(input.type, input) };
    },
  }),

  wear: procedure({
    title: 'Wear and overhauls',
    description: 'The wear that years bring, and the cost of the overhauls that keep it off.',
    uses: ['vehicle'],
    input: schema.object({
      years: schema.integer('Years', { maximum: 200, default: 1 }),
      overhauls: schema.integer('Years with an overhaul', { maximum: 200, default: 0 }),
      price,
    }),
    run({ years, overhauls, price: given }, { table: { rules }, vehicle }) {
      if (overhauls > years) refuse(`overhauls is ${overhauls}, but must be at most years, which is ${years}.`);
      const { stats } = vehicle;
      const { percent, days } = rules.workshopJob(rules.massOf(stats));
      addWear(rules, vehicle, asCount(rules.wearFromAge(years, overhauls)));
      return { wear: stats.wear, days: days * overhauls, ...bill(percent * overhauls, given ?? stats.price) };
    },
  }),

  maintenance: procedure({
    title: 'Preventive maintenance',
    description: 'Months of use, with a roll for wear after each in which maintenance is outstanding.',
    uses: ['vehicle'],
    input: schema.object({
      months: schema.integer('Months', { maximum: 240, default: 1 }),
      hoursWorked: schema.number('Hours of maintenance done each week', { default: 0 }),
      outstanding: schema.number('Hours outstanding at the start', { default: 0 }),
      hardUse: schema.boolean('Combat or other hard use'),
      massProduced: schema.boolean('Mass-produced for consumers', { default: true }),
    }),
    run(input, { table, vehicle }) {
      const weeklyHours = table.rules.weeklyMaintenance(table.rules.massOf(vehicle.stats), input);
      const outstanding = neglect(table, vehicle, input.months, weeklyHours - input.hoursWorked, input.outstanding);
      return { weeklyHours, outstanding, wear: vehicle.stats.wear };
    },
  }),

  malfunction: procedure({
    title: 'Malfunction',
    description: 'Whether a worn vehicle lets its crew down. The referee says how.',
    uses: ['vehicle'],
    input: schema.object({}),
    run(_, { table, vehicle }) {
      const roll = rollTotal(table, { vehicle, key: 'malfunction', count: 2, sides: 10 });
      return { malfunction: table.rules.malfunctions(roll, vehicle.stats.wear) };
    },
  }),

  'repair-wear': procedure({
    title: 'Repair wear',
    description: 'A mechanic with tools and parts tries to take off one point of wear.',
    uses: ['vehicle', 'crew'],
    byCrew: true,
    input: schema.object({ difficulty, price }),
    run({ difficulty: level, price: given }, { state, table, vehicle, crew = driverOf(vehicle) }) {
      const { stats } = vehicle;
      const { rules } = table;
      if (stats.wear === 0) refuse(`${vehicle.name} has no wear to repair.`);
      const target = tally(vehicle, [{ key: 'mechanic', value: crew.stats.mechanic }, difficultyTerm(rules, level)], {
        crew,
        on: 'other',
      });
      const { success } = rollTask(table, vehicle, crew, 'repair-wear', target);
      if (success) mend({ state, table }, vehicle, () => addWear(rules, vehicle, -1));
      const { percent, days } = rules.workshopJob(rules.massOf(stats));
      return { success, wear: stats.wear, days, ...bill(percent, given ?? stats.price) };
    },
  }),

  repair: procedure({
    title: 'Repair',
    description: 'Pays to mend the mobility, engine, tank and body.',
    uses: ['vehicle'],
    input: schema.object({ price }),
    run({ price: given }, { state, table, vehicle }) {
      const { name, stats } = vehicle;
      if (stats.destroyed) refuse(`${name} is destroyed, and beyond repair.`);
      const percent = stats.repairPercent;
      mend({ state, table }, vehicle, () => {
        stats.repairPercent = 0;
        stats.maxAgility = stats.agility;
        stats.engineRounds = 0;
        stats.engineDead = false;
      });
      return bill(percent, given ?? stats.price);
    },
  }),

  'jury-rig': procedure({
    title: 'Jury-rig',
    description: 'A repair roll to get a disabled weapon or device working, at a penalty of the VAM that hit it.',
    uses: ['vehicle', 'crew'],
    byCrew: true,
    input: schema.object({ equipment: schema.part('Weapon or device', 'equipment') }),
    run({ equipment }, { state, table, vehicle, crew = driverOf(vehicle) }) {
      const fault = faultNamed(vehicle, equipment);
      if (fault.state !== 'disabled') refuse(`The ${equipment} is ${fault.state}, but must be disabled for this.`);
      return { success: juryRig({ state, table }, vehicle, crew, fault) };
    },
  }),

  'repair-equipment': procedure({
    title: 'Repair equipment',
    description: 'Pays to mend a weapon or device properly, or to replace one that was destroyed.',
    uses: ['vehicle'],
    input: schema.object({
      equipment: schema.part('Weapon or device', 'equipment'),
      price: schema.optional(schema.number('Its price', { maximum: 1e9 })),
    }),
    run({ equipment, price: given }, { table: { rules }, vehicle }) {
      const fault = faultNamed(vehicle, equipment);
      vehicle.stats.faults = vehicle.stats.faults.filter((other) => other !== fault);
      // Weapons and devices cost alike to mend.
      const percent =
        fault.state === 'destroyed' ? rules.replacementPercent() : rules.repairPercent('weapon', fault.vam);
      return bill(percent, given);
    },
  }),
};
