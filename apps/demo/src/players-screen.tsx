import type { Side, SideView } from '@chasekit/core';
import { type ReactNode, useEffect, useState } from 'react';
import { LogPanel } from './panels/log';
import { Track } from './panels/track';

export function PlayersScreen({ side, table }: { side: string; table: string }): ReactNode {
  const [seen, setSeen] = useState<SideView>();
  useEffect(() => {
    const channel = new BroadcastChannel(table);
    channel.onmessage = ({ data }: MessageEvent<{ side?: Side; seen?: SideView; wants?: Side }>) => {
      if (data.side === side) setSeen(data.seen);
      else if (!data.side && !data.wants) channel.postMessage({ wants: side });
    };
    channel.postMessage({ wants: side });
    return () => channel.close();
  }, [side, table]);
  if (!seen) return <p className="panel">Waiting for the referee’s table, which must be open in this browser.</p>;
  const { view, log, prompt } = seen;
  return (
    <main className="screen">
      <Track view={view} />
      <section className="panel prompt" aria-label="Prompt" aria-live="polite">
        <h1>{prompt?.text ?? log.findLast(({ type }) => type === 'outcome')?.text}</h1>
        <ul>
          {prompt?.type === 'choice' &&
            prompt.options.map(({ id, text, blocked }) => !blocked && <li key={id}>{text}</li>)}
        </ul>
      </section>
      <section className="panel log" aria-label="Log">
        <LogPanel
          events={log}
          entry={({ n, type, text }) => (
            <li key={n} className={type}>
              {text}
            </li>
          )}
        />
      </section>
    </main>
  );
}
