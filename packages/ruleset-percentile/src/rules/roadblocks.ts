import { type Option, sum } from '@chasekit/core';
import { pickCrash } from '../driver/reactions';
import type { Percentile, PursuerCar, QuarryCar, State, Table } from '../schema';
import { driveTally, rollSkill, tellEffect } from './checks';
import { afterArmor, damagePenalty, isAble } from './condition';
import { impactTerm, rollForControl } from './control';
import { type CrashSpeed, collide, crashDice, occupantDamage } from './crashes';
import { succeeds, successChance, totalOdds } from './dice';
import { LEAD_AFTER_CRASH, leadAfterEvading, maneuverTally } from './maneuvers';
import { isChasing } from './movement';

/** A quarry's answer to a roadblock. */
type Reaction = Option<Percentile> &
  ({ readonly id: 'stop' } | { readonly id: `crash-${CrashSpeed}`; readonly speed: CrashSpeed });

/** The damage comes before the control roll, and may wreck the quarry, hamper it or change who is driving. */
function controlChance(
  state: State,
  quarry: QuarryCar,
  blocker: PursuerCar,
  speed: CrashSpeed,
  effect: number,
): number {
  const { armor, currentHitPoints, hitPoints, safetyEquipment, size } = quarry.stats;
  const chanceAfter = (damage: number): number => {
    const dealt = afterArmor(damage, armor);
    const hurt = occupantDamage(dealt, safetyEquipment);
    const driver = quarry.crew.find((person) => isAble(person) && person.stats.currentHitPoints > hurt);
    if (!driver || dealt >= currentHitPoints) return 0;
    const hampered = damagePenalty(currentHitPoints - dealt, hitPoints) - damagePenalty(currentHitPoints, hitPoints);
    return successChance(driveTally(state, quarry, blocker, impactTerm(effect), 'control', driver).total + hampered);
  };
  const odds = totalOdds(crashDice(speed, size, blocker.stats.size));
  return sum(odds.map((chance, total) => chance * chanceAfter(total * effect)));
}

function meetRoadblock(state: State, table: Table, quarry: QuarryCar, blocker: PursuerCar, effect: number): void {
  const crash = (speed: CrashSpeed): Reaction => ({
    id: `crash-${speed}`,
    speed,
    chance: () => controlChance(state, quarry, blocker, speed, effect),
  });
  const reaction = table.choose<Reaction>({
    vehicle: quarry,
    key: 'roadblock',
    values: () => ({ blocker: blocker.name }),
    options: [{ id: 'stop' }, crash('low'), crash('high')],
    suggest: (open) => pickCrash(state, quarry, blocker, effect, open),
  });
  if (!isChasing(blocker, quarry) || blocker.gap >= 0) return;
  if (reaction.id === 'stop') {
    quarry.status = 'stopped';
    return;
  }
  collide(table, blocker, quarry, reaction.speed, effect);
  blocker.gap = LEAD_AFTER_CRASH[reaction.speed];
  rollForControl(state, table, quarry, blocker, impactTerm(effect), blocker.stats);
}

/** A pursuer that is ahead pulls across the way. If its roll fails, the quarry has evaded it. */
export function setRoadblock(state: State, table: Table, pursuer: PursuerCar): void {
  const quarry = table.quarryOf(pursuer);
  const level = rollSkill(state, table, pursuer, 'roadblock', maneuverTally(state, pursuer, quarry, 'roadblock'));
  if (succeeds(level)) {
    meetRoadblock(state, table, quarry, pursuer, tellEffect(table, pursuer, level));
    return;
  }
  table.emit({ key: 'roadblock-evaded', vehicle: quarry, target: pursuer });
  pursuer.gap = leadAfterEvading(pursuer.gap);
  if (level === 'fumble') rollForControl(state, table, pursuer, quarry);
}
