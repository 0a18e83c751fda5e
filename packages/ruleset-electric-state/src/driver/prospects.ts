import { boardingRisk, gapBetween } from '@chasekit/core';
import type { Play } from '../play';
import { type Car, ENGAGED } from '../schema';
import { type Chances, courseOf, outlookOf, type Position } from './outlook';
import { type Profile, profileOf } from './profile';

/** A vehicle's duel with one opponent, and its chance of winning that if its driver does nothing. */
export interface Duel {
  readonly target: Car;
  readonly foe: Profile;
  readonly chance: number;
}

/** A vehicle's chances of winning all its duels. A quarry has to beat every pursuer. */
export interface Prospects extends Chances {
  readonly own: Profile;
  readonly duels: readonly Duel[];
  /** The share of a risk that it can ignore: a pack covers for its losses, and its quarry cannot dodge them all. */
  readonly cover: number;
}

const PACK_COVER = 0.4;
const HOPELESS: Chances = { plain: 0, edged: 0 };

function chancesIn(position: Position | undefined, car: Car, target: Car): Chances {
  if (!position) return HOPELESS;
  if (car.side === 'quarry') return position.quarry;
  return target.stats.stuntMade ? position.pursuerAfterStunt : position.pursuer;
}

function withBoarding({ state }: Play, chances: Chances, car: Car, target: Car): Chances {
  const flees = car.side === 'quarry';
  const risk = flees ? boardingRisk(state, car, target) : boardingRisk(state, target, car);
  if (risk === 0) return chances;
  const after = (chance: number): number => (flees ? 0 : risk) + (1 - risk) * chance;
  return { plain: after(chances.plain), edged: after(chances.edged) };
}

export function prospectsOf(play: Play, car: Car): Prospects {
  const { table } = play;
  const own = profileOf(table.rules, car);
  const course = courseOf(play);
  let plain = 1;
  let edged = 1;
  const duels = table.opponentsOf(car).map((target) => {
    const foe = profileOf(table.rules, target);
    const position = outlookOf(table.rules, course, own, foe)[gapBetween(car, target)];
    const chances = withBoarding(play, chancesIn(position, car, target), car, target);
    plain *= chances.plain;
    edged *= chances.edged;
    return { target, foe, chance: chances.plain };
  });
  const pack = car.gap === ENGAGED ? table.pursuersOf(table.quarryOf(car)) : duels;
  return { own, plain, edged, duels, cover: pack.length > 1 ? PACK_COVER : 0 };
}
