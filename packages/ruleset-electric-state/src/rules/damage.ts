import { pickAtRandom, rollDie } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Person } from '../schema';
import { rollSixes, rollSuccesses } from './checks';
import type { Component } from './component-table';
import { loseManeuverability, occupantsOf, wound, wreck } from './condition';
import { isMount } from './formulas';
import { drivingPool } from './pools';

function afterArmor(table: Table, car: Car, damage: number): number {
  if (damage <= 0) return 0;
  const stoppedBy = (sixes: number): number => damage - table.rules.damageAfterArmor(damage, sixes);
  return damage - rollSixes(table, { vehicle: car }, 'armor', car.stats.armor, stoppedBy);
}

function has({ stats }: Car, component: Component): boolean {
  if (component === 'weapon-disabled') return stats.mountedWeapon !== undefined && !stats.weaponDisabled;
  if (component === 'engine-disabled' || component === 'fuel-explosion') return stats.tank > 0 && !isMount(stats);
  return component === 'severe-spin' || !stats.remote;
}

const COMPONENT_ROLLS = [1, 2, 3, 4, 5, 6];

/** A house rule's table may have no row that fits the vehicle, and then nothing is rolled. */
function rollComponent(table: Table, car: Car): Component | undefined {
  const { componentDamage } = table.rules;
  if (!COMPONENT_ROLLS.some((roll) => has(car, componentDamage(roll)))) return undefined;
  for (;;) {
    const component = componentDamage(rollDie(table, { vehicle: car, key: 'component', sides: 6 }));
    if (has(car, component)) return component;
    table.emit({ key: 'component-missing', vehicle: car });
  }
}

export function disableEngine(table: Table, car: Car): void {
  if (car.stats.element === 'air' && car.status === 'running') table.emit({ key: 'controlled-landing', vehicle: car });
  loseManeuverability(car, car.stats.currentManeuverability);
}

function explode(table: Table, car: Car): void {
  wreck(car);
  car.stats.beyondRepair = true;
  for (const crew of occupantsOf(car))
    wound(table, car, crew, rollSixes(table, { vehicle: car, crew }, 'fire', table.rules.fuelFireIntensity()));
}

function damageComponent(play: Play, car: Car, damage: number): void {
  const { table } = play;
  car.stats.componentHits = Math.min(2, car.stats.componentHits + 1);
  if (car.stats.componentHits > 1) wreck(car);
  const component = rollComponent(table, car);
  if (!component) return;
  const isEmpty = component === 'passenger-hit' && car.crew.length < 2;
  table.emit({ key: isEmpty ? 'no-passenger' : `component.${component}`, vehicle: car });
  if (component === 'severe-spin') {
    if (car.status === 'running' && rollSuccesses(play, drivingPool(table.rules, car, 'control')) === 0) wreck(car);
  } else if (component === 'weapon-disabled') car.stats.weaponDisabled = true;
  else if (component === 'engine-disabled') disableEngine(table, car);
  else if (component === 'fuel-explosion') explode(table, car);
  else {
    const victim =
      component === 'driver-hit'
        ? car.crew[0]
        : pickAtRandom(table, { vehicle: car, key: 'passenger' }, car.crew.slice(1));
    if (victim) wound(table, car, victim, damage);
  }
}

/** One hit on a vehicle, or on someone behind its Armor, and all that follows. Returns the damage that got through. */
export function takeHit(play: Play, car: Car, damage: number, occupant?: Person): number {
  const dealt = afterArmor(play.table, car, damage);
  if (occupant) wound(play.table, car, occupant, dealt);
  else {
    car.stats.currentHull = Math.max(0, car.stats.currentHull - dealt);
    if (car.stats.currentHull === 0) wreck(car);
    if (dealt >= play.table.rules.componentThreshold(car.stats.hull)) damageComponent(play, car, dealt);
  }
  return dealt;
}
