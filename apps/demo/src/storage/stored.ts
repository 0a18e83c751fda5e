import type { Save, Scenario } from '@chasekit/core';
import type { Plugin } from '../rulesets/registry';

/** What is stored of a chase. */
export interface Stored {
  readonly save: unknown;
  readonly title?: string;
  /** When it was last on a table. */
  readonly touched?: number;
  /** The scenario that it started from. */
  readonly scenario?: Scenario | undefined;
  /** The added rulesets that it has been played under, by id. Their code runs again only if the user agrees again. */
  readonly plugins?: Readonly<Record<string, Plugin>>;
  /** How many steps the next Undo takes back, after Play to end. */
  readonly leap?: number | undefined;
  /** How many steps each Undo that can be redone took back. */
  readonly leapsUndone?: readonly number[] | undefined;
  /** Only beside a save of format 2, which holds no redo: the furthest point, and the steps of each Undo since. */
  readonly undone?: { readonly furthest: Save; readonly leaps: readonly number[] } | undefined;
}

export const newKey = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

/** Storage may be switched off, and browsers have several ways of saying so. */
export function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
