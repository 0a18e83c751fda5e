import { type Action, type Actions, gapBetween } from '@chasekit/core';
import type { About, Game, Move } from '../play';
import { oppositionOf } from '../rules/checks';
import { elementOf, topAgilityOf } from '../rules/condition';
import { changeAgility, driveChance, driveClear, rollDrive, trySpecial } from '../rules/driving';
import {
  beganAlongside,
  beginMove,
  beginTail,
  isAlongside,
  isTailing,
  rivalAmong,
  roundsToMove,
} from '../rules/movement';
import { ram } from '../rules/ramming';
import { type Car, NEAREST_BAND } from '../schema';

type DriveAction = Action<Game, About>;

/** Adds what every drive action has: it ends a panic, and a crash in it spares no slower opponent its roll. */
const atTheWheel = (action: DriveAction): DriveAction => ({
  ...action,
  turn: 'drive',
  play(move, table) {
    const { vehicle, crew, opponents, about } = move;
    const opposition = oppositionOf(vehicle);
    crew.stats.panicked = false;
    action.play(move, table);
    if (!vehicle.stats.crashChecked || !about) return;
    for (const opponent of opponents) if (!about.driven.includes(opponent)) driveClear(move, opponent, opposition);
  },
});

const anyOpponent = ({ opponents }: Move): readonly Car[] => opponents;

/** Why a driver can only maintain distance. */
function whyRestrained({ vehicle, crew }: Move): string | undefined {
  if (vehicle.stats.crashChecked) return 'crash-checked';
  return crew.stats.panicked ? 'panicked' : undefined;
}

const whyNoContact = (move: Move): string | undefined =>
  whyRestrained(move) ?? (beganAlongside(move.vehicle, move.target) ? undefined : 'too-far');

function whyNoTail({ vehicle, target }: Move): string | undefined {
  if (!isAlongside(vehicle, target)) return 'pulled-away';
  return isTailing(vehicle, target) ? 'already-tailing' : undefined;
}

/** The band between a vehicle and the opponent that it rolls against. */
const bandOf = ({ vehicle, opponents }: Move): number => gapBetween(vehicle, rivalAmong(vehicle, opponents) ?? vehicle);

/** A move of one band, which widens the gap if the side `opensFor` makes it, and narrows it if the other does. */
const bandMove = (id: string, opensFor: Car['side']): DriveAction => ({
  blocked(move) {
    const isTooNear = move.vehicle.side !== opensFor && bandOf(move) === NEAREST_BAND;
    return whyRestrained(move) ?? (isTooNear ? 'alongside' : undefined);
  },
  values: (move) => ({
    way: { key: `${id}.${move.vehicle.side}` },
    rounds: roundsToMove(move.table.rules, bandOf(move)),
  }),
  public: true,
  chance: (move) => driveChance(move, move.vehicle, move.table.rules.driveDifficulty('move-band')),
  play(move, table) {
    const { vehicle, opponents } = move;
    const rival = rivalAmong(vehicle, opponents);
    if (rival && rollDrive(move, vehicle, id, table.rules.driveDifficulty('move-band'), rival))
      beginMove(table, vehicle, rival, vehicle.side === opensFor);
  },
});

export const driveActions: Actions<Game, About> = {
  maintain: atTheWheel({
    help: 'Roll to hold your course. As with every drive action, a failure brings a crash check.',
    chance: (move) => driveChance(move, move.vehicle, move.table.rules.driveDifficulty('maintain')),
    play(move, { rules }) {
      rollDrive(move, move.vehicle, 'maintain', rules.driveDifficulty('maintain'));
    },
  }),
  'move-band': atTheWheel({
    help: 'Roll to pull away or close in by one band, which may take some rounds. Past range 5, a quarry escapes.',
    ...bandMove('move-band', 'quarry'),
  }),
  'give-ground': atTheWheel({
    help: 'Roll to move one band the other way: a quarry lets the pursuit close, and a pursuer drops back.',
    ...bandMove('give-ground', 'pursuer'),
  }),
  'change-agility': atTheWheel({
    help: 'Roll to change your current Agility. More of it helps drive actions, but hinders crash checks and shots.',
    blocked: (move) =>
      whyRestrained(move) ?? (topAgilityOf(move.table.rules, move.vehicle.stats) === 0 ? 'no-agility' : undefined),
    play: (move) => changeAgility(move, move.vehicle),
  }),
  tail: atTheWheel({
    help: 'At range 1, roll to get on a tail. Its fixed weapons cannot bear on you, and you shoot at its rear.',
    targets: anyOpponent,
    blocked: (move) => whyNoContact(move) ?? whyNoTail(move),
    chance: (move) => driveChance(move, move.vehicle, move.table.rules.driveDifficulty('tail'), move.target),
    play(move, table) {
      const { vehicle, target } = move;
      if (rollDrive(move, vehicle, 'tail', table.rules.driveDifficulty('tail'), target))
        beginTail(table, vehicle, target);
    },
  }),
  ram: atTheWheel({
    help: 'From range 1, roll to damage a vehicle. A failure damages both, and a critical failure only yours.',
    targets: anyOpponent,
    blocked: (move) => (elementOf(move.vehicle) === elementOf(move.target) ? whyNoContact(move) : 'other-element'),
    chance: (move) => driveChance(move, move.vehicle, move.table.rules.driveDifficulty('ram'), move.target),
    play: (move) => ram(move, move.vehicle, move.target),
  }),
  special: atTheWheel({
    help: 'Roll for any other manoeuvre. The referee says how hard it is, and what it gains.',
    blocked: whyRestrained,
    play: (move) => trySpecial(move, move.vehicle),
  }),
};
