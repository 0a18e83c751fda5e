import { randomUUID } from 'node:crypto';
import { lstatSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf } from '@chasekit/core/display';
import { UsageError } from '../usage-error';

export const exists = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

export const inUse = (path: string): UsageError =>
  new UsageError(`${path} already exists and holds something else, so it is left as it is. Choose another name.`);

export function assertFree(path: string): void {
  if (exists(path)) throw inUse(path);
  if (!exists(dirname(path))) throw new UsageError(`${path} cannot be written: there is no folder ${dirname(path)}.`);
}

/** Writes all of a file or none of it. The atomic-write libraries take a short write, on a full disk, for a whole one. */
export function writeWhole(path: string, text: string): void {
  const target = exists(path) ? realpathSync(path) : path;
  const draft = join(dirname(target), `.chasekit-${randomUUID()}`);
  try {
    writeFileSync(draft, text, { flush: true, mode: statSync(target, { throwIfNoEntry: false })?.mode });
    renameSync(draft, target);
  } catch (cause) {
    if (statSync(dirname(draft), { throwIfNoEntry: false })?.isDirectory()) rmSync(draft, { force: true });
    throw new UsageError(`${path} cannot be written: ${messageOf(cause).split(',')[0]}.`, { cause });
  }
}
