import { chanceOfAtLeast, type Subject } from '@chasekit/core';
import type { Play, Table } from '../play';
import type { ElectricState } from '../schema';
import { loseManeuverability } from './condition';
import { isLoose, onesIn, sixesIn } from './dice';
import { bestRival, type CheckKey, type Pool, shortfall, successesOf, type Throw } from './pools';

export function rollD66(table: Table, key: string): number {
  const [tens = 1, units = 1] = table.roll({ key, count: 2, sides: 6, quiet: true });
  return tens * 10 + units;
}

/** Rolls dice that are only counted for their sixes, as Armor and fire are. Returns the `points` that those are worth. */
export function rollSixes(
  table: Table,
  { vehicle, crew }: Subject<ElectricState>,
  key: string,
  count: number,
  points = (sixes: number): number => sixes,
): number {
  const faces = table.roll({ vehicle, crew, key, count, sides: 6, quiet: true });
  const sixes = points(sixesIn(faces));
  if (count > 0) table.emit({ vehicle, crew, key, values: { faces, sixes } });
  return sixes;
}

const roll = (
  table: Table,
  { car, person, key, tally }: Pool,
  dice: 'base' | 'gear',
  count: number,
): readonly number[] => table.roll({ vehicle: car, crew: person, key: `${key}-${dice}`, count, sides: 6, tally });

export const cast = (table: Table, pool: Pool, rivals: readonly Throw[] = []): Throw => ({
  pool,
  base: roll(table, pool, 'base', pool.tally.total - pool.gear),
  gear: roll(table, pool, 'gear', pool.gear),
  pushed: false,
  cutShort: false,
  rivals,
});

export const facesOf = ({ base, gear }: Throw): number[] => [...base, ...gear];

export const mayPush = ({ pool, base, gear }: Throw): boolean =>
  pool.person.player && (base.some(isLoose) || gear.some(isLoose));

/** Asks a player character whether to push, and rolls again if so. The price is for `payForPush`. */
export function offerPush(play: Play, dice: Throw): void {
  const { pool, base, gear } = dice;
  const { car, person } = pool;
  const again = facesOf(dice).filter(isLoose);
  const lacking = shortfall(dice);
  const { status } = car;
  const { id } = play.table.choose({
    vehicle: car,
    crew: person,
    evenIfOut: true,
    key: dice.rivals.length > 0 ? 'push-opposed' : 'push',
    values: () => ({
      roll: { key: `roll.${pool.key}` },
      again,
      hope: play.table.rules.pushHopeCost(onesIn(base)),
      gear: play.table.rules.pushGearCost(onesIn(gear)),
      successes: { key: 'successes', values: { successes: successesOf(dice) } },
      ...(dice.rivals.length > 0 && { toBeat: bestRival(dice) }),
    }),
    options: () => [
      { id: 'keep', quiet: true },
      {
        id: 'push',
        chance: lacking > 0 ? () => chanceOfAtLeast(lacking, again.length, 1 / 6) : undefined,
        // It rests only on the dice that are on the table.
        hidden: false,
        blocked: person.stats.currentHope === 0 ? 'no-hope' : undefined,
      },
    ],
    suggest: ([keep, push]) => (play.table.driver.shouldPush(play, dice) ? push : keep),
  });
  dice.cutShort = car.status !== status || person.status === 'out';
  if (id === 'keep') return;
  for (const kind of ['base', 'gear'] as const) {
    const fresh = [...roll(play.table, pool, kind, dice[kind].filter(isLoose).length)];
    dice[kind] = dice[kind].map((face) => (isLoose(face) && fresh.shift()) || face);
  }
  dice.pushed = true;
}

/** Every 1 of a pushed throw counts, kept or new. */
export function payForPush({ rules }: Table, { pool: { car, person, weapon }, base, gear, pushed }: Throw): void {
  if (!pushed) return;
  const wear = rules.pushGearCost(onesIn(gear));
  person.stats.currentHope = Math.max(0, person.stats.currentHope - rules.pushHopeCost(onesIn(base)));
  if (weapon) weapon.wear = Math.min(weapon.bonus, weapon.wear + wear);
  else loseManeuverability(car, wear);
}

export function logCheck(table: Table, dice: Throw): void {
  const { car, person, key, tally } = dice.pool;
  const successes = successesOf(dice);
  const success = shortfall(dice) <= 0;
  const result = successes > 0 && !success ? 'beaten' : undefined;
  table.check({ vehicle: car, crew: person, key, tally, faces: facesOf(dice), successes, success, result });
}

/** Once these have passed, more sixes would bring nothing. */
const PASS_OR_FAIL: readonly CheckKey[] = ['stunt', 'obstacle', 'control', 'upright', 'dodge', 'scene'];

/** A whole roll. It is logged as it falls, and again if it is pushed. */
export function rollPool(play: Play, pool: Pool, rivals?: readonly Throw[]): Throw {
  const dice = cast(play.table, pool, rivals);
  logCheck(play.table, dice);
  if (mayPush(dice) && (shortfall(dice) > 0 || !PASS_OR_FAIL.includes(pool.key))) offerPush(play, dice);
  if (dice.pushed) logCheck(play.table, dice);
  payForPush(play.table, dice);
  return dice;
}

export const rollSuccesses = (play: Play, pool: Pool): number => successesOf(rollPool(play, pool));
