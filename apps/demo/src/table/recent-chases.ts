import type { Save, Scenario } from '@chasekit/core';
import type { Plugin } from '../rulesets/registry';

export const MOST_CHASES = 30;
const PREFIX = 'chasekit.';

/** What is stored of a chase. A plugin is only ever run again after the user has agreed again. */
export interface Stored {
  readonly save: unknown;
  readonly title?: string;
  readonly touched?: number;
  readonly scenario?: Scenario | undefined;
  readonly plugin?: Plugin | undefined;
  /** How many steps the next Undo takes back, after Play to end. */
  readonly leap?: number | undefined;
  /** How many steps each Undo that can be redone took back. */
  readonly leapsUndone?: readonly number[] | undefined;
  /** Only beside a save of format 2, which holds no redo: the furthest point, and the steps of each Undo since. */
  readonly undone?: { readonly furthest: Save; readonly leaps: readonly number[] } | undefined;
}

export interface RecentChase extends Stored {
  readonly key: string;
}

export const newKey = (): string => `${PREFIX}${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

function parse(key: string, text: string): RecentChase {
  try {
    return { save: undefined, ...JSON.parse(text), key };
  } catch {
    // Core then says what is wrong with it.
    return { save: text, key };
  }
}

/** Storage may be switched off or full, and browsers have several ways of saying so. */
export function attempt<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** The chases in this browser, each under a key of its own, so that no tab's step can touch another chase. */
export class RecentChases {
  /** Those that the browser has refused in whole or in part. They last until the page is left. */
  private readonly unstored = new Map<string, string>();

  /** The latest first. */
  list(): RecentChase[] {
    return [...this.keys()]
      .flatMap((key) => this.read(key) ?? [])
      .sort((one, other) => (other.touched ?? 0) - (one.touched ?? 0) || one.key.localeCompare(other.key));
  }

  read(key: string): RecentChase | undefined {
    const text = this.unstored.get(key) ?? attempt(() => localStorage.getItem(key));
    return typeof text === 'string' ? parse(key, text) : undefined;
  }

  /** Stores a chase, or what there is room for: `small` is one without its history. */
  write(key: string, whole: Stored, small: () => Stored): 'whole' | 'small' | 'nothing' {
    const put = (text: string): boolean => attempt(() => localStorage.setItem(key, text) ?? true) ?? false;
    if (!this.keys().has(key)) for (const oldest of this.list().slice(MOST_CHASES - 1)) this.remove(oldest.key);
    const text = JSON.stringify(whole);
    this.unstored.delete(key);
    if (put(text)) return 'whole';
    this.unstored.set(key, text);
    return put(JSON.stringify(small())) ? 'small' : 'nothing';
  }

  remove(key: string): void {
    this.unstored.delete(key);
    attempt(() => localStorage.removeItem(key));
  }

  private keys(): Set<string> {
    const stored = attempt(() => Object.keys(localStorage))?.filter((key) => key.startsWith(PREFIX)) ?? [];
    return new Set([...stored, ...this.unstored.keys()]);
  }
}
