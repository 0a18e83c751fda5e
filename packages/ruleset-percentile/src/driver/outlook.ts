import { clamp, memo, ROADS, type Side } from '@chasekit/core';
import { driveTally } from '../rules/checks';
import { inOneElement } from '../rules/crashes';
import { blockedAt, type Maneuver } from '../rules/maneuvers';
import { FARTHEST } from '../rules/movement';
import type { Car, State } from '../schema';
import { type Contender, type Duel, duelOf, type Prospect, risking } from './duel';
import { type Firepower, firepowerOf } from './gunners';

/** How a duel stands at one side's turn. */
interface Stand {
  /** The prospect that each maneuver gives. One that is blocked at a gap does nothing there. */
  readonly maneuvers: ReadonlyMap<Maneuver, Prospect>;
  /** The prospect before and after the driver acts. */
  readonly before: Prospect;
  readonly after: Prospect;
}

/** A duel in one round, in which the quarry is taken to act first. */
export type Outlook = Readonly<Record<Side, Stand>> & { readonly duel: Duel };

type Fighter = Contender & Firepower;

/** Once another round moves no chance by this much, looking further ahead changes no choice that matters. */
const SETTLED = 0.002;
/** About how many rounds of a long chase a pursuer can hold on for. */
const LAST_ROUNDS = 5;

const GAPS = Array.from({ length: 2 * FARTHEST + 1 }, (_, place) => place - FARTHEST);

/** A solved duel takes some tens of kilobytes, and a chase with gunners meets over a thousand. */
const outlooks = memo<(roundsLeft: number) => Outlook>(2_000);

const lookUpIn =
  (chances: readonly number[]): Prospect =>
  (gap) =>
    gap > FARTHEST ? 1 : (chances[Math.max(0, gap + FARTHEST)] ?? 1);

const tabled = (prospect: Prospect): Prospect => lookUpIn(GAPS.map(prospect));

/** Works a turn back from what follows it, with the driver taking the best action at every gap. */
function standOf(duel: Duel, { side, fire, driverFire, range }: Fighter, collide: boolean, next: Prospect): Stand {
  const target = side === 'quarry' ? 'pursuer' : 'quarry';
  const better = side === 'quarry' ? Math.max : Math.min;
  const underFire = (harm: number, after: Prospect): Prospect =>
    tabled((gap) => risking(target, Math.abs(gap) <= range ? harm : 0, after(gap)));
  const after = underFire(fire, next);
  const maneuvers = new Map<Maneuver, Prospect>();
  let before = underFire(driverFire, after);
  for (const [id, event] of duel.maneuvers[side]) {
    const [made, bestSoFar] = [event(after), before];
    const prospect = tabled((gap) => (blockedAt(id, side, gap, collide) ? after : made)(gap));
    maneuvers.set(id, prospect);
    before = (gap) => better(bestSoFar(gap), prospect(gap));
  }
  return { maneuvers, before: tabled(before), after };
}

function solve(
  duel: Duel,
  quarry: Fighter,
  pursuer: Fighter,
  collide: boolean,
  ending: number,
): (left: number) => Outlook {
  // Distance counts for a little even at the end, so that a driver whose fate is sealed still drives.
  const end: Prospect = (gap) => 0.01 + 0.98 * ending + gap / 1_000;
  const rounds: Outlook[] = [];
  let next = end;
  let isSettled = false;
  const outlookAt = (left: number): Outlook => {
    while (rounds.length <= left && !isSettled) {
      const second = standOf(duel, pursuer, collide, next);
      const first = standOf(duel, quarry, collide, second.before);
      rounds.push({ duel, quarry: first, pursuer: second });
      isSettled = GAPS.every((gap) => Math.abs(first.before(gap) - next(gap)) < SETTLED);
      next = first.before;
    }
    return rounds[left] ?? outlookAt(rounds.length - 1);
  };
  return outlookAt;
}

const roundedTo = (step: number, value: number): number => step * Math.round(value / step);

/** Stats are rounded, so that one solution serves many turns. */
function fighterOf(state: State, car: Car, opponent: Car): Fighter {
  const { armor, currentHitPoints, size } = car.stats;
  const { fire, driverFire, range } = firepowerOf(car, opponent);
  return {
    side: car.side,
    drive: roundedTo(5, clamp(driveTally(state, car, opponent).total, -100, 200)),
    armor,
    currentHitPoints: clamp(roundedTo(15, currentHitPoints), 5, 60_000),
    size,
    fire: roundedTo(1 / 16, fire),
    driverFire: roundedTo(1 / 16, driverFire),
    range,
  };
}

function addStats(key: number[], { drive, armor, currentHitPoints, size, fire, driverFire, range }: Fighter): void {
  key.push(drive, armor, currentHitPoints, size, 16 * fire, 16 * driverFire, range);
}

/** The rounds after this one until something other than driving decides the duel, and whether the quarry then escapes. */
type Deadline = readonly [left: number, escapes: boolean];

const sooner = (usual: Deadline, other: Deadline): Deadline => (other[0] <= usual[0] ? other : usual);

/** The round of a crippling hit is the first of its segments. */
const haltOf = ({ side, stats }: Car): Deadline => [stats.segmentsLeft - 1, side === 'pursuer'];

function deadlineOf({ round, goal, options }: State, quarry: Car, pursuer: Car): Deadline {
  let deadline: Deadline = [LAST_ROUNDS + Math.max(0, options.longChase - round), true];
  if (goal) deadline = sooner(deadline, [goal.round - round, goal.outcome === 'escaped']);
  if (pursuer.stats.engineCrippled) deadline = sooner(deadline, haltOf(pursuer));
  if (quarry.stats.engineCrippled) deadline = sooner(deadline, haltOf(quarry));
  return deadline;
}

/** The outlook of two running vehicles, a quarry and its pursuer in either order. */
export function outlookOf(state: State, car: Car, opponent: Car): Outlook {
  const { scene, options } = state;
  const fleeing = car.side === 'quarry' ? car : opponent;
  const chasing = car.side === 'quarry' ? opponent : car;
  const quarry = fighterOf(state, fleeing, chasing);
  const pursuer = fighterOf(state, chasing, fleeing);
  const collide = inOneElement(car, opponent);
  const [left, escapes] = deadlineOf(state, fleeing, chasing);
  const { criticals, standFast, skidDistance } = options;
  const key = [+escapes, +collide, ROADS.indexOf(scene.terrain), +(criticals === 'doubles'), standFast, skidDistance];
  addStats(key, quarry);
  addStats(key, pursuer);
  const byRoundsLeft = outlooks(key, () =>
    solve(duelOf(quarry, pursuer, scene.terrain, options), quarry, pursuer, collide, +escapes),
  );
  return byRoundsLeft(Math.max(0, left));
}
