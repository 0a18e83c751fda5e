import type { ReactNode } from 'react';
import type { Opened } from '../dialogs/dialogs';
import type { Table } from '../table/table';

/** Procedures that every game needs at every turn get buttons of their own, if the ruleset has them. */
const AT_HAND = ['check', 'damage'];

export function RefereeBar({ table, open }: { table: Table; open(dialog: Opened): void }): ReactNode {
  const { prompt, canUndo, canRedo, ruleset } = table.chase;
  const procedures = Object.entries(ruleset.procedures ?? {});
  const stepIn = (label: string, dialog: Opened): ReactNode => (
    <button key={label} type="button" disabled={prompt?.type === 'roll'} onClick={() => open(dialog)}>
      {label}…
    </button>
  );
  return (
    <div className="tools">
      <div className="row">
        <button type="button" disabled={!canUndo} onClick={() => table.travel((open) => open.undo())}>
          Undo
        </button>
        <button type="button" disabled={!canRedo} onClick={() => table.travel((open) => open.redo())}>
          Redo
        </button>
        <button type="button" disabled={!canUndo} onClick={() => table.travel((open) => open.undo({ reroll: true }))}>
          Undo, new dice
        </button>
        <button type="button" className="end" disabled={!prompt} onClick={() => table.playToEnd()}>
          Play to end
        </button>
      </div>
      <fieldset
        className="row"
        aria-label="Referee"
        title={prompt?.type === 'roll' ? 'Give the dice first.' : undefined}
      >
        {procedures
          .filter(([name]) => AT_HAND.includes(name))
          .map(([name, { title }]) => stepIn(title, { type: 'procedure', name }))}
        {stepIn('Overrule', { type: 'edit' })}
        {procedures.length > 0 && stepIn('Procedures', { type: 'procedure' })}
      </fieldset>
    </div>
  );
}
