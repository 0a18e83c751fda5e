import type { Tally, Term } from '@chasekit/core';
import type { Play } from '../play';
import type { PursuerCar, QuarryCar } from '../schema';
import { driveTally, rollSkill, tellEffect } from './checks';
import { rollForControl } from './control';
import { succeeds, successChance } from './dice';
import { termOf } from './figures';
import { distanceOf, maneuverTally } from './maneuvers';
import { isBehind, isChasing, rivalOf } from './movement';
import type { Rules } from './named';
import type { Turn } from './tables';

export const followTerm = (rules: Rules, turn: Turn, effect: number): Term =>
  termOf(turn, rules.followModifier(turn) * effect);

/** What missing a turn costs. A house rule: a pursuer that was ahead has overshot, and its lead becomes the quarry's too. */
export const lostByMissing = (gap: number, distance: number): number => Math.abs(gap) - gap + distance;

function follow(play: Play, pursuer: PursuerCar, quarry: QuarryCar, turn: Turn, effect: number): void {
  const { table } = play;
  const distance = distanceOf(table.rules, turn, effect);
  const followTally = (): Tally => driveTally(play, pursuer, quarry, followTerm(table.rules, turn, effect), 'follow');
  const { id } = table.choose({
    vehicle: pursuer,
    key: turn,
    values: () => ({ quarry: quarry.name, kind: quarry.kind }),
    options: [
      { id: 'follow', chance: () => successChance(followTally().total) },
      { id: 'let-go', values: () => ({ distance: lostByMissing(pursuer.gap, distance) }), public: true },
    ],
    suggest: ([keepUp, letGo]) => (table.driver.shouldFollow(play, pursuer, quarry, turn, effect) ? keepUp : letGo),
  });
  if (!isChasing(pursuer, quarry)) return;
  const level = id === 'follow' ? rollSkill(play, pursuer, 'follow', followTally()) : 'failure';
  if (succeeds(level)) return;
  if (!isBehind(pursuer.gap)) table.emit({ key: 'overshot', vehicle: pursuer });
  table.gain(pursuer, -lostByMissing(pursuer.gap, distance));
  if (level === 'fumble') rollForControl(play, pursuer, quarry);
}

/** Sudden turn or Bootlegger. If it comes off, each pursuer follows it or loses distance. */
export function makeTurn(play: Play, quarry: QuarryCar, turn: Turn): void {
  const { table } = play;
  const rival = rivalOf(table, quarry);
  const level = rollSkill(play, quarry, turn, maneuverTally(play, quarry, rival, turn));
  if (level === 'fumble') rollForControl(play, quarry, rival);
  if (!succeeds(level)) return;
  const effect = tellEffect(table, quarry, level);
  for (const pursuer of table.pursuersOf(quarry)) {
    if (isChasing(pursuer, quarry)) follow(play, pursuer, quarry, turn, effect);
  }
}
