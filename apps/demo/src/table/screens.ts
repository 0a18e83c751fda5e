// A second screen is sent a side's view and nothing else. It never has the chase.
import type { Side, SideView } from '@chasekit/core';
import { attempt, newKey } from '../storage/stored';
import type { Table } from './table';

export const SCREENS_CHANNEL = 'chasekit.screens';

/** Which table a screen follows, and which chase that has. A table is one page load, so a duplicated tab is another. */
export interface Source {
  readonly table: string;
  readonly chase: string;
}

/** A screen asks every second. One that has lost its table takes any with the same chase, and so shows no other by surprise. */
export interface Ask extends Source {
  readonly wants: Side;
  readonly isLost: boolean;
  /** Of the last view that it was sent. */
  readonly changes: number | undefined;
}

/** A table's answer, which has no view if the screen is up to date. */
export interface Reply extends Source {
  readonly side: Side;
  readonly changes: number;
  readonly seen?: SideView;
}

const THIS_TABLE = newKey();

export function openScreen(table: Table, side: Side): void {
  // Otherwise the screen could not know it again after a reload.
  table.keep();
  window.open(`?${new URLSearchParams({ side, table: THIS_TABLE, chase: table.session.key })}`, '_blank', 'noopener');
}

/** Keeps this table's second screens up to date. */
export function serveScreens(table: Table): void {
  const channel = new BroadcastChannel(SCREENS_CHANNEL);
  const sides = new Set<Side>();
  const reply = (side: Side, withView: boolean): void => {
    const about = { table: THIS_TABLE, chase: table.session.key, side, changes: table.changes };
    // A plugin's fault leaves the screen without an answer, which it then owns up to.
    attempt(() =>
      channel.postMessage({ ...about, ...(withView && { seen: table.chase.viewFor(side) }) } satisfies Reply),
    );
  };
  channel.onmessage = ({ data }: MessageEvent<Ask | Reply>) => {
    if (!('wants' in data)) return;
    const isOurs = data.table === THIS_TABLE;
    if (!isOurs && !(data.isLost && data.chase === table.session.key)) return;
    sides.add(data.wants);
    reply(data.wants, !isOurs || data.changes !== table.changes);
  };
  table.subscribe(() => {
    for (const side of sides) reply(side, true);
  });
}
