import { type Stats, scenarioFrom } from '@chasekit/core';
import type { ReactNode } from 'react';
import { draftOf, NEW_CHASE } from '../setup/scenario-draft';
import { Setup } from '../setup/setup';
import type { Table } from '../table/table';
import { AddRuleset } from './add-ruleset';
import { Recent } from './recent';

interface Props {
  readonly table: Table;
  readonly type: 'new' | 'scenario' | 'next' | 'recent' | 'plugin';
  close(): void;
}

/** The dialogs that lead to another chase. */
export default function BetweenChases({ table, type, close }: Props): ReactNode {
  const { chase, session } = table;
  const { ruleset, auto, manual } = chase;
  const setup = (initial: Stats): ReactNode => (
    <Setup
      ruleset={ruleset}
      initial={initial}
      start={(scenario) => {
        table.start(scenario);
        close();
      }}
    />
  );
  switch (type) {
    case 'new':
      return setup(NEW_CHASE);
    case 'scenario':
      return setup(draftOf(ruleset, session.scenario));
    case 'next':
      return setup(draftOf(ruleset, { ...scenarioFrom(chase), auto, manual }));
    case 'recent':
      return <Recent table={table} close={close} />;
    case 'plugin':
      return <AddRuleset table={table} close={close} />;
  }
}
