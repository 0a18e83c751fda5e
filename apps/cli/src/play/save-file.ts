import { accessSync, constants, readFileSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Chase } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { saveFileText } from '@chasekit/core/files';
import { quote } from 'shell-quote';
import { exists, inUse, writeWhole } from '../loading/write-file';
import { tell } from '../terminal/output';
import { UsageError } from '../usage-error';

/** The file that a chase was read from. */
export interface Original {
  readonly path: string;
  readonly bytes: Buffer;
  /** The chase has since been converted, or has had its round started again, so the file is kept as it was. */
  readonly holdsMore: boolean;
}

function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    // Renaming over a file needs no leave from the file itself, and root is never refused.
    return (statSync(path).mode & 0o222) === 0;
  } catch {
    return true;
  }
}

const forShell = (word: string): string =>
  process.platform === 'win32' ? `"${word}"` : quote([word.startsWith('-') ? `./${word}` : word]);

/** Where a chase is saved. It replaces a file only while that holds just what this chase was read from or last wrote. */
export class SaveFile {
  /** Every step was to be saved, but the last could not be. */
  isBehind = false;
  private readonly contents = new Map<string, Buffer>();
  /** The file of the chase under each ruleset. A switch never replaces the save from before it. */
  private readonly paths = new Map<string, string>();

  constructor(
    { ruleset }: Chase,
    original: Original | undefined,
    /** The file that is to be kept up to date after every step. */
    private readonly running: string | undefined,
    private readonly plugins: readonly string[] = [],
  ) {
    if (original) this.contents.set(resolve(original.path), original.bytes);
    if (running !== undefined) this.assertReplaceable(running);
    const path = running ?? original?.path;
    if (path !== undefined && !(original?.holdsMore && resolve(path) === resolve(original.path)))
      this.paths.set(ruleset.id, path);
  }

  get savesEveryStep(): boolean {
    return this.running !== undefined;
  }

  /** The chase's own file, or else a free name. */
  suggestion(chase: Chase): string {
    const path = this.paths.get(chase.ruleset.id);
    return path !== undefined && this.isReplaceable(path) ? path : this.freeName(chase);
  }

  /** A save names no code, so the command must name the plugins again. */
  resumeHint(path: string): string {
    return `Resume with: chasekit play ${[path, ...this.plugins].map(forShell).join(' --plugin ')}`;
  }

  write(chase: Chase, path: string, options?: { history: boolean }): void {
    this.assertReplaceable(path);
    const text = saveFileText(chase, options);
    writeWhole(path, text);
    this.contents.set(resolve(path), Buffer.from(text));
    this.paths.set(chase.ruleset.id, path);
    this.isBehind = false;
  }

  afterStep(chase: Chase): void {
    if (!this.savesEveryStep) return;
    this.isBehind = true;
    const path = this.suggestion(chase);
    const isNew = path !== this.paths.get(chase.ruleset.id);
    this.write(chase, path);
    if (isNew) tell(`${this.running} is left as it is. From here on the chase is saved in ${path}.`);
  }

  /** Saves without asking, as there may be nobody left to ask. */
  rescue(chase: Chase): void {
    const faults = new Set<string>();
    const spares = [this.freeName(chase), this.freeName(chase, tmpdir())];
    const attempts = [this.suggestion(chase), ...spares].map((path) => ({ path, history: true }));
    for (const { path, history } of [...attempts, ...spares.map((path) => ({ path, history: false }))]) {
      try {
        this.write(chase, path, { history });
        tell(
          ...faults,
          `${history ? 'The chase is kept' : 'Only the open round could be saved, without the log'}. ${this.resumeHint(path)}`,
        );
        return;
      } catch (error) {
        faults.add(messageOf(error));
      }
    }
    tell(...faults, 'The chase could not be saved. Any earlier save is as it was.');
  }

  private freeName({ state }: Chase, folder = '.'): string {
    const stem =
      state.name
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('-')
        .slice(0, 40) ?? 'chase';
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ''}.chase.json`);
      if (!exists(path)) return path;
    }
  }

  private isOurs(path: string): boolean {
    try {
      return this.contents.get(resolve(path))?.equals(readFileSync(path)) === true;
    } catch {
      return false;
    }
  }

  private isReplaceable(path: string): boolean {
    return !exists(path) || (this.isOurs(path) && !isReadOnly(path));
  }

  private assertReplaceable(path: string): void {
    if (this.isReplaceable(path)) return;
    throw this.isOurs(path)
      ? new UsageError(`${path} is read-only, and is left as it is. Choose another name.`)
      : inUse(path);
  }
}
