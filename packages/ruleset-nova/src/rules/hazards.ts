import {
  clamp,
  driverOf,
  elementOf,
  isFugitive,
  pickAtRandom,
  type Quarry,
  sum,
  type Term,
  type Value,
} from '@chasekit/core';
import type { Play, Round } from '../play';
import type { Car, Difficulty, Hazard, Nova, State } from '../schema';
import { type Attempt, rollCheck } from './checks';
import { isMoving, woundTerm } from './condition';
import { canCollide, massEdge } from './contact';
import { controlCheck, type Motion } from './control';
import { rollOrCrash } from './crashes';
import { sizeTerm } from './cutting-off';
import { D6 } from './hazard-table';
import type { Leads } from './movement';
import type { Rules } from './named';
import { limitsOf, slowedSpeed } from './speed';

/** The hazards that are equally likely: those of the option `hazardTable`, or else the named rule's. */
export const hazardsOf = (rules: Rules, hazardTable: State['options']['hazardTable']): readonly Hazard[] =>
  hazardTable ?? D6.map((roll) => rules.hazard(roll));

/** The highest D6 roll that brings a hazard. */
export const hazardFrequency = ({ state: { options, scene } }: Play): number =>
  options.hazardFrequency === 0 ? 0 : clamp(options.hazardFrequency + scene.congestion, 1, 6);

/** What a hazard is called where this vehicle travels. A name that is no message key stays as it is. */
export function hazardName({ state }: Play, car: Car, { name, difficulty }: Hazard): Value {
  const element = elementOf(car);
  if (state.options.hazardTable || !name.startsWith('hazard.')) return name;
  return { key: element === 'road' ? name : `hazard.${element}.${difficulty}` };
}

/** Rolls for what lies ahead of each quarry. Drivers see it before they choose their speed. */
export function lookAhead(play: Play): Round['hazards'] {
  const { table, state } = play;
  const frequency = hazardFrequency(play);
  const hazards = new Map<string, Hazard>();
  for (const vehicle of state.vehicles) {
    if (frequency === 0 || !isFugitive(vehicle) || !table.isActive(vehicle)) continue;
    const road = { vehicle, key: 'road', count: 1, sides: 6, quiet: true, forReferee: true, needless: frequency === 6 };
    if (sum(table.roll(road)) > frequency) continue;
    const possible = hazardsOf(table.rules, state.options.hazardTable);
    const hazard = pickAtRandom(table, { vehicle, key: 'hazard-table', quiet: true, forReferee: true }, possible);
    if (!hazard) continue;
    hazards.set(vehicle.id, hazard);
    const difficulty = { key: `term.${hazard.difficulty}` };
    table.emit({
      key: 'hazard',
      vehicle,
      values: { name: hazardName(play, vehicle, hazard), difficulty },
      public: true,
    });
  }
  return hazards;
}

/** The hazard that a vehicle must steer through this round. A pursuer in another element meets none of its quarry's. */
export function hazardAhead({ table }: Play, { hazards }: Round, car: Car): Hazard | undefined {
  const quarry = car.side === 'quarry' ? car : table.quarryOf(car);
  return canCollide(car, quarry) ? hazards.get(quarry.id) : undefined;
}

/** A quarry shows its pursuer the way, unless it is so large as to hide it. */
export const followingTerm = (play: Play, pursuer: Car, quarry: Car): Term =>
  massEdge(pursuer, quarry) < 0
    ? { key: 'view', value: sizeTerm(play, pursuer, quarry).value }
    : { key: 'following', value: 0 - play.state.options.followingBonus };

/** That term for a vehicle, if it is a pursuer. */
export const followingTermOf = (play: Play, car: Car): Term | undefined =>
  car.side === 'pursuer' ? followingTerm(play, car, play.table.quarryOf(car)) : undefined;

export const hazardCheck = (play: Play, car: Car, { difficulty }: Hazard, motion?: Motion): Attempt =>
  controlCheck(play, car, 'hazard', difficulty, followingTermOf(play, car), motion);

export function sightingCheck(rules: Rules, car: Car): Attempt {
  const person = driverOf(car);
  const penalties = [woundTerm(rules, person)];
  return { car, person, key: 'sighting', on: 'other', dice: person.stats.reaction, difficulty: 'average', penalties };
}

/** Tells, and returns, the metres that a vehicle gains or loses by a hazard. */
function leadFor({ table, state }: Play, vehicle: Car, passed: boolean): number {
  const metres = vehicle.status === 'running' ? state.options.hazardLead : 0;
  if (metres > 0)
    table.emit({ key: passed ? 'ground-gained' : 'ground-lost', vehicle, values: { metres }, public: true });
  return passed ? metres : -metres;
}

/** Takes a quarry, and then its pursuers, through the hazard that lay ahead of it, if one did. */
export function meetHazard(play: Play, { hazards }: Round, quarry: Quarry<Nova>): Leads | undefined {
  const { table } = play;
  const hazard = hazards.get(quarry.id);
  if (!hazard || !isMoving(quarry)) return undefined;
  const passed = rollOrCrash(play, hazardCheck(play, quarry, hazard));
  const leads = new Map<Car, number>().set(quarry, leadFor(play, quarry, passed));
  for (const pursuer of table.pursuersOf(quarry)) {
    if (!table.isActive(pursuer)) break;
    if (!canCollide(pursuer, quarry)) {
      const losesSight = passed && rollCheck(play, sightingCheck(table.rules, pursuer)).successes === 0;
      if (losesSight) leads.set(pursuer, leadFor(play, pursuer, false));
    } else if (isMoving(pursuer) && !rollOrCrash(play, hazardCheck(play, pursuer, hazard))) {
      leads.set(pursuer, leadFor(play, pursuer, false));
    }
  }
  return leads;
}

/** A hazard from a script or the referee. It comes between turns, so the driver brakes for it unasked. */
export function meetCalledHazard(play: Play, car: Car, difficulty: Difficulty): boolean {
  const { stats } = car;
  if (!isMoving(car)) return true;
  stats.currentSpeed = slowedSpeed(stats.currentSpeed, limitsOf(play.table.rules, play.state, car));
  const passed = rollOrCrash(play, controlCheck(play, car, 'hazard', difficulty));
  if (!passed) play.table.gain(car, leadFor(play, car, false));
  return passed;
}
