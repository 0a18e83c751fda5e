import { cached, type Side } from '@chasekit/core';
import type { Rules } from '../rules/named';
import { FARTHEST_BAND, NEAREST_BAND } from '../schema';
import type { Course } from './course';
import { type Footing, gearsOf } from './footing';
import type { Pack } from './pack';
import { opposite, type Party } from './party';
import { type Gearbox, type Prospect, prospectsOf } from './plans';

/** One side's chances, by the place of each position. */
export interface Chances extends Gearbox {
  /** Its chance of winning once it has had its turn. */
  readonly after: Float32Array;
  /** What its best turn adds to a mere pass. */
  readonly freedom: Float32Array;
}

type Outlook = Readonly<Record<Side, Chances>>;

interface Position {
  readonly place: number;
  readonly fleeing: Prospect;
  readonly chasing: Prospect;
}

/** A side's chance before its turn, as `fixed` + `stays` × its chance after a turn that changes nothing. */
interface TurnWorth {
  readonly fixed: number;
  readonly stays: number;
}

/** How often every position is worked out again from its neighbours, starting from an even chance. */
const SWEEPS = 20;
const FIRST_GUESS = 0.5;
/** Each pair of gears has a place for every band, and one for the escape beyond them. */
const PLACES_A_PAIR = FARTHEST_BAND + 1;
const MOST_OUTLOOKS = 5_000;

/** Where a position is kept, given each side's gear in either order. */
export const placeOf = (own: Gearbox, gear: number, rival: Gearbox, rivalGear: number, band: number): number =>
  own.gears.indexOf(gear) * own.stride + rival.gears.indexOf(rivalGear) * rival.stride + band - NEAREST_BAND;

function firstGuess(gears: readonly number[], stride: number, places: number, onEscape: number): Chances {
  const after = new Float32Array(places).fill(FIRST_GUESS);
  for (let place = PLACES_A_PAIR - 1; place < places; place += PLACES_A_PAIR) after[place] = onEscape;
  return { gears, stride, after, freedom: new Float32Array(places) };
}

/** Finds a side's best plan in a position, and notes its `freedom` there. */
function bestTurn({ anyway, plans }: Prospect, { after, freedom }: Chances, place: number): TurnWorth {
  const here = after[place] ?? 0;
  let most = -1;
  let stays = 0;
  for (const plan of plans) {
    const worth = plan.wins + plan.stays * here + plan.moves * (after[place + plan.step] ?? 0);
    if (worth <= most) continue;
    most = worth;
    stays = plan.stays;
  }
  freedom[place] = most - here;
  return { fixed: anyway.wins + anyway.stays * (most - stays * here), stays: anyway.stays * stays };
}

/** Works out one position from its neighbours, for any number of rounds in which nothing changes. */
function improve({ quarry, pursuer }: Outlook, { place, fleeing, chasing }: Position): void {
  const flight = bestTurn(fleeing, quarry, place);
  const pursuit = bestTurn(chasing, pursuer, place);
  // Each side's chance after its turn is 1 less the other's before its own. These solve that pair of equations.
  const escapesThisRound = 1 - pursuit.fixed - pursuit.stays * (1 - flight.fixed);
  const escapes = escapesThisRound / (1 - flight.stays * pursuit.stays);
  quarry.after[place] = escapes;
  pursuer.after[place] = 1 - flight.fixed - flight.stays * escapes;
}

/** The positions at every band, for the quarry's party at one pair of gears. */
function positionsOf({ quarry, pursuer }: Outlook, party: Party): Position[] {
  const fleeingAt = prospectsOf(party, quarry);
  const chasingAt = prospectsOf(opposite(party), pursuer);
  const positions: Position[] = [];
  for (let band = NEAREST_BAND; band <= FARTHEST_BAND; band++) {
    const place = placeOf(quarry, party.agility, pursuer, party.rivalAgility, band);
    positions.push({ place, fleeing: fleeingAt(band), chasing: chasingAt(band) });
  }
  return positions;
}

/** Each side's chance in every position of a duel, if both choose well. A simulation meets the same few over and over. */
export const outlookOf = cached((_: Rules, course: Course, pack: Pack, quarry: Footing, pursuer: Footing): Outlook => {
  const quarryGears = gearsOf(quarry);
  const pursuerGears = gearsOf(pursuer);
  const quarryStride = pursuerGears.length * PLACES_A_PAIR;
  const places = quarryGears.length * quarryStride;
  const outlook = {
    quarry: firstGuess(quarryGears, quarryStride, places, 1),
    pursuer: firstGuess(pursuerGears, PLACES_A_PAIR, places, 0),
  };
  const positions = quarryGears.flatMap((agility) =>
    pursuerGears.flatMap((rivalAgility) =>
      positionsOf(outlook, { course, pack, side: 'quarry', own: quarry, rival: pursuer, agility, rivalAgility }),
    ),
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    // Back and forth, so that what is learnt at either end soon reaches the other.
    for (const position of positions.reverse()) improve(outlook, position);
  }
  return outlook;
}, MOST_OUTLOOKS);
