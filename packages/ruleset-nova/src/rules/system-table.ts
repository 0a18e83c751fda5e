import { dieTable } from '@chasekit/core';

/** What each D6 roll does to a system. */
export const SYSTEM_DAMAGE_TABLE = dieTable(6, [
  [1, 1, 'unaffected'],
  [2, 2, 'temporary'],
  [3, 4, 'moderate'],
  [5, 5, 'severe'],
  [6, 6, 'destroyed'],
]);

/** One result of {@link SYSTEM_DAMAGE_TABLE}. */
export type SystemDamage = ReturnType<typeof SYSTEM_DAMAGE_TABLE.at>;

/** The percentage of its function that a system has lost, and the penalty on rolls that rely on it. */
export interface Impairment {
  readonly loss: number;
  readonly penalty: number;
}

/** What each result does to a system. Nothing can be rolled with a destroyed one, so it has no penalty. */
export const IMPAIRMENTS: Readonly<Record<SystemDamage, Impairment>> = {
  unaffected: { loss: 0, penalty: 0 },
  temporary: { loss: 50, penalty: 1 },
  moderate: { loss: 30, penalty: 1 },
  severe: { loss: 75, penalty: 2 },
  destroyed: { loss: 100, penalty: 0 },
};

const lasts = (damage: SystemDamage): boolean => damage === 'moderate' || damage === 'severe';

export const onTopOf = (earlier: SystemDamage, latest: SystemDamage): SystemDamage =>
  lasts(earlier) && lasts(latest) ? 'destroyed' : latest;

/** What a D6 roll does to a system that may be damaged already. Lasting damage on top of lasting damage destroys it. */
export const systemDamageResult = (roll: number, before: SystemDamage = 'unaffected'): SystemDamage =>
  onTopOf(before, SYSTEM_DAMAGE_TABLE.at(roll));

/** What is left of a stat, such as an engine's Speed or Acceleration, rounded down. */
export const impaired = (stat: number, { loss }: Impairment): number =>
  loss === 0 ? stat : Math.floor((stat * (100 - loss)) / 100);
