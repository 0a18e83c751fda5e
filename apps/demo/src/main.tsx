import '@fontsource-variable/overpass/wght.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/track.css';
import './styles/panels.css';
import './styles/dialogs.css';
import { messageOf } from '@chasekit/core/display';
import { render } from 'preact';
import { App } from './app';
import { guardAgainstDoubleClicks } from './double-click';
import { PlayersScreen } from './players-screen';
import { serveScreens } from './table/screens';
import { Table } from './table/table';

guardAgainstDoubleClicks();

const root = document.getElementById('app') ?? document.body;
const { side, table = '', chase = '' } = Object.fromEntries(new URLSearchParams(location.search));

if (side === 'quarry' || side === 'pursuer') render(<PlayersScreen side={side} source={{ table, chase }} />, root);
else {
  Table.open().then(
    (opened) => {
      serveScreens(opened);
      render(<App table={opened} />, root);
    },
    (error: unknown) => render(<p role="alert">{messageOf(error)}</p>, root),
  );
}
