import { best, dieTable, pickAtRandom, rollDie } from '@chasekit/core';
import type { Car, Person, SpecialEffect, State, Table } from '../schema';
import { rollDamage } from './checks';
import { capped, halt, loseAgility, topAgility } from './condition';
import { breakEquipment, devicesOf, isWorking, mountsOf } from './equipment';
import { wound } from './wounds';

export const DESTROYING_VAM = 10;

/** A vehicle that is being hit. */
export interface Hit {
  readonly state: State;
  readonly table: Table;
  readonly car: Car;
  /** Makes the crash check that the hit calls for. It is given the driver if it was they who were hit. */
  jolt(driver?: Person): void;
}

/** The special effect for each d10 roll. */
export const EFFECT_TABLE = dieTable<SpecialEffect>(10, [
  [1, 1, 'mobility'],
  [2, 3, 'occupant'],
  [4, 4, 'cargo'],
  [5, 5, 'engine'],
  [6, 6, 'fuel-tank'],
  [7, 7, 'electronics'],
  [8, 8, 'weapon'],
  [9, 9, 'ammunition'],
  [10, 10, 'body'],
]);

const PERCENT_PER_VAM: Readonly<Record<SpecialEffect, number>> = {
  mobility: 1,
  occupant: 0,
  cargo: 0,
  engine: 2,
  'fuel-tank': 1,
  electronics: 10,
  weapon: 10,
  ammunition: 0,
  body: 1,
};

/** The cost of mending a special effect, in % of the price: of the device or weapon that was hit, else the vehicle. */
export const repairPercent = (effect: SpecialEffect, vam: number): number => PERCENT_PER_VAM[effect] * vam;

const SAFE_AMMUNITION = 2;
const MOST_SPALL_VICTIMS = 5;

const d10 = (table: Table, vehicle: Car, key: string): number => rollDie(table, { vehicle, key, sides: 10 });

function doomEngine(table: Table, car: Car): void {
  const rounds = d10(table, car, 'engine-rounds');
  if (car.stats.engineRounds === 0 || rounds < car.stats.engineRounds) car.stats.engineRounds = rounds;
}

export function destroy({ state, table, car }: Hit, vam: number): void {
  car.stats.destroyed = true;
  halt(car);
  for (const person of car.crew) wound(table, car, person, rollDamage(state, table, 'wreck-injury', vam, car, person));
}

function explode(hit: Hit): void {
  hit.table.emit({ key: 'explosion', vehicle: hit.car });
  destroy(hit, DESTROYING_VAM);
}

function pickVictims(table: Table, car: Car, count: number): Person[] {
  if (count >= car.crew.length) return car.crew.slice();
  const victims: Person[] = [];
  while (victims.length < count) {
    const unhurt = car.crew.filter((person) => !victims.includes(person));
    const victim = pickAtRandom(table, { vehicle: car, key: 'occupant' }, unhurt);
    if (victim) victims.push(victim);
  }
  return victims;
}

function hurtOccupants({ table, car, jolt }: Hit, damage: number): void {
  const driver = car.status === 'running' && car.crew[0];
  const count = car.stats.armoured ? rollDie(table, { vehicle: car, key: 'victims', sides: MOST_SPALL_VICTIMS }) : 1;
  const victims = pickVictims(table, car, count);
  for (const [place, victim] of victims.entries())
    wound(table, car, victim, Math.floor((damage + place) / victims.length));
  if (driver && victims.includes(driver)) jolt(driver);
}

export function rollSpecialEffect(table: Table, car: Car): SpecialEffect {
  const roll = d10(table, car, 'special-effect');
  return car.stats.effectTable?.[roll - 1] ?? EFFECT_TABLE.at(roll);
}

export function applySpecialEffect(hit: Hit, effect: SpecialEffect, vam: number): void {
  const { state, table, car, jolt } = hit;
  const { stats } = car;
  const addRepairs = (): void => {
    stats.repairPercent = capped(stats.repairPercent + repairPercent(effect, vam));
  };
  const breakOne = (name: string | undefined): void => {
    if (name !== undefined) breakEquipment(table, car, name, vam);
  };
  const isVoid = (effect === 'weapon' || effect === 'ammunition') && mountsOf(car).length === 0;
  table.emit({ key: `effect.${isVoid ? 'none' : effect}`, vehicle: car });
  switch (effect) {
    case 'mobility':
    case 'engine':
      addRepairs();
      // The check comes before the loss of Agility, so that it is made at the pace at which the vehicle was hit.
      if (effect === 'mobility' || vam > topAgility(stats)) jolt();
      loseAgility(car, vam);
      if (effect === 'engine' && d10(table, car, 'engine-failure') <= vam) doomEngine(table, car);
      break;
    case 'occupant':
      hurtOccupants(hit, vam * stats.dl);
      break;
    case 'cargo':
      stats.cargoDamage = capped(stats.cargoDamage + vam * stats.dl);
      break;
    case 'fuel-tank':
      if (d10(table, car, 'fuel-explosion') <= vam) explode(hit);
      else {
        addRepairs();
        if (state.options.fuelLeaks) doomEngine(table, car);
      }
      break;
    case 'electronics': {
      const working = devicesOf(car).filter((name) => isWorking(car, name));
      breakOne(pickAtRandom(table, { vehicle: car, key: 'device' }, working));
      break;
    }
    case 'weapon': {
      const working = mountsOf(car).filter(({ name }) => isWorking(car, name));
      breakOne(best(working, ({ dice }) => dice)?.name);
      break;
    }
    case 'ammunition': {
      const margin = stats.volatileAmmunition ? 0 : SAFE_AMMUNITION;
      if (!isVoid && d10(table, car, 'ammunition-explosion') + margin <= vam) explode(hit);
      break;
    }
    case 'body':
      addRepairs();
  }
}

/** Counts a round off an engine that is failing or running out of fuel. */
export function runDownEngine(car: Car): void {
  if (car.stats.engineRounds === 0) return;
  car.stats.engineRounds--;
  if (car.stats.engineRounds > 0) return;
  car.stats.engineDead = true;
  halt(car);
}
