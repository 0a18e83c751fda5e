import type { Answer, ChoicePrompt } from '@chasekit/core';
import { describeChance, describeRecap, describeValue } from '@chasekit/core/display';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Opened } from '../dialogs/dialogs';
import { useJob } from '../odds/use-job';
import type { Table } from '../table/table';
import { Roll } from './roll';

const answering = (table: Table, answer: Answer) => (): void => void table.act((chase) => chase.answer(answer));

function Choice({ table, prompt }: { table: Table; prompt: ChoicePrompt }): ReactNode {
  const { report, running, start, cancel } = useJob();
  const [tried, setTried] = useState('');
  const suggested = table.chase.suggest().option;
  const open = prompt.options.filter(({ blocked }) => blocked === undefined);
  const blocked = prompt.options.filter((option) => !open.includes(option));
  const askAdvice = (): void =>
    start({ type: 'advice', save: table.chase.save({ history: false }), plugins: table.registry.plugins });
  return (
    <>
      <header>
        <h2>{prompt.text}</h2>
        <button type="button" className="ask-advice" onClick={running ? cancel : askAdvice}>
          {running ? `Cancel (${describeChance(report?.progress ?? 0)})` : 'Advice'}
        </button>
      </header>
      {report?.error && <p className="fault">{report.error}</p>}
      <ul className="options">
        {open.map(({ id, text, chance }) => {
          const advice = report?.advice?.find(({ option }) => option === id);
          return (
            <li key={id} className={id}>
              <button
                type="button"
                data-lead={id === suggested || undefined}
                onClick={answering(table, {
                  prompt: prompt.id,
                  option: id,
                  text: id === 'improvise' ? tried.trim() : '',
                })}
              >
                <span>
                  {text}
                  {id === suggested && <small>The built-in driver’s pick</small>}
                  {advice && (
                    <small className={advice.recommended ? 'advice best' : 'advice'}>
                      Wins {describeChance(advice.chance)} of chases ({Math.round(100 * advice.low)}–
                      {Math.round(100 * advice.high)}%)
                    </small>
                  )}
                </span>
                {chance !== undefined && <b title="The chance that the roll succeeds">{describeChance(chance)}</b>}
              </button>
              {id === 'improvise' && (
                <input
                  aria-label="What is tried"
                  placeholder="What is tried?"
                  value={tried}
                  onChange={({ target }) => setTried(target.value)}
                />
              )}
            </li>
          );
        })}
        {blocked.map(({ id, text, blocked }) => (
          <li key={id}>
            <button type="button" disabled>
              <span>
                {text}
                <small>{blocked}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

interface CardProps {
  readonly table: Table;
  open(dialog: Opened): void;
}

function Ending({ table, open }: CardProps): ReactNode {
  const { chase, session } = table;
  const playAgain = (): Promise<void> => table.tryStart(() => ({ ...session.scenario, seed: undefined }));
  return (
    <div className="pause">
      <h2>{describeValue(chase.ruleset, { key: `outcome.${chase.state.outcome}` })}</h2>
      <p className="muted">It ended in round {chase.state.round}. Undo goes back into it.</p>
      <ul className="recap" aria-label="Recap">
        {describeRecap(chase).map((line, place) => (
          <li key={place}>{line}</li>
        ))}
      </ul>
      <p className="row">
        <button type="button" className="primary" data-lead onClick={playAgain}>
          Play it again
        </button>
        <button type="button" onClick={() => open({ type: 'next' })}>
          The next chase…
        </button>
      </p>
    </div>
  );
}

function Question({ table, open }: CardProps): ReactNode {
  const { prompt } = table.chase;
  if (!prompt) return <Ending table={table} open={open} />;
  if (prompt.type === 'choice') return <Choice table={table} prompt={prompt} />;
  if (prompt.type === 'roll') return <Roll table={table} prompt={prompt} />;
  return (
    <div className="pause">
      <h2>{prompt.text}</h2>
      <p className="muted">Step in now, or play on.</p>
      <button type="button" className="primary" data-lead onClick={answering(table, { prompt: prompt.id })}>
        Play round {prompt.round}
      </button>
    </div>
  );
}

const LATEST_LINES = 3;

export function PromptCard({ table, open }: CardProps): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const { chase } = table;
  const shown = `${chase.prompt?.id} ${chase.log.length}`;
  const lastShown = useRef(shown);
  useEffect(() => {
    if (shown === lastShown.current) return;
    lastShown.current = shown;
    // Answering removes the button that had the focus, which would leave a keyboard user at the top of the page.
    const lead =
      document.activeElement === document.body ? card.current?.querySelector<HTMLElement>('[data-lead]') : null;
    lead?.focus({ preventScroll: true });
    if (table.notice) return;
    for (const part of [card.current, card.current?.querySelector('h2'), card.current?.querySelector('.latest')])
      part?.scrollIntoView({ block: 'nearest' });
    if (lead?.matches(':focus-visible')) lead.scrollIntoView({ block: 'nearest' });
  }, [shown, table]);
  const latest = chase.log
    .filter(({ quiet, type }) => !quiet && type !== 'round' && type !== 'outcome')
    .slice(-LATEST_LINES);
  return (
    <div ref={card} className="question" aria-live="polite">
      <ul className="latest muted" aria-label="Latest events">
        {latest.map((event) => (
          <li key={event.n}>{chase.text(event)}</li>
        ))}
      </ul>
      <Question key={shown} table={table} open={open} />
    </div>
  );
}
