import { type Action, type Actions, gapBetween, isFugitive, type Target, type Values } from '@chasekit/core';
import type { Game, Move } from './play';
import { assist, assistTally, canUseHelp } from './rules/assist';
import { inOneElement } from './rules/crashes';
import { hasPart, isBuiltWith } from './rules/damage';
import { successChance } from './rules/dice';
import { distanceOf, maneuverTally } from './rules/maneuvers';
import { isBehind, nearestOf } from './rules/movement';
import { makeRam, ramChance, whyNoRam } from './rules/ramming';
import { setRoadblock } from './rules/roadblocks';
import { type Aim, isInRange, shoot, shotTally } from './rules/shooting';
import { makeSprint } from './rules/sprints';
import type { Maneuver, Part, Ram, Sprint, Turn } from './rules/tables';
import { makeTurn } from './rules/turns';
import type { Car } from './schema';

const anyOpponent = ({ opponents }: Move): readonly Car[] => opponents;

const opponentsInRange = ({ vehicle, crew, opponents }: Move): readonly Car[] =>
  opponents.filter((target) => isInRange(vehicle, crew, target));

function occupantsInRange(move: Move): Target<Game>[] {
  const occupants = [];
  for (const target of opponentsInRange(move)) {
    for (const person of target.crew) if (person.status !== 'out') occupants.push({ target, person });
  }
  return occupants;
}

const whyNoContact = ({ vehicle, target }: Move): string | undefined =>
  inOneElement(vehicle, target) ? undefined : 'other-element';

const chanceOf = (move: Move, maneuver: Maneuver): number =>
  successChance(maneuverTally(move, move.vehicle, nearestOf(move.vehicle, move.opponents), maneuver).total);

const gainOf = ({ table }: Move, maneuver: Maneuver): Values => ({ distance: distanceOf(table.rules, maneuver) });

const sprint = (id: Sprint): Action<Game> => ({
  turn: 'maneuver',
  values: (move) => gainOf(move, id),
  public: true,
  chance: (move) => chanceOf(move, id),
  play: (move) => makeSprint(move, move.vehicle, id),
});

const turn = (id: Turn): Action<Game> => ({
  turn: 'maneuver',
  offered: ({ vehicle }) => vehicle.side === 'quarry',
  values: (move) => gainOf(move, id),
  public: true,
  chance: (move) => chanceOf(move, id),
  play(move) {
    if (move.vehicle.side === 'quarry') makeTurn(move, move.vehicle, id);
  },
});

const ram = (id: Ram): Action<Game> => ({
  turn: 'maneuver',
  targets: anyOpponent,
  blocked(move) {
    const { table, vehicle, target } = move;
    return whyNoContact(move) ?? whyNoRam(table.rules, id, vehicle.side, gapBetween(vehicle, target));
  },
  chance: (move) => ramChance(move, move.vehicle, move.target, id),
  play: (move) => makeRam(move, move.vehicle, move.target, id),
});

/** A shot at the person that the move names, or else at a part. */
function shot(part: Part = 'body'): Action<Game> {
  const aimOf = ({ person }: Move): Aim => person ?? part;
  return {
    by: 'anyone',
    offered: ({ crew }) => Boolean(crew.weapon),
    targets: (move) => opponentsInRange(move).filter((target) => isBuiltWith(target, part)),
    blocked: ({ target }) => (hasPart(target, part) ? undefined : 'none-left'),
    chance: (move) => successChance(shotTally(move, move, aimOf(move)).total),
    play(move) {
      if (move.crew.weapon) shoot(move, move, move.crew.weapon, aimOf(move));
    },
  };
}

/** Maneuvers belong to the turn `maneuver`, so that a passenger who has just taken the wheel gets none in theirs. */
export const actions: Actions<Game> = {
  'speed-up': {
    ...sprint('speed-up'),
    help: 'Roll Drive to gain distance. A fumble loses some.',
  },
  'pedal-down': {
    ...sprint('pedal-down'),
    help: 'Roll Drive to gain distance flat out, which is harder and gains more. A fumble loses some.',
  },
  'sudden-turn': {
    ...turn('sudden-turn'),
    help: 'As the quarry, roll Drive to turn off. Each pursuer must follow, or lose distance and any lead.',
  },
  bootlegger: {
    ...turn('bootlegger'),
    help: 'As the quarry, roll Drive to spin round. It is like a sudden turn, but harder, and gains more.',
  },
  'rear-end': {
    ...ram('rear-end'),
    help: 'From close behind, win an opposed Drive roll. Both take damage, and the target rolls to keep control.',
  },
  sideswipe: {
    ...ram('sideswipe'),
    help: 'When level, win an opposed Drive roll. Both take damage, and both roll to keep control.',
  },
  roadblock: {
    help: 'As a pursuer in front, roll Drive to make the quarry stop or crash. If you fail, it dodges round you.',
    turn: 'maneuver',
    offered: ({ vehicle }) => vehicle.side === 'pursuer',
    targets: ({ opponents }) => opponents.filter(isFugitive),
    blocked: (move) =>
      whyNoContact(move) ?? (isBehind(gapBetween(move.vehicle, move.target)) ? 'not-ahead' : undefined),
    chance: (move) => chanceOf(move, 'roadblock'),
    play(move) {
      if (move.vehicle.side === 'pursuer') setRoadblock(move, move.vehicle);
    },
  },
  shoot: {
    ...shot('body'),
    help: 'Roll Firearms to damage a vehicle within your weapon’s range. Its Armor shields it.',
    targets: ({ opponents }) => opponents.filter((target) => isBuiltWith(target, 'body')),
    blocked: ({ vehicle, crew, target }) => (isInRange(vehicle, crew, target) ? undefined : 'out-of-range'),
  },
  'shoot-headlight': {
    ...shot('headlight'),
    help: 'Shoot to smash a headlight. In the dark, it is harder to drive with none.',
  },
  'shoot-tire': {
    ...shot('tire'),
    help: 'Shoot to burst a tire. The driver must then roll to keep control, and drives worse from then on.',
  },
  'shoot-engine': {
    ...shot('engine'),
    help: 'Shoot to cripple the engine, so that it soon halts. Crippled again, it halts at once and burns.',
  },
  'shoot-occupant': {
    ...shot(),
    help: 'Shoot at someone aboard. Their vehicle’s Armor shields them.',
    targets: occupantsInRange,
    blocked: () => undefined,
  },
  assist: {
    help: 'Make a DEX roll to help every Drive roll until the driver’s next turn is over.',
    house: true,
    by: 'passenger',
    offered: ({ vehicle }) => vehicle.escorts === undefined,
    blocked: ({ table, vehicle }) => (canUseHelp(table.rules, vehicle) ? undefined : 'enough-help'),
    values: ({ state }) => ({ bonus: state.options.assistBonus }),
    public: true,
    chance: (move) => successChance(assistTally(move, move.vehicle, move.crew).total),
    play: (move) => assist(move, move.vehicle, move.crew),
  },
  wait: {
    help: 'Do nothing this turn.',
    by: 'anyone',
    play() {},
  },
};
