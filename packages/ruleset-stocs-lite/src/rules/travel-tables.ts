import type { Difficulty } from './dice';

/** The kinds of public transport. */
export const TRANSPORTS = ['aeroplane', 'cruise-liner', 'ferry', 'train', 'bus', 'taxi', 'rental-car'] as const;
/** A kind of public transport. */
export type Transport = (typeof TRANSPORTS)[number];

interface Tariff {
  readonly kmh: number;
  readonly kmhInBadTraffic?: number;
  readonly flat?: number;
  readonly perKm?: number;
  readonly perDay?: number;
}

const TARIFFS: Readonly<Record<Transport, Tariff>> = {
  aeroplane: { kmh: 900, flat: 100, perKm: 0.1 },
  'cruise-liner': { kmh: 50, perKm: 2 },
  ferry: { kmh: 50, perKm: 1 },
  train: { kmh: 100, perKm: 0.33 },
  bus: { kmh: 80, perKm: 0.25 },
  taxi: { kmh: 50, kmhInBadTraffic: 10, perKm: 5 },
  'rental-car': { kmh: 120, perDay: 50 },
};

/** The fare in dollars and the hours of a trip. Without `days`, a car is hired for as long as the drive takes. */
export function publicTransport(
  transport: Transport,
  km: number,
  { badTraffic = false, days }: { readonly badTraffic?: boolean; readonly days?: number } = {},
): { dollars: number; hours: number } {
  const { kmh, kmhInBadTraffic = kmh, flat = 0, perKm = 0, perDay = 0 } = TARIFFS[transport];
  const hours = km / (badTraffic ? kmhInBadTraffic : kmh);
  const dollars = flat + perKm * km + perDay * (days ?? Math.max(1, Math.ceil(hours / 24)));
  return { dollars: Math.round(100 * dollars) / 100, hours };
}

/** How hard a journey is at some percentage of Max Speed. The steps above half speed are chasekit's. */
export function journeyDifficulty(speedPercent: number): Difficulty {
  if (speedPercent <= 50) return 'easy';
  if (speedPercent <= 70) return 'normal';
  return speedPercent <= 90 ? 'hard' : 'very-hard';
}

const HOURS_PER_ROLL = 8;

/** The hours that a journey takes, and its number of 8-hour legs. */
export function journeyLength(km: number, maxSpeed: number, speedPercent = 50): { hours: number; legs: number } {
  const hours = (100 * km) / (maxSpeed * speedPercent);
  return { hours, legs: Math.max(1, Math.ceil(hours / HOURS_PER_ROLL)) };
}
