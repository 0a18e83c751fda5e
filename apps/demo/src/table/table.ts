import { type Chase, type Control, rulesetIdOf } from '@chasekit/core';
import { isSave, readsFilesOf } from '@chasekit/core/forms';
import { type Plugin, type Rules, RulesetRegistry, runPlugin } from '../rulesets/registry';
import { bringOverEarlierChases } from '../storage/earlier-storage';
import { attempt, newKey, type Stored } from '../storage/stored';
import { type Listed, listedOf, StoredChases } from '../storage/stored-chases';
import { type Change, type Notice, problem, WELCOME } from './notices';
import { PLAIN_DUEL, Session } from './session';

/** Each tab goes back to its own chase after a reload. */
const OPEN_IN_TAB = 'chasekit.open';

/** All that the page shows, and every way in which it changes. */
export class Table {
  /** Goes up whenever the chase on the table changes. */
  changes = 0;
  notice: Notice | undefined;
  change: Change | undefined;
  /** A stored chase that this tab should show, but could not open. */
  waiting: Listed | undefined;
  private readonly listeners = new Set<() => void>();
  private latestSwitch = 0;
  private latestNews = 0;

  private constructor(
    readonly registry: RulesetRegistry,
    readonly chases: StoredChases,
    public session: Session,
    /** Not so the sample chase, until something is done with it. */
    private isKept = false,
  ) {}

  static async open(): Promise<Table> {
    const registry = new RulesetRegistry();
    const [rules, chases] = await Promise.all([registry.get(), StoredChases.open()]);
    const table = new Table(registry, chases, Session.start(rules, rules.ruleset.examples?.[0] ?? PLAIN_DUEL));
    await bringOverEarlierChases(chases);
    const keys = (await chases.list()).map(({ key }) => key);
    const own = attempt(() => sessionStorage.getItem(OPEN_IN_TAB));
    const last = keys.find((key) => key === own) ?? keys[0];
    if (last === undefined) table.notice = WELCOME;
    else await table.follow(last);
    chases.onChange = () => table.redraw();
    chases.onNews = (key) => void table.hearOf(key);
    addEventListener('beforeunload', (event) => chases.refused.size > 0 && event.preventDefault());
    return table;
  }

  get chase(): Chase {
    return this.session.chase;
  }

  /** The added rulesets, for a worker to load. Of two with one id, the later is the one in play. */
  get plugins(): Plugin[] {
    return [...this.registry.added.values(), this.session.rules].flatMap(({ plugin }) => plugin ?? []);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Takes a step, and throws if that is refused, for a form to show at its fields. */
  step(take: (chase: Chase) => unknown): void {
    take(this.chase);
    this.session.stepped();
    this.changed();
  }

  /** Takes a step, and shows a notice if that is refused. */
  act(take: (chase: Chase) => unknown): Promise<void> {
    return this.reporting('That did not work. The chase is as it was.', () => this.step(take));
  }

  /** Changes who plays or rolls. That is no step to undo, unless it plays on. */
  seat(control: Control): Promise<void> {
    return this.travel((session) => session.chase.control(control).length > 0 && session.stepped());
  }

  attempt(work: () => unknown): Promise<void> {
    return this.reporting('That did not work.', work);
  }

  /** Undoes or redoes. */
  travel(move: (session: Session) => void): Promise<void> {
    return this.attempt(() => {
      move(this.session);
      this.changed();
    });
  }

  start(scenario: unknown): void {
    this.replace(Session.start(this.session.rules, scenario), 'A new chase is ready.');
  }

  tryStart(scenario: () => unknown): Promise<void> {
    return this.reporting('That chase could not be started.', async () => this.start(await scenario()));
  }

  switchTo(id: string | undefined): Promise<void> {
    const request = ++this.latestSwitch;
    return this.reporting('The rules could not be switched. The chase is as it was.', async () => {
      const rules = await this.registry.get(id);
      if (request === this.latestSwitch && rules.ruleset.id !== this.chase.ruleset.id) this.switchRules(rules);
    });
  }

  /** It throws, and keeps nothing of the plugin, unless the chase can go on under it. */
  async addPlugin(plugin: Plugin, signal: AbortSignal): Promise<void> {
    const rules = await runPlugin(plugin, signal);
    if (rules.ruleset.id === this.chase.ruleset.id) {
      // As a chase of its own, because the new code may play its round otherwise.
      const session = await Session.resume(rules, this.session.stored(), this.registry);
      this.replace(session, `${rules.ruleset.name} has been replaced.`);
    } else this.switchRules(rules);
    this.registry.add(rules);
    this.redraw();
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
      const id = rulesetIdOf(data);
      const isForThese = id === undefined || readsFilesOf(this.chase.ruleset, id);
      const rules = isForThese ? this.session.rules : await this.registry.get(id);
      const session = isSave(data)
        ? await Session.resume(rules, { save: data }, this.registry)
        : Session.start(rules, data);
      this.replace(session, `Opened ${file.name}.`);
    });
  }

  /** The code that resuming a stored chase would run, if the user has yet to agree to it. */
  codeNeededBy({ rulesetId, plugin }: Listed): Plugin | undefined {
    return plugin && !this.registry.hasRun(rulesetId, plugin) ? plugin : undefined;
  }

  /** Runs the plugin stored with it, if it needs one, so call this only when the user has agreed to that. */
  reopen(key: string): Promise<void> {
    return this.reporting('That chase could not be opened. It is still kept.', async () => {
      const stored = await this.chases.read(key);
      if (!stored) throw new Error('It has been removed.');
      const plugin = this.codeNeededBy(listedOf(key, stored));
      const rules = plugin ? await runPlugin(plugin) : await this.registry.get(rulesetIdOf(stored.save));
      this.take(await Session.resume(rules, stored, this.registry), key);
      this.registry.add(rules);
      // Stored again, it is the latest, which a new tab opens.
      this.changed(this.notesNotice() ?? { tone: 'news', title: 'The stored chase is open.', lines: [] });
    });
  }

  forget(key: string): Promise<void> {
    if (key === this.waiting?.key) this.waiting = undefined;
    return this.attempt(() => this.chases.remove(key));
  }

  /** Stores the chase on the table, if that has never been done. */
  keep(): void {
    if (!this.isKept) this.store();
  }

  show(notice: Notice | undefined): void {
    this.notice = notice;
    this.redraw();
  }

  dismissChange(): void {
    this.change = undefined;
    this.redraw();
  }

  /** Call it after every step. */
  changed(notice = this.notesNotice()): void {
    this.changes++;
    this.change &&= { ...this.change, lines: undefined };
    this.store();
    this.show(notice);
  }

  private switchRules(rules: Rules): void {
    const lines = this.session.switchTo(rules);
    const { id, name } = rules.ruleset;
    this.announce({
      title: `Switched to ${name}.`,
      lines,
      isInForce: () => this.chase.ruleset.id === id,
      takeBack: () => this.travel((session) => session.undoSwitch()),
    });
  }

  private replace(session: Session, title: string): void {
    this.keep();
    const { key } = this.session;
    this.take(session);
    this.announce({ title, lines: session.chase.notes, isInForce: () => true, takeBack: () => this.reopen(key) });
  }

  private announce(change: Change): void {
    this.changed();
    this.change = change;
    this.show(undefined);
  }

  /** Puts a chase on the table. `key` is where it was stored, if it was. */
  private take(session: Session, key?: string): void {
    if (key !== this.session.key) this.change = undefined;
    if (key === this.waiting?.key) this.waiting = undefined;
    session.key = key ?? session.key;
    // If today's rules have changed it, the stored one is left as it is.
    session.hasParted = key !== undefined && session.chase.notes.length > 0;
    this.session = session;
    this.isKept = key !== undefined;
    this.changes++;
    attempt(() => sessionStorage.setItem(OPEN_IN_TAB, session.key));
  }

  /** Another tab has changed or removed a chase. */
  private async hearOf(key: string): Promise<void> {
    if (key !== this.session.key) return;
    this.session.hasParted = true;
    await this.follow(key);
    this.redraw();
  }

  /** Shows a stored chase, if that needs no code that the user has not agreed to, and nothing else has happened meanwhile. */
  private async follow(key: string): Promise<void> {
    const { changes, session } = this;
    const request = ++this.latestNews;
    const stored = await this.chases.read(key);
    const followed = stored && (await this.resumeWithoutNewCode(key, stored).catch(() => undefined));
    if (request !== this.latestNews || changes !== this.changes) return;
    if (followed) {
      this.take(followed, key);
      this.notice = this.notesNotice();
    } else if (stored) this.waiting = listedOf(key, stored);
    else {
      session.hasParted = false;
      this.chases.holdInMemory(session.key, session.stored());
    }
  }

  private async resumeWithoutNewCode(key: string, stored: Stored): Promise<Session | undefined> {
    if (this.codeNeededBy(listedOf(key, stored))) return undefined;
    return Session.resume(await this.registry.get(rulesetIdOf(stored.save)), stored, this.registry);
  }

  private async reporting(title: string, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.show(problem(title, error));
    }
  }

  private notesNotice(): Notice | undefined {
    const { notes } = this.chase;
    return notes.length > 0 ? { tone: 'news', title: 'Take note.', lines: notes } : undefined;
  }

  private store(): void {
    const { session } = this;
    if (session.hasParted) session.key = newKey();
    session.hasParted = false;
    this.isKept = true;
    void this.chases.write(session.key, session.stored());
    attempt(() => sessionStorage.setItem(OPEN_IN_TAB, session.key));
  }

  private redraw(): void {
    for (const listener of this.listeners) listener();
  }
}
