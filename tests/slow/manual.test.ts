import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { desk } from '../../apps/cli/test/cli.fixture';
import { blocksOf, PAGES, ROOT, read, withBlock } from '../manual.fixture';

const SCENARIOS = Object.fromEntries(
  readdirSync(join(ROOT, 'scenarios')).map((name) => [`scenarios/${name}`, read(`scenarios/${name}`)]),
);
const isCommand = ({ language, marker }) => language === 'console' || marker === 'play';
const trimmed = (text) => text.replace(/ +$/gm, '').trim();

function expectOutput(shell, command, shown) {
  const { status, stdout } = shell(
    `${command.replace(/^npm start( --)?/, (_, dashes) => (dashes ? 'chasekit' : 'chasekit run'))} 2>&1`,
  );
  // Without a terminal, `play` gets as far as reading its file and its flags.
  if (/^chasekit play/.test(command)) expect(stdout).toContain('needs a terminal');
  else if (shown === '') expect(status, stdout).toBe(0);
  else {
    const parts = shown.split(/^…$/m).map((part) => trimmed(part).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    // Lines of progress come and go with the machine's speed.
    expect(trimmed(stdout.replace(/^\w+: \d+%\n/gm, '')), command).toMatch(new RegExp(`^${parts.join('[^]*')}$`));
  }
}

async function expectScreen(play, { argument, code }) {
  const [args, ...keys] = argument.split(' | ');
  const sitting = play(...args.split(' '));
  for (const key of keys) await (key.includes('=') ? sitting.type(...key.split('=')) : sitting.pick(key));
  const lines = code.split('\n').filter((line) => line.trim() !== '' && line !== '…');
  await vi.waitFor(() => lines.map((line) => expect(sitting.shown()).toContain(line.trim())), { timeout: 20_000 });
  sitting.kill('SIGKILL');
}

test.each(PAGES.filter((page) => blocksOf(page).some(isCommand)))(
  'the commands of %s show what it says',
  async (page) => {
    const { cwd, shell, play } = desk(SCENARIOS);
    let files = {};
    for (const block of blocksOf(page)) {
      files = withBlock(files, block);
      for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
      if (block.marker === 'play') await expectScreen(play, block);
      if (block.language !== 'console') continue;
      for (const part of block.code.split(/^\$ /m).slice(1)) {
        const [command, ...shown] = part.split('\n');
        expectOutput(shell, command.replace(/ +#.*/, ''), shown.join('\n').trim());
      }
    }
  },
);

// The changelog also names those that are gone.
test.each(PAGES.filter((page) => page !== 'CHANGELOG.md'))('the npm scripts that %s names exist', (page) => {
  const { scripts } = JSON.parse(read('package.json'));
  const named = [...read(page).matchAll(/npm run (?:--silent )?([\w:]+)/g)].map(([, name]) => name);
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});
