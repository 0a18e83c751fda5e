import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startChase, switchRuleset } from '@chasekit/core';
import electricState from '@chasekit/ruleset-electric-state';
import nova from '@chasekit/ruleset-nova';
import { expect, test } from 'vitest';
import { desk, scenario, tinyPlugin } from './cli.fixture';

const START = [scenario('electric-state'), '--seed', '1'];
const SAVE = 'out-of-the-desert-town.chase.json';
const CTRL_C = '\u0003';

test('play takes real dice, refuses bad ones, shows chances, reasons and advice, and undoes', async () => {
  const sitting = desk().play(...START, '--manual', 'quarries', '--auto', 'pursuers');
  await sitting.pick('Play it');
  await sitting.type('6d6', '1 2 7 4 5 5');
  await sitting.see('7 is not a face of a d6');
  await sitting.type('6d6', 'undo');
  await sitting.pick('Play it');
  await sitting.type('6d6', '6 2 2 2 3,3');
  // 1 − (5/6)^5 for the five loose dice, and then 1 − (5/6)^6 for the stunt.
  await sitting.see('Push the roll (60%)');
  await sitting.pick('Keep the roll');
  await sitting.see('(67%)');
  await sitting.see('A ram needs Engaged range.');
  await sitting.pick('Advice', 'More…', 'Quit without saving');
  const { status, stdout } = await sitting.ended;
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/→ 6 2 2 2 3 3: 1 success.*this side wins.* 0% .*Give up/s),
  ]);
});

test.each([
  ['=2', /as called: 2 successes/],
  ['roll', /= 6 dice → \d \d \d \d \d \d:/],
])('play takes %j in place of the faces', async (typed, logged) => {
  const sitting = desk().play(...START, '--manual', 'quarries', '--auto', 'pursuers');
  await sitting.pick('Play it');
  await sitting.type('=N for the successes', typed);
  await sitting.pick('Keep the roll', 'More…', 'Quit without saving');
  expect((await sitting.ended).stdout).toMatch(logged);
});

test.each([
  [[], 'Kofi (Van), check'],
  [['Vehicle', 'Patrol'], 'Driver (Patrol), check'],
])('a check on an improvised action starts on whoever tried it: %j', async (picks, logged) => {
  const vehicles = [
    { id: 'van', side: 'quarry', crew: [{ id: 'ada' }, { id: 'kofi', name: 'Kofi', player: true }] },
    { id: 'patrol', side: 'pursuer' },
  ];
  const { play } = desk({ 'a.json': JSON.stringify({ ruleset: 'percentile', seed: 2, vehicles }) });
  const sitting = play('a.json', '--auto', 'ada,patrol');
  await sitting.pick('Play it', 'Improvise');
  await sitting.type('What is tried', 'Kicks the drums out');
  await sitting.pick('More…', 'Call for', 'Check', ...picks, 'Done', 'More…', 'Quit without saving');
  expect((await sitting.ended).stdout).toContain(logged);
});

test('a chase is edited, switched through the other four rulesets, saved, and finished in a new process', async () => {
  const { play, json, run } = desk();
  const sitting = play(...START);
  await sitting.pick('More…', 'Overrule…', 'Change a vehicle', 'Sheriff', 'Name');
  await sitting.type('Name', 'Marshal');
  await sitting.pick('Gap');
  await sitting.type('Gap', '9');
  await sitting.pick('Done');
  await sitting.see('must be a whole number from 0 to 4');
  await sitting.pick('Gap');
  await sitting.type('Gap', 'far');
  await sitting.pick('Done', 'More…', 'Call for', 'Check', 'Marshal', 'Done');
  for (const name of ['STOCS', 'Percentile', 'Shadowrun', 'Nova']) await sitting.pick('More…', 'Switch rules…', name);
  await sitting.pick('More…', 'Save and quit');
  await sitting.type('Save as', 'night.json');
  expect((await sitting.ended).status).toBe(0);

  expect(run('validate', 'night.json').stdout).toContain('valid save under Nova');
  const { state, log } = json('run', 'night.json');
  expect([state.vehicles[1].name, state.outcome]).toEqual(['Marshal', expect.stringMatching(/escaped|caught/)]);
  expect(log.filter(({ key }) => key === 'referee.switch')).toHaveLength(4);
  expect(log.map(({ text }) => text)).toContain('Marshal: Medium → Long');
});

test.each([
  ['Ctrl-C', (sitting) => sitting.press(CTRL_C)],
  ['Ctrl-D', (sitting) => sitting.press('\u0004')],
  ['a closed terminal', (sitting) => sitting.kill('SIGHUP')],
])('%s keeps the chase, beside an unrelated file of the same name, and it resumes mid-roll', async (_, interrupt) => {
  const { play, read, cwd } = desk({ [SAVE]: 'my notes' });
  const kept = SAVE.replace('.chase', '-2.chase');
  for (const [args, faces] of [
    [[...START, '--manual'], '6d6'],
    [[kept], '5d6'],
  ]) {
    const sitting = play(...args);
    if (faces === '6d6') await sitting.pick('Play it');
    else await sitting.type('6d6', '222222');
    await sitting.see(faces);
    interrupt(sitting);
    expect(await sitting.ended).toMatchObject({
      status: 130,
      screen: expect.stringContaining(`chasekit play ${kept}`),
    });
  }
  expect([read(SAVE), readdirSync(cwd).length, JSON.parse(read(kept)).round.answers.at(-1)]).toEqual([
    'my notes',
    2,
    expect.objectContaining({ faces: [2, 2, 2, 2], rest: [2, 2] }),
  ]);
});

test('saving refuses another’s file, even one that took the place of its own', async () => {
  const { play, run, read, cwd } = desk({ 'notes.txt': 'my notes' });
  expect(run('play', '--save', 'notes.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('holds something else'),
  });
  const sitting = play(...START);
  await sitting.pick('More…', 'Save');
  await sitting.type('Save as', 'mine.json');
  await sitting.see('Saved.');
  writeFileSync(join(cwd, 'mine.json'), 'replaced');
  await sitting.pick('More…', 'Save');
  await sitting.type('Save as', 'mine.json');
  await sitting.see('holds something else');
  expect([read('notes.txt'), read('mine.json')]).toEqual(['my notes', 'replaced']);
});

test('Escape leaves a menu, and a chase that was switched is kept beside its save and not over it', async () => {
  const original = JSON.stringify(startChase(electricState, electricState.examples[0]).save());
  const { play, read } = desk({ 'night.json': original });
  const sitting = play('night.json');
  await sitting.pick('More…', 'Overrule…');
  await sitting.see('Change a vehicle');
  sitting.press('\u001b');
  await sitting.see('Play it');
  await sitting.pick('More…', 'Switch rules…', 'Nova');
  await sitting.see('Play it');
  sitting.press(CTRL_C);
  await sitting.ended;
  expect([read('night.json'), JSON.parse(read(SAVE)).ruleset.id]).toEqual([original, 'nova']);
});

test('the command that resumes a plugin’s chase names the plugin', async () => {
  const sitting = desk({ 'tiny.mjs': tinyPlugin() }).play('--plugin', 'tiny.mjs', '--save', 'night.json');
  await sitting.see('Play it');
  sitting.press(CTRL_C);
  expect((await sitting.ended).screen).toContain('chasekit play night.json --plugin tiny.mjs');
});

test('Undo takes back a switch that was made before the chase was saved, and Redo makes it again', async () => {
  const switched = switchRuleset(startChase(electricState, electricState.examples[0]), nova).chase;
  const sitting = desk({ 'night.json': JSON.stringify(switched.save()) }).play('night.json');
  await sitting.pick('Undo');
  await sitting.see('Undone from: The rules switch');
  await sitting.pick('Redo', 'More…', 'Quit');
  const headings = (await sitting.ended).stdout.match(/\((Nova|The Electric State),/g);
  expect(headings).toEqual(['(Nova,', '(The Electric State,', '(Nova,']);
});

test('--manual before a file plays that file with real dice', async () => {
  const sitting = desk().play('--manual', scenario('electric-state'));
  await sitting.pick('Play it');
  await sitting.see('Type the faces');
});
