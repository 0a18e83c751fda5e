import type { Side } from '@chasekit/core';
import { agilityChangeDifficulty, crashRisk, DIFFICULTY, taskChance } from '../rules/dice';
import { ramDamage, ramDice } from '../rules/ramming';
import { fireRange } from '../rules/ranges';
import { CONDITIONS_TABLE, forcesCheck, onCrashCheck, onDriving } from '../rules/terrain';
import { FARTHEST_BAND, NEAREST_BAND } from '../schema';
import type { Footing } from './footing';
import { blowHarm, shakenBy } from './harm';

/** One side of a chase, at one pair of current Agilities. */
export interface Party {
  readonly side: Side;
  readonly own: Footing;
  readonly rival: Footing;
  readonly agility: number;
  readonly rivalAgility: number;
}

export const opposite = ({ side, own, rival, agility, rivalAgility }: Party): Party => ({
  side: side === 'quarry' ? 'pursuer' : 'quarry',
  own: rival,
  rival: own,
  agility: rivalAgility,
  rivalAgility: agility,
});

/** The chances that a turn wins the chase, leaves it as it is, or leads to the position `step` places on. */
export interface Plan {
  readonly wins: number;
  readonly stays: number;
  readonly moves: number;
  readonly step: number;
}

/** What befalls a side in a position whatever it does, and the plans that it can choose from. */
export interface Prospect {
  readonly anyway: Pick<Plan, 'wins' | 'stays'>;
  readonly plans: readonly Plan[];
}

/** The risk, each round, that stands for all that a driver cannot foresee. */
const UNFORESEEN = 0.01;
/** The least target number at which an action is tried in bad conditions. */
const WORTH_A_TRY = 10;
/** The share of its chances that a driver counts against each change of Agility, so as not to fidget. */
export const CHANGE_COST = 0.015;

/** From the chances of putting its own vehicle and the rival out. If both are, the quarry is nearly always caught. */
function planOf({ side, own, rival }: Party, risk: number, kill: number, moves = 0, step = 0): Plan {
  // To be rid of one of several pursuers is worth only a share of a win.
  const lost = (risk * 2) / (rival.opponents + 1);
  const won = (kill * 2) / (own.opponents + 1);
  return { wins: side === 'quarry' ? won * (1 - lost) : won, stays: (1 - lost) * (1 - won) - moves, moves, step };
}

/** A ram, given the target numbers at Normal difficulty. Any roll but a 20 hurts the target, and any failure the rammer. */
export function ramPlan(
  party: Party,
  drive = party.own.drive + party.agility - party.rivalAgility,
  crash = party.own.crash - party.agility,
): Plan {
  const { own, rival, agility, rivalAgility } = party;
  const harmTo = ({ mass, av, dl }: Footing, other: Footing, riskAt: (vam: number) => number): number =>
    blowHarm(ramDice(agility, rivalAgility), ramDamage(2, mass, other.mass) / 2, av, dl, riskAt);
  const failing = 1 - taskChance(drive + DIFFICULTY.hard);
  const risk = harmTo(own, rival, (vam) => crashRisk(drive + DIFFICULTY.hard, crash - vam) / failing);
  const kill = harmTo(rival, own, shakenBy(rival.drive + rivalAgility - agility, rival.crash - rivalAgility));
  return planOf(party, failing * risk, 0.95 * kill);
}

/** The share of its chances that the first to act keeps on leaving range 1, since the other can still ram it that round. */
export function partingShare(party: Party): number {
  if (!party.own.first || party.own.mass === 0) return 1;
  const { wins, stays } = ramPlan(opposite(party));
  return Math.min(1, 2 * (1 - wins) - stays);
}

/** What the guns add to each round's chance of putting the rival out. */
export function fireAt(own: Footing, band: number, modifier: number): number {
  const range = fireRange(band);
  return range ? (taskChance(own[range] + modifier) * own.harm) / 10 : 0;
}

/** The odds of a drive action in a typical round. In conditions that make it a long shot, the driver only holds on. */
function oddsOf(
  { side, own, agility, rivalAgility }: Party,
  difficulty: number,
): { made: number; risk: number; corners: number } {
  const crash = own.crash - agility;
  const odds = { made: 0, risk: 0, corners: UNFORESEEN };
  for (const [from, to, row] of CONDITIONS_TABLE.rows) {
    const rolled = (to - from + 1) / 20 / own.roundsPerConditions;
    const chance = row.event === 'clear' ? rolled + 1 - 1 / own.roundsPerConditions : rolled;
    const modifier = onDriving(row, side);
    const drive = own.drive + agility - rivalAgility + modifier;
    const isCorner = forcesCheck(row, agility);
    const tries = !isCorner && (modifier === 0 || drive + difficulty >= WORTH_A_TRY);
    if (isCorner) odds.corners += chance * (1 - taskChance(crash));
    if (tries) odds.made += chance * taskChance(drive + difficulty);
    odds.risk +=
      chance *
      crashRisk(
        drive + (tries ? difficulty : DIFFICULTY.easy),
        crash + onCrashCheck(row, side, own.obstaclesHinder > 0),
      );
  }
  return odds;
}

/** The same duel at a band from which the quarry rolls against another pursuer, whatever this one's Agility. */
function screened(party: Party): Party {
  if (party.side === 'pursuer') return opposite(screened(opposite(party)));
  return { ...party, own: { ...party.own, drive: party.own.screenedDrive + party.rivalAgility } };
}

/** A side's prospect by the band. A band is one place on, and the next of its `gears` is `stride`. */
function prospectOf(party: Party, gears: readonly number[], stride: number): (band: number) => Prospect {
  const { own, agility, rivalAgility } = party;
  const anywhere = gears.map((gear, index) => {
    const { made, risk } = oddsOf(party, DIFFICULTY[agilityChangeDifficulty(gear - agility)]);
    const moves = gear === agility ? 0 : made;
    return planOf(
      party,
      risk + moves * CHANGE_COST,
      0,
      moves * (1 - CHANGE_COST),
      (index - gears.indexOf(agility)) * stride,
    );
  });
  const { made, risk, corners } = oddsOf(party, DIFFICULTY.normal);
  const countered = oddsOf(opposite(party), DIFFICULTY.normal).made;
  const arrives = own.deadline && 1 / own.deadline;
  return (band) => {
    // A move that is under way needs no rolls.
    const rolling = (chance: number): number => 1 / (1 + chance * (band - 1));
    // Two sides that keep moving against each other mostly cancel out, unless it is too late for that.
    const answered = band < FARTHEST_BAND ? 1 - (1 - Math.max(made, countered)) ** (band - 1) : 0;
    const moves = made * rolling(made) - answered * Math.min(made * rolling(made), countered * rolling(countered));
    const kept = band === NEAREST_BAND ? partingShare(party) : 1;
    const move = (step: number): Plan =>
      planOf(party, rolling(made) * risk + moves * (1 - kept), 0, moves * kept, step);
    const plans = [...anywhere, move(1)];
    if (band > NEAREST_BAND) plans.push(move(-1));
    else if (own.mass > 0) plans.push(ramPlan(party));
    const fire = fireAt(own, band, -agility - rivalAgility);
    const { wins, stays } = planOf(party, corners, fire + ((1 - fire) * own.packFire) / 100);
    return { anyway: { wins: wins + stays * arrives, stays: stays * (1 - arrives) }, plans };
  };
}

/** A side's prospects from the nearest band out. */
export function prospectsOf(party: Party, gears: readonly number[], stride: number): Prospect[] {
  const unscreened = Math.min(party.own.unscreened, party.rival.unscreened);
  const near = prospectOf(party, gears, stride);
  const far = unscreened < FARTHEST_BAND ? prospectOf(screened(party), gears, stride) : near;
  return Array.from({ length: FARTHEST_BAND }, (_, place) => (place < unscreened ? near : far)(NEAREST_BAND + place));
}
