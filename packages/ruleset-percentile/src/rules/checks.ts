import { driverOf, isOnLegs, rollDie, type Tally, type Term, tally } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { Car, Person } from '../schema';
import { type Attempt, beats, gradeRoll, type Level, succeeds } from './dice';
import { termOf } from './figures';
import type { Rules } from './named';
import type { DriveRoll } from './tables';

/** Sums any roll made aboard a vehicle, adding to its terms what hampers everything that the person does there. */
export function tallyAboard(
  { state: { options }, table: { rules } }: Play,
  car: Car,
  crew: Person,
  terms: Term[],
  on: 'driving' | 'attacks' | 'other',
): Tally {
  const damage = rules.damagePenalty(car.stats.currentHitPoints, car.stats.hitPoints);
  if (damage && !crew.boarder) terms.push(termOf('damaged', damage));
  if (crew.stats.rightArmDisabled || crew.stats.leftArmDisabled) {
    terms.push({ key: 'arm', value: 0 - options.armPenalty });
  }
  return tally(car, terms, { crew, on });
}

export const dexTerm = (rules: Rules, { stats }: Person): Term => termOf('dex', rules.dexChance(stats.dex));

/** Sums a Drive roll. Size and speed are compared with those of the `rival`, and terrain counts if `roll` is given. */
export function driveTally(
  play: Play,
  car: Car,
  rival?: Car,
  modifier?: Term,
  roll?: DriveRoll,
  driver = driverOf(car),
): Tally {
  const { stats } = car;
  const { scene, options } = play.state;
  const { rules } = play.table;
  const terms: Term[] = [{ key: 'drive', value: driver.stats.drive }];
  const terrain = roll && rules.terrainModifier(scene.terrain, roll);
  if (modifier) terms.push(modifier);
  if (terrain) terms.push(termOf('terrain', terrain));
  if (rival && stats.size < rival.stats.size) {
    terms.push(termOf('smaller', rules.smallerBonus(stats.size, rival.stats.size)));
  }
  if (rival && stats.speed > rival.stats.speed) {
    terms.push(termOf('faster', rules.fasterBonus(options.speedBonus, stats.speed, rival.stats.speed)));
    if (isOnLegs(rival)) terms.push(termOf('outpacing', rules.outpacingBonus()));
  }
  if (stats.assists > 0) terms.push({ key: 'assist', value: stats.assists * options.assistBonus });
  // A tire's lasting penalty starts after the roll for its own blowout.
  const burstTires = stats.burstTires - (modifier?.key === 'blowout' ? 1 : 0);
  if (burstTires > 0) terms.push(termOf('burst-tires', rules.tirePenalty(burstTires)));
  if (scene.dark && stats.smashedHeadlights === stats.headlights) {
    terms.push({ key: 'darkness', value: 0 - options.darknessPenalty });
  }
  return tallyAboard(play, car, driver, terms, 'driving');
}

export const rollD100 = (table: Table, vehicle: Car, key: string, tally: Tally, crew?: Person): number =>
  rollDie(table, { vehicle, crew, key, sides: 100, tally });

/** An unopposed roll, by the driver unless `crew` is given. */
export function rollSkill({ state, table }: Play, vehicle: Car, key: string, tally: Tally, crew?: Person): Level {
  const roll = rollD100(table, vehicle, key, tally, crew);
  const level = gradeRoll(table.rules, roll, tally.total, state.options.criticals);
  table.check({ vehicle, crew, key, tally, faces: [roll], success: succeeds(level), result: level });
  return level;
}

/** What a roll that came off multiplies distance, damage and penalties by, with a line in the log for a critical. */
export function tellEffect(table: Table, vehicle: Car, level: Level): number {
  if (level !== 'critical') return 1;
  const effect = table.rules.criticalEffect();
  if (effect === 2) table.emit({ key: 'doubled', vehicle });
  else if (effect !== 1) table.emit({ key: 'multiplied', vehicle, values: { effect }, public: true });
  return effect;
}

/** One side's die in an opposed roll. */
interface Side extends Attempt {
  readonly vehicle: Car;
  readonly key: string;
  readonly tally: Tally;
}

/** How one side of an opposed roll fared. */
interface Showing {
  readonly level: Level;
  readonly won: boolean;
}

/** Drive against Drive. Each check is logged as a success only if it won. */
export function rollOpposed(
  play: Play,
  car: Car,
  rival: Car,
  key: string,
  tally: Tally,
): { own: Showing; other: Showing } {
  const { table } = play;
  const { criticals } = play.state.options;
  const attempt = (vehicle: Car, key: string, tally: Tally): Side => ({
    vehicle,
    key,
    tally,
    chance: tally.total,
    roll: rollD100(table, vehicle, key, tally),
  });
  const own = attempt(car, key, tally);
  const other = attempt(rival, 'oppose', driveTally(play, rival, car));
  const conclude = (side: Side, against: Side): Showing => {
    const { vehicle, key, tally, roll, chance } = side;
    const level = gradeRoll(table.rules, roll, chance, criticals);
    const won = beats(table.rules, side, against, criticals);
    const result = succeeds(level) && !won ? `${level}-beaten` : level;
    table.check({ vehicle, key, tally, faces: [roll], success: won, result });
    return { level, won };
  };
  return { own: conclude(own, other), other: conclude(other, own) };
}
