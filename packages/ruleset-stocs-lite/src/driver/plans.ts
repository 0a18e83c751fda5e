import { roundsToMove } from '../rules/movement';
import { FARTHEST_BAND, NEAREST_BAND } from '../schema';
import { blurOf, type Footing, fireAt } from './footing';
import { blowHarm, DIE_MEAN, type RiskAtVam, shakenRisk } from './harm';
import { changeModifier, taskModifier } from './odds';
import { type Attempt, attemptOf, crashTarget, driveTarget, opposite, type Party, roadRisk, screened } from './party';

/** The chances that something wins the chase, and that it leaves the position as it is. */
interface Fate {
  readonly wins: number;
  readonly stays: number;
}

/** One way to spend a turn. It `moves` with some chance to the position `step` places on, and otherwise loses. */
export interface Plan extends Fate {
  readonly moves: number;
  readonly step: number;
}

/** What befalls a side in a position whatever it does, and the plans that it can choose from. */
export interface Prospect {
  readonly anyway: Fate;
  readonly plans: readonly Plan[];
}

/** The Agilities that a side plans for, and how many places apart their positions lie. Bands lie one place apart. */
export interface Gearbox {
  readonly gears: readonly number[];
  readonly stride: number;
}

/** The share of its chances that a driver counts against each change of Agility, so as not to fidget. */
export const CHANGE_COST = 0.015;

/** To put out one of several opponents is worth only a share of a win: 2/3 for one of two, 1/2 for one of three. */
const shareOfWin = (putOut: number, { opponents }: Footing): number => (putOut * 2) / (opponents + 1);

/** From the chances of putting its own vehicle and the rival out. If both are, the quarry is nearly always caught. */
function fateOf({ side, own, rival }: Party, risk: number, harm: number): Fate {
  const lost = shareOfWin(risk, rival);
  const won = shareOfWin(harm, own);
  return { wins: side === 'quarry' ? won * (1 - lost) : won, stays: (1 - lost) * (1 - won) };
}

function stepPlan(party: Party, risk: number, moves: number, step: number): Plan {
  const { wins, stays } = fateOf(party, risk, 0);
  return { wins, stays: stays - moves, moves, step };
}

function ramHarm(
  { course: { rules }, agility, rivalAgility }: Party,
  victim: Footing,
  other: Footing,
  riskAt: RiskAtVam,
): number {
  const dice = Math.max(0, rules.ramDice(agility, rivalAgility));
  // What the masses do to a typical roll, which is even so that a half is not rounded.
  const typical = 2 * Math.ceil((1 + dice * DIE_MEAN) / 2);
  const factor = rules.ramDamage(typical, victim.mass, other.mass) / typical;
  return blowHarm(rules, { dice, factor, av: victim.av, dl: victim.dl }, riskAt);
}

/** Any roll but a critical failure hurts the target of a ram, and any failure hurts the rammer. */
export function ramPlan(party: Party, drive = driveTarget(party), crash = crashTarget(party)): Plan {
  const { course, own, rival } = party;
  const { odds } = course;
  const target = drive + taskModifier(course.rules, 'ram');
  const failing = 1 - odds.success(target);
  const riskOnceFailed: RiskAtVam = (vam) => odds.crashRisk(target, crash - vam) / failing;
  const risk = failing > 0 ? failing * ramHarm(party, own, rival, riskOnceFailed) : 0;
  const rammed = opposite(party);
  const harm = ramHarm(party, rival, own, shakenRisk(odds, driveTarget(rammed), crashTarget(rammed)));
  const { wins, stays } = fateOf(party, risk, (1 - odds.criticalFailure(target)) * harm);
  return { wins, stays, moves: 0, step: 0 };
}

/** The share of its chances that the first to act keeps on leaving range 1, since the other can still ram it that round. */
export function partingShare(party: Party): number {
  if (!party.own.actsFirst || !party.course.allowsRam) return 1;
  const { wins, stays } = ramPlan(opposite(party));
  // As a share of an even duel, in which the ram would leave this side a chance of 1 − wins − stays / 2.
  return Math.min(1, 2 * (1 - wins) - stays);
}

/** To maintain distance, or to change to another gear. These are the same at every band. */
function gearPlans(party: Party, { gears, stride }: Gearbox): Plan[] {
  const { course, agility } = party;
  const maintain = stepPlan(party, attemptOf(party, taskModifier(course.rules, 'maintain')).risk, 0, 0);
  if (!course.allowsChange) return [maintain];
  return gears.map((gear, place) => {
    if (gear === agility) return maintain;
    const { made, risk } = attemptOf(party, changeModifier(course.rules, gear - agility));
    return stepPlan(
      party,
      risk + made * CHANGE_COST,
      made * (1 - CHANGE_COST),
      (place - gears.indexOf(agility)) * stride,
    );
  });
}

/** To move a band either way. `countered` is the chance in a round that the rival begins a move of its own. */
function bandPlans(party: Party, band: number, { made, risk }: Attempt, countered: number): Plan[] {
  const { course, side } = party;
  const roundsUnderWay = roundsToMove(course.rules, band) - 1;
  // A move that is under way needs no rolls, so a side rolls in only a share of its rounds.
  const shareRolling = (chance: number): number => 1 / (1 + chance * roundsUnderWay);
  const pace = made * shareRolling(made);
  const rivalPace = countered * shareRolling(countered);
  // Two sides that keep moving against each other mostly cancel out, unless it is too late for that.
  const answered = band < FARTHEST_BAND ? 1 - (1 - Math.max(made, countered)) ** roundsUnderWay : 0;
  const moves = pace - answered * Math.min(pace, rivalPace);
  const kept = band === NEAREST_BAND ? partingShare(party) : 1;
  const planFor = (step: number): Plan =>
    stepPlan(party, shareRolling(made) * risk + moves * (1 - kept), moves * kept, step);
  const canOpen = side === 'quarry' ? course.allowsMove : course.allowsGivingGround;
  const canClose = side === 'quarry' ? course.allowsGivingGround : course.allowsMove;
  const plans = canOpen ? [planFor(1)] : [];
  if (canClose && band > NEAREST_BAND) plans.push(planFor(-1));
  return plans;
}

/** What corners, gunfire and the goal do in a round. */
function fateAnyway(party: Party, band: number, risk: number): Fate {
  const { course, pack, side, own, agility, rivalAgility } = party;
  const fire = fireAt(course, own, band, blurOf(course.rules, agility, rivalAgility));
  const packFire = side === 'pursuer' ? ((1 - fire) * pack.firePercent) / 100 : 0;
  const { wins, stays } = fateOf(party, risk, fire + packFire);
  const arrives = own.deadline > 0 ? 1 / own.deadline : 0;
  return { wins: wins + stays * arrives, stays: stays * (1 - arrives) };
}

function prospectByBand(party: Party, gearbox: Gearbox): (band: number) => Prospect {
  const { course } = party;
  const anywhere = gearPlans(party, gearbox);
  const difficulty = taskModifier(course.rules, 'move-band');
  const move = attemptOf(party, difficulty);
  const countered = attemptOf(opposite(party), difficulty).made;
  const risk = roadRisk(party);
  return (band) => {
    const plans = [...anywhere, ...bandPlans(party, band, move, countered)];
    if (band === NEAREST_BAND && course.allowsRam) plans.push(ramPlan(party));
    return { anyway: fateAnyway(party, band, risk), plans };
  };
}

/** A side's prospect at each band, which is another once a nearer pursuer screens this one. */
export function prospectsOf(party: Party, gearbox: Gearbox): (band: number) => Prospect {
  const { unscreenedTo } = party.pack;
  const near = prospectByBand(party, gearbox);
  const far = unscreenedTo < FARTHEST_BAND ? prospectByBand(screened(party), gearbox) : near;
  return (band) => (band <= unscreenedTo ? near(band) : far(band));
}
