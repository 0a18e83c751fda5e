import { cached } from '@chasekit/core';
import type { Play } from '../play';
import { elementOf } from '../rules/condition';
import { D20 } from '../rules/dice';
import type { Rules } from '../rules/named';
import type { FireRange } from '../rules/range-tables';
import type { Conditions } from '../rules/road-tables';
import { rangeModifier } from '../rules/shooting';
import { CLEAR_ROAD, roundsPerConditions } from '../rules/terrain';
import type { Car } from '../schema';
import { type Odds, oddsOf } from './odds';

/** All that a duel depends on, but for its two vehicles. */
interface Setting {
  readonly roundsPerConditions: number;
  readonly obstaclesHinder: boolean;
  readonly longRange: number;
  readonly extremeRange: number;
  // A house rule may have taken these away. Nor can vehicles in different elements ram.
  readonly allowsMove: boolean;
  readonly allowsGivingGround: boolean;
  readonly allowsChange: boolean;
  readonly allowsRam: boolean;
}

/** A row of the conditions table, and the chance of meeting it in a round. */
interface Stretch {
  readonly row: Conditions;
  readonly chance: number;
}

/** A setting, with what follows from it under some named rules. */
export interface Course extends Setting {
  readonly rules: Rules;
  readonly odds: Odds;
  readonly stretches: readonly Stretch[];
  readonly rangeModifiers: Readonly<Record<FireRange, number>>;
}

/** The rows that do nothing are one stretch, together with the rounds in which none is rolled. */
function stretchesOf(rules: Rules, interval: number): Stretch[] {
  const rows = D20.map((roll) => rules.conditions(roll));
  const eventful = rows.filter(({ modifier, checkFrom }) => modifier !== 0 || checkFrom !== undefined);
  const rolledClear = (rows.length - eventful.length) / rows.length / interval;
  return [
    { row: CLEAR_ROAD, chance: rolledClear + 1 - 1 / interval },
    ...eventful.map((row) => ({ row, chance: 1 / rows.length / interval })),
  ];
}

/** Settings that are alike give the very same course, which is quicker to look an outlook up by. */
const knownCourse = cached(
  (rules: Rules, setting: Setting): Course => ({
    ...setting,
    rules,
    odds: oddsOf(rules),
    stretches: stretchesOf(rules, setting.roundsPerConditions),
    rangeModifiers: { short: 0, long: setting.longRange, extreme: setting.extremeRange },
  }),
);

export function courseOf(play: Play, car: Car, opponent: Car): Course {
  const { state } = play;
  const { rules, actions } = play.table;
  return knownCourse(rules, {
    roundsPerConditions: roundsPerConditions(play),
    obstaclesHinder: state.options.obstaclesHinderCrashChecks,
    longRange: rangeModifier(state, 'long'),
    extremeRange: rangeModifier(state, 'extreme'),
    allowsMove: actions['move-band'] !== undefined,
    allowsGivingGround: actions['give-ground'] !== undefined,
    allowsChange: actions['change-agility'] !== undefined,
    allowsRam: actions.ram !== undefined && elementOf(car) === elementOf(opponent),
  });
}
