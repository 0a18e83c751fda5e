import '@fontsource-variable/overpass/wght.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/track.css';
import './styles/panels.css';
import './styles/dialogs.css';
import { messageOf } from '@chasekit/core/display';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { guardAgainstDoubleClicks } from './double-click';
import { serveScreens } from './table/screens';
import { Table } from './table/table';

guardAgainstDoubleClicks();
const root = createRoot(document.getElementById('app') ?? document.body);
const { side, table: channel } = Object.fromEntries(new URLSearchParams(location.search));
const showFault = (error: unknown): void => root.render(<p role="alert">{messageOf(error)}</p>);
if (side && channel) {
  import('./players-screen').then(
    ({ PlayersScreen }) => root.render(<PlayersScreen side={side} table={channel} />),
    showFault,
  );
} else {
  Table.open().then((table) => {
    serveScreens(table);
    root.render(<App table={table} />);
  }, showFault);
}
