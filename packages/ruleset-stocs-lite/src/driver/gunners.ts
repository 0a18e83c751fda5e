import { best } from '@chasekit/core';
import { crashTally, driveTally, oppositionOf } from '../rules/checks';
import type { CrewAction } from '../rules/crew-actions';
import { crashRisk, taskChance } from '../rules/dice';
import { rivalOf } from '../rules/movement';
import { type LineOfFire, shotTally, sizeOf } from '../rules/shooting';
import type { Car, State, Table } from '../schema';
import { lasting } from './footing';
import { shotHarm } from './harm';

/** What help is worth beyond a clear round's crash risk: in moves that come off, at corners and at obstacles. */
const STEADYING = 0.008;
const REPAIR = 0.01;

function assistWorth(state: State, table: Table, car: Car): number {
  const rival = rivalOf(table, car);
  if (!rival || car.stats.moveRounds > 1) return STEADYING;
  const drive = lasting(driveTally(state, car, oppositionOf(rival), 'normal'));
  const crash = lasting(crashTally(state, car, 0));
  const bonus = state.options.assistBonus;
  return STEADYING + crashRisk(drive, crash) - crashRisk(drive + bonus, crash + bonus);
}

/** What keeping a vehicle on the road is worth beside putting an opponent off it. One pursuer of several counts for less. */
function stakeOf(table: Table, car: Car): number {
  const pursuers = table.pursuersOf(car.side === 'quarry' ? car : table.quarryOf(car)).length;
  return ((pursuers + 1) / 2) ** (car.side === 'quarry' ? 1 : -1);
}

/** Marks in one line of fire differ in little but size, so each line's target number is summed only once. */
export function pickCrewAction(
  state: State,
  table: Table,
  car: Car,
  open: readonly CrewAction[],
): CrewAction | undefined {
  let summed: LineOfFire | undefined;
  let sizeAside = 0;
  let crash = 0;
  return best(open, (action) => {
    if (action.id === 'wait') return 0;
    if (action.id === 'assist') return action.chance() * assistWorth(state, table, car) * stakeOf(table, car);
    if (action.id === 'jury-rig') return REPAIR;
    const { line, mark } = action;
    if (!line) return 0;
    if (line !== summed) {
      summed = line;
      sizeAside = shotTally(state, line, mark).total - sizeOf(line.target, mark);
      crash = crashTally(state, line.target, 0).total;
    }
    return shotHarm(line, mark, crash) * taskChance(sizeAside + sizeOf(line.target, mark));
  });
}
