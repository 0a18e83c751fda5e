import { LEVELS, type Level } from '../schema';
import { LOWEST_TARGET } from './dice';

/** How hard something hits: the target number to resist it, and the harm that it does. */
export interface DamageCode {
  readonly power: number;
  readonly level: Level;
}

/** A level moved up or down by some steps. Nothing is worse than Deadly; `undefined` is no damage. */
const shiftLevel = (level: Level, steps: number): Level | undefined =>
  LEVELS[Math.min(LEVELS.length - 1, LEVELS.indexOf(level) + steps)];

/** The level that is left after resisting. Every two successes by which one side leads move it a step. */
export const stagedLevel = (level: Level, resisted: number, attackSuccesses = 0): Level | undefined =>
  shiftLevel(level, Math.trunc((attackSuccesses - resisted) / 2));

function impactLevel(speed: number): Level {
  if (speed > 200) return 'deadly';
  if (speed > 60) return 'serious';
  return speed > 20 ? 'moderate' : 'light';
}

export const impactAt = (speed: number): DamageCode => ({ power: Math.ceil(speed / 10), level: impactLevel(speed) });

/** The damage of an impact at some speed. There is none at a standstill. */
export const impactCode = (speed: number): DamageCode | undefined => (speed > 0 ? impactAt(speed) : undefined);

/** The Power that a rammer resists: that of the impact, less its Body for each success, and no less than 2. */
export const rammerPower = (power: number, body: number, successes: number): number =>
  Math.max(LOWEST_TARGET, power - body * successes);

/** What a firearm does to a vehicle: half its Power less the Armor, and a level lower. That may be nothing. */
export function gunfireCode({ power, level }: DamageCode, armor: number): DamageCode | undefined {
  const through = Math.floor(power / 2) - armor;
  const lowered = shiftLevel(level, -1);
  return through > 0 && lowered ? { power: through, level: lowered } : undefined;
}

/** The level that those aboard resist, when their vehicle has taken some level from an impact. */
export const occupantsLevel = (taken: Level, seatBelts: boolean): Level | undefined =>
  shiftLevel(taken, seatBelts ? -1 : 0);
