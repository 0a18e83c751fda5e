import { memo } from '@chasekit/core';
import { roundsLeft } from '../rules/breaking-off';
import { D66, meanOverMargin } from '../rules/dice';
import { canReach, rangeAfter } from '../rules/formulas';
import { OBSTACLE_TABLE } from '../rules/obstacle-table';
import { ENGAGED, MOST_ASSISTS, RANGES, type State } from '../schema';
import { type Gamble, gamblesOf, slipChance, stuntWorth, worthOf } from './gambles';
import type { Profile } from './profile';

/** How a duel stands at one range, if both sides go on to choose well. */
export interface Position {
  /** The quarry's chance, before anyone acts. */
  readonly opening: number;
  /**
   * In pairs, without a stunt's edge on the next chase roll and with it: the quarry's chance once its driver has acted,
   * the pursuer's once its own has, and the pursuer's if the quarry has an edge.
   */
  readonly chances: readonly number[];
}

/** One side of a duel at one range. */
interface Stance {
  /** Its dice on the chase roll. */
  readonly dice: number;
  /** The shares of its prospects that a round of obstacles, and one of gunfire, leave it. */
  readonly steers: number;
  readonly unhit: number;
  readonly slip: number;
  readonly contacts: readonly (readonly [Gamble, Gamble])[];
}

/** The rounds that a driver looks ahead. A quarry that lasts so long is taken to get away. */
const HORIZON = 10;
/** Damage adds up, so gunfire weighs more with each round ahead. */
const TOLL = 0.8;
const TOLL_A_ROUND = 0.25;

const knownMoves = memo<number[]>();

/** The chance of each range after a chase roll. What is missing from 1 is the chance of an escape. */
const movesFrom = (range: number, fleeing: number, chasing: number): number[] =>
  knownMoves([range, fleeing, chasing], () =>
    RANGES.map((_, to) => meanOverMargin(fleeing, chasing, (margin) => Number(rangeAfter(range, margin, 0) === to))),
  );

/** The dice of a stunt's edge. Even if it has none, an assist is valued as a share of it. */
export const edgeDice = ({ options }: State): number => Math.max(1, options.stuntBonus);

const gunsAt = (car: Profile, range: number): number => (range > car.gunRange ? 0 : car.guns);

function stancesOf({ scene }: State, car: Profile, foe: Profile): (range: number) => Stance {
  let obstacles = 0;
  for (const roll of scene.obstacles ? D66 : []) {
    const met = OBSTACLE_TABLE.at(roll);
    if (met) obstacles += slipChance(car, met.modifier) / D66.length;
  }
  const [shot = 0, aimed = 0] = (foe.guns ? (['shot', 'occupant'] as const) : []).map((kind) => {
    const [stood, dodged] = gamblesOf(kind, foe, car, foe.gunDice, foe.gunDamage);
    // A quarry dodges nearly all that it can, which is one attack a round.
    return car.flees && foe.guns === 1 ? dodged.win : (stood.win + dodged.win) / 2;
  });
  const contacts = (car.flees ? (['ram'] as const) : (['ram', 'cut-off'] as const))
    .filter((kind) => canReach(kind, car.element, foe.element))
    .map((kind) => gamblesOf(kind, car, foe));
  return (range) => ({
    dice: car.dice + Math.min(MOST_ASSISTS, Math.max(0, car.hands - gunsAt(car, range))),
    steers: 1 - obstacles * car.risk,
    unhit: (1 - Math.max(shot, range && aimed)) ** gunsAt(foe, range),
    slip: slipChance(car, scene.room),
    contacts: range === ENGAGED ? contacts : [],
  });
}

/** A side's chance if its driver takes the best action, and the other answers it as well as it can. */
function bestOf(car: Profile, { slip, contacts }: Stance, plain: number, edged: number): number {
  let most = Math.max(plain, stuntWorth(slip, car, plain, edged));
  for (const [stood, dodged] of contacts)
    most = Math.max(most, Math.min(worthOf(stood, plain), worthOf(dodged, plain)));
  return most;
}

/** Works back from the last round. Damage counts as a chance of being put out, so that a position is only a range. */
function solve(state: State, quarry: Profile, pursuer: Profile, rounds: number, caughtAtEnd: number): Position[] {
  const edge = edgeDice(state);
  const fleeingAt = stancesOf(state, quarry, pursuer);
  const chasingAt = stancesOf(state, pursuer, quarry);
  const steps = RANGES.map((_, range) => {
    const fleeing = fleeingAt(range);
    const chasing = chasingAt(range);
    const moves = [0, edge].flatMap((own) =>
      [0, edge].map((theirs) => movesFrom(range, fleeing.dice + own, chasing.dice + theirs)),
    );
    return (ahead: number, next?: readonly Position[]): Position => {
      const toll = TOLL + TOLL_A_ROUND * ahead;
      const quarryLasts = fleeing.steers * fleeing.unhit ** toll;
      const pursuerLasts = chasing.steers * chasing.unhit ** toll;
      const caught = moves.map((odds) => {
        const later = next?.reduce((mean, { opening }, to) => mean + (odds[to] ?? 0) * (1 - opening), 0) ?? caughtAtEnd;
        return 1 - quarryLasts * (1 - pursuerLasts * later);
      });
      const [even = 0, chased = 0, fled = 0, both = 0] = caught;
      const plain = 1 - bestOf(pursuer, chasing, even, chased);
      const edged = 1 - bestOf(pursuer, chasing, fled, both);
      return { opening: bestOf(quarry, fleeing, plain, edged), chances: [plain, edged, even, chased, fled, both] };
    };
  });
  let positions = steps.map((step) => step(rounds));
  for (let ahead = rounds - 1; ahead >= 0; ahead--) positions = steps.map((step) => step(ahead, positions));
  return positions;
}

const outlooks = memo<Position[]>();

/** The position at each range between a vehicle and one opponent. */
export function outlookOf(state: State, car: Profile, foe: Profile): readonly Position[] {
  if (!car.flees) return outlookOf(state, foe, car);
  const { scene, goal } = state;
  const left = roundsLeft(state);
  const rounds = left < 0 ? HORIZON : Math.min(HORIZON, left);
  const caughtAtEnd = Number(goal?.outcome === 'caught');
  return outlooks([car.id, foe.id, +scene.obstacles, scene.room, edgeDice(state), rounds, caughtAtEnd], () =>
    solve(state, car, foe, rounds, caughtAtEnd),
  );
}
