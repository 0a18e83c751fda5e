import { setImmediate } from 'node:timers/promises';
import type { Chase, ChaseEvent } from '@chasekit/core';
import type { RulesetRegistry } from '../loading/registry';
import { tell } from '../terminal/output';
import { withProgress } from '../terminal/progress';
import { printHeading, printProgress, printTrack } from '../terminal/story';
import type { Dialog } from './dialog';
import type { SaveFile } from './save-file';

/** A chase being played at a terminal, and every way in which it changes. */
export class PlaySession {
  isOver = false;
  private isWorking = false;

  constructor(
    public chase: Chase,
    readonly dialog: Dialog,
    readonly registry: RulesetRegistry,
    readonly file: SaveFile,
  ) {}

  /** Shows and keeps what a step has led to. */
  took(events: readonly ChaseEvent[]): void {
    if (events.length > 0) printProgress(this.chase, events);
    tell(...this.chase.notes);
    this.file.afterStep(this.chase);
  }

  switchTo(chase: Chase): void {
    this.chase = chase;
    printHeading(chase);
    this.took([]);
  }

  undo(options?: { reroll: boolean }): void {
    const { chase } = this;
    const { ruleset } = chase;
    const first = chase.undo(options).find(({ quiet }) => !quiet);
    tell(first ? `Undone from: ${chase.text(first)}` : 'Undone.');
    if (chase.ruleset === ruleset) printTrack(chase.view);
    else printHeading(chase);
    this.took([]);
  }

  redo(): void {
    const { chase } = this;
    const { ruleset } = chase;
    const events = chase.redo();
    if (chase.ruleset !== ruleset) printHeading(chase);
    this.took(events);
  }

  /** Does long work a step at a time, so that Ctrl-C can cancel it. It then returns nothing. */
  work<T>(title: string, steps: Generator<number, T>): Promise<T | undefined> {
    this.isWorking = true;
    return withProgress(`${title} (Ctrl-C cancels)`, async (report) => {
      for (let step = steps.next(); this.isWorking; step = steps.next()) {
        if (step.done) return step.value;
        report(step.value);
        await setImmediate();
      }
      return undefined;
    }).finally(() => this.cancelWork());
  }

  /** Returns whether there was any. */
  cancelWork(): boolean {
    const wasWorking = this.isWorking;
    this.isWorking = false;
    return wasWorking;
  }
}
