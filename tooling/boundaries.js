// Checks that imports point one way, from apps to rulesets to core and down core's layers, that none goes round in a
// cycle, and that no game leaks into core or the apps.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';

const gameIds = readdirSync('packages').flatMap((folder) => /^ruleset-(.+)/.exec(folder)?.[1] ?? []);
const NAMES_A_GAME = new RegExp(`\\b(${gameIds.join('|').replaceAll('-', '.?')})\\b`, 'i');
const QUOTES_A_GAME = new RegExp(`['"\`/-](${gameIds.join('|')})['"\`]`);

/** Core's folders, each of which may import only from those before it. Its entries, beside them, may import from any. */
// biome-ignore format: one list of words
const CORE_LAYERS = ['dice', 'model', 'rules', 'input', 'files', 'text', 'referee', 'round', 'switching', 'history', 'save', 'view', 'chase', 'summary', 'odds'];
const CORE = join('packages', 'core', 'src');
/** The files beside the folders that all of them may import. */
const CORE_BASE = ['errors', 'limits', 'hints'];

/** How high a file of core stands: lowest at the base, and highest as an entry. @param {string} path */
function layerOf(path) {
  const [name = '', inside] = relative(CORE, path).replace(/\.ts$/, '').split(sep);
  if (inside === undefined) return CORE_BASE.includes(name) ? -1 : CORE_LAYERS.length;
  if (!CORE_LAYERS.includes(name)) throw new Error(`The folder ${name} has no place among core's layers.`);
  return CORE_LAYERS.indexOf(name);
}

/** Only a ruleset's entry joins its rules to its driver. @param {string} path */
const isDriver = (path) => path.includes('ruleset-') && path.split(sep).includes('driver');

/** Imports of types count too. @param {string} file @returns {string[]} */
const importsOf = (file) => ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);

/** @param {string[]} files @returns {string[]} */
function cyclesAmong(files) {
  const cleared = new Set();
  /** @param {string} file @param {string[]} trail @returns {string[]} */
  const visit = (file, trail) => {
    if (trail.includes(file)) return [`A cycle: ${[...trail.slice(trail.indexOf(file)), file].join(' → ')}`];
    if (cleared.has(file)) return [];
    const cycles = importsOf(file)
      .filter((name) => name.startsWith('.'))
      .flatMap((name) =>
        ['.ts', '.tsx', '/index.ts'].map((ending) => join(dirname(file), name + ending)).filter(existsSync),
      )
      .flatMap((imported) => visit(imported, [...trail, file]));
    cleared.add(file);
    return cycles;
  };
  return files.flatMap((file) => visit(file, []));
}

/** @param {string} folder @param {string} file @returns {string[]} */
function faultsIn(folder, file) {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const isApp = folder.startsWith('apps');
  const listsRulesets = isApp && file.endsWith('built-in.ts');
  const isEntry = file === join(folder, 'src', 'index.ts');
  const text = readFileSync(file, 'utf8');
  /** @param {string} name */
  const isAllowed = (name) => {
    // An app may ship the text of a sample scenario.
    if (isApp && name.endsWith('.yaml?raw')) return true;
    if (name.startsWith('.') && file.startsWith(CORE) && layerOf(join(dirname(file), name)) > layerOf(file))
      return false;
    if (name.startsWith('.') && isDriver(join(dirname(file), name)) && !isDriver(file) && !isEntry) return false;
    if (name.startsWith('.')) return !relative(folder, resolve(dirname(file), name)).startsWith('..');
    if (name.startsWith('node:')) return folder === join('apps', 'cli');
    if (name.startsWith('@chasekit/ruleset-')) return listsRulesets;
    if (folder.includes('ruleset-')) return name === '@chasekit/core';
    const owner = /^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? name;
    return owner in { ...dependencies, ...peerDependencies };
  };
  const game =
    folder.includes('ruleset-') || listsRulesets
      ? null
      : (folder.endsWith('core') ? NAMES_A_GAME : QUOTES_A_GAME).exec(text);
  return [
    ...importsOf(file)
      .filter((name) => !isAllowed(name))
      .map((name) => `may not import ${name}`),
    ...(game ? [`names the game ${game[1]}`] : []),
  ];
}

const folders = ['packages', 'apps'].flatMap((group) => readdirSync(group).map((name) => join(group, name)));
const faults = folders.flatMap((folder) => {
  const files = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !/\.(test|fixture)\.ts$/.test(name))
    .map((name) => join(folder, 'src', name));
  return [...files.flatMap((file) => faultsIn(folder, file).map((fault) => `${file} ${fault}`)), ...cyclesAmong(files)];
});
console.log(faults.join('\n') || `The import boundaries of ${folders.length} packages hold.`);
process.exitCode = Number(faults.length > 0);
