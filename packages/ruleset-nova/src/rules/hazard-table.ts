import { dieTable } from '@chasekit/core';
import type { Hazard } from '../schema';

export const HAZARD_TABLE = dieTable<Hazard>(6, [
  [1, 1, { name: 'hazard.sweeping-turn', difficulty: 'easy' }],
  [2, 2, { name: 'hazard.slow-traffic', difficulty: 'easy' }],
  [3, 3, { name: 'hazard.rough-patch', difficulty: 'easy' }],
  [4, 4, { name: 'hazard.tight-turn', difficulty: 'average' }],
  [5, 5, { name: 'hazard.crossing-traffic', difficulty: 'average' }],
  [6, 6, { name: 'hazard.sudden-obstacle', difficulty: 'hard' }],
]);

export const D6 = [1, 2, 3, 4, 5, 6];

/** chasekit's hazards, in the order of a D6. Their names are message keys. */
export const HAZARDS: readonly Hazard[] = D6.map(HAZARD_TABLE.at);
