import { AS_CALLED, pickAtRandom, rollDie } from '@chasekit/core';
import type { Play, Table } from '../play';
import { type Car, type DamageType, ENGINE, type Person, type WeaponStats } from '../schema';
import { type Armor, ratingAgainst } from './armor';
import { type Dice, drawInto, resolve } from './checks';
import { halt, isSpent, lostBeyondHalf } from './condition';
import { asCount, cancellingNote } from './dice';
import type { Rules } from './named';
import type { SystemDamage } from './system-table';
import { isDestroyed, lastingDamage, systemsOf } from './systems';

/** Damage dice about to be rolled, with the one armor rating that counts against them. */
export interface Blow {
  readonly dice: number;
  readonly target: number;
  readonly armor: number;
  readonly lethal: boolean;
}

/** The rating that counts against a type of damage. With no armor, that is the natural one. */
export const ratingOf = (rules: Rules, armor: Armor | undefined, type: DamageType): number =>
  armor ? ratingAgainst(armor, type) : rules.naturalArmor();

export const blowFrom = (rules: Rules, weapon: Omit<WeaponStats, 'range'>, armor: Armor | undefined): Blow => ({
  dice: weapon.damage,
  target: weapon.damageTarget,
  armor: ratingOf(rules, armor, weapon.damageType),
  lethal: weapon.lethal,
});

/** Rolls damage by the named rule `damageRoll`, or else as a check. `cancelled` is 1 if that took a success away. */
function rollPoints(
  table: Table,
  given: Pick<Dice, 'vehicle' | 'crew' | 'count' | 'target'>,
): { faces: readonly number[] | undefined; points: number; cancelled: number } {
  const { vehicle, crew, count, target } = given;
  const note = cancellingNote(table.rules.checkRoll, target);
  const dice = { vehicle, crew, key: 'damage', count, quiet: true, target, hiddenTarget: true, note };
  const drawn: number[] = [];
  const byOwnRoll = table.rules.damageRoll(count, target, drawInto(drawn, table, dice));
  if (byOwnRoll !== undefined) return { faces: drawn, points: asCount(byOwnRoll), cancelled: 0 };
  const { faces, successes } = resolve(table, dice);
  return { faces, points: successes, cancelled: note && faces?.includes(6) ? 1 : 0 };
}

export function rollDamage({ table }: Play, blow: Blow, victim: string, vehicle: Car, crew?: Person): number {
  const { rules } = table;
  const { dice, target, armor } = blow;
  if (dice <= 0) return 0;
  const total = Math.max(rules.lowestTarget(), target + armor);
  const { faces = AS_CALLED, points, cancelled } = rollPoints(table, { vehicle, crew, count: dice, target: total });
  // What is rammed may be an obstacle, which is neither the vehicle nor anyone aboard.
  const isOwn = victim === (crew ?? vehicle).name;
  const seen = { key: points > 0 ? 'seen.damaged' : 'seen.unharmed', values: isOwn ? {} : { who: victim } };
  table.emit({
    key: 'damage',
    vehicle,
    crew,
    values: { victim, target, armor, total, faces, points, cancelled },
    hidden: points > 0 && isOwn ? { key: 'seen.cost', values: { points } } : true,
    public: seen,
  });
  return points;
}

/** What it does to a vehicle on the move to lose its driver is for `hits.ts`. */
export function damagePerson(play: Play, car: Car, person: Person, blow: Blow): number {
  const points = rollDamage(play, blow, person.name, car, person);
  const track = blow.lethal ? 'currentConstitution' : 'currentStamina';
  person.stats[track] = Math.max(0, person.stats[track] - points);
  if (isSpent(person)) person.status = 'out';
  return points;
}

function explodeIfExplosive(play: Play, car: Car, system: string): void {
  const weapon = car.stats.weapons.find(({ name }) => name === system);
  if (!weapon?.explosive) return;
  play.table.emit({ key: 'explosion', vehicle: car, values: { system }, public: true });
  damageVehicle(play, car, blowFrom(play.table.rules, weapon, car.stats.armor));
}

function startMalfunction({ table }: Play, car: Car, system: string): void {
  const roll = rollDie(table, { vehicle: car, key: 'malfunction', sides: 6 });
  const rounds = table.rules.malfunctionRounds(roll);
  const running = car.stats.malfunctions.find((malfunction) => malfunction.system === system);
  if (running) running.rounds = Math.max(running.rounds, rounds);
  else if (rounds > 0) car.stats.malfunctions.push({ system, rounds });
}

export function damageSystem(play: Play, car: Car, system: string): SystemDamage {
  const { table } = play;
  const { stats } = car;
  const roll = rollDie(table, { vehicle: car, key: 'system-damage', sides: 6, quiet: true });
  const rolled = table.rules.systemDamage(roll);
  const earlier = lastingDamage(stats, system);
  const damage = earlier === 'unaffected' ? rolled : table.rules.furtherDamage(earlier, rolled);
  const told = damage === 'destroyed' && rolled !== 'destroyed' ? 'destroyed-by-more' : damage;
  table.emit({ key: 'system-hit', vehicle: car, values: { system, roll, damage: { key: `system.${told}` } } });
  if (damage === 'temporary') startMalfunction(play, car, system);
  else if (damage !== 'unaffected') {
    stats.systemDamage = [...stats.systemDamage.filter((entry) => entry.system !== system), { system, damage }];
  }
  if (damage === 'destroyed' && system === ENGINE) halt(car);
  else if (damage === 'destroyed') explodeIfExplosive(play, car, system);
  return damage;
}

export function pickSystem({ table }: Play, car: Car): string | undefined {
  const working = systemsOf(car.stats).filter((system) => !isDestroyed(car.stats, system));
  return pickAtRandom(table, { vehicle: car, key: 'system', quiet: true }, working);
}

/** Takes Resilience and damages systems. What that does to a vehicle on the move is for `hits.ts`. */
export function damageVehicle(play: Play, car: Car, blow: Blow): number {
  if (!blow.lethal) {
    play.table.emit({ key: 'stamina-ignored', vehicle: car });
    return 0;
  }
  const { stats } = car;
  const points = rollDamage(play, blow, car.name, car);
  const before = lostBeyondHalf(play.table.rules, car);
  stats.currentResilience = Math.max(0, stats.currentResilience - points);
  if (stats.currentResilience === 0) halt(car);
  const systems = lostBeyondHalf(play.table.rules, car) - before;
  for (let hit = 0; hit < systems && stats.currentResilience > 0; hit++) {
    const system = pickSystem(play, car);
    if (system !== undefined) damageSystem(play, car, system);
  }
  return points;
}

export function wearOffMalfunctions({ table }: Play, car: Car): void {
  const { stats } = car;
  if (stats.malfunctions.length === 0) return;
  const ending = stats.malfunctions.filter(({ rounds }) => rounds === 1);
  stats.malfunctions = stats.malfunctions.flatMap(({ system, rounds }) =>
    rounds > 1 ? { system, rounds: rounds - 1 } : [],
  );
  for (const { system } of ending) table.emit({ key: 'malfunction-over', vehicle: car, values: { system } });
}
