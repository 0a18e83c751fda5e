import type { Chase } from '@chasekit/core';
import type { ComponentChild } from 'preact';
import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { Dialogs, type Opened } from './dialogs/dialogs';
import { OddsPanel } from './odds/odds-panel';
import { Gaps } from './panels/gaps';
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
const ChaseTrack = ({ chase }: { chase: Chase }): ComponentChild => <Track view={chase.view} />;

export function App({ table }: { table: Table }): ComponentChild {
  const [version, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => table.subscribe(redraw), [table]);
  const [opened, open] = useState<Opened>();
  const { chase } = table;
  const guarded = (panel: ComponentChild): ComponentChild => <Guard version={version}>{panel}</Guard>;
  return (
    <>
      {guarded(<Masthead table={table} open={open} />)}
      <main>
        {guarded(<Notices table={table} />)}
        {guarded(<ChaseTrack chase={chase} />)}
        <section class="panel prompt" aria-label="Prompt">
          {guarded(<Gaps chase={chase} />)}
          {guarded(<PromptCard table={table} open={open} />)}
          {guarded(<RefereeBar table={table} open={open} />)}
        </section>
        <section class="panel log" aria-labelledby="log-title">
          <h2 id="log-title">Log</h2>
          {guarded(<Log chase={chase} />)}
        </section>
        <section class="panel seats" aria-labelledby="seats-title">
          <h2 id="seats-title">At the table</h2>
          {guarded(<Seats table={table} />)}
        </section>
        {/* Odds and offers belong to one chase under one ruleset. */}
        <OddsPanel key={`${table.session.key} ${chase.ruleset.id}`} table={table} />
      </main>
      <footer>{guarded(chase.ruleset.credits)} The games’ names belong to their owners.</footer>
      {opened && <Dialogs table={table} opened={opened} close={() => open(undefined)} />}
    </>
  );
}
