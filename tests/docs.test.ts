import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { editSchemas, LIMITS, rulesetIdOf, startChase } from '@chasekit/core';
import { parseFile } from '@chasekit/core/files';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { blocksOf, PAGES, programsOf, ROOT, read } from './manual.fixture';
import { RULESETS } from './rulesets.fixture';

const SCRATCH = join(ROOT, 'node_modules/.cache/doc-snippets');
const NEXT_STEP = '(next step)';
const node = (...args) =>
  promisify(execFile)(process.execPath, args, { cwd: SCRATCH }).catch(({ stdout, stderr }) =>
    expect.fail(stdout + stderr),
  );

const programs = PAGES.flatMap(programsOf);
const yamlIn = (page) => blocksOf(page).filter(({ language }) => language === 'yaml');

beforeAll(() => {
  mkdirSync(SCRATCH, { recursive: true });
  for (const { name, steps } of programs)
    writeFileSync(join(SCRATCH, `${name}.ts`), steps.map(({ code }) => code).join(`console.log('${NEXT_STEP}');\n`));
  const config = {
    extends: join(ROOT, 'tsconfig.json'),
    include: [],
    files: [join(ROOT, 'tests/authoring.types.ts'), ...programs.map(({ name }) => `${name}.ts`)],
  };
  writeFileSync(join(SCRATCH, 'tsconfig.json'), JSON.stringify(config));
});
afterAll(() => rmSync(SCRATCH, { recursive: true, force: true }));

test('every program in the docs compiles, and the authoring API catches an author’s mistakes', async () => {
  expect(programs.length).toBeGreaterThan(10);
  await node(join(ROOT, 'node_modules/typescript/bin/tsc'), '--project', SCRATCH);
});

test.each(programs)('$name runs, and prints what it says that it prints', async ({ name, steps }) => {
  const outfile = join(SCRATCH, `${name}.mjs`);
  const alias = Object.fromEntries(
    readdirSync(join(ROOT, 'packages')).map((folder) => [
      `@chasekit/${folder}`,
      join(ROOT, 'packages', folder, 'dist'),
    ]),
  );
  buildSync({
    entryPoints: [join(SCRATCH, `${name}.ts`)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['ajv', 'fast-check', 'yaml'],
    alias,
    logLevel: 'error',
  });
  const { stdout } = await node(outfile);
  const printed = stdout.split(`${NEXT_STEP}\n`);
  expect(printed.join('').trim()).not.toBe('');
  for (const [place, { code, output }] of steps.entries()) {
    if (output !== undefined) expect(printed[place].replace(/ +$/gm, '').trimEnd()).toBe(output.trimEnd());
    for (const [, promised] of code.matchAll(/\/\/ Prints: (.*)/g)) expect(printed[place]).toContain(promised);
  }
});

test.each(PAGES.flatMap(blocksOf).filter(({ marker }) => marker === 'from'))(
  '$name is a true excerpt of $argument',
  ({ argument, code }) => {
    const unindented = (text) => text.replace(/^ +/gm, '');
    expect(unindented(read(argument))).toContain(unindented(code));
  },
);

test.each(PAGES.filter((page) => yamlIn(page).length > 0))('the scenarios, parts and edits of %s work', (page) => {
  let whole = {};
  for (const { code } of yamlIn(page)) {
    const data = parseFile(code);
    if (data.vehicles) whole = data;
    // A part of a scenario, or an edit, belongs to the last whole one.
    const scenario = data.type ? whole : { ...whole, ...data };
    const meant = RULESETS.filter(({ id }) => id === (rulesetIdOf(scenario) ?? id));
    expect(meant).not.toEqual([]);
    for (const chase of meant.map((ruleset) => startChase(ruleset, scenario))) {
      expect(chase.notes, code).toEqual([]);
      if (data.type) expect(chase.edit(data), code).not.toEqual([]);
    }
  }
});

test('every type of edit has an example in YAML', () => {
  const shown = yamlIn('docs/reference/edits.md').flatMap(({ code }) => parseFile(code).type ?? []);
  expect([...new Set(shown)].sort()).toEqual(Object.keys(editSchemas(RULESETS[0])).sort());
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const anchorsOf = (path) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test.each(Object.entries(LIMITS))('the limit on %s is stated as it is', (name, value) => {
  expect(read('docs/reference/limits.md')).toContain(`| \`${name}\` | ${value.toLocaleString('en')} |`);
});

const PORTABLE_TABLES = {
  Kind: { part: 'vehicle', spec: (kind) => ({ kind }), stats: ({ stats }) => stats },
  Skill: { part: 'crew', spec: (skill) => ({ crew: [{ skill }] }), stats: ({ crew }) => crew[0].stats },
  Weapon: { part: 'weapon', spec: (weapon) => ({ crew: [{ weapon }] }), stats: ({ crew }) => crew[0].weapon },
};

test.each(RULESETS)('the README of $id gives the true stats of the portable words', (ruleset) => {
  const [, section] = read(`packages/ruleset-${ruleset.id}/README.md`).split('## What the portable words mean');
  for (const [heading, { part, spec, stats }] of Object.entries(PORTABLE_TABLES)) {
    const [table] = new RegExp(`^\\| ${heading} \\|.*\n(?:\\|.*\n)+`, 'm').exec(section);
    const [[, ...titles], , ...rows] = table
      .trim()
      .split('\n')
      .map((row) =>
        row
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
    const fields = Object.entries(ruleset.schemas[part].properties);
    for (const [word, ...cells] of rows) {
      const vehicles = [
        { id: 'a', side: 'quarry', ...spec(word.replaceAll('`', '')) },
        { id: 'b', side: 'pursuer' },
      ];
      const actual = stats(startChase(ruleset, { vehicles }).state.vehicles[0]);
      const valueFor = (title) => String(actual[fields.find(([, field]) => field.title === title)[0]] ?? '—');
      expect(cells, word).toEqual(titles.map(valueFor));
    }
  }
});
