import { cached } from '@chasekit/core';
import type { Play } from '../play';
import { roundsLeft } from '../rules/breaking-off';
import { D66, meanOverSixes } from '../rules/dice';
import { type Contact, canReach } from '../rules/formulas';
import type { Rules } from '../rules/named';
import { ENGAGED, MOST_ASSISTS, RANGES, type State } from '../schema';
import { type Attack, contactOn, shotOn, slipChance, stuntWorth, worthOf } from './gambles';
import type { Profile } from './profile';

/** A side's chance of winning once its driver has acted: without a stunt's edge on the next chase roll, and with it. */
export interface Chances {
  readonly plain: number;
  readonly edged: number;
}

/** How a duel stands at one range, if both sides go on to choose well. */
export interface Position {
  /** The quarry's chance, before anyone acts. */
  readonly opening: number;
  readonly quarry: Chances;
  readonly pursuer: Chances;
  /** The pursuer's chances if the quarry, which acts first, has made its stunt. */
  readonly pursuerAfterStunt: Chances;
}

/** All that a duel depends on, but for its two vehicles. */
export interface Course {
  readonly hasObstacles: boolean;
  readonly room: number;
  readonly edgeDice: number;
  readonly rounds: number;
  /** Whether the quarry is caught if the duel lasts all those rounds. */
  readonly endsInCapture: boolean;
  // A house rule may have taken these away.
  readonly allowsStunt: boolean;
  readonly allowsRam: boolean;
  readonly allowsCutOff: boolean;
}

/** One side of a duel at one range. */
interface Stance {
  readonly car: Profile;
  readonly chaseDice: number;
  /** The shares of its prospects that a round of obstacles, and one of gunfire, leave it. */
  readonly afterObstacles: number;
  readonly afterGunfire: number;
  /** The chance of failing a stunt. */
  readonly slip: number;
  readonly contacts: readonly Attack[];
}

/** The rounds that a driver looks ahead. A quarry that lasts so long is taken to get away. */
const HORIZON = 10;
/** Damage adds up, so this round's gunfire counts as so many rounds of it, and each later round's as more. */
const GUNFIRE_WEIGHT = 0.8;
const GUNFIRE_WEIGHT_A_ROUND = 0.25;

/** The dice of a stunt's edge. Even if it has none, an assist is valued as a share of it. */
export const edgeDiceIn = ({ options }: State): number => Math.max(1, options.stuntBonus);

/** The chance of each range after a chase roll. What is missing from 1 is the chance of an escape. */
const rangeOdds = cached((rules: Rules, range: number, quarryDice: number, pursuerDice: number): number[] =>
  RANGES.map((_, next) =>
    meanOverSixes(quarryDice, (fleeing) =>
      meanOverSixes(pursuerDice, (chasing) => Number(rules.rangeAfter(range, fleeing, chasing) === next)),
    ),
  ),
);

/** The chance in a round of meeting an obstacle and failing to get past it. */
function obstacleRisk(rules: Rules, car: Profile): number {
  let risk = 0;
  for (const roll of D66) {
    const met = rules.obstacle(roll);
    if (met) risk += slipChance(car, met.modifier) / D66.length;
  }
  return risk;
}

/** The chance that one of a foe's shots puts a vehicle out. */
function shotRisk(rules: Rules, car: Profile, foe: Profile, mark: 'vehicle' | 'driver'): number {
  if (foe.guns === 0) return 0;
  const { stood, dodged } = shotOn(rules, mark, foe, car, foe.gunDice, foe.gunDamage);
  // A quarry dodges nearly all that it can, which is one attack a round.
  return car.flees && foe.guns === 1 ? dodged.win : (stood.win + dodged.win) / 2;
}

function contactsOf(rules: Rules, course: Course, car: Profile, foe: Profile): Attack[] {
  const contacts: Contact[] = [];
  if (course.allowsRam) contacts.push('ram');
  if (course.allowsCutOff && !car.flees) contacts.push('cut-off');
  return contacts
    .filter((contact) => canReach(contact, car.element, foe.element))
    .map((contact) => contactOn(rules, contact, car, foe));
}

const gunsAt = (car: Profile, range: number): number => (range > car.gunRange ? 0 : car.guns);

function stanceAt(rules: Rules, course: Course, car: Profile, foe: Profile, range: number): Stance {
  const assists = Math.min(MOST_ASSISTS, Math.max(0, car.passengers - gunsAt(car, range)));
  const aimedRisk = range === ENGAGED ? 0 : shotRisk(rules, car, foe, 'driver');
  const riskOfEachShot = Math.max(shotRisk(rules, car, foe, 'vehicle'), aimedRisk);
  return {
    car,
    chaseDice: car.dice + assists,
    afterObstacles: course.hasObstacles ? 1 - obstacleRisk(rules, car) * car.accidentLoss : 1,
    afterGunfire: (1 - riskOfEachShot) ** gunsAt(foe, range),
    slip: course.allowsStunt ? slipChance(car, course.room) : 1,
    contacts: range === ENGAGED ? contactsOf(rules, course, car, foe) : [],
  };
}

/** A side's chance if its driver takes the best action, and the other answers it as well as it can. */
function bestChance({ car, slip, contacts }: Stance, { plain, edged }: Chances): number {
  let most = Math.max(plain, stuntWorth(car, slip, plain, edged));
  for (const { stood, dodged } of contacts)
    most = Math.max(most, Math.min(worthOf(stood, plain), worthOf(dodged, plain)));
  return most;
}

/** The share of its prospects that a side keeps through a round that is some rounds ahead. */
const shareKept = ({ afterObstacles, afterGunfire }: Stance, roundsAhead: number): number =>
  afterObstacles * afterGunfire ** (GUNFIRE_WEIGHT + GUNFIRE_WEIGHT_A_ROUND * roundsAhead);

/** Gives the position at one range from the positions a round later. There are none after the last round. */
type Step = (roundsAhead: number, later?: readonly Position[]) => Position;

function stepAt(rules: Rules, course: Course, quarry: Profile, pursuer: Profile, range: number): Step {
  const fleeing = stanceAt(rules, course, quarry, pursuer, range);
  const chasing = stanceAt(rules, course, pursuer, quarry, range);
  const oddsWith = (quarryEdge: number): Record<keyof Chances, number[]> => ({
    plain: rangeOdds(rules, range, fleeing.chaseDice + quarryEdge, chasing.chaseDice),
    edged: rangeOdds(rules, range, fleeing.chaseDice + quarryEdge, chasing.chaseDice + course.edgeDice),
  });
  const [usual, afterStunt] = [oddsWith(0), oddsWith(course.edgeDice)];

  return (roundsAhead, later) => {
    const quarryLasts = shareKept(fleeing, roundsAhead);
    const pursuerLasts = shareKept(chasing, roundsAhead);
    const captureChance = (odds: readonly number[]): number => {
      const caughtLater = later
        ? later.reduce((mean, { opening }, next) => mean + (odds[next] ?? 0) * (1 - opening), 0)
        : Number(course.endsInCapture);
      return 1 - quarryLasts * (1 - pursuerLasts * caughtLater);
    };
    const pursuer = { plain: captureChance(usual.plain), edged: captureChance(usual.edged) };
    const pursuerAfterStunt = { plain: captureChance(afterStunt.plain), edged: captureChance(afterStunt.edged) };
    const quarry = { plain: 1 - bestChance(chasing, pursuer), edged: 1 - bestChance(chasing, pursuerAfterStunt) };
    return { opening: bestChance(fleeing, quarry), quarry, pursuer, pursuerAfterStunt };
  };
}

/** Works back from the last round. Damage counts as a chance of being put out, so that a position is only a range. */
const solve = cached((rules: Rules, course: Course, quarry: Profile, pursuer: Profile): readonly Position[] => {
  const steps = RANGES.map((_, range) => stepAt(rules, course, quarry, pursuer, range));
  let positions = steps.map((step) => step(course.rounds));
  for (let ahead = course.rounds - 1; ahead >= 0; ahead--) positions = steps.map((step) => step(ahead, positions));
  return positions;
});

/** Courses that are alike become the very same one, which is quicker to look an outlook up by. */
const knownCourse = cached((_: Rules, course: Course): Course => course);

export function courseOf({ state, table: { rules, actions } }: Play): Course {
  const left = roundsLeft(state);
  return knownCourse(rules, {
    hasObstacles: state.scene.obstacles,
    room: state.scene.room,
    edgeDice: edgeDiceIn(state),
    rounds: left < 0 ? HORIZON : Math.min(HORIZON, left),
    endsInCapture: state.goal?.outcome === 'caught',
    allowsStunt: actions.stunt !== undefined,
    allowsRam: actions.ram !== undefined,
    allowsCutOff: actions['cut-off'] !== undefined,
  });
}

/** The position at each range between a vehicle and one opponent. */
export const outlookOf = (rules: Rules, course: Course, car: Profile, foe: Profile): readonly Position[] =>
  car.flees ? solve(rules, course, car, foe) : solve(rules, course, foe, car);
