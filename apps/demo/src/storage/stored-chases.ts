import { rulesetIdOf } from '@chasekit/core';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Plugin } from '../rulesets/registry';
import type { Stored } from './stored';

/** What a list shows of a stored chase, without reading its save. */
export interface Listed {
  readonly key: string;
  readonly title: string;
  readonly touched: number;
  readonly rulesetId: string | undefined;
  /** The added ruleset that it needs. */
  readonly plugin: Plugin | undefined;
}

interface Stores extends DBSchema {
  chases: { key: string; value: Stored };
  listing: { key: string; value: Listed };
}

export function listedOf(key: string, { save, title = 'An earlier chase', touched = 0, plugins }: Stored): Listed {
  const rulesetId = rulesetIdOf(save);
  const plugin = Object.entries(plugins ?? {}).find(([id]) => id === rulesetId)?.[1];
  return { key, title, touched, rulesetId, plugin };
}

async function connect(): Promise<IDBPDatabase<Stores> | undefined> {
  try {
    return await openDB<Stores>('chasekit', 1, {
      upgrade(database) {
        database.createObjectStore('chases');
        database.createObjectStore('listing');
      },
    });
  } catch {
    // Storage is switched off. Every write then fails, and says so.
    return undefined;
  }
}

/** The chases in this browser. One that the browser refuses stays in memory, and is tried again at each later write. */
export class StoredChases {
  /** The keys of those whose latest state is only in memory. */
  readonly refused = new Set<string>();
  /** Called when `refused` or the list has changed. */
  onChange = (): void => {};
  /** Called when another tab has written or removed a chase. */
  onNews = (_key: string): void => {};
  private readonly unwritten = new Map<string, Stored>();
  private readonly otherTabs = new BroadcastChannel('chasekit.chases');

  private constructor(private database: IDBPDatabase<Stores> | undefined) {
    this.otherTabs.onmessage = ({ data }: MessageEvent<string>) => this.onNews(data);
  }

  static async open(): Promise<StoredChases> {
    return new StoredChases(await connect());
  }

  /** The latest first. */
  async list(): Promise<Listed[]> {
    const unwritten = [...this.unwritten].map(([key, stored]) => listedOf(key, stored));
    const written = (await this.database?.getAll('listing').catch(() => undefined)) ?? [];
    const byKey = new Map([...written, ...unwritten].map((listed) => [listed.key, listed]));
    return [...byKey.values()].sort((one, other) => other.touched - one.touched || one.key.localeCompare(other.key));
  }

  async read(key: string): Promise<Stored | undefined> {
    return this.unwritten.get(key) ?? this.database?.get('chases', key).catch(() => undefined);
  }

  /** Returns whether it is stored. */
  async write(key: string, stored: Stored): Promise<boolean> {
    this.unwritten.set(key, stored);
    await Promise.all([...new Set([key, ...this.refused])].map((one) => this.flush(one)));
    return !this.refused.has(key);
  }

  /** Counts a chase as refused, such as one that is still on this table though another tab has removed it. */
  holdInMemory(key: string, stored: Stored): void {
    this.unwritten.set(key, stored);
    this.refused.add(key);
    this.onChange();
  }

  /** Connects anew, as clearing the site's data closes the database. */
  async tryAgain(): Promise<void> {
    this.database?.close();
    this.database = await connect();
    await Promise.all([...this.refused].map((key) => this.flush(key)));
  }

  async remove(key: string): Promise<void> {
    this.unwritten.delete(key);
    this.refused.delete(key);
    const change = this.database?.transaction(['chases', 'listing'], 'readwrite');
    await Promise.all([
      change?.objectStore('chases').delete(key),
      change?.objectStore('listing').delete(key),
      change?.done,
    ]);
    this.otherTabs.postMessage(key);
    await Promise.all([...this.refused].map((other) => this.flush(other)));
    this.onChange();
  }

  private async flush(key: string): Promise<void> {
    const stored = this.unwritten.get(key);
    if (!stored) return;
    const isWritten = await this.put(key, stored).catch(() => false);
    // A later write, or a removal, has the last word.
    if (this.unwritten.get(key) !== stored) return;
    const wasRefused = this.refused.has(key);
    if (isWritten) {
      this.unwritten.delete(key);
      this.refused.delete(key);
      this.otherTabs.postMessage(key);
    } else this.refused.add(key);
    if (wasRefused === isWritten) this.onChange();
  }

  private async put(key: string, stored: Stored): Promise<boolean> {
    if (!this.database) return false;
    const change = this.database.transaction(['chases', 'listing'], 'readwrite');
    const writes = [
      change.objectStore('chases').put(stored, key),
      change.objectStore('listing').put(listedOf(key, stored), key),
    ];
    // Committed at once, it is written even if the page is left in the next moment.
    change.commit();
    await Promise.all([...writes, change.done]);
    return true;
  }
}
