import type { Advice, ChoicePrompt, PromptOption } from '@chasekit/core';
import { describeChance } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { useJob } from '../odds/use-job';
import type { Table } from '../table/table';
import { Dice } from './dice';

interface OptionProps {
  readonly option: PromptOption;
  /** Left out where the option above has said the same. */
  readonly help: string | undefined;
  readonly advice: Advice | undefined;
  readonly isSuggested: boolean;
  take(text: string): void;
}

function OpenOption({ option: { id, text, chance }, help, advice, isSuggested, take }: OptionProps): ComponentChild {
  const [tried, setTried] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    take(tried.trim());
  };
  return (
    <form onSubmit={submit}>
      <button type="submit" data-lead={isSuggested || undefined}>
        <span>
          {text}
          {help && <small class="muted">{help}</small>}
          {isSuggested && <small>The built-in driver’s pick</small>}
          {advice && (
            <small class={advice.recommended ? 'advice best' : 'advice'}>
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
          onInput={({ currentTarget }) => setTried(currentTarget.value)}
        />
      )}
    </form>
  );
}

export function Choice({ table, prompt }: { table: Table; prompt: ChoicePrompt }): ComponentChild {
  const { report, running, start, cancel } = useJob();
  const suggested = table.chase.suggest().option;
  const open = prompt.options.filter(({ blocked }) => blocked === undefined);
  const blocked = prompt.options.filter((option) => !open.includes(option));
  const askAdvice = (): void =>
    start({ type: 'advice', save: table.chase.save({ history: false }), plugins: table.plugins });
  return (
    <>
      <header>
        <h2>{prompt.text}</h2>
        <button type="button" class="ask-advice" onClick={running ? cancel : askAdvice}>
          {running ? `Cancel (${describeChance(report?.progress ?? 0)})` : 'Advice'}
        </button>
      </header>
      <Dice thrown={prompt.thrown} />
      {report?.error && <p class="fault">{report.error}</p>}
      <ul class="options">
        {open.map((option, place) => (
          <li key={option.id}>
            <OpenOption
              option={option}
              help={option.help === open[place - 1]?.help ? undefined : option.help}
              advice={report?.advice?.find((one) => one.option === option.id)}
              isSuggested={option.id === suggested}
              take={(text) => table.act((chase) => chase.answer({ prompt: prompt.id, option: option.id, text }))}
            />
          </li>
        ))}
        {blocked.map(({ id, text, help, blocked: reason }) => (
          <li key={id}>
            <button type="button" disabled title={help}>
              <span>
                {text}
                <small>{reason}</small>
              </span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
