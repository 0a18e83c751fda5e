import type { ComponentChild, ComponentChildren } from 'preact';
import { StoredChase } from '../dialogs/recent';
import type { Notice } from '../table/notices';
import type { Table } from '../table/table';

function Told({ tone, title, lines, children }: Notice & { children: ComponentChildren }): ComponentChild {
  return (
    <div class={`notice ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <div>
        <strong>{title}</strong>
        {[...new Set(lines)].map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {children}
    </div>
  );
}

function NotStored({ table: { chases, session } }: { table: Table }): ComponentChild {
  const isThisOne = chases.refused.has(session.key);
  const others = chases.refused.size - Number(isThisOne);
  const earlier = others === 1 ? 'An earlier chase is' : `${others} earlier chases are`;
  const lines = [
    ...(isThisOne && others > 0 ? [`${earlier} not stored either.`] : []),
    'This browser’s storage is full or switched off, or another tab has removed it, so a reload would lose play.',
    'To keep it, download it from Recent chases, or remove others there to make room.',
  ];
  return (
    <Told tone="error" title={`${isThisOne ? 'This chase is' : earlier} not stored.`} lines={lines}>
      <button type="button" onClick={() => chases.tryAgain()}>
        Try again
      </button>
    </Told>
  );
}

export function Notices({ table }: { table: Table }): ComponentChild {
  const { notice, change, waiting, chases } = table;
  return (
    <div class="notices" aria-live="polite">
      {waiting && (
        <div class="notice error">
          <StoredChase
            table={table}
            chase={waiting}
            heading={
              table.codeNeededBy(waiting)
                ? 'A stored chase is waiting for its ruleset.'
                : 'A stored chase could not be opened. It has been kept.'
            }
          />
        </div>
      )}
      {chases.refused.size > 0 && <NotStored table={table} />}
      {change?.isInForce() && (
        <Told tone="news" title={change.title} lines={change.lines ?? []}>
          <button type="button" onClick={change.takeBack}>
            Take it back
          </button>
          <button type="button" onClick={() => table.dismissChange()}>
            Dismiss
          </button>
        </Told>
      )}
      {notice && (
        <Told {...notice}>
          <button type="button" onClick={() => table.show(undefined)}>
            Dismiss
          </button>
        </Told>
      )}
    </div>
  );
}
