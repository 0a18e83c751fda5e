import { dieTable } from '@chasekit/core';
import type { CarStats, Trait } from '../schema';
import { D66 } from './dice';

/** The trait for each D66 roll. */
export const TRAIT_TABLE = dieTable<Trait>(D66, [
  [11, 13, 'fast'],
  [14, 16, 'roomy'],
  [21, 23, 'reliable'],
  [24, 26, 'slow'],
  [31, 33, 'heavy'],
  [34, 36, 'powerful'],
  [41, 43, 'luxury-model'],
  [44, 46, 'boneshaker'],
  [51, 53, 'light-frame'],
  [54, 56, 'cheap-model'],
  [61, 63, 'loud'],
  [64, 66, 'custom-paintjob'],
]);

/** Prices in dollars. The source moves a price by a tier but lists none, so these are chasekit's. */
export const COST_TIERS = [
  100, 300, 1_000, 3_000, 5_000, 10_000, 15_000, 20_000, 30_000, 50_000, 100_000, 200_000, 500_000,
];

/** The next tier above or below a price. Past the last tier it stays as it is. */
export const shiftCost = (cost: number, step: 'up' | 'down'): number =>
  (step === 'up' ? COST_TIERS.find((tier) => tier > cost) : COST_TIERS.findLast((tier) => tier < cost)) ?? cost;

/** The stats that a trait changes. Reliable counts in repairs; Loud and Custom paintjob are for the story. */
export function traitChanges(trait: Trait, stats: CarStats): Partial<CarStats> {
  const { speed, passengers, hull, maneuverability, armor, cost } = stats;
  const priced = (step: 'up' | 'down'): Partial<CarStats> =>
    cost === undefined ? {} : { cost: shiftCost(cost, step) };
  switch (trait) {
    case 'fast':
      return { speed: speed + 1 };
    case 'roomy':
      return { passengers: passengers + 2 };
    case 'slow':
      return { speed: Math.max(0, speed - 1) };
    case 'heavy':
      return { hull: hull + 1 };
    case 'powerful':
      return { maneuverability: maneuverability + 1 };
    case 'luxury-model':
      return priced('up');
    case 'boneshaker':
      return { ...priced('down'), maneuverability: maneuverability > 1 ? maneuverability - 1 : maneuverability };
    case 'light-frame':
      return { armor: Math.max(0, armor - 1) };
    case 'cheap-model':
      return { hull: Math.max(1, hull - 1) };
    default:
      return {};
  }
}
