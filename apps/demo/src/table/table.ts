import { type Chase, otherRulesetIdsOf, type Ruleset, rulesetIdOf, seededDice } from '@chasekit/core';
import { messageOf } from '@chasekit/core/display';
import { drawSeed, isSave, readsFilesOf } from '@chasekit/core/forms';
import { type Plugin, RulesetRegistry } from '../rulesets/registry';
import { attempt, newKey, type RecentChase, RecentChases, type Stored } from './recent-chases';
import { PLAIN_DUEL, Session } from './session';

/** Something to tell the referee. */
export interface Notice {
  readonly tone: 'news' | 'error';
  readonly title: string;
  readonly lines: readonly string[];
  /** The chase that has just made way. */
  readonly replaced?: string;
}

/** Each tab goes back to its own chase after a reload. */
const OPEN_IN_TAB = 'chasekit.open';
const SLICE_MS = 30;

const problem = (title: string, error: unknown): Notice => ({
  tone: 'error',
  title,
  lines: messageOf(error).split('\n'),
});

/** All that the page shows, and every way in which it changes. */
export class Table {
  /** Goes up at every change. */
  version = 0;
  notice: Notice | undefined;
  /** How much of the chase a reload would bring back. */
  stored: 'whole' | 'small' | 'nothing' = 'whole';
  /** The chase that this tab had, if it could not be opened again. */
  waiting: RecentChase | undefined;
  readonly recent = new RecentChases();
  private readonly listeners = new Set<() => void>();
  private latestSwitch = 0;
  /** When the stored chase was last changed, as far as this tab has followed it. */
  private touched: number | undefined;

  private constructor(
    readonly registry: RulesetRegistry,
    public session: Session,
  ) {}

  static async open(): Promise<Table> {
    const registry = new RulesetRegistry();
    const ruleset = await registry.get();
    const table = new Table(registry, Session.start(ruleset, ruleset.examples?.[0] ?? PLAIN_DUEL));
    const last = table.recent.read(attempt(() => sessionStorage.getItem(OPEN_IN_TAB)) ?? '') ?? table.recent.list()[0];
    if (last && !(await table.follow(last))) table.waiting = last;
    if (attempt(() => localStorage.length) === undefined) table.stored = 'nothing';
    addEventListener('storage', async ({ key }) => {
      const changed = key === table.session.key ? table.recent.read(key) : undefined;
      if (changed) await table.follow(changed, () => table.session.key === key);
      table.redraw();
    });
    return table;
  }

  get chase(): Chase {
    return this.session.chase;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Takes a step, and throws if that is refused, for a form to show at its fields. */
  change(step: (chase: Chase) => unknown): void {
    step(this.chase);
    this.session.stepped();
    this.changed();
  }

  /** Takes a step, and shows a notice if that is refused. */
  act(step: (chase: Chase) => unknown): Promise<void> {
    return this.reporting('That did not work. The chase is as it was.', () => this.change(step));
  }

  attempt(work: () => void): Promise<void> {
    return this.reporting('That did not work.', work);
  }

  /** Undoes or redoes. */
  travel(move: (session: Session) => void): Promise<void> {
    return this.attempt(() => {
      move(this.session);
      this.changed();
    });
  }

  async playToEnd(): Promise<void> {
    const { chase, session } = this;
    const hands = seededDice(drawSeed());
    let steps = 0;
    // It yields between slices, and stops as soon as anything else changes the table.
    for (let seen = this.version; seen === this.version && chase.prompt; await new Promise(requestAnimationFrame)) {
      const until = performance.now() + SLICE_MS;
      let fault: Notice | undefined;
      try {
        for (let { prompt } = chase; prompt && performance.now() < until; { prompt } = chase) {
          chase.answer(prompt.type === 'roll' ? { faces: hands.roll(prompt) ?? [] } : chase.suggest());
          session.stepped(++steps);
        }
      } catch (error) {
        fault = problem('The chase could not be played to its end. It stands at its last good prompt.', error);
      }
      this.changed(fault);
      if (!fault) seen = this.version;
    }
  }

  start(scenario: unknown): void {
    const session = Session.start(this.chase.ruleset, scenario);
    this.replace(session, 'A new chase is ready.', session.chase.notes);
  }

  tryStart(scenario: () => unknown): Promise<void> {
    return this.reporting('That chase could not be started.', () => this.start(scenario()));
  }

  switchTo(id: string | undefined): Promise<void> {
    const request = ++this.latestSwitch;
    return this.reporting('The rules could not be switched. The chase is as it was.', async () => {
      const ruleset = await this.registry.get(id);
      if (request !== this.latestSwitch || ruleset.id === this.chase.ruleset.id) return;
      const { session, notes } = this.session.switchedTo(ruleset);
      this.replace(session, `Switched to ${ruleset.name}.`, notes);
    });
  }

  async addPlugin(plugin: Plugin, signal: AbortSignal): Promise<void> {
    const ruleset = await this.registry.add(plugin, signal);
    if (ruleset.id !== this.chase.ruleset.id) return this.switchTo(ruleset.id);
    // As a chase of its own, because the new code may play its round otherwise.
    return this.reporting(
      `The new ${ruleset.name} cannot open this chase, which goes on under the old one.`,
      async () => {
        const session = await this.resume(ruleset, this.session.stored(undefined, 0));
        this.replace(session, `${ruleset.name} has been replaced.`, session.chase.notes);
      },
    );
  }

  async removePlugin(id: string): Promise<void> {
    if (id === this.chase.ruleset.id) await this.switchTo(undefined);
    if (id !== this.chase.ruleset.id) this.registry.added.delete(id);
    this.redraw();
  }

  importFile(file: File): Promise<void> {
    return this.reporting(`${file.name} could not be opened. The chase is as it was.`, async () => {
      const { checkFileSize, parseFile } = await import('@chasekit/core/files');
      checkFileSize(file.size, file.name);
      const data = parseFile(new Uint8Array(await file.arrayBuffer()), file.name);
      const ruleset = await this.readerOf(rulesetIdOf(data));
      const session = isSave(data) ? await this.resume(ruleset, { save: data }) : Session.start(ruleset, data);
      this.replace(session, `Opened ${file.name}.`, session.chase.notes);
    });
  }

  /** Runs the plugin stored with it, if it needs one, so call this only when the user has agreed to that. */
  reopen(key: string): Promise<void> {
    return this.reporting('That chase could not be opened. It is still kept.', async () => {
      const chase = this.recent.read(key);
      if (!chase) throw new Error('It has been removed, in another tab or by the limit on recent chases.');
      if (chase.plugin && !this.registry.has(rulesetIdOf(chase.save))) await this.registry.add(chase.plugin);
      this.take(await this.resume(await this.registry.get(rulesetIdOf(chase.save)), chase), chase);
      if (key === this.waiting?.key) this.waiting = undefined;
      this.show(this.notesNotice() ?? { tone: 'news', title: 'The stored chase is open.', lines: [] });
    });
  }

  forget(key: string): void {
    this.recent.remove(key);
    if (key === this.waiting?.key) this.waiting = undefined;
    this.redraw();
  }

  show(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }

  private async resume(ruleset: Ruleset, stored: Stored): Promise<Session> {
    return Session.resume(ruleset, stored, await this.registry.thoseOf(otherRulesetIdsOf(stored.save)));
  }

  private async readerOf(id: string | undefined): Promise<Ruleset> {
    return id === undefined || readsFilesOf(this.chase.ruleset, id) ? this.chase.ruleset : this.registry.get(id);
  }

  /** Shows a stored chase, if that needs no code that the user has not agreed to. */
  private async follow(chase: RecentChase, isStillWanted = (): boolean => true): Promise<boolean> {
    try {
      const session = await this.resume(await this.registry.get(rulesetIdOf(chase.save)), chase);
      if (isStillWanted()) this.take(session, chase);
      this.notice = this.notesNotice();
      return true;
    } catch {
      return false;
    }
  }

  private take(session: Session, from?: RecentChase): void {
    this.session = session;
    this.touched = from?.touched;
    attempt(() => sessionStorage.setItem(OPEN_IN_TAB, session.key));
    // Today's rules have changed it, so the stored one is left as it is.
    if (from && session.chase.notes.length > 0) session.key = newKey();
  }

  private async reporting(title: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.show(problem(title, error));
    }
  }

  private replace(session: Session, title: string, lines: readonly string[] = []): void {
    if (!this.recent.read(this.session.key)) this.store();
    const replaced = this.session.key;
    this.take(session);
    this.changed({ tone: 'news', title, lines, replaced });
  }

  private notesNotice(): Notice | undefined {
    const { notes } = this.chase;
    return notes.length > 0 ? { tone: 'news', title: 'Take note.', lines: notes } : undefined;
  }

  private changed(notice = this.notesNotice()): void {
    this.store();
    this.show(notice);
  }

  private store(): void {
    const { session, recent } = this;
    const held = recent.read(session.key);
    // Another tab has taken it somewhere that this one could not follow, so both are kept.
    if (held && held.touched !== this.touched) session.key = newKey();
    const touched = Math.max(Date.now(), (this.touched ?? 0) + 1);
    const plugin = this.registry.added.get(session.chase.ruleset.id)?.plugin;
    this.stored = recent.write(session.key, session.stored(plugin, touched), () =>
      session.stored(plugin, touched, { history: false }),
    );
    this.touched = touched;
    attempt(() => sessionStorage.setItem(OPEN_IN_TAB, session.key));
  }

  private redraw(): void {
    this.version++;
    for (const listener of this.listeners) listener();
  }
}
