import { best, type Term } from '@chasekit/core';
import type { Play } from '../play';
import type { Car } from '../schema';
import { halt, isMoving } from './condition';
import { canCollide, massEdge } from './contact';
import { controlCheck } from './control';
import { rollOrCrash } from './crashes';

/** What it does to a control check to be up against a vehicle of another size. */
export const sizeTerm = ({ state, table }: Play, car: Car, other: Car): Term => ({
  key: 'size',
  value: table.rules.sizePenalty(massEdge(other, car), state.options.sizeModifier),
});

/** The largest of the pursuers that would overtake blocks the way. One that is smaller than the quarry risks being shoved aside. */
export function cutOff(play: Play, overtakers: readonly Car[], quarry: Car): void {
  // Whatever has come to a standstill is caught, even by a pursuer that could not have touched it.
  const blockers = overtakers.filter((pursuer) => canCollide(pursuer, quarry) || !isMoving(quarry));
  const pursuer = best(blockers, (blocker) => massEdge(blocker, quarry));
  if (!pursuer) return;
  play.table.emit({ key: 'cut-off', vehicle: pursuer, target: quarry });
  const getPast = controlCheck(
    play,
    quarry,
    'cut-off',
    play.state.options.cutOffDifficulty,
    sizeTerm(play, quarry, pursuer),
  );
  if (!isMoving(quarry) || !rollOrCrash(play, getPast)) halt(quarry);
  else if (massEdge(pursuer, quarry) < 0) {
    if (!rollOrCrash(play, controlCheck(play, pursuer, 'blocking', 'average', sizeTerm(play, pursuer, quarry))))
      halt(pursuer);
  }
}
