import type { Term } from '@chasekit/core';
import type { Dice } from './tables';

/** An amount of damage, distance or anything else that is counted. A house rule may make it a fraction, or negative. */
export const whole = (amount: number): number => Math.max(0, Math.round(amount));

/** A penalty that a house rule has multiplied by 0 would be −0, which a save cannot hold. */
export const termOf = (key: string, value: number): Term => ({ key, value: value || 0 });

export const rollable = ({ dice, sides }: Dice): Dice => ({ dice: whole(dice), sides: Math.max(1, whole(sides)) });
