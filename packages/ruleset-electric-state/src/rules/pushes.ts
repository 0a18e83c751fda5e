import { chanceOfAtLeast, type Values } from '@chasekit/core';
import type { Play, Table } from '../play';
import { loseManeuverability } from './condition';
import { isLoose, onesIn } from './dice';
import { bestRival, shortfall, successesOf, type Throw } from './pools';
import { facesOf, push, thrownOf } from './throws';

export const mayPush = ({ pool, base, gear }: Throw): boolean =>
  pool.person.player && (base.some(isLoose) || gear.some(isLoose));

/** What the faces tell of a push: the dice that are kept and rolled again, and the cost so far. */
function knownOfPush({ rules }: Table, dice: Throw): Values {
  const kept = facesOf(dice).filter((face) => !isLoose(face));
  return {
    kept: kept.length > 0 ? kept : undefined,
    again: facesOf(dice).filter(isLoose),
    hope: rules.pushHopeCost(onesIn(dice.base)),
    gear: rules.pushGearCost(onesIn(dice.gear)),
  };
}

/** Asks a player character whether to push, and rolls again if so. The price is for `payForPush`. */
export function offerPush(play: Play, dice: Throw): void {
  const { table } = play;
  const { car, person, key } = dice.pool;
  const lacking = shortfall(dice);
  const chance = (): number => chanceOfAtLeast(lacking, facesOf(dice).filter(isLoose).length, 1 / 6);
  const { status } = car;
  const { id } = table.choose({
    vehicle: car,
    crew: person,
    evenIfOut: true,
    key: dice.rivals.length > 0 ? 'push-opposed' : 'push',
    values: () => ({
      roll: { key: `roll.${key}` },
      successes: { key: 'successes', values: { successes: successesOf(dice) } },
      ...(!dice.called && knownOfPush(table, dice)),
      ...(dice.rivals.length > 0 && { toBeat: bestRival(dice) }),
    }),
    thrown: () => (dice.called ? undefined : thrownOf(facesOf(dice))),
    options: () => [
      { id: 'keep', quiet: true },
      {
        id: 'push',
        chance: lacking > 0 && !dice.called ? chance : undefined,
        // It rests only on the dice that are on the table.
        hidden: false,
        blocked: person.stats.currentHope === 0 ? 'no-hope' : undefined,
      },
    ],
    suggest: ([keep, pushIt]) => (table.driver.shouldPush(play, dice) ? pushIt : keep),
  });
  dice.cutShort = car.status !== status || person.status === 'out';
  if (id === 'push') push(table, dice);
}

/** Every 1 of a pushed throw counts, kept or new. */
export function payForPush({ rules }: Table, { pool: { car, person, weapon }, base, gear, pushed }: Throw): void {
  if (!pushed) return;
  const wear = rules.pushGearCost(onesIn(gear));
  person.stats.currentHope = Math.max(0, person.stats.currentHope - rules.pushHopeCost(onesIn(base)));
  if (weapon) weapon.wear = Math.min(weapon.bonus, weapon.wear + wear);
  else loseManeuverability(car, wear);
}
