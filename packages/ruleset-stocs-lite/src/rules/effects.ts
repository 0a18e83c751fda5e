import { best, clamp, LIMITS, pickAtRandom, rollDie } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Person, SpecialEffect } from '../schema';
import { rollDamage } from './checks';
import { asCount, capped, halt, loseAgility, topAgilityOf } from './condition';
import { breakEquipment, devicesOf, isWorking, mountsOf } from './equipment';
import { befalls } from './mishaps';
import { wound } from './wounds';

/** A vehicle that is being hit. */
export interface Hit extends Play {
  readonly car: Car;
  /** Makes the crash check that the hit calls for. It is given the driver if it was they who were hit. */
  jolt(driver?: Person): void;
}

const d10 = (table: Table, vehicle: Car, key: string): number => rollDie(table, { vehicle, key, sides: 10 });

function doomEngine(table: Table, car: Car): void {
  const rounds = capped(Math.max(1, asCount(table.rules.engineRounds(d10(table, car, 'engine-rounds')))));
  if (car.stats.engineRounds === 0 || rounds < car.stats.engineRounds) car.stats.engineRounds = rounds;
}

export function destroy(hit: Hit, vam: number): void {
  const { table, car } = hit;
  const dice = table.rules.wreckDice(vam);
  car.stats.destroyed = true;
  halt(car);
  for (const person of car.crew) wound(table, car, person, rollDamage(hit, 'wreck-injury', dice, car, person));
}

function explode(hit: Hit): void {
  hit.table.emit({ key: 'explosion', vehicle: hit.car });
  destroy(hit, hit.table.rules.explosionVam());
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
  const sides = clamp(asCount(table.rules.victimsDie()), 1, LIMITS.sides);
  const count = car.stats.armoured ? rollDie(table, { vehicle: car, key: 'victims', sides }) : 1;
  const victims = pickVictims(table, car, count);
  for (const [place, victim] of victims.entries())
    wound(table, car, victim, Math.floor((damage + place) / victims.length));
  if (driver && victims.includes(driver)) jolt(driver);
}

export function rollSpecialEffect(table: Table, car: Car): SpecialEffect {
  const roll = d10(table, car, 'special-effect');
  return car.stats.effectTable?.[roll - 1] ?? table.rules.specialEffect(roll);
}

export function applySpecialEffect(hit: Hit, effect: SpecialEffect, vam: number): void {
  const { state, table, car, jolt } = hit;
  const { rules } = table;
  const { stats } = car;
  const addRepairs = (): void => {
    stats.repairPercent = capped(stats.repairPercent + asCount(rules.repairPercent(effect, vam)));
  };
  const breakOne = (name: string | undefined): void => {
    if (name !== undefined) breakEquipment(table, car, name, vam);
  };
  const isVoid = (effect === 'weapon' || effect === 'ammunition') && mountsOf(car).length === 0;
  table.emit({ key: `effect.${isVoid ? 'none' : effect}`, vehicle: car });
  switch (effect) {
    case 'mobility':
    case 'engine': {
      const loss = asCount(rules.agilityLoss(vam));
      addRepairs();
      // The check comes before the loss of Agility, so that it is made at the pace at which the vehicle was hit.
      if (effect === 'mobility' || loss > topAgilityOf(rules, stats)) jolt();
      loseAgility(rules, car, loss);
      if (effect === 'engine' && befalls(table, car, 'engine-failure', vam)) doomEngine(table, car);
      break;
    }
    case 'occupant':
      hurtOccupants(hit, asCount(rules.interiorDamage(vam, stats.dl)));
      break;
    case 'cargo':
      stats.cargoDamage = capped(stats.cargoDamage + asCount(rules.interiorDamage(vam, stats.dl)));
      break;
    case 'fuel-tank':
      if (befalls(table, car, 'fuel-explosion', vam)) explode(hit);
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
    case 'ammunition':
      if (!isVoid && befalls(table, car, 'ammunition-explosion', vam)) explode(hit);
      break;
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
