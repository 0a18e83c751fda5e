import { describeRecap, describeValue } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Opened } from '../dialogs/dialogs';
import type { Table } from '../table/table';
import { Choice } from './choice';
import { Roll } from './roll';

interface CardProps {
  readonly table: Table;
  open(dialog: Opened): void;
}

function Ending({ table, open }: CardProps): ComponentChild {
  const { chase, session } = table;
  const playAgain = (): Promise<void> => table.tryStart(() => ({ ...session.scenario, seed: undefined }));
  return (
    <div class="pause">
      <h2>{describeValue(chase.ruleset, { key: `outcome.${chase.state.outcome}` })}</h2>
      <p class="muted">It ended in round {chase.state.round}. Undo goes back into it.</p>
      <ul class="recap" aria-label="Recap">
        {describeRecap(chase).map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
      <p class="row">
        <button type="button" class="primary" data-lead onClick={playAgain}>
          Play it again
        </button>
        <button type="button" onClick={() => open({ type: 'next' })}>
          The next chase…
        </button>
      </p>
    </div>
  );
}

function Question({ table, open }: CardProps): ComponentChild {
  const { prompt } = table.chase;
  if (!prompt) return <Ending table={table} open={open} />;
  if (prompt.type === 'choice') return <Choice table={table} prompt={prompt} />;
  if (prompt.type === 'roll') return <Roll table={table} prompt={prompt} />;
  return (
    <div class="next-round">
      <div>
        <h2>{prompt.text}</h2>
        <p class="muted">Step in now, or play on.</p>
      </div>
      <button
        type="button"
        class="primary"
        data-lead
        onClick={() => table.act((chase) => chase.answer({ prompt: prompt.id }))}
      >
        Play round {prompt.round}
      </button>
    </div>
  );
}

const LATEST_LINES = 3;

export function PromptCard({ table, open }: CardProps): ComponentChild {
  const card = useRef<HTMLDivElement>(null);
  const { chase } = table;
  const shown = `${chase.prompt?.id} ${chase.log.length}`;
  const lastShown = useRef(shown);
  useLayoutEffect(() => {
    if (shown === lastShown.current) return;
    lastShown.current = shown;
    // Answering removes the button that had the focus, which would leave a keyboard user at the top of the page.
    const lead =
      document.activeElement === document.body ? card.current?.querySelector<HTMLElement>('[data-lead]') : null;
    lead?.focus({ preventScroll: true });
    // The page stays where it is while there is something new to read at its top.
    if (table.notice || table.change?.lines) return;
    for (const part of [card.current, card.current?.querySelector('h2'), card.current?.querySelector('.latest')])
      part?.scrollIntoView({ block: 'nearest' });
    if (lead?.matches(':focus-visible')) lead.scrollIntoView({ block: 'nearest' });
  }, [shown, table]);
  const latest = chase.log
    .filter(({ quiet, type }) => !quiet && type !== 'round' && type !== 'outcome')
    .slice(-LATEST_LINES);
  return (
    <div ref={card} class="question" aria-live="polite">
      <ul class="latest muted" aria-label="Latest events">
        {latest.map((event) => (
          <li key={event.n}>{chase.text(event)}</li>
        ))}
      </ul>
      <Question key={shown} table={table} open={open} />
    </div>
  );
}
