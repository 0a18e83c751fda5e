import type { Term } from '@chasekit/core';

// A house rule may halve a figure, but dice, points and t#s are whole.

/** A figure as a count of dice, points or metres. */
export const asCount = (figure: number): number => Math.max(0, Math.round(figure));

/** A figure as a term of a t#. Adding 0 turns −0 into 0. */
export const asTerm = (key: string, figure: number): Term => ({ key, value: Math.round(figure) + 0 });
