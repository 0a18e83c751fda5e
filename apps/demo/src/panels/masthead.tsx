import type { ComponentChild } from 'preact';
import { useRef } from 'preact/hooks';
import type { Opened } from '../dialogs/dialogs';
import { download } from '../table/download';
import { openScreen } from '../table/screens';
import type { Table } from '../table/table';
import { examplesOf, type Preset, SCENES } from './presets';
import { RulesetBox } from './ruleset-box';

export function Masthead({ table, open }: { table: Table; open(dialog: Opened): void }): ComponentChild {
  const picker = useRef<HTMLInputElement>(null);
  const { chase, session } = table;
  const { ruleset, state } = chase;
  const item = (label: string, run: () => void): ComponentChild => (
    <button
      key={label}
      type="button"
      onClick={({ currentTarget }) => {
        currentTarget.parentElement?.hidePopover();
        run();
      }}
    >
      {label}
    </button>
  );
  const preset = ({ label, read }: Preset): ComponentChild => item(label, () => table.tryStart(read));
  return (
    <header class="masthead">
      <h1>chasekit</h1>
      <RulesetBox table={table} />
      <button type="button" class="presets" popoverTarget="presets">
        Presets
      </button>
      <div id="presets" popover="auto">
        {Boolean(ruleset.examples?.length) && <h2>{ruleset.name}</h2>}
        {examplesOf(ruleset).map(preset)}
        <h2>For any rules</h2>
        {SCENES.map(preset)}
      </div>
      <button type="button" onClick={() => open({ type: 'new' })}>
        New chase
      </button>
      <button type="button" popoverTarget="menu">
        More
      </button>
      <div id="menu" popover="auto">
        <h2>This chase</h2>
        {item('Edit the scenario', () => open({ type: 'scenario' }))}
        {item('Export the scenario', () =>
          table.attempt(() => download(state.name, 'json', JSON.stringify(session.scenario, null, 2))),
        )}
        {item('Export a save', () =>
          table.attempt(() => download(state.name, 'chase.json', JSON.stringify(chase.save()))),
        )}
        <h2>Second screen</h2>
        {item('The quarry’s players', () => openScreen(table, 'quarry'))}
        {item('The pursuers’ players', () => openScreen(table, 'pursuer'))}
        <h2>Bring in</h2>
        {item('Recent chases', () => open({ type: 'recent' }))}
        {item('Import a scenario or save', () => picker.current?.click())}
        {item('Add a ruleset', () => open({ type: 'plugin' }))}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        aria-label="Scenario or save file"
        onChange={async ({ currentTarget: target }) => {
          const [file] = target.files ?? [];
          if (file) await table.importFile(file);
          // Otherwise picking the same file again, once it is mended, would do nothing.
          target.value = '';
        }}
      />
    </header>
  );
}
