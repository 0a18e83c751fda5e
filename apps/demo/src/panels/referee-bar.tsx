import type { ComponentChild } from 'preact';
import type { Opened } from '../dialogs/dialogs';
import { playToEnd } from '../table/play-to-end';
import type { Table } from '../table/table';

/** Procedures that every game needs at every turn get buttons of their own, if the ruleset has them. */
const AT_HAND = ['check', 'damage'];

/** A button that was `disabled` would lose the focus, as Undo would at the first step. */
const tool = (label: string, isOpen: boolean, use: () => void): ComponentChild => (
  <button key={label} type="button" aria-disabled={!isOpen} onClick={() => isOpen && use()}>
    {label}
  </button>
);

export function RefereeBar({ table, open }: { table: Table; open(dialog: Opened): void }): ComponentChild {
  const { prompt, canUndo, canRedo, ruleset } = table.chase;
  const procedures = Object.entries(ruleset.procedures ?? {});
  const stepIn = (label: string, dialog: Opened): ComponentChild =>
    tool(`${label}…`, prompt?.type !== 'roll', () => open(dialog));
  return (
    <div class="tools">
      <div class="row">
        {tool('Undo', canUndo, () => table.travel((session) => session.undo()))}
        {tool('Redo', canRedo, () => table.travel((session) => session.redo()))}
        {tool('Undo, new dice', canUndo, () => table.travel((session) => session.undo({ reroll: true })))}
        {tool('Play to end', prompt !== null, () => playToEnd(table))}
      </div>
      <fieldset class="row" aria-label="Referee" title={prompt?.type === 'roll' ? 'Give the dice first.' : undefined}>
        {procedures
          .filter(([name]) => AT_HAND.includes(name))
          .map(([name, { title }]) => stepIn(title, { type: 'procedure', name }))}
        {stepIn('Overrule', { type: 'edit' })}
        {procedures.length > 0 && stepIn('Procedures', { type: 'procedure' })}
      </fieldset>
    </div>
  );
}
