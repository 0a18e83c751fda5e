import { type Actions, ableCrew, type Action as CoreAction, elementOf, gapBetween, type Target } from '@chasekit/core';
import type { Game, Move, Round } from './play';
import { assist, assistCheck } from './rules/assist';
import { chanceOf } from './rules/checks';
import type { Motion } from './rules/control';
import { hazardAhead, hazardCheck } from './rules/hazards';
import { lineCheck, takeTighterLine } from './rules/line';
import { ramCheck, ramVehicle, whyNoRam } from './rules/ramming';
import { isMounted, shoot, shotCheck, shotIn, weaponIn, weaponsFor, whyUnusable } from './rules/shooting';
import { isCruiseInReach, limitsOf, motionAt, type Pace, whyNoPace } from './rules/speed';

type Action = CoreAction<Game, Round>;
type Aim = Pick<Move, 'target' | 'detail'>;

/** An aim is for a person's next turn, so whatever else they do with that turn loses it. */
function loseAim({ crew }: Move): void {
  crew.stats.aiming = false;
}

function drivingAt(pace: Pace): Action {
  const motionIn = ({ table, state, vehicle }: Move): Motion =>
    motionAt(table.rules, pace, vehicle.stats.currentSpeed, limitsOf(table.rules, state, vehicle));
  return {
    turn: 'driving',
    blocked: ({ table, state, vehicle }) =>
      whyNoPace(pace, vehicle.stats.currentSpeed, limitsOf(table.rules, state, vehicle)),
    values(move) {
      const { speed } = motionIn(move);
      // Only a road vehicle has a pedal to floor.
      const element = elementOf(move.vehicle);
      return element === 'road' ? { speed } : { speed, element };
    },
    public: { key: `seen.${pace}` },
    chance(move) {
      const hazard = hazardAhead(move, move.about, move.vehicle);
      const motion = motionIn(move);
      return hazard && motion.speed > 0 ? chanceOf(move, hazardCheck(move, move.vehicle, hazard, motion)) : undefined;
    },
    play(move) {
      const { speed, strain } = motionIn(move);
      move.vehicle.stats.accelerationPenalty = strain;
      move.vehicle.stats.currentSpeed = speed;
      loseAim(move);
    },
  };
}

function whyNoShot({ vehicle, crew, about }: Move, { target, detail }: Aim): string | undefined {
  const weapon = weaponIn({ vehicle, crew, detail });
  if (!weapon) return undefined;
  const unusable = whyUnusable(vehicle, weapon);
  if (unusable) return unusable;
  if (isMounted(weapon) && about.fired.some(({ car, name }) => car === vehicle && name === weapon.name))
    return 'weapon-fired';
  return gapBetween(vehicle, target) > weapon.range ? 'out-of-range' : undefined;
}

const withOwnWeapon = ({ opponents }: Move): Aim[] => opponents.map((target) => ({ target, detail: undefined }));

function withMountedWeapons({ vehicle, opponents }: Move): Aim[] {
  const aims: Aim[] = [];
  for (const target of opponents)
    for (let detail = 1; detail <= vehicle.stats.weapons.length; detail++) aims.push({ target, detail });
  return aims;
}

/** People on foot have no vehicle to shoot at. */
const isAtBody = ({ target }: Aim): boolean => target.kind !== 'foot';

/** The people aboard each vehicle that could itself be shot at. */
function occupantsIn(move: Move, aims: readonly Aim[]): Target<Game>[] {
  const occupants: Target<Game>[] = [];
  for (const aim of aims) {
    if (whyNoShot(move, aim)) continue;
    for (const person of ableCrew(aim.target)) occupants.push({ target: aim.target, person, detail: aim.detail });
  }
  return occupants;
}

const anyShot: Action = {
  by: 'anyone',
  blocked: (move) => whyNoShot(move, move),
  chance(move) {
    const shot = shotIn(move);
    return shot && chanceOf(move, shotCheck(move, shot));
  },
  play(move) {
    const shot = shotIn(move);
    if (!shot) return;
    if (isMounted(shot.weapon)) move.about.fired.push({ car: shot.car, name: shot.weapon.name });
    shoot(move, shot);
  },
};

const handHeldShot: Action = { ...anyShot, offered: ({ crew }) => Boolean(crew.weapon) };

const mountedShot: Action = {
  ...anyShot,
  offered: ({ vehicle }) => vehicle.stats.weapons.length > 0,
  values(move) {
    const weapon = weaponIn(move);
    return weapon && isMounted(weapon) ? { weapon: weapon.name } : {};
  },
  public: true,
};

export const actions: Actions<Game, Round> = {
  hold: {
    ...drivingAt('hold'),
    help: 'Keep your speed.',
  },
  accelerate: {
    ...drivingAt('accelerate'),
    help: 'Speed up by half your Acceleration.',
  },
  'floor-it': {
    ...drivingAt('floor-it'),
    help: 'Speed up by all your Acceleration. More than half makes this round’s control checks harder.',
  },
  brake: {
    ...drivingAt('brake'),
    help: 'Slow down as much as the brakes allow.',
    house: true,
  },
  cruise: {
    ...drivingAt('cruise'),
    help: 'Settle at cruise speed, if it is near. Any faster, control checks are harder.',
    house: true,
    offered: ({ table, state, vehicle }) =>
      isCruiseInReach(vehicle.stats.currentSpeed, limitsOf(table.rules, state, vehicle)),
  },
  'tight-line': {
    help: 'Keep your speed and make a control check. Each success gains ground. If you fail, you may crash.',
    house: true,
    turn: 'driving',
    offered: ({ vehicle }) => vehicle.escorts === undefined,
    blocked({ vehicle }) {
      if (vehicle.stats.currentSpeed === 0) return 'standing';
      return vehicle.gap === 0 ? 'no-gap' : undefined;
    },
    chance: (move) => chanceOf(move, lineCheck(move, move.vehicle)),
    play(move) {
      takeTighterLine(move, move.vehicle);
      loseAim(move);
    },
  },
  ram: {
    help: 'Make a control check to hit a vehicle alongside. If you miss, or it is not smaller, you may crash.',
    turn: 'driving',
    targets: ({ opponents }) => opponents,
    blocked: ({ vehicle, target }) =>
      whyNoRam(vehicle, target) ?? (gapBetween(vehicle, target) > 0 ? 'not-alongside' : undefined),
    chance: (move) => chanceOf(move, ramCheck(move, move.vehicle, move.target)),
    play(move) {
      ramVehicle(move, move.vehicle, move.target);
      loseAim(move);
    },
  },
  wait: {
    help: 'Do nothing this round. A driver who has a speed to choose holds it instead.',
    by: 'anyone',
    turn: 'action',
    play: loseAim,
  },
  assist: {
    help: 'Roll Driving to ease your driver’s control checks for two rounds. A second helper gains ground.',
    house: true,
    by: 'passenger',
    offered: ({ vehicle }) => vehicle.escorts === undefined,
    chance: (move) => chanceOf(move, assistCheck(move.table.rules, move.vehicle, move.crew)),
    play(move) {
      assist(move, move.vehicle, move.crew);
      loseAim(move);
    },
  },
  aim: {
    help: 'Make a shot in your next turn easier.',
    house: true,
    by: 'passenger',
    offered: ({ vehicle, crew }) => weaponsFor(vehicle, crew).some((weapon) => !whyUnusable(vehicle, weapon)),
    play({ crew }) {
      crew.stats.aiming = true;
    },
  },
  shoot: {
    ...handHeldShot,
    help: 'Shoot your own weapon at a vehicle within its range. Your speed and theirs make it harder.',
    targets: (move) => withOwnWeapon(move).filter(isAtBody),
  },
  'shoot-occupant': {
    ...handHeldShot,
    help: 'Shoot your own weapon at someone aboard. A driver whom you wound must make a control check.',
    targets: (move) => occupantsIn(move, withOwnWeapon(move)),
  },
  fire: {
    ...mountedShot,
    help: 'Fire a mounted weapon at a vehicle within its range. Each weapon fires once a round.',
    targets: (move) => withMountedWeapons(move).filter(isAtBody),
  },
  'fire-occupant': {
    ...mountedShot,
    help: 'Fire a mounted weapon at someone aboard. A driver whom you wound must make a control check.',
    targets: (move) => occupantsIn(move, withMountedWeapons(move)),
  },
};
