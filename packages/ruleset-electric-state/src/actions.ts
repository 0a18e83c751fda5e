import { type Action, type Actions, gapBetween } from '@chasekit/core';
import type { Game, Move } from './play';
import { rollSuccesses } from './rules/checks';
import { occupantsOf } from './rules/condition';
import { rollOrCrash } from './rules/crashes';
import { chanceOf, contactPool, shotPool, stuntPool, uprightPool } from './rules/pools';
import { cutOff, ram, whyNoContact } from './rules/ramming';
import { shoot, whyNoShot } from './rules/shooting';
import { type Car, ENGAGED, MOST_ASSISTS, type WeaponStats } from './schema';

type WeaponOf = (move: Move) => WeaponStats | null | undefined;

const ownWeapon: WeaponOf = ({ crew }) => crew.weapon;
const mountedWeapon: WeaponOf = ({ vehicle }) => vehicle.stats.mountedWeapon;

const anyOpponent = ({ opponents }: Move): readonly Car[] => opponents;
/** Someone on foot has no vehicle to shoot at, or to hide in. */
const hasBody = ({ kind }: Car): boolean => kind !== 'foot';
const ifFlipped = ({ vehicle }: Move): string | undefined => (vehicle.stats.flipped ? 'flipped' : undefined);

const shotAtVehicle = (weaponOf: WeaponOf): Action<Game> => ({
  offered: (move) => Boolean(weaponOf(move)),
  targets: ({ opponents }) => opponents.filter(hasBody),
  blocked(move) {
    const weapon = weaponOf(move);
    return weapon ? whyNoShot(move.vehicle, weapon, move.target) : undefined;
  },
  chance(move) {
    const weapon = weaponOf(move);
    return weapon ? chanceOf(shotPool(move.table.rules, move.vehicle, move.crew, weapon)) : undefined;
  },
  play(move) {
    const weapon = weaponOf(move);
    if (weapon) shoot(move, move.vehicle, move.crew, weapon, move.target, move.person);
  },
});

const shotAtOccupant = (weaponOf: WeaponOf): Action<Game> => ({
  ...shotAtVehicle(weaponOf),
  targets(move) {
    const weapon = weaponOf(move);
    const occupants = [];
    for (const target of move.opponents) {
      if (!weapon || whyNoShot(move.vehicle, weapon, target)) continue;
      for (const person of occupantsOf(target)) occupants.push({ target, person });
    }
    return occupants;
  },
  blocked: ({ vehicle, target }) =>
    hasBody(target) && gapBetween(vehicle, target) === ENGAGED ? 'too-close' : undefined,
});

export const actions: Actions<Game> = {
  wait: {
    help: 'Do nothing more this round.',
    by: 'anyone',
    play() {},
  },
  upright: {
    help: 'Roll Strength to set a flipped vehicle back on its wheels.',
    by: 'anyone',
    offered: ({ vehicle }) => vehicle.stats.flipped,
    chance: ({ table, vehicle, crew }) => chanceOf(uprightPool(table.rules, vehicle, crew)),
    play(move, { rules }) {
      const { vehicle, crew } = move;
      vehicle.stats.flipped = rollSuccesses(move, uprightPool(rules, vehicle, crew)) === 0;
    },
  },
  stunt: {
    help: 'Roll to add dice to your next chase roll. With no 6, you have an accident.',
    house: true,
    blocked: ifFlipped,
    chance: ({ table, state, vehicle }) => chanceOf(stuntPool(table.rules, state, vehicle)),
    play(move, { rules }) {
      const { state, vehicle } = move;
      vehicle.stats.stuntMade = rollOrCrash(move, stuntPool(rules, state, vehicle));
    },
  },
  assist: {
    help: 'Add one die to the driver’s next chase roll. You need no roll.',
    house: true,
    by: 'passenger',
    offered: ({ vehicle }) => vehicle.stats.assists < MOST_ASSISTS && vehicle.escorts === undefined,
    blocked: ifFlipped,
    play({ vehicle }) {
      vehicle.stats.assists++;
    },
  },
  ram: {
    help: 'At Engaged range, damage both vehicles, each by half the other’s Hull. With no 6, you have an accident.',
    targets: anyOpponent,
    blocked: ({ vehicle, target }) => whyNoContact('ram', vehicle, target),
    chance: ({ table, vehicle, target }) => chanceOf(contactPool(table.rules, vehicle, 'ram', target)),
    play: (move) => ram(move, move.vehicle, move.target),
  },
  'cut-off': {
    help: 'As a pursuer at Engaged range, force the quarry into an accident. With no 6, the accident is yours.',
    house: true,
    offered: ({ vehicle }) => vehicle.gap === ENGAGED,
    targets: anyOpponent,
    blocked: ({ vehicle, target }) => whyNoContact('cut-off', vehicle, target),
    chance: ({ table, vehicle, target }) => chanceOf(contactPool(table.rules, vehicle, 'cut-off', target)),
    play: (move) => cutOff(move, move.vehicle, move.target),
  },
  shoot: {
    ...shotAtVehicle(ownWeapon),
    help: 'Shoot your own weapon at a vehicle within its range.',
    by: 'anyone',
  },
  'shoot-occupant': {
    ...shotAtOccupant(ownWeapon),
    help: 'From Short range or more, shoot at someone aboard. Their vehicle’s Armor shields them.',
    by: 'anyone',
  },
  fire: {
    ...shotAtVehicle(mountedWeapon),
    help: 'Fire the mounted weapon at a vehicle within its range.',
  },
  'fire-occupant': {
    ...shotAtOccupant(mountedWeapon),
    help: 'From Short range or more, fire the mounted weapon at someone aboard.',
  },
  'give-up': {
    help: 'As the quarry, stop and be caught.',
    house: true,
    offered: ({ vehicle }) => vehicle.side === 'quarry',
    play({ vehicle }) {
      vehicle.status = 'stopped';
    },
  },
};
