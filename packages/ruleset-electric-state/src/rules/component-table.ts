import { dieTable } from '@chasekit/core';

/** The component damage for each D6 roll. */
export const COMPONENT_TABLE = dieTable(6, [
  [1, 1, 'driver-hit'],
  [2, 2, 'passenger-hit'],
  [3, 3, 'severe-spin'],
  [4, 4, 'weapon-disabled'],
  [5, 5, 'engine-disabled'],
  [6, 6, 'fuel-explosion'],
]);

/** What a hard hit can do, beyond its damage. */
export type Component = ReturnType<typeof COMPONENT_TABLE.at>;
