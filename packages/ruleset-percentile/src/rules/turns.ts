import type { Tally } from '@chasekit/core';
import { shouldFollow } from '../driver/reactions';
import type { PursuerCar, QuarryCar, State, Table } from '../schema';
import { driveTally, rollSkill, tellEffect } from './checks';
import { rollForControl } from './control';
import { succeeds, successChance } from './dice';
import { MANEUVERS, maneuverTally, type Turn } from './maneuvers';
import { isChasing, rivalOf } from './movement';

const mustFollow = (pursuer: PursuerCar, quarry: QuarryCar): boolean => isChasing(pursuer, quarry) && pursuer.gap >= 0;

function follow(state: State, table: Table, pursuer: PursuerCar, quarry: QuarryCar, turn: Turn, effect: number): void {
  const distance = MANEUVERS[turn].distance * effect;
  const penalty = { key: turn, value: MANEUVERS[turn].follow * effect };
  const followTally = (): Tally => driveTally(state, pursuer, quarry, penalty, 'follow');
  const { id } = table.choose({
    vehicle: pursuer,
    key: turn,
    values: () => ({ quarry: quarry.name }),
    options: [
      { id: 'follow', chance: () => successChance(followTally().total) },
      { id: 'let-go', values: () => ({ distance }) },
    ],
    suggest: ([keepUp, letGo]) => (shouldFollow(state, pursuer, quarry, turn, effect) ? keepUp : letGo),
  });
  if (!mustFollow(pursuer, quarry)) return;
  const level = id === 'follow' ? rollSkill(state, table, pursuer, 'follow', followTally()) : 'failure';
  if (!succeeds(level)) table.gain(pursuer, -distance);
  if (level === 'fumble') rollForControl(state, table, pursuer, quarry);
}

/** Sudden turn or Bootlegger. If it comes off, each pursuer that is not ahead follows it or loses distance. */
export function makeTurn(state: State, table: Table, quarry: QuarryCar, turn: Turn): void {
  const rival = rivalOf(table, quarry);
  const level = rollSkill(state, table, quarry, turn, maneuverTally(state, quarry, rival, turn));
  if (level === 'fumble') rollForControl(state, table, quarry, rival);
  if (!succeeds(level)) return;
  const effect = tellEffect(table, quarry, level);
  for (const pursuer of table.pursuersOf(quarry)) {
    if (mustFollow(pursuer, quarry)) follow(state, table, pursuer, quarry, turn, effect);
  }
}
