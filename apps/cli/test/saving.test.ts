import { chmodSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { startChase } from '@chasekit/core';
import electricState from '@chasekit/ruleset-electric-state';
import { expect, test } from 'vitest';
import { desk, tinyPlugin } from './cli.fixture';

const CTRL_C = '\u0003';
const DUEL = {
  name: 'Night',
  seed: 1,
  vehicles: [
    { id: 'q', side: 'quarry', meta: 'x'.repeat(3_000) },
    { id: 'p', side: 'pursuer' },
  ],
};
const SAVE = JSON.stringify(startChase(electricState, DUEL).save());

async function interrupted(sitting) {
  await sitting.see('Play it');
  sitting.press(CTRL_C);
  return (await sitting.ended).screen;
}

test('a write that is cut short is an error, and leaves the old save whole', async () => {
  const { playAfter, read, cwd } = desk({ 'night.json': SAVE });
  const screen = await interrupted(playAfter('ulimit -f 2', 'night.json'));
  expect(screen).toMatch(/night.json cannot be written.*could not be saved/s);
  expect([read('night.json'), readdirSync(cwd)]).toEqual([SAVE, ['night.json']]);
});

test('--save writes after every step, so that a kill or the end loses nothing', async () => {
  const { play, read } = desk({ 'tiny.mjs': tinyPlugin() });
  const killed = play('--plugin', 'tiny.mjs', '--auto', 'all', '--save', 'a.json');
  await killed.pick('Play it');
  await killed.see('Round 2');
  killed.kill('SIGKILL');
  await killed.ended;
  expect(JSON.parse(read('a.json')).round.state.round).toBe(2);

  const finished = play('a.json', '--plugin', 'tiny.mjs', '--save', 'a.json');
  for (const next of ['Round 3', 'The chase is over']) {
    await finished.pick('Play it');
    await finished.see(next);
  }
  await finished.pick('Quit');
  await finished.ended;
  expect(JSON.parse(read('a.json')).round.state.outcome).toBe('caught');
});

test.each([
  ['Save somewhere else and quit', 0],
  ['Quit without saving', 2],
])('when --save can no longer write, Quit offers to %s, and exits with %d', async (choice, status) => {
  const { play, read, cwd } = desk({ 'tiny.mjs': tinyPlugin(), 'disk/other.txt': '' });
  const sitting = play('--plugin', 'tiny.mjs', '--auto', 'all', '--save', 'disk/a.json');
  await sitting.see('Play it');
  rmSync(join(cwd, 'disk'), { recursive: true });
  await sitting.pick('Play it');
  await sitting.see('cannot be written');
  await sitting.pick('More…', 'Quit', choice);
  if (status === 0) await sitting.type('Save as', 'b.json');
  const ended = await sitting.ended;
  expect(ended.status).toBe(status);
  if (status === 0) expect(JSON.parse(read('b.json')).round.state.round).toBe(2);
  else expect(ended.screen).toContain('The last steps were not saved');
});

const restarting = JSON.parse(SAVE);
restarting.prompt.question = 'roll next 1d6';
restarting.round.answers = [{ type: 'round' }, { type: 'roll', key: 'gone', count: 1, sides: 6, faces: [1] }];

test.each([
  ['is read-only', SAVE, [], 0o444],
  ['was converted', SAVE, ['--ruleset', 'nova'], 0o644],
  ['had to start its round again', JSON.stringify(restarting), [], 0o644],
])('Ctrl-C leaves a save that %s as it is, and keeps the chase beside it', async (_, original, flags, mode) => {
  const { play, read, cwd } = desk({ 'night.json': original });
  chmodSync(join(cwd, 'night.json'), mode);
  expect(await interrupted(play('night.json', ...flags))).toContain('chasekit play night.chase.json');
  expect([read('night.json'), JSON.parse(read('night.chase.json')).round.state.name]).toEqual([original, 'Night']);
});

test('the resume hint quotes its path', async () => {
  const { play } = desk({ 'our night.json': SAVE });
  expect(await interrupted(play('our night.json'))).toContain("chasekit play 'our night.json'");
});
