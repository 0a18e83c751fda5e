import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { pluginLabel } from '../rulesets/registry';
import type { Listed } from '../storage/stored-chases';
import { download } from '../table/download';
import type { Table } from '../table/table';

interface StoredChaseProps {
  readonly table: Table;
  readonly chase: Listed;
  readonly heading?: string;
  opened?(): void;
}

/** A stored chase, and what can be done with it. */
export function StoredChase({ table, chase, heading, opened }: StoredChaseProps): ComponentChild {
  const [removing, setRemoving] = useState(false);
  const { key, title, touched } = chase;
  const code = table.codeNeededBy(chase);
  const isOpen = key === table.session.key && !heading;
  const facts = [heading && title, touched > 0 && new Date(touched).toLocaleString(), isOpen && 'on the table'];
  const downloadIt = async (): Promise<void> => {
    const { save } = (await table.chases.read(key)) ?? {};
    download(title, 'chase.json', typeof save === 'string' ? save : JSON.stringify(save));
  };
  return (
    <>
      <div>
        <strong>{heading ?? title}</strong>
        <p class="muted">{facts.filter(Boolean).join('; ')}</p>
        {table.chases.refused.has(key) && <p class="fault">Not stored: a reload would lose its latest play.</p>}
        {code && <p>Resuming it runs the code that you added from {pluginLabel(code)}.</p>}
      </div>
      <button type="button" disabled={isOpen} onClick={() => table.reopen(key).then(opened)}>
        {code ? 'Run the code and resume' : 'Resume'}
      </button>
      <button type="button" onClick={() => table.attempt(downloadIt)}>
        Download it
      </button>
      <button type="button" disabled={isOpen} onClick={() => (removing ? table.forget(key) : setRemoving(true))}>
        {removing ? 'Remove it for good' : 'Remove…'}
      </button>
    </>
  );
}

export function Recent({ table, close }: { table: Table; close(): void }): ComponentChild {
  const [chases, setChases] = useState<readonly Listed[]>();
  useEffect(() => {
    const list = (): void => void table.chases.list().then(setChases);
    list();
    return table.subscribe(list);
  }, [table]);
  return (
    <>
      <p class="muted">This browser keeps every chase that you have played, until you remove it.</p>
      <ul class="recent">
        {chases?.length === 0 && <li class="notice">There is none yet.</li>}
        {chases?.map((chase) => (
          <li key={chase.key} class="notice">
            <StoredChase table={table} chase={chase} opened={close} />
          </li>
        ))}
      </ul>
    </>
  );
}
