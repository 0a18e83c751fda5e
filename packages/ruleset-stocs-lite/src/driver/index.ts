import { best, gapBetween } from '@chasekit/core';
import type { Action } from '../rules/actions';
import { taskChance } from '../rules/dice';
import { rivalOf } from '../rules/movement';
import { TAILED } from '../rules/shooting';
import { type Car, NEAREST_BAND, type State, type Table } from '../schema';
import { bestAgility } from './pace';
import { fireAt, partingShare, ramPlan } from './plans';
import { gamble, type View, viewOf } from './view';

/** Going the wrong way shelters a driver from rolls for a while, but must gain this much to be worth it. */
const RETREAT_MARGIN = 0.02;
/** The rounds for which a tail tends to last. */
const TAIL_ROUNDS = 2;
/** The share of rounds in which the conditions leave a rival free to act. */
const WARY = 0.9;
/** Keeps a driver from a ram or a tail that gains nothing. */
const BOTHER = 0.002;

/** The chance that a rival backs off in the round that it takes to come alongside, if it would rather. */
const backingOff = ({ rival, agility, rivalAgility }: View): number =>
  WARY * taskChance(rival.drive + rivalAgility - agility);

function ramWorth(view: View): number {
  const { wins, stays } = ramPlan(view, view.drive, view.crash);
  return wins + stays * view.kept;
}

function tailWorth(view: View): number {
  const blur = -view.agility - view.rivalAgility;
  const spared = fireAt(view.rival, NEAREST_BAND, blur) - fireAt(view.rival, NEAREST_BAND, blur + TAILED);
  return gamble(view, 'hard', view.kept * (1 + TAIL_ROUNDS * spared));
}

/** The share of its chances that a quarry keeps if its other pursuers all come a band nearer. */
function keptAgainstOthers(state: State, table: Table, quarry: Car, rival: Car): number {
  let share = 1;
  for (const other of table.opponentsOf(quarry)) {
    if (other === rival) continue;
    const { agility, kept, chanceAt } = viewOf(state, table, other, quarry);
    share *= Math.min(1, (1 - chanceAt(agility, -1)) / (1 - kept));
  }
  return share;
}

export function pickAction(state: State, table: Table, car: Car, open: readonly Action[]): Action | undefined {
  const rival = rivalOf(table, car);
  if (!rival) return undefined;
  const view = viewOf(state, table, car, rival);
  return best(open, (action) => {
    switch (action.id) {
      case 'maintain':
        return gamble(view, 'easy', view.kept);
      case 'move-band':
      case 'give-ground': {
        const band = gapBetween(car, rival);
        const share = band === NEAREST_BAND ? partingShare(view) : 1;
        const gain = share * view.chanceAt(view.agility, action.opens ? 1 : -1) - view.kept;
        const arrived = view.kept + gain * (!action.opens && band === NEAREST_BAND + 1 ? 1 - backingOff(view) : 1);
        const moved = arrived - (band - 1) * view.freedom;
        if (action.id === 'move-band') return gamble(view, 'normal', moved);
        // A pursuer that dropped back would no longer be the one that keeps the quarry under the others' guns.
        if (view.own.packFire > 0) return -1;
        const left = moved > view.kept && car.side === 'quarry' ? keptAgainstOthers(state, table, car, rival) : 1;
        return gamble(view, 'normal', moved * left - RETREAT_MARGIN);
      }
      case 'change-agility':
        return bestAgility(view, car).worth;
      case 'ram':
      case 'tail': {
        const { id, target } = action;
        return (
          (id === 'ram' ? ramWorth : tailWorth)(target === rival ? view : viewOf(state, table, car, target)) - BOTHER
        );
      }
      default:
        return -1;
    }
  });
}
