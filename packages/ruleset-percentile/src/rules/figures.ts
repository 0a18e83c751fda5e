import type { Term } from '@chasekit/core';
import type { Dice } from './tables';

// A house rule may give any number, such as half of an odd one. These make it fit to be used.

/** An amount of damage, distance or anything else that is counted. */
export const whole = (amount: number): number => Math.max(0, Math.round(amount));

/** A whole percentage, which is never −0, as a save could not hold that. */
export const percent = (value: number): number => Math.round(value) || 0;

export const termOf = (key: string, value: number): Term => ({ key, value: percent(value) });

export const rollable = ({ dice, sides }: Dice): Dice => ({ dice: whole(dice), sides: Math.max(1, whole(sides)) });
