import type { Side } from '@chasekit/core';
import { attempt } from './recent-chases';
import type { Table } from './table';

// The second screen is sent a side's view and nothing else. It never has the chase.

const CHANNEL_OF_TAB = 'chasekit.screen';
const channelName =
  attempt(() => sessionStorage.getItem(CHANNEL_OF_TAB)) ?? `chasekit.${Math.random().toString(36).slice(2)}`;

export const screenAddress = (side: Side): string => `?${new URLSearchParams({ side, table: channelName })}`;

/** Keeps any second screens of this tab up to date, after a reload too. */
export function serveScreens(table: Table): void {
  attempt(() => sessionStorage.setItem(CHANNEL_OF_TAB, channelName));
  const channel = new BroadcastChannel(channelName);
  const sides = new Set<Side>();
  const send = (): void => {
    for (const side of sides) attempt(() => channel.postMessage({ side, seen: table.chase.viewFor(side) }));
  };
  channel.onmessage = ({ data }: MessageEvent<{ wants?: Side }>) => {
    if (data.wants) sides.add(data.wants);
    if (data.wants) send();
  };
  channel.postMessage({});
  table.subscribe(send);
}
