/** The source's stats for a typical car. */
export const FUEL = { tankGallons: 20, milesPerGallon: 20, dollarsPerGallon: 1, startingShare: 0.5 } as const;

/** How far some fuel goes, in miles. */
export const fuelRange = (gallons: number, milesPerGallon: number = FUEL.milesPerGallon): number =>
  gallons * milesPerGallon;

/** The gallons that a journey takes. */
export const fuelNeeded = (miles: number, milesPerGallon: number = FUEL.milesPerGallon): number =>
  miles / milesPerGallon;

/** The dice that tools add to a repair, and their price in dollars. */
export const TOOLS = { general: { bonus: 1, cost: 25 }, vehicle: { bonus: 2, cost: 50 } } as const;

/** The price in dollars of the part that an inoperable vehicle needs first. */
export const SPARE_PART_COST = 100;
