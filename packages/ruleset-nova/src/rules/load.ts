/** The places left for people. Below 0, the vehicle is overloaded. */
export const spareCapacity = (capacity: number, aboard: number): number => capacity - aboard;

/** The Mounting points left once some equipment is fitted. Below 0, it does not fit. */
export const spareMounting = (mounting: number, equipment: readonly { readonly mounting: number }[]): number =>
  equipment.reduce((left, item) => left - item.mounting, mounting);

/** How much of a journey the fuel covers, and how far what is left would go, all in kilometres. */
export const journey = (autonomy: number, distance: number): { covered: number; left: number } => ({
  covered: Math.min(autonomy, distance),
  left: Math.max(0, autonomy - distance),
});
