const KG_PER_TONNE = 1_000;

/** What one yearly overhaul takes, and also the repair of one point of wear: a share of the price, and days. */
export const workshopJob = (mass: number): { percent: number; days: number } => ({
  percent: 2,
  days: mass / KG_PER_TONNE,
});

/** The wear that some years bring: a point for each that had no overhaul. */
export const wearFromAge = (years: number, overhauls = 0): number => Math.max(0, years - overhauls);

/** The hours of preventive maintenance that a vehicle in use needs each week. */
export const weeklyMaintenance = (
  mass: number,
  { hardUse = false, massProduced = false }: { readonly hardUse?: boolean; readonly massProduced?: boolean } = {},
): number => (mass / KG_PER_TONNE) * (hardUse ? 2 : 1) * (massProduced ? 0.5 : 1);

/** Whether a month's d20 turns the maintenance outstanding into a point of wear. */
export const neglectTells = (d20: number, hoursOutstanding: number): boolean => d20 < hoursOutstanding;

/** Whether a roll of 2d10 brings a malfunction. */
export const malfunctions = (roll: number, wear: number): boolean => roll < wear;
