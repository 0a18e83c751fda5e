import { ableCrew, driverOf, proceduresFor, refuse, schema } from '@chasekit/core';
import type { Game } from '../play';
import { rollD66, rollSuccesses } from '../rules/checks';
import { canDrive, isInoperable } from '../rules/condition';
import { attributePool } from '../rules/pools';
import { FUEL } from '../rules/upkeep';

const procedure = proceduresFor<Game>();

export const trait = procedure({
  title: 'Vehicle trait',
  description: 'A D66 roll for a trait, and the stats that it would give the vehicle.',
  uses: ['vehicle'],
  input: schema.object({}),
  run(_, { table, vehicle }) {
    const roll = rollD66(table, 'trait');
    const rolled = table.rules.trait(roll);
    const changes = Object.entries(table.rules.traitChanges(rolled, vehicle.stats)).map(([stat, value]) => [
      stat,
      Number(value),
    ]);
    return { roll, trait: { key: `trait.${rolled}` }, ...Object.fromEntries(changes) };
  },
});

export const fuel = procedure({
  title: 'Fuel',
  description: 'How far the fuel goes, and what a journey takes.',
  uses: ['vehicle'],
  input: schema.object({
    gallons: schema.optional(
      schema.number('Gallons in the tank', { description: 'Half a tank, unless given.', unit: 'gallons' }),
    ),
    miles: schema.number('Journey in miles', { default: 0, unit: 'miles' }),
    milesPerGallon: schema.number('Miles per gallon', { minimum: 0.1, default: FUEL.milesPerGallon }),
  }),
  run({ gallons, miles, milesPerGallon }, { vehicle, table: { rules } }) {
    if (vehicle.stats.tank === 0) refuse(`A vehicle with no tank uses no fuel.`);
    const held = gallons ?? vehicle.stats.tank * FUEL.startingShare;
    const needed = rules.fuelNeeded(miles, milesPerGallon);
    const toBuy = Math.max(0, needed - held);
    return { range: rules.fuelRange(held, milesPerGallon), needed, toBuy, cost: rules.fuelCost(toBuy) };
  },
});

export const repair = procedure({
  title: 'Repair',
  description: 'Shifts of work on the Hull or the Maneuverability.',
  uses: ['vehicle', 'crew'],
  input: schema.object({
    restore: schema.oneOf('Restore', ['hull', 'maneuverability'], { default: 'hull' }),
    tools: schema.oneOf('Tools', ['general', 'vehicle'], { default: 'vehicle' }),
    sparePart: schema.boolean('Spare part'),
    shifts: schema.integer('Shifts', { minimum: 1, maximum: 100, default: 1 }),
  }),
  run({ restore, tools, sparePart, shifts }, play) {
    // A wreck keeps its driver in the first seat even when they are out, so the work falls to whoever is able.
    const { vehicle: car, crew: mechanic = ableCrew(car)[0] ?? driverOf(car) } = play;
    const { stats } = car;
    const { rules } = play.table;
    const wasInoperable = isInoperable(car);
    if (mechanic.status === 'out') refuse(`${mechanic.name} is out of action. Name someone else.`);
    if (stats.beyondRepair) refuse(`The explosion left ${car.name} beyond repair.`);
    if (wasInoperable && !sparePart)
      refuse(`An inoperable vehicle needs a spare part ($${rules.sparePartCost()}): set sparePart.`);
    const bonuses = [
      { key: 'tools', value: rules.toolDice(tools) },
      { key: 'reliable', value: stats.traits.includes('reliable') ? rules.reliableDice() : 0 },
    ];
    let successes = 0;
    for (let shift = 0; shift < shifts; shift++)
      successes += rollSuccesses(play, attributePool(rules, car, mechanic, 'repair', 'wits', ...bonuses));
    const current = restore === 'hull' ? 'currentHull' : 'currentManeuverability';
    const restored = stats.beyondRepair
      ? 0
      : Math.min(rules.pointsRepaired(successes), stats[restore] - stats[current]);
    stats[current] += restored;
    if (restored > 0 && stats.currentHull > 0) {
      // Mending the Hull mends what was broken with it. Otherwise a twice-hit vehicle could never run again.
      stats.componentHits = Math.min(1, stats.componentHits);
      const drivesOn = !play.state.outcome && !isInoperable(car) && car.crew.slice(0, 1).some(canDrive);
      if (car.status === 'wrecked' || (wasInoperable && car.status === 'stopped'))
        car.status = drivesOn ? 'running' : 'stopped';
    }
    return { successes, restored, cost: sparePart ? rules.sparePartCost() : 0 };
  },
});
