import { editSchemas, procedureSchema, type Stats } from '@chasekit/core';
import { parseEdit } from '@chasekit/core/forms';
import { lazy, type ReactNode } from 'react';
import { Guard } from '../panels/guard';
import type { Table } from '../table/table';
import { Modal } from './modal';
import { RefereeStep } from './referee-step';

/** The chase on the table needs none of these, so they are fetched when one is first opened. */
const BetweenChases = lazy(() => import('./between-chases'));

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

function Contents({ table, opened: { type, name }, close }: Props): ReactNode {
  const { chase } = table;
  const { ruleset } = chase;
  const thenClose =
    (action: (name: string, values: Stats) => void) =>
    (name: string, values: Stats): void => {
      action(name, values);
      close();
    };
  switch (type) {
    case 'edit': {
      const edit = (type: string, values: Stats): void =>
        table.change((open) => open.edit(parseEdit(ruleset, { ...values, type })));
      return <RefereeStep chase={chase} schemas={editSchemas(ruleset)} overlay submit={thenClose(edit)} />;
    }
    case 'procedure': {
      const schemas = Object.fromEntries(
        Object.keys(ruleset.procedures ?? {}).map((key) => [key, procedureSchema(ruleset, key)]),
      );
      const apply = (key: string, values: Stats): void => table.change((open) => open.apply(key, values));
      return <RefereeStep chase={chase} schemas={schemas} first={name} submit={thenClose(apply)} />;
    }
    default:
      return <BetweenChases table={table} type={type} close={close} />;
  }
}

export function Dialogs(props: Props): ReactNode {
  return (
    <Modal title={TITLES[props.opened.type]} close={props.close}>
      <Guard version={0}>
        <Contents {...props} />
      </Guard>
    </Modal>
  );
}
