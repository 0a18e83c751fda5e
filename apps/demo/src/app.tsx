import type { Chase } from '@chasekit/core';
import { type ReactNode, startTransition, useState, useSyncExternalStore } from 'react';
import { Dialogs, type Opened } from './dialogs/dialogs';
import { OddsPanel } from './odds/odds-panel';
import { Guard } from './panels/guard';
import { Log } from './panels/log';
import { Masthead } from './panels/masthead';
import { Notices } from './panels/notices';
import { PromptCard } from './panels/prompt-card';
import { RefereeBar } from './panels/referee-bar';
import { Seats } from './panels/seats';
import { Track } from './panels/track';
import type { Table } from './table/table';

/** The view calls a plugin's code, so it is read inside its guard. */
const ChaseTrack = ({ chase }: { chase: Chase }): ReactNode => <Track view={chase.view} />;

export function App({ table }: { table: Table }): ReactNode {
  const version = useSyncExternalStore(table.subscribe, () => table.version);
  const [opened, setOpened] = useState<Opened>();
  // As a transition, the page stays as it is while a dialog is fetched.
  const open = (dialog: Opened): void => startTransition(() => setOpened(dialog));
  const { chase } = table;
  const guarded = (panel: ReactNode): ReactNode => <Guard version={version}>{panel}</Guard>;
  return (
    <>
      {guarded(<Masthead table={table} open={open} />)}
      <main>
        {guarded(<Notices table={table} />)}
        {guarded(<ChaseTrack chase={chase} />)}
        <section className="panel prompt" aria-label="Prompt">
          {guarded(<PromptCard table={table} open={open} />)}
          {guarded(<RefereeBar table={table} open={open} />)}
        </section>
        <section className="panel log" aria-labelledby="log-title">
          <h2 id="log-title">Log</h2>
          {guarded(<Log chase={chase} />)}
        </section>
        <section className="panel seats" aria-labelledby="seats-title">
          <h2 id="seats-title">At the table</h2>
          {guarded(<Seats table={table} />)}
        </section>
        <OddsPanel table={table} />
      </main>
      <footer>{guarded(chase.ruleset.credits)} The games’ names belong to their owners.</footer>
      {opened && <Dialogs table={table} opened={opened} close={() => setOpened(undefined)} />}
    </>
  );
}
