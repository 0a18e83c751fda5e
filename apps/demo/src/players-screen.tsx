import type { Side, SideView } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dice } from './panels/dice';
import { LogPanel } from './panels/log';
import { Track } from './panels/track';
import { type Ask, type Reply, SCREENS_CHANNEL, type Source } from './table/screens';

const ASK_EVERY_MS = 1_000;
/** So many asks in a row with no answer mean that the table is gone. */
const MOST_UNANSWERED = 2;

function useView(side: Side, first: Source): { seen: SideView | undefined; isLost: boolean } {
  const [seen, setSeen] = useState<SideView>();
  const [isLost, setLost] = useState(false);
  useEffect(() => {
    const channel = new BroadcastChannel(SCREENS_CHANNEL);
    let source = first;
    let changes: number | undefined;
    let unanswered = 0;
    const hasLostIt = (): boolean => unanswered > MOST_UNANSWERED;
    const ask = (): void => {
      unanswered++;
      setLost(hasLostIt());
      channel.postMessage({ ...source, wants: side, isLost: hasLostIt(), changes } satisfies Ask);
    };
    channel.onmessage = ({ data }: MessageEvent<Ask | Reply>) => {
      if ('wants' in data || data.side !== side) return;
      if (data.table !== source.table && !(hasLostIt() && data.chase === source.chase && data.seen)) return;
      unanswered = 0;
      setLost(false);
      if (!data.seen) return;
      if (data.table !== source.table || data.chase !== source.chase) {
        source = { table: data.table, chase: data.chase };
        history.replaceState(null, '', `?${new URLSearchParams({ side, ...source })}`);
      }
      changes = data.changes;
      setSeen(data.seen);
    };
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => {
      clearInterval(timer);
      channel.close();
    };
  }, [side, first]);
  return { seen, isLost };
}

function Chase({ seen: { view, log, prompt } }: { seen: SideView }): ComponentChild {
  return (
    <>
      <Track view={view} />
      <section class="panel prompt" aria-label="Prompt" aria-live="polite">
        <h1>{prompt?.text ?? log.findLast(({ type }) => type === 'outcome')?.text}</h1>
        {prompt && prompt.type !== 'waiting' && <Dice thrown={prompt.thrown} />}
        <ul class="offered">
          {prompt?.type === 'choice' &&
            prompt.options.map(
              ({ id, text, help, blocked }) =>
                !blocked && (
                  <li key={id}>
                    {text}
                    <small class="muted">{help}</small>
                  </li>
                ),
            )}
        </ul>
      </section>
      <section class="panel log" aria-label="Log">
        <LogPanel
          events={log}
          entry={({ n, type, text }) => (
            <li key={n} class={type}>
              {text}
            </li>
          )}
        />
      </section>
    </>
  );
}

export function PlayersScreen({ side, source }: { side: Side; source: Source }): ComponentChild {
  const { seen, isLost } = useView(side, source);
  return (
    <main class={isLost ? 'screen lost' : 'screen'}>
      <div class="notices" role="status">
        {isLost && (
          <p class="notice error">
            <span>
              <strong>
                This screen has lost the referee’s table{seen && ', so what it shows may be out of date'}.
              </strong>{' '}
              It carries on as soon as this chase is open again in this browser.
            </span>
          </p>
        )}
      </div>
      {seen && <Chase seen={seen} />}
    </main>
  );
}
