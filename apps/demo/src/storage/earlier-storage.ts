// Earlier releases kept each chase in local storage, as JSON under a key with this prefix.
import { rulesetIdOf } from '@chasekit/core';
import { attempt, newKey, type Stored } from './stored';
import type { StoredChases } from './stored-chases';

const PREFIX = 'chasekit.';

function parse(text: string): Stored {
  try {
    const { plugin, ...stored } = { save: undefined, ...JSON.parse(text) };
    return { ...stored, plugins: plugin ? { [String(rulesetIdOf(stored.save))]: plugin } : {} };
  } catch {
    // Core then says what is wrong with it.
    return { save: text };
  }
}

/** Moves those chases to the database. Each leaves local storage only once it has arrived. */
export async function bringOverEarlierChases(chases: StoredChases): Promise<void> {
  const entries = attempt(() => Object.entries<string>(localStorage)) ?? [];
  for (const [key, text] of entries.filter(([name]) => name.startsWith(PREFIX))) {
    // A tab of the earlier release may have written it again since the last move.
    const isTaken = (await chases.read(key)) !== undefined;
    if (await chases.write(isTaken ? newKey() : key, parse(text))) localStorage.removeItem(key);
  }
}
