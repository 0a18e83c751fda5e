import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { scenarioSchema, simulate, startChase } from '@chasekit/core';
import { parseFile } from '@chasekit/core/files';
import electricState from '@chasekit/ruleset-electric-state';
import { describe, expect, test } from 'vitest';
import { desk, scenario, tinyPlugin } from './cli.fixture';

const IDS = ['electric-state', 'stocs-lite', 'percentile', 'shadowrun', 'nova'];
const PORTABLE = readFileSync(scenario('portable'), 'utf8');
const portable = parseFile(Buffer.from(PORTABLE), 'portable');
const ENDING = /\n(The quarry gets away|The quarry is caught|Some get away and some are caught)\.\n\n( {2}.+: .+\n)+$/;

describe('run', () => {
  test.each(IDS)('plays the scenario of %s, and the portable ones under it', (id) => {
    for (const args of [
      [scenario(id)],
      [scenario('portable'), '--ruleset', id],
      [scenario('two-quarries'), '--ruleset', id],
    ]) {
      expect(desk().run('run', ...args, '--seed', '1')).toMatchObject({
        status: 0,
        stderr: '',
        stdout: expect.stringMatching(ENDING),
      });
    }
  });

  test('with nothing, plays a sample with a track and sums, and prints the seed that repeats it', () => {
    const { run } = desk();
    const { stdout } = run('run');
    expect(stdout).toMatch(/·◆.*Round 1.*Agility 4 \+ Maneuverability 2 = 6 dice → /s);
    expect(run('run', '--seed', /seed (\d+)/.exec(stdout)[1]).stdout).toBe(stdout);
  });

  test('prints as JSON the chase that the library plays', () => {
    const chase = startChase(electricState, { ...portable, seed: 0 });
    while (chase.prompt) chase.answer(chase.suggest());
    expect(desk().json('run', scenario('portable'), '--seed', '0')).toMatchObject({
      state: chase.state,
      log: chase.log,
    });
  });

  test('starts from one line of flags', () => {
    const flags = [
      '--quarry',
      'Van:expert:rifle',
      '--pursuer',
      'family-car',
      '--pursuer',
      'family-car',
      '--pursuer',
      'horse',
      '--gap',
      'close',
    ];
    const { state, log } = desk().json('run', ...flags, '--seed', '1');
    expect(state.vehicles.map(({ id }) => id)).toEqual(['van', 'family-car-1', 'family-car-2', 'horse']);
    expect(state.vehicles[0].crew).toMatchObject([{ skill: 'expert' }, { weapon: { kind: 'rifle' } }]);
    expect(log.find(({ stat }) => stat === 'gap').from).toBe(1);
  });

  test('converts another ruleset’s scenario, and says what was set aside', () => {
    const { status, stdout, stderr } = desk().run(
      'run',
      scenario('shadowrun'),
      '--ruleset',
      'electric-state',
      '--seed',
      '1',
    );
    expect([status, stdout, stderr]).toEqual([
      0,
      expect.stringContaining('Rigger X'),
      expect.stringMatching(/Converted from.*Scene: set aside/s),
    ]);
  });

  test('gives the same chase from a file as people save and type it', () => {
    const typed = `\ufeff${PORTABLE.replace('sports-car', 'Sports Car').replace('medium', '"2"').replace('expert', 'Expert')}`;
    const { json } = desk({
      'typed.yml': typed.normalize('NFD').replaceAll('\n', '\r\n'),
      'a.json': `\ufeff${JSON.stringify(portable, null, '\t')}`,
    });
    const clean = json('run', scenario('portable'), '--seed', '2');
    for (const file of ['typed.yml', 'a.json']) expect(json('run', file, '--seed', '2')).toEqual(clean);
  });
});

test('no terminal escape gets through from a name, a field or a flag', () => {
  const name = 'A\u001b[2J\u009b31m\u0007\r\u202eB';
  const vehicles = [
    { id: 'q', name, side: 'quarry', crew: [{ name }] },
    { id: 'p', side: 'pursuer' },
  ];
  const { run } = desk({
    'a.json': JSON.stringify({ name, seed: name, vehicles }),
    'b.json': JSON.stringify({ vehicles, [name]: 1 }),
  });
  const commands = [
    ['run', 'a.json'],
    ['run', 'a.json', '--json'],
    ['odds', 'a.json', '--runs', '9'],
    ['run', 'b.json'],
    ['run', name],
    [name],
  ];
  for (const args of commands) {
    const { stdout, stderr } = run(...args);
    expect(stdout + stderr).toContain('\\u001b');
    expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test('odds prints what simulate returns, or bars and a histogram', () => {
  const args = ['odds', scenario('portable'), '--runs', '3,000', '--seed', 'x'];
  expect(desk().json(...args)).toEqual(simulate(electricState, portable, { runs: 3_000, seed: 'x' }));
  expect(desk().run(...args).stdout).toMatch(/Escaped +█+.*%\).*Rounds: median \d+.*█.*Getaway +escaped/s);
});

test('odds shared among cores are those of one call', () => {
  const slow = tinyPlugin().replace(
    'playRound(state, table) {',
    `playRound(state, table) {
      for (const until = performance.now() + 1; performance.now() < until; );
      if (table.roll({ key: 'luck', count: 1, sides: 6 })[0] === 1) state.vehicles[1].status = 'dropped';`,
  );
  const { json } = desk({ 'slow.mjs': slow, 'quick.mjs': slow.replace('performance.now() + 1', '0') });
  const odds = (plugin) => json('odds', '--plugin', plugin, '--runs', '1000', '--seed', '1');
  expect(odds('slow.mjs')).toEqual(odds('quick.mjs'));
});

test('validate says which kind of weapon was assumed', () => {
  const vehicles = [
    { id: 'q', side: 'quarry', crew: [{ weapon: { damage: '8M' } }] },
    { id: 'p', side: 'pursuer' },
  ];
  const { run } = desk({ 'rifle.json': JSON.stringify({ ruleset: 'shadowrun', vehicles }) });
  expect(run('validate', 'rifle.json').stderr).toContain('a pistol is assumed: Short range');
});

test('playtest reports a chase that is no contest, in words and as JSON', () => {
  const { run, json } = desk({ 'tiny.mjs': tinyPlugin() });
  const args = ['playtest', '--plugin', 'tiny.mjs', '--runs', '20'];
  expect(run(...args).stdout).toContain('Two cars: the quarry escapes 0% of the time.');
  expect(json(...args).findings).toContainEqual(expect.objectContaining({ type: 'no-contest', subject: 'Two cars' }));
});

test('schema prints what the library gives', () => {
  expect(JSON.parse(desk().run('schema', 'electric-state').stdout)).toEqual(scenarioSchema(electricState));
});

test('run --side shows that side’s sums, and neither the other’s nor the seed', () => {
  const { stdout } = desk().run('run', scenario('electric-state'), '--side', 'quarry', '--seed', '98765');
  const sums = stdout.split('\n').filter((line) => line.includes('Agility'));
  expect(sums.length).toBeGreaterThan(0);
  expect([sums.filter((line) => line.includes('Sheriff')), stdout.includes('98765')]).toEqual([[], false]);
});

test('FORCE_COLOR turns colour on, and at 0 off', () => {
  const { shell } = desk();
  const hasColor = (level) => shell(`unset NO_COLOR; FORCE_COLOR=${level} chasekit run`).stdout.includes('\u001b[');
  expect([hasColor(1), hasColor(0)]).toEqual([true, false]);
});

test('wide characters keep the columns', () => {
  const { run } = desk({ 'a.yaml': 'vehicles: [{ id: 軽トラ, side: quarry }, { id: Patrol, side: pursuer }]' });
  expect(run('odds', 'a.yaml', '--runs', '99').stdout).toMatch(/^ {2}軽トラ {2}\w.*\n {2}Patrol {2}\w/m);
});

test('compare runs the chase under every ruleset', () => {
  const results = desk().json('compare', scenario('nova'), '--runs', '50');
  expect(results.map(({ ruleset, runs }) => [ruleset, runs])).toEqual(IDS.map((id) => [id, 50]));
});

test.each(IDS)('rulesets describes %s, and calc runs its check', (id) => {
  const { run, json } = desk();
  expect(run('rulesets', id).stdout).toMatch(/Models.*Vehicle stats.*Options.*Procedures.* damage /s);
  const terms = json('calc', id, 'check', 'modifier=-2', '--seed', '1').log.find(({ type }) => type === 'check').terms;
  expect(terms.map(({ value }) => value)).toContain(-2);
});

test.each(IDS)('rulesets --sheet fits the actions of %s on a page, and the full listing begins with them', (id) => {
  const { run, json } = desk();
  const [title, ...lines] = run('rulesets', id, '--sheet').stdout.trimEnd().split('\n');
  expect([title, lines.length < 40]).toEqual([expect.stringContaining('what you can do on your turn'), true]);
  for (const { help } of json('rulesets', id).actions) expect(lines.join('\n')).toContain(help);
  expect(run('rulesets', id).stdout).toContain(lines.join('\n'));
});

test('calc takes fields in either form, and vehicles from flags', () => {
  const { json, run } = desk();
  expect(json('calc', 'electric-state', 'fuel', '--miles-per-gallon', '10', 'gallons=3').result.range).toBe(30);
  expect(run('calc', 'electric-state', 'movement', '--quarry', 'helicopter').stdout).toBe(
    '  Combat movement: 4 zones\n',
  );
});

describe('bad input exits 2 with its cause on stderr, and no stack trace', () => {
  const save = JSON.stringify(startChase(electricState, portable).save());
  const files = {
    'typo.yaml': PORTABLE.replace('weapon', 'wepon'),
    'cut.json': save.slice(0, 200),
    'newer.json': save.replace('"format":3', '"format":4'),
    'code.yaml': `ruleset: ./tiny.mjs\n${PORTABLE}`,
    'tiny.mjs': tinyPlugin(),
    'future.mjs': tinyPlugin('apiVersion: 2'),
    'clash.mjs': tinyPlugin("id: 'nova'"),
    'throws.mjs': tinyPlugin("playRound() { throw new Error('boom'); }"),
    'helper.mjs': 'export const x = 1;',
    'syntax.mjs': 'export default {',
    'taken/notes.txt': '',
  };

  test.each([
    ['vehicles[0].crew[1].wepon is not a known field; the nearest is "weapon"', ['validate', 'typo.yaml']],
    ['seems cut off', ['validate', 'cut.json']],
    ['format 4', ['run', 'newer.json']],
    ['There is no file none.yaml', ['run', 'none.yaml']],
    ['taken is not a file', ['run', 'taken']],
    ['There is no ruleset "./tiny.mjs"', ['run', 'code.yaml']],
    ['the nearest is "nova"', ['run', '--ruleset', 'nove']],
    ['the nearest is "expert"', ['run', '--quarry', 'van:expret']],
    ['but not both', ['run', 'typo.yaml', '--gap', 'far']],
    ['Give a whole number from 1', ['odds', '--runs', '0']],
    ['each ruleset has its own unit', ['compare', '--gap', '3']],
    ['Give a percentage', ['balance', '--escape', '0.65']],
    ['holds something else', ['balance', '--escape', '50', '--write', 'typo.yaml']],
    ['unknown command', ['rnu']],
    ['amount is "lots", but must be a whole number', ['calc', 'electric-state', 'damage', 'amount=lots']],
    ['the nearest is "nova"', ['playtest', 'nva']],
    ['needs a terminal', ['play']],
    ['has apiVersion 2', ['run', '--plugin', 'future.mjs']],
    ['which another ruleset already has', ['run', '--plugin', 'clash.mjs']],
    ['is not a chasekit ruleset', ['check', 'helper.mjs']],
    ['"syntax.mjs" could not be loaded', ['run', '--plugin', 'syntax.mjs']],
    ['Is it installed in this project', ['run', '--plugin', 'no-such-package']],
    ['The ruleset "tiny" failed: boom', ['odds', '--plugin', 'throws.mjs']],
    ['already exists', ['new', 'taken']],
    ['cannot be a ruleset’s id', ['new', '../up']],
  ])('%s', (message, args) => {
    const { status, stdout, stderr } = desk(files).run(...args);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('plugins', () => {
  const installed = {
    'node_modules/chasekit-ruleset-tiny/package.json':
      '{ "name": "chasekit-ruleset-tiny", "exports": { "import": "./main.mjs" } }',
    'node_modules/chasekit-ruleset-tiny/main.mjs': tinyPlugin(),
  };

  test.each([
    ['a path with awkward characters', { 'my #1 rules/tiny.mjs': tinyPlugin() }, ['--plugin', 'my #1 rules/tiny.mjs']],
    [
      'a CommonJS file',
      { 'tiny.cjs': tinyPlugin().replace('export default', 'exports.default =') },
      ['--plugin', 'tiny.cjs'],
    ],
    [
      'a package that exports only for require',
      {
        'node_modules/old/package.json': '{ "name": "old", "exports": { "require": "./main.cjs" } }',
        'node_modules/old/main.cjs': tinyPlugin().replace('export default', 'module.exports ='),
      },
      ['--plugin', 'old'],
    ],
    ['a package folder', installed, ['--plugin', 'node_modules/chasekit-ruleset-tiny']],
    ['a package name', installed, ['--plugin', 'chasekit-ruleset-tiny']],
    ['the id of an installed package', installed, ['--ruleset', 'tiny']],
  ])('load from %s', (_, files, flags) => {
    expect(desk(files).json('run', ...flags).state).toMatchObject({ outcome: 'caught', round: 3 });
  });

  test('are refused when their source is newer than their build', () => {
    const { run, cwd } = desk({
      'package.json': '{ "name": "mine", "exports": "./dist/index.mjs" }',
      'dist/index.mjs': tinyPlugin(),
      'src/index.ts': '',
    });
    expect(run('run', '--plugin', '.').status).toBe(0);
    utimesSync(join(cwd, 'dist/index.mjs'), 0, 0);
    expect(run('run', '--plugin', '.')).toMatchObject({ status: 2, stderr: expect.stringContaining('npm run build') });
  });

  test('with no driver get odds that say so', () => {
    const { run } = desk({ 'tiny.mjs': tinyPlugin().replace("{ id: 'close-in' }", "{ id: 'close-in' }, { id: 'b' }") });
    expect(run('odds', '--plugin', 'tiny.mjs', '--runs', '9').stderr).toContain('no built-in driver for "move"');
  });

  test('fail their check with exit 1, also when the reader leaves early', () => {
    const { shell } = desk({ 'bad.mjs': tinyPlugin().replace('car.gap--', 'car.gap -= 3') });
    expect(shell('set -o pipefail; chasekit check bad.mjs --runs 3 | head -1').status).toBe(1);
  });

  test('check notices a cache of the plugin’s own that one chase fills for the next', () => {
    const stale = `let first;\n${tinyPlugin().replace('car.gap--', "car.gap -= Number((first ??= car.kind) !== 'boat')")}`;
    const { results } = JSON.parse(desk({ 'stale.mjs': stale }).run('check', 'stale.mjs', '--json').stdout);
    expect(results.find(({ law }) => law.includes('fresh process')).failure).toContain('the kind boat');
  });

  test('check passes a sound one, and explains a broken one with exit 1', () => {
    const { run } = desk({ 'tiny.mjs': tinyPlugin(), 'broken.mjs': tinyPlugin().replace('car.gap--', 'car.gap -= 3') });
    expect(run('check', 'tiny.mjs', '--runs', '5')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('20 laws hold, 0 broken'),
    });
    expect(run('check', 'broken.mjs', '--runs', '5')).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/✗ .*gap is -\d.*0 laws hold, 20 broken/s),
    });
  });
});
