import { editSchemas, procedureSchema, type Scenario, type Stats, scenarioFrom } from '@chasekit/core';
import { parseEdit } from '@chasekit/core/forms';
import type { ComponentChild } from 'preact';
import { Guard } from '../panels/guard';
import { NEW_CHASE } from '../setup/scenario-draft';
import { Setup } from '../setup/setup';
import type { Table } from '../table/table';
import { AddRuleset } from './add-ruleset';
import { Modal } from './modal';
import { Recent } from './recent';
import { RefereeStep } from './referee-step';

const TITLES = {
  new: 'New chase',
  scenario: 'Edit the scenario',
  next: 'The next chase',
  recent: 'Recent chases',
  plugin: 'Add a ruleset',
  edit: 'Overrule',
  procedure: 'Call for a procedure',
};

export interface Opened {
  readonly type: keyof typeof TITLES;
  /** The procedure to start on. */
  readonly name?: string;
}

interface Props {
  readonly table: Table;
  readonly opened: Opened;
  close(): void;
}

function Contents({ table, opened: { type, name }, close }: Props): ComponentChild {
  const { chase, session } = table;
  const { ruleset, auto, manual } = chase;
  const thenClose =
    (action: (name: string, values: Stats) => void) =>
    (name: string, values: Stats): void => {
      action(name, values);
      close();
    };
  const start = (scenario: Stats): void => {
    table.start(scenario);
    close();
  };
  const setup = (from: () => Scenario): ComponentChild => <Setup ruleset={ruleset} from={from} start={start} />;
  switch (type) {
    case 'new':
      return setup(() => NEW_CHASE);
    case 'scenario':
      return setup(() => session.scenario);
    case 'next':
      return setup(() => ({ ...scenarioFrom(chase), auto, manual }));
    case 'recent':
      return <Recent table={table} close={close} />;
    case 'plugin':
      return <AddRuleset table={table} close={close} />;
    case 'edit': {
      const edit = (type: string, values: Stats): void =>
        table.step((open) => open.edit(parseEdit(ruleset, { ...values, type })));
      return <RefereeStep chase={chase} schemas={editSchemas(ruleset)} overlay submit={thenClose(edit)} />;
    }
    case 'procedure': {
      const schemas = Object.fromEntries(
        Object.keys(ruleset.procedures ?? {}).map((key) => [key, procedureSchema(ruleset, key)]),
      );
      const apply = (key: string, values: Stats): void => table.step((open) => open.apply(key, values));
      return <RefereeStep chase={chase} schemas={schemas} first={name} submit={thenClose(apply)} />;
    }
  }
}

export function Dialogs(props: Props): ComponentChild {
  return (
    <Modal title={TITLES[props.opened.type]} close={props.close}>
      <Guard version={0}>
        <Contents {...props} />
      </Guard>
    </Modal>
  );
}
