import {
  type Action,
  type Actions,
  ableCrew,
  type Move as CoreMove,
  gapBetween,
  type Message,
  type Side,
  type Target,
} from '@chasekit/core';
import type { DriversTurn, Game } from './play';
import { assist, assistTest } from './rules/assist';
import { chanceOf, manoeuvreTest } from './rules/checks';
import { halt, ratingOf, topSpeedOf } from './rules/condition';
import { keepControl, mustRoll } from './rules/driving';
import { hide, stealthTest } from './rules/hiding';
import { changeSpeed, position, quarryBelow, reverse } from './rules/manoeuvres';
import { sightOf } from './rules/movement';
import { type Ram, ram, whyNoRam } from './rules/ramming';
import { aimCar, easiestRange, loseAim, shoot, shotTest, whyNoShot } from './rules/shooting';
import { speedUnlessHalved } from './rules/speeds';
import type { Car, Manoeuvre, Person, Range } from './schema';

type Move = CoreMove<Game, DriversTurn | undefined>;
type Definition = Action<Game, DriversTurn | undefined>;

/** An action that is the driver's driving for the round. It ends the Aim Car of the round before. */
const manoeuvre = (action: Definition): Definition => ({
  ...action,
  turn: 'manoeuvre',
  play(move, table) {
    if (move.about) move.about.hasManoeuvred = true;
    loseAim(move.vehicle);
    action.play(move, table);
  },
});

const forSide = (side: Side) => (move: Move) => move.vehicle.side === side;
const anyOpponent = ({ opponents }: Move): readonly Car[] => opponents;
const chanceAt = (id: Manoeuvre) => (move: Move) => chanceOf(manoeuvreTest(move, move.vehicle, id));
const ifStill = ({ vehicle }: Move): string | undefined => (vehicle.stats.currentSpeed > 0 ? undefined : 'standstill');

function ifFlatOut({ table: { rules }, vehicle: { stats } }: Move): string | Message | undefined {
  const speed = topSpeedOf(rules, stats);
  if (stats.currentSpeed < speed) return undefined;
  return speed === 2 * ratingOf(rules, stats) ? 'top-speed' : { key: 'top-speed', values: { speed } };
}

/** A house rule may open a shot that is out of range. */
const rangeFor = (shooters: readonly Person[], { table, vehicle, target }: Move): Range =>
  easiestRange(table.rules, shooters, gapBetween(vehicle, target)) ?? 'extreme';

/** People on foot have no vehicle to shoot at. */
const marksOf = (target: Car): Target<Game>[] =>
  target.kind === 'foot' ? ableCrew(target).map((person) => ({ target, person })) : [{ target }];

const shotOf = (move: Move) =>
  shotTest(move.table.rules, move.vehicle, move.crew, move.target, rangeFor([move.crew], move));

const ramming = (kind: Ram): Definition =>
  manoeuvre({
    targets: anyOpponent,
    blocked: ({ vehicle, target }) => whyNoRam(vehicle, target),
    chance: chanceAt(kind),
    play: (move) => ram(move, move.vehicle, move.target, kind),
  });

export const actions: Actions<Game, DriversTurn | undefined> = {
  hold: manoeuvre({
    help: 'Keep your speed. In traffic or over the Speed Rating you roll, and no success means a crash test.',
    house: true,
    chance: (move) => (mustRoll(move, move.vehicle) ? chanceOf(manoeuvreTest(move, move.vehicle, 'hold')) : undefined),
    play: (move) => keepControl(move, move.vehicle),
  }),
  accelerate: manoeuvre({
    help: 'Roll to speed up, by your Acceleration for each success that you use.',
    blocked: ifFlatOut,
    chance: chanceAt('accelerate'),
    play: (move) => changeSpeed(move, move.vehicle, 'accelerate'),
  }),
  brake: manoeuvre({
    help: 'Roll to slow down, by your Acceleration for each success that you use.',
    blocked: ifStill,
    chance: chanceAt('brake'),
    play: (move) => changeSpeed(move, move.vehicle, 'brake'),
  }),
  position: manoeuvre({
    help: 'Gain ground with each success, at the same speed. An aircraft right over its quarry slows it instead.',
    blocked(move) {
      const hasNothingToGain = move.vehicle.gap === 0 && !quarryBelow(move, move.vehicle);
      return ifStill(move) ?? (hasNothingToGain ? 'no-gap' : undefined);
    },
    values(move) {
      const below = quarryBelow(move, move.vehicle);
      return below && !ifStill(move) ? { target: below.name } : {};
    },
    public: true,
    chance: chanceAt('position'),
    play: (move) => position(move, move.vehicle),
  }),
  reversal: manoeuvre({
    help: 'As the quarry, lose speed to double back. If you succeed, each pursuer must turn too, and may overshoot.',
    offered: forSide('quarry'),
    blocked: ifStill,
    values: ({ table, vehicle }) => speedUnlessHalved(vehicle.stats.currentSpeed, table.rules.speedAfterReversal),
    public: { key: 'seen.reversal' },
    chance: chanceAt('reversal'),
    play: (move) => reverse(move, move.vehicle),
  }),
  hide: manoeuvre({
    help: 'As a quarry out of sight, roll Vehicle Stealth. Each pursuer that fails a sensor check loses you.',
    offered: forSide('quarry'),
    blocked({ state, vehicle, opponents }) {
      const sight = sightOf(state);
      return opponents.some((pursuer) => gapBetween(vehicle, pursuer) <= sight) ? 'in-sight' : undefined;
    },
    chance: ({ table, vehicle }) => chanceOf(stealthTest(table.rules, vehicle)),
    play(move) {
      if (move.vehicle.side === 'quarry') hide(move, move.vehicle);
    },
  }),
  'ram-front': {
    ...ramming('ram-front'),
    help: 'As a pursuer at gap 0, ram from behind. Both resist the impact, and damage means a crash test.',
    offered: forSide('pursuer'),
  },
  'ram-rear': {
    ...ramming('ram-rear'),
    help: 'As the quarry at gap 0, drop back into a pursuer. After the impact both slow down, and it falls back.',
    offered: forSide('quarry'),
    values: ({ table, vehicle }) => speedUnlessHalved(vehicle.stats.currentSpeed, table.rules.speedAfterRearRam),
    public: { key: 'seen.ram-rear' },
  },
  'ram-side': {
    ...ramming('ram-side'),
    help: 'At gap 0, ram from the side. Both resist the impact, and your target’s crash test is harder.',
  },
  aim: manoeuvre({
    help: 'Line up on a vehicle. Your successes make shots at it easier, until your next turn is over.',
    targets: anyOpponent,
    blocked: (move) => whyNoShot(move, move.vehicle, move.vehicle.crew, move.target),
    chance: (move) => chanceOf(manoeuvreTest(move, move.vehicle, 'aim', rangeFor(move.vehicle.crew, move))),
    play: (move) => aimCar(move, move.vehicle, move.target, rangeFor(move.vehicle.crew, move)),
  }),
  // The next two are for a passenger's turn, which someone who takes the wheel in the middle of a round still gets.
  wait: {
    help: 'As a passenger, do nothing this round.',
    by: 'anyone',
    turn: 'action',
    play() {},
  },
  assist: {
    help: 'As a passenger, roll Reaction. A success makes driving easier, until the driver’s next turn is over.',
    house: true,
    by: 'anyone',
    turn: 'action',
    offered: ({ vehicle }) => vehicle.escorts === undefined,
    blocked: ({ state, vehicle }) => (vehicle.stats.assist < state.options.mostAssist ? undefined : 'assisted'),
    chance: ({ table, vehicle, crew }) => chanceOf(assistTest(table.rules, vehicle, crew)),
    play: ({ table, vehicle, crew }) => assist(table, vehicle, crew),
  },
  shoot: {
    help: 'Shoot at a vehicle in sight and in range. A driver who shoots must still keep control.',
    by: 'anyone',
    offered: ({ crew }) => Boolean(crew.weapon),
    targets: ({ opponents }) => opponents.flatMap(marksOf),
    blocked: (move) => whyNoShot(move, move.vehicle, [move.crew], move.target),
    chance: (move) => chanceOf(shotOf(move)),
    play(move, table) {
      if (move.crew.weapon) shoot(table, shotOf(move), move.crew.weapon, move.target, move.person);
    },
  },
  'give-up': manoeuvre({
    help: 'As the quarry, stop and be caught.',
    house: true,
    offered: forSide('quarry'),
    play: ({ vehicle }) => halt(vehicle),
  }),
};
