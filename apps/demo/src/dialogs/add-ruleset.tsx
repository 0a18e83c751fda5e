import { messageOf } from '@chasekit/core/display';
import type { ComponentChild, TargetedSubmitEvent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Plugin } from '../rulesets/registry';
import type { Table } from '../table/table';

async function pluginIn(form: FormData): Promise<Plugin> {
  const url = String(form.get('url')).trim();
  const file = form.get('file');
  const picked = file instanceof File && file.name !== '' ? file : undefined;
  if (picked && url) throw new Error('Give a URL or a file, but not both.');
  if (picked) return { fileName: picked.name, code: await picked.text() };
  if (!/^https?:\/\/\S+$/i.test(url))
    throw new Error('Give a URL that starts with https:// or http://, or pick a file.');
  return { url };
}

export function AddRuleset({ table, close }: { table: Table; close(): void }): ComponentChild {
  const [fault, setFault] = useState<string>();
  const [loading, setLoading] = useState<AbortController>();
  useEffect(() => () => loading?.abort(), [loading]);
  const submit = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const attempt = new AbortController();
    setLoading(attempt);
    setFault(undefined);
    try {
      await table.addPlugin(await pluginIn(new FormData(event.currentTarget)), attempt.signal);
      close();
    } catch (error) {
      if (attempt.signal.aborted) return;
      setFault(messageOf(error));
      setLoading(undefined);
    }
  };
  return (
    <form class="add-ruleset" onSubmit={submit}>
      <p class="notice error">
        <span>
          <strong>This runs someone else’s code.</strong> A ruleset is a program. It can read and change all that this
          page stores, and send it anywhere. Add one only if you trust its author.
        </span>
      </p>
      <label>
        From a URL
        <input name="url" inputMode="url" autoComplete="off" placeholder="https://…/browser.js" />
      </label>
      <label>
        Or from a file
        <input name="file" type="file" accept=".js,.mjs" />
      </label>
      {[...table.registry.added.values()].map(({ ruleset: { id, name } }) => (
        <p key={id} class="row added">
          {name} is added. A file with the same id replaces it.
          <button type="button" onClick={() => table.removePlugin(id)}>
            Remove {name}
          </button>
        </p>
      ))}
      <div class="submit">
        {fault && (
          <p role="alert" class="fault">
            {fault}
          </p>
        )}
        <p class="row">
          <button type="submit" class="primary" disabled={loading !== undefined}>
            Run its code and switch to it
          </button>
          {loading && (
            <>
              <progress aria-label="Loading the ruleset" />
              <button type="button" onClick={() => setLoading(undefined)}>
                Cancel
              </button>
            </>
          )}
        </p>
      </div>
    </form>
  );
}
