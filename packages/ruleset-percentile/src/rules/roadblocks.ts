import { sum } from '@chasekit/core';
import type { Play, RoadblockAnswer } from '../play';
import type { PursuerCar, QuarryCar } from '../schema';
import { driveTally, rollSkill, tellEffect } from './checks';
import { isAble, throughArmor } from './condition';
import { impactTerm, rollForControl } from './control';
import { collide, diceAgainst, joltOf } from './crashes';
import { succeeds, successChance, totalOdds } from './dice';
import { whole } from './figures';
import { distanceOf, maneuverTally } from './maneuvers';
import { describeDistance, isBehind, isChasing, place } from './movement';
import type { Rules } from './named';
import type { CrashSpeed } from './tables';

/** A quarry that has evaded a roadblock has reached it, however far ahead it was. */
export const leadAfterEvading = (rules: Rules, gap: number): number =>
  Math.max(0, gap + distanceOf(rules, 'roadblock'));

export const leadAfterCrashing = (rules: Rules, speed: CrashSpeed): number => whole(rules.leadAfterCrash(speed));

/** The damage comes before the control roll, and may wreck the quarry, hamper it or change who is driving. */
function controlChance(play: Play, quarry: QuarryCar, blocker: PursuerCar, speed: CrashSpeed, effect: number): number {
  const { rules } = play.table;
  const { armor, currentHitPoints, hitPoints } = quarry.stats;
  const penaltyAt = (hitPointsLeft: number): number => rules.damagePenalty(hitPointsLeft, hitPoints);
  const chanceAfter = (damage: number): number => {
    const dealt = throughArmor(rules, damage, armor);
    const hurt = joltOf(rules, quarry, dealt);
    const driver = quarry.crew.find((person) => isAble(person) && person.stats.currentHitPoints > hurt);
    if (!driver || dealt >= currentHitPoints) return 0;
    const hampered = penaltyAt(currentHitPoints - dealt) - penaltyAt(currentHitPoints);
    const { total } = driveTally(play, quarry, blocker, impactTerm(rules, effect), 'control', driver);
    return successChance(total + hampered);
  };
  const odds = totalOdds(diceAgainst(rules, speed, quarry.stats, blocker.stats));
  return sum(odds.map((chance, total) => chance * chanceAfter(whole(total * effect))));
}

function meetRoadblock(play: Play, quarry: QuarryCar, blocker: PursuerCar, effect: number): void {
  const { table } = play;
  const { rules } = table;
  const crash = (speed: CrashSpeed): RoadblockAnswer => ({
    id: `crash-${speed}`,
    speed,
    values: () => ({ place: describeDistance(-leadAfterCrashing(rules, speed)) }),
    public: true,
    chance: () => controlChance(play, quarry, blocker, speed, effect),
  });
  const { speed } = table.choose<RoadblockAnswer>({
    vehicle: quarry,
    key: 'roadblock',
    values: () => ({ blocker: blocker.name }),
    options: [{ id: 'stop' }, crash('low'), crash('high')],
    suggest: (open) => table.driver.answerRoadblock(play, quarry, blocker, effect, open),
  });
  if (!isChasing(blocker, quarry) || isBehind(blocker.gap)) return;
  if (!speed) {
    quarry.status = 'stopped';
    return;
  }
  collide(table, blocker, quarry, speed, effect);
  place(play.state, rules, blocker, leadAfterCrashing(rules, speed));
  rollForControl(play, quarry, blocker, impactTerm(rules, effect), blocker.stats);
}

/** A pursuer that is ahead pulls across the way. If its roll fails, the quarry has evaded it. */
export function setRoadblock(play: Play, pursuer: PursuerCar): void {
  const { table } = play;
  const quarry = table.quarryOf(pursuer);
  const level = rollSkill(play, pursuer, 'roadblock', maneuverTally(play, pursuer, quarry, 'roadblock'));
  if (succeeds(level)) {
    meetRoadblock(play, quarry, pursuer, tellEffect(table, pursuer, level));
    return;
  }
  table.emit({ key: 'roadblock-evaded', vehicle: quarry, target: pursuer });
  place(play.state, table.rules, pursuer, leadAfterEvading(table.rules, pursuer.gap));
  if (level === 'fumble') rollForControl(play, pursuer, quarry);
}
