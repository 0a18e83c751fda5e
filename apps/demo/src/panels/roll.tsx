import { type Answer, type CallKind, parseFaces, type RollPrompt } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import type { Table } from '../table/table';
import { Dice } from './dice';

const CALL_LABELS: Readonly<Record<CallKind, string>> = { total: 'Total', successes: 'Successes', ones: 'How many 1s' };

/** Asks for real dice: by their faces, or by the one number that the rule needs. */
export function Roll({ table, prompt }: { table: Table; prompt: RollPrompt }): ComponentChild {
  const { cards, count, sides, accepts } = prompt;
  // A single die's total is only its face.
  const call = accepts.find((kind) => count > 1 || kind !== 'total');
  const [typed, setTyped] = useState({ faces: '', called: '' });
  const [fault, setFault] = useState<string>();
  const give = (answer: Answer): void => void table.act((chase) => chase.answer({ ...answer, prompt: prompt.id }));
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      give({ faces: parseFaces(typed.called ? `=${typed.called}` : typed.faces, prompt) });
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <form onSubmit={submit}>
      <h2>{prompt.text}</h2>
      <Dice thrown={prompt.thrown} />
      {call && (
        <label class="faces">
          {CALL_LABELS[call]}
          <input
            data-lead
            value={typed.called}
            inputMode="numeric"
            autoComplete="off"
            onInput={({ currentTarget }) => setTyped({ faces: '', called: currentTarget.value })}
          />
        </label>
      )}
      <label class="faces">
        {cards ? 'The card' : `Faces of ${count}d${sides}`}
        <input
          data-lead
          value={typed.faces}
          list="cards"
          inputMode={!cards && (count === 1 || sides < 10) ? 'numeric' : 'text'}
          autoComplete="off"
          aria-invalid={fault !== undefined}
          onInput={({ currentTarget }) => setTyped({ faces: currentTarget.value, called: '' })}
        />
      </label>
      <datalist id="cards">
        {[...new Set(cards)].map((card) => (
          <option key={card} value={card} />
        ))}
      </datalist>
      {fault && (
        <p role="alert" class="fault">
          {fault}
        </p>
      )}
      <p class="row">
        <button type="submit" class="primary">
          {cards ? 'Enter the card' : 'Enter dice'}
        </button>
        <button type="button" onClick={() => give({ roll: true })}>
          {cards ? 'Draw it for me' : 'Roll these for me'}
        </button>
      </p>
    </form>
  );
}
