import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isAbsolute, join, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { messageOf } from '@chasekit/core/display';
import { moduleResolve } from 'import-meta-resolve';
import { UsageError } from '../usage-error';

export const PACKAGE_PREFIX = 'chasekit-ruleset-';

/** Resolving from the user's project, and not from here, is what finds a plugin under pnpm. */
const inProject = (folder = '.'): string => pathToFileURL(resolve(folder, 'package.json')).href;

/** Some packages export only for `require`, which `import` can load too. */
const resolvePackage = (name: string, folder?: string): string =>
  moduleResolve(name, new URL(inProject(folder)), new Set(['node', 'import', 'require'])).href;

/** Leaves room for a checkout or a copy, which writes its files in any order. */
const CLOCK_SLACK_MS = 1_000;

function assertBuilt(folder: string, entry: string): void {
  const sources = join(folder, 'src');
  if (!existsSync(sources) || entry.startsWith(sources + sep) || folder.includes('node_modules')) return;
  const newer = readdirSync(sources, { recursive: true, encoding: 'utf8' }).find(
    (file) =>
      /(?<!\.test)\.[cm]?[jt]s$/.test(file) &&
      statSync(join(sources, file)).mtimeMs > statSync(entry).mtimeMs + CLOCK_SLACK_MS,
  );
  if (newer) throw new Error(`${join('src', newer)} has changed since it was built. Run npm run build in its folder`);
}

function entryOfFolder(folder: string): string {
  const manifest = join(folder, 'package.json');
  const { name, exports } = existsSync(manifest)
    ? JSON.parse(readFileSync(manifest, 'utf8'))
    : { name: '', exports: undefined };
  // A package can import itself by name, which honours its `exports` just as an installed copy would.
  const entry = exports ? resolvePackage(name, folder) : pathToFileURL(createRequire(inProject()).resolve(folder)).href;
  assertBuilt(folder, fileURLToPath(entry));
  return entry;
}

/** The ids that the names of the project's installed ruleset packages promise. No code is run to find them. */
export function installedIds(): string[] {
  const folders = createRequire(inProject()).resolve.paths(PACKAGE_PREFIX) ?? [];
  const names = folders
    .filter((folder) => folder.endsWith('node_modules') && existsSync(folder))
    .flatMap((folder) => readdirSync(folder));
  return [...new Set(names)]
    .filter((name) => name.startsWith(PACKAGE_PREFIX))
    .map((name) => name.slice(PACKAGE_PREFIX.length));
}

async function importFrom(locate: () => string, plugin: string): Promise<unknown> {
  try {
    return await import(locate());
  } catch (cause) {
    const [reason] = messageOf(cause).split('\n');
    const hint = /cannot find/i.test(reason ?? '') ? ' Is it installed in this project, and built?' : '';
    throw new UsageError(`The plugin "${plugin}" could not be loaded: ${reason}.${hint}`, { cause });
  }
}

export const importPackage = (name: string): Promise<unknown> => importFrom(() => resolvePackage(name), name);

let copiesLoaded = 0;

/** Imports a file, a package folder or an installed package. `afresh` runs its module again, as a new copy. */
export function importPlugin(plugin: string, { afresh = false } = {}): Promise<unknown> {
  const path = resolve(plugin);
  const isPath = existsSync(path);
  if (!isPath && (isAbsolute(plugin) || /^\.|\.[cm]?js$/.test(plugin)))
    throw new UsageError(`There is no plugin at ${path}.`);
  const entry = (): string => {
    if (!isPath) return resolvePackage(plugin);
    return statSync(path).isDirectory() ? entryOfFolder(path) : pathToFileURL(path).href;
  };
  return importFrom(() => (afresh ? `${entry()}?copy=${++copiesLoaded}` : entry()), plugin);
}
