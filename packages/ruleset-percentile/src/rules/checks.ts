import { driverOf, rollDie, type Tally, type Term, tally } from '@chasekit/core';
import type { Car, Person, State, Table } from '../schema';
import { damagePenalty } from './condition';
import { type Attempt, effectOf, type Level, levelOf, succeeds, winsOpposed } from './dice';
import { type DriveRoll, terrainModifier } from './terrain';

const SMALLER: Term = { key: 'smaller', value: 10 };

/** What some burst tires add to every Drive roll. */
export const tirePenalty = (burstTires: number): number => 0 - 10 * burstTires;

/** Sums any roll made aboard a vehicle, adding to its terms what hampers everything that the person does there. */
export function tallyAboard(
  { options }: State,
  car: Car,
  crew: Person,
  terms: Term[],
  on: 'driving' | 'attacks' | 'other',
): Tally {
  const damage = damagePenalty(car.stats.currentHitPoints, car.stats.hitPoints);
  if (damage < 0) terms.push({ key: 'damaged', value: damage });
  if (crew.stats.rightArmDisabled || crew.stats.leftArmDisabled) {
    terms.push({ key: 'arm', value: 0 - options.armPenalty });
  }
  return tally(car, terms, { crew, on });
}

export const dexTerm = ({ stats }: Person): Term => ({ key: 'dex', value: 5 * stats.dex });

/** Sums a Drive roll. Size and speed are compared with those of the `rival`, and terrain counts if `roll` is given. */
export function driveTally(
  state: State,
  car: Car,
  rival?: Car,
  modifier?: Term,
  roll?: DriveRoll,
  driver = driverOf(car),
): Tally {
  const { stats } = car;
  const { scene, options } = state;
  const terms: Term[] = [{ key: 'drive', value: driver.stats.drive }];
  const terrain = roll && terrainModifier(scene.terrain, roll);
  if (modifier) terms.push(modifier);
  if (terrain) terms.push({ key: 'terrain', value: terrain });
  if (rival && stats.size < rival.stats.size) terms.push(SMALLER);
  if (rival && stats.speed > rival.stats.speed) terms.push({ key: 'faster', value: options.speedBonus });
  if (stats.assists > 0) terms.push({ key: 'assist', value: stats.assists * options.assistBonus });
  // A tire's lasting penalty starts after the roll for its own blowout.
  const burstTires = stats.burstTires - (modifier?.key === 'blowout' ? 1 : 0);
  if (burstTires > 0) terms.push({ key: 'burst-tires', value: tirePenalty(burstTires) });
  if (scene.dark && stats.smashedHeadlights === stats.headlights) {
    terms.push({ key: 'darkness', value: 0 - options.darknessPenalty });
  }
  return tallyAboard(state, car, driver, terms, 'driving');
}

export const rollD100 = (table: Table, vehicle: Car, key: string, tally: Tally, crew?: Person): number =>
  rollDie(table, { vehicle, crew, key, sides: 100, tally });

/** An unopposed roll, by the driver unless `crew` is given. */
export function rollSkill(state: State, table: Table, vehicle: Car, key: string, tally: Tally, crew?: Person): Level {
  const roll = rollD100(table, vehicle, key, tally, crew);
  const level = levelOf(roll, tally.total, state.options.criticals);
  table.check({ vehicle, crew, key, tally, faces: [roll], success: succeeds(level), result: level });
  return level;
}

/** The effect of a roll that came off, with a line in the log if it is doubled. */
export function tellEffect(table: Table, vehicle: Car, level: Level): number {
  if (level === 'critical') table.emit({ key: 'doubled', vehicle });
  return effectOf(level);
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
  state: State,
  table: Table,
  car: Car,
  rival: Car,
  key: string,
  tally: Tally,
): [own: Showing, other: Showing] {
  const { criticals } = state.options;
  const attempt = (vehicle: Car, key: string, tally: Tally): Side => ({
    vehicle,
    key,
    tally,
    chance: tally.total,
    roll: rollD100(table, vehicle, key, tally),
  });
  const own = attempt(car, key, tally);
  const other = attempt(rival, 'oppose', driveTally(state, rival, car));
  const conclude = (side: Side, against: Side): Showing => {
    const { vehicle, key, tally, roll, chance } = side;
    const level = levelOf(roll, chance, criticals);
    const won = winsOpposed(side, against, criticals);
    const result = succeeds(level) && !won ? `${level}-beaten` : level;
    table.check({ vehicle, key, tally, faces: [roll], success: won, result });
    return { level, won };
  };
  return [conclude(own, other), conclude(other, own)];
}
