/** The ranges at which a weapon fires. */
export const FIRE_RANGES = ['short', 'long', 'extreme'] as const;
/** The range at which a shot is taken. */
export type FireRange = (typeof FIRE_RANGES)[number];

/** The points of penalty that each quality of fire control cancels, and the RNG that it gives a mounted weapon. */
export const STABILISATION = {
  basic: { negates: 5, rng: 400 },
  improved: { negates: 10, rng: 450 },
  advanced: { negates: 15, rng: 500 },
} as const;

/** What one quality of fire control does. */
export interface Stabilisation {
  readonly negates: number;
  readonly rng: number;
}

const RANGE_BY_BAND: readonly FireRange[] = ['short', 'long', 'extreme', 'extreme'];

/** The range at which weapons fire across a band, or `undefined` if they cannot reach. */
export const rangeInBand = (band: number): FireRange | undefined => RANGE_BY_BAND[band - 1];

/** Where bands 1 to 4 end, in multiples of the longest RNG. */
const BAND_ENDS = [1, 5, 7.5, 10];

/** The metres at which bands 1 to 4 end, given the longest RNG in the fight. Band 5 is all that lies beyond. */
export const bandLimits = (longestRng: number): number[] => BAND_ENDS.map((multiple) => multiple * longestRng);

/** The range at which a weapon fires at something some metres away, or `undefined` if it cannot reach. */
export function rangeAtDistance(metres: number, rng: number): FireRange | undefined {
  const multiple = metres / rng;
  if (multiple <= 1) return 'short';
  if (multiple <= 5) return 'long';
  return multiple <= 10 ? 'extreme' : undefined;
}
