import { type Ruleset, rulesetFromModule } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { BUILT_IN } from './built-in';

/** Code that the user has chosen to run: a URL, or the text of a file. It is plain data, so a worker can load it too. */
export type Plugin =
  { readonly url: string; readonly code?: string } | { readonly fileName: string; readonly code: string };

export const pluginLabel = (plugin: Plugin): string => ('url' in plugin ? plugin.url : plugin.fileName);

/** An import could be neither cancelled nor made to pass the browser's cache. */
async function fetchCode(url: string, signal: AbortSignal | null): Promise<string> {
  try {
    const response = await fetch(url, { cache: 'no-cache', signal });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return await response.text();
  } catch (cause) {
    throw new Error(`The plugin ${url} could not be fetched (${messageOf(cause)}). Its server must allow CORS.`, {
      cause,
    });
  }
}

async function importCode(code: string, label: string): Promise<unknown> {
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  try {
    return await import(/* @vite-ignore */ url);
  } catch (cause) {
    const reason = messageOf(cause).replace(url, 'it');
    throw new Error(`The plugin ${label} could not be loaded (${reason}). It must be one self-contained ES module.`, {
      cause,
    });
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A ruleset, with the code that it came from if the user has added it. */
export interface Rules {
  readonly ruleset: Ruleset;
  readonly plugin?: Plugin | undefined;
}

/** Runs a plugin's code. What it returns holds that code, even if it came from a URL. */
export async function runPlugin(plugin: Plugin, signal: AbortSignal | null = null): Promise<Rules> {
  const label = pluginLabel(plugin);
  const code = plugin.code ?? (await fetchCode(label, signal));
  const taken = BUILT_IN.map(({ id }) => id);
  const ruleset = rulesetFromModule(await importCode(code, label), `The plugin ${label}`, taken);
  signal?.throwIfAborted();
  return { ruleset, plugin: { ...plugin, code } };
}

/** The rulesets within reach: those that ship, and those that the user has added. */
export class RulesetRegistry {
  readonly added = new Map<string, Rules>();

  get listing(): { id: string; name: string }[] {
    return [...BUILT_IN, ...[...this.added.values()].map(({ ruleset }) => ruleset)].map(({ id, name }) => ({
      id,
      name,
    }));
  }

  /** They take the place of any added rules with the same id. */
  add(rules: Rules): void {
    if (rules.plugin) this.added.set(rules.ruleset.id, rules);
  }

  /** Whether the user has agreed, since the page was loaded, to run this very code under some id. */
  hasRun(id: string | undefined, { code }: Plugin): boolean {
    const added = this.added.get(id ?? '')?.plugin;
    return added !== undefined && (code === undefined || code === added.code);
  }

  /** Those of some ids that are within reach and load. A chase can do without the rulesets that it has left. */
  async thoseOf(ids: readonly string[]): Promise<Ruleset[]> {
    const loaded = await Promise.allSettled(ids.map((id) => this.get(id)));
    return loaded.flatMap((result) => (result.status === 'fulfilled' ? result.value.ruleset : []));
  }

  /** An id is only ever looked up here, so no file or save can make the page load code. */
  async get(id: string = BUILT_IN[0].id): Promise<Rules> {
    const added = this.added.get(id);
    if (added) return added;
    const builtIn = BUILT_IN.find((entry) => entry.id === id);
    if (!builtIn) throw new Error(`It needs the ruleset "${id}", which has not been added. Use “Add a ruleset” first.`);
    const module = await builtIn.load().catch((cause: unknown) => {
      throw new Error(`${builtIn.name} could not be fetched. Check the connection, and reload the page.`, { cause });
    });
    return { ruleset: rulesetFromModule(module, builtIn.name) };
  }
}
