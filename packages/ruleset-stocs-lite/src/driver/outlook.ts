import { memo, type Side } from '@chasekit/core';
import { FARTHEST_BAND } from '../schema';
import { type Footing, gearsOf } from './footing';
import { opposite, type Party, type Prospect, prospectsOf } from './plans';

// The chase as a small game in which the sides take turns. A position is the two current Agilities and the band.

/** By position, for one side: its chance of winning once it has had its turn, and what that turn adds to a mere pass. */
interface Chances {
  readonly gears: readonly number[];
  /** How many places apart its gears lie. */
  readonly stride: number;
  readonly after: Float32Array;
  readonly freedom: Float32Array;
}

type Outlook = Readonly<Record<Side, Chances>>;

const SWEEPS = 20;
/** The five bands, and the escape beyond them. */
const BANDS = FARTHEST_BAND + 1;

/** A side's chance before its best turn, as `fixed` + `stays` × its chance after a turn that changes nothing. */
function bestTurn(
  { anyway, plans }: Prospect,
  { after, freedom }: Chances,
  place: number,
): { fixed: number; stays: number } {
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

function solve(quarry: Footing, pursuer: Footing): Outlook {
  const ahead = gearsOf(quarry);
  const behind = gearsOf(pursuer);
  const stride = behind.length * BANDS;
  const size = ahead.length * stride;
  const chancesOf = (gears: number[], stride: number, escaped: number): Chances => ({
    gears,
    stride,
    after: new Float32Array(size).map((_, place) => (place % BANDS === FARTHEST_BAND ? escaped : 0.5)),
    freedom: new Float32Array(size),
  });
  const outlook = { quarry: chancesOf(ahead, stride, 1), pursuer: chancesOf(behind, BANDS, 0) };
  const positions = ahead.flatMap((agility, row) =>
    behind.flatMap((rivalAgility, column) => {
      const party: Party = { side: 'quarry', own: quarry, rival: pursuer, agility, rivalAgility };
      const pursuit = prospectsOf(opposite(party), behind, BANDS);
      return prospectsOf(party, ahead, stride).map((fleeing, index) => ({
        place: row * stride + column * BANDS + index,
        fleeing,
        chasing: pursuit[index] ?? fleeing,
      }));
    }),
  );
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const { place, fleeing, chasing } of positions.reverse()) {
      const first = bestTurn(fleeing, outlook.quarry, place);
      const second = bestTurn(chasing, outlook.pursuer, place);
      // Solved for any number of rounds in which nothing changes, so that few sweeps are needed.
      const escapes = (1 - second.fixed - second.stays * (1 - first.fixed)) / (1 - first.stays * second.stays);
      outlook.quarry.after[place] = escapes;
      outlook.pursuer.after[place] = 1 - first.fixed - first.stays * escapes;
    }
  }
  return outlook;
}

const outlooks = memo<Outlook>(5_000);

// `Object.values` is several times slower, and drivers ask at every turn.
function addNumbers(keys: number[], footing: Readonly<Record<string, number>>): void {
  for (const name in footing) keys.push(footing[name] ?? 0);
}

/** A simulation meets the same few footings over and over. */
export function outlookOf(quarry: Footing, pursuer: Footing): Outlook {
  const keys: number[] = [];
  addNumbers(keys, quarry);
  addNumbers(keys, pursuer);
  return outlooks(keys, () => solve(quarry, pursuer));
}
