import type { Action, Actions, Target } from '@chasekit/core';
import type { About, Game, Move } from '../play';
import { type Aim, lineOfFire, markOf, mountIn, type Part, whyMountIsIdle } from '../rules/aiming';
import { ASSIST_ROUNDS, assist, assistTally } from '../rules/assist';
import { successChance } from '../rules/checks';
import { hasTyres } from '../rules/damage';
import { gunnerOf, juryRig, mechanicTally, mountsOf } from '../rules/equipment';
import { type LineOfFire, shoot, shotTally } from '../rules/shooting';
import type { Fault } from '../schema';

/** The ways in which someone can point one kind of weapon. */
type AimsOf = (move: Move) => readonly Aim[];

const withOwnWeapon: AimsOf = ({ vehicle, crew, opponents }) =>
  crew.weapon ? opponents.map((target) => ({ vehicle, crew, target, detail: undefined })) : [];

const withMounts: AimsOf = ({ vehicle, crew, opponents }) => {
  if (!vehicle.stats.weapons) return [];
  const aims: Aim[] = [];
  for (const target of opponents) {
    for (const [place, mount] of mountsOf(vehicle).entries())
      if (gunnerOf(vehicle, mount) === crew) aims.push({ vehicle, crew, target, detail: place + 1 });
  }
  return aims;
};

const lineOf = (move: Move, aim: Aim = move): LineOfFire | undefined => lineOfFire(move, aim, move.about?.longestRng);

const shotAt = (part: Part): Action<Game, About> => ({
  by: 'anyone',
  turn: 'action',
  values(move) {
    const mount = mountIn(move);
    return mount ? { weapon: mount.name } : {};
  },
  public: true,
  chance(move) {
    const line = lineOf(move);
    const mark = markOf(part, move.vehicle, move.target, move.person);
    return line && successChance(move.table.rules, shotTally(move, line, mark).total);
  },
  play(move) {
    const line = lineOf(move);
    if (line) shoot(move, line, markOf(part, move.vehicle, move.target, move.person));
  },
});

/** Of the shots that cannot be taken, only this one is listed, to say why. */
const shotAtBody = (aimsOf: AimsOf): Action<Game, About> => ({
  ...shotAt('body'),
  // People on foot have no vehicle to shoot at.
  targets: (move) => aimsOf(move).filter(({ target }) => target.kind !== 'foot'),
  blocked: (move) => (lineOf(move) ? undefined : (whyMountIsIdle(move) ?? 'out-of-range')),
});

const shotAtTyre = (aimsOf: AimsOf): Action<Game, About> => ({
  ...shotAt('tyre'),
  targets: (move) => aimsOf(move).filter((aim) => hasTyres(aim.target) && lineOf(move, aim)),
});

const shotAtOccupant = (aimsOf: AimsOf): Action<Game, About> => ({
  ...shotAt('occupant'),
  targets(move) {
    const occupants: Target<Game>[] = [];
    for (const aim of aimsOf(move)) {
      const { target, detail } = aim;
      if (target.stats.armoured || !lineOf(move, aim)) continue;
      for (const person of target.crew) if (person.status === 'active') occupants.push({ target, person, detail });
    }
    return occupants;
  },
});

/** A fault is known by its number among the vehicle's, from 1. */
const faultIn = ({ vehicle, detail }: Move): Fault | undefined => vehicle.stats.faults[Number(detail) - 1];

export const crewActions: Actions<Game, About> = {
  wait: {
    help: 'Do nothing more this round.',
    by: 'anyone',
    turn: 'action',
    play() {},
  },
  shoot: {
    help: 'Shoot your own weapon at a vehicle. Without firing ports, it is hipfire.',
    ...shotAtBody(withOwnWeapon),
  },
  'shoot-tyre': {
    help: 'Shoot your own weapon at a tyre: a small target with less AV, where any special effect is a mobility hit.',
    ...shotAtTyre(withOwnWeapon),
  },
  'shoot-occupant': {
    help: 'Shoot your own weapon at someone in an unarmoured vehicle. A hit on the driver brings a crash check.',
    ...shotAtOccupant(withOwnWeapon),
  },
  fire: {
    help: 'Fire a mounted weapon at a vehicle. Fire control offsets movement and a small target.',
    ...shotAtBody(withMounts),
  },
  'fire-tyre': {
    help: 'Fire a mounted weapon at a tyre: a small target with less AV, where any special effect is a mobility hit.',
    ...shotAtTyre(withMounts),
  },
  'fire-occupant': {
    help: 'Fire a mounted weapon at someone in an unarmoured vehicle. A hit on the driver brings a crash check.',
    ...shotAtOccupant(withMounts),
  },
  assist: {
    help: 'Roll Drive to add to the driver’s rolls at the wheel, for the rest of this round and the next.',
    house: true,
    by: 'passenger',
    turn: 'action',
    offered: ({ vehicle }) => vehicle.escorts === undefined,
    blocked: ({ vehicle }) => (vehicle.stats.assistRounds === ASSIST_ROUNDS ? 'assisted' : undefined),
    values: ({ state }) => ({ bonus: state.options.assistBonus }),
    public: true,
    chance: (move) => successChance(move.table.rules, assistTally(move, move.vehicle, move.crew).total),
    play: (move) => assist(move, move.vehicle, move.crew),
  },
  'jury-rig': {
    help: 'Roll Mechanic to get a disabled weapon or device working again, at a penalty.',
    by: 'passenger',
    turn: 'action',
    offered: ({ vehicle }) => vehicle.stats.faults.length > 0,
    targets: ({ vehicle }) =>
      vehicle.stats.faults.flatMap(({ state }, place) => (state === 'disabled' ? [{ detail: place + 1 }] : [])),
    values: (move) => ({ name: faultIn(move)?.name ?? '' }),
    public: true,
    chance: (move) => successChance(move.table.rules, mechanicTally(move, move.vehicle, move.crew).total),
    play(move) {
      const fault = faultIn(move);
      if (fault) juryRig(move, move.vehicle, move.crew, fault);
    },
  },
};
