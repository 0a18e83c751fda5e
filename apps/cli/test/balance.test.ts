import { expect, test } from 'vitest';
import { desk, scenario, tinyPlugin } from './cli.fixture';

test('balance says its changes, and writes a scenario that has those odds', () => {
  const { run, json } = desk();
  const args = ['--ruleset', 'percentile', '--escape', '35%', '--seed', '1', '--write', 'tuned.yaml'];
  expect(run('balance', scenario('set-piece'), ...args).stdout).toMatch(/1\. .+: .+; 3\d% escape/);
  expect(json('odds', 'tuned.yaml', '--runs', '2000', '--seed', '2').outcomes.escaped.share).toBeCloseTo(0.35, 1);
});

test('balance keeps a file that appears where it is to write while it searches', () => {
  const arrives = "import { writeFileSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';";
  const plugin = `${arrives} if (!isMainThread) writeFileSync('tuned.yaml', 'mine'); ${tinyPlugin()}`;
  const { run, read } = desk({ 'tiny.mjs': plugin });
  const { status, stderr } = run('balance', '--plugin', 'tiny.mjs', '--escape', '50', '--write', 'tuned.yaml');
  expect([status, stderr, read('tuned.yaml')]).toEqual([2, expect.stringContaining('holds something else'), 'mine']);
});

test.each([
  ['as it loads', `if (!isMainThread) process.exit(0); ${tinyPlugin()}`],
  ['in a round', tinyPlugin('playRound() { if (!isMainThread) process.exit(0); }')],
])('a plugin that exits its worker %s gets a message', (_, code) => {
  const { run } = desk({ 'tiny.mjs': `import { isMainThread } from 'node:worker_threads'; ${code}` });
  const { status, stderr } = run('balance', '--plugin', 'tiny.mjs', '--escape', '50');
  expect([status, stderr]).toEqual([2, expect.stringContaining('A plugin ended the worker')]);
});

const PERCENTILE = [scenario('portable'), '--ruleset', 'percentile'];

test('balance says the odds before, and writes the offer that is picked from an earlier run', () => {
  const { run, json, read } = desk();
  const args = ['balance', ...PERCENTILE, '--caught', '70', '--change', 'skill,modifier'];
  const [, second] = json(...args);
  const { stdout } = run(...args, '--write', 'tuned.json', '--pick', '2');
  expect(stdout).toMatch(/Before: \d+% caught\n {2}1\. .+\n {2}2\. /);
  expect(stdout).toContain(`2. ${second.changes.join('; ')};`);
  expect(JSON.parse(read('tuned.json'))).toEqual(second.scenario);
});

test('balance marks an offer that misses, when what it may change is not enough', () => {
  const { stdout, stderr } = desk().run('balance', ...PERCENTILE, '--escape', '5', '--change', 'goal');
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/1\. As it is; \d+% escape \(more than 5 points off\)/),
    expect.stringContaining('Nothing that may be changed comes within 5 points of 5%.'),
  ]);
});

test.each([
  [[], 'Say what odds you want'],
  [['--escape', '50', '--caught', '50'], 'cannot be used with'],
  [['--escape', '50', '--write', 'nowhere/tuned.yaml'], 'there is no folder nowhere'],
  [['--escape', '50', '--pick', '2'], 'give --write and a file too'],
  [['--escape', '50', '--change', 'skil'], 'which is no dial'],
  [['--escape', '50', '--keep', 'nobody'], 'which is no vehicle'],
])('balance refuses %j', (flags, message) => {
  expect(desk().run('balance', ...PERCENTILE, ...flags)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
