import { drawSeed } from '../dice/seeded';
import type { DiceSource } from '../dice/source';
import { ChaseError, callRuleset } from '../errors';
import { quote, refuseSlips } from '../hints';
import type { DiceRecorder } from '../history/dice-recorder';
import type { UndoneStep } from '../history/history';
import type { Entry } from '../history/record';
import type { Timeline } from '../history/timeline';
import { parseEdit } from '../input/edit-schema';
import { knownIds, scriptedIds } from '../input/names';
import { readProcedureInput } from '../input/procedure-input';
import { copyState } from '../model/copy-state';
import type { Edit, Secrecy } from '../model/edits';
import type { ChaseEvent, Message, Values } from '../model/events';
import type { Stats } from '../model/game';
import { deepFreeze, isRecord } from '../model/json';
import type { Answer, Prompt } from '../model/prompt';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { SIDES, type Side } from '../model/words';
import { assumedInEdit } from '../referee/assumptions';
import { assertFreshIds } from '../referee/edit';
import { builtInPick, optionId } from '../round/options';
import type { Pause } from '../round/questions';
import type { ChaseParts, Save } from '../save/format';
import { writeSave } from '../save/write';
import { eventText } from '../text/describe';
import type { Wording } from '../text/wording';
import { entryFor, promptFor } from '../view/prompts';
import { type SideView, sideView } from '../view/side-view';
import { type ChaseView, viewOf } from '../view/view';
import type { Chase } from './chase';
import { type Control, Seating } from './seating';

/** These decide how a chase ends. */
const TOO_LATE_AFTER_THE_END: readonly Edit['type'][] = ['call', 'goal', 'round-limit'];

/** Its prompts get a series of their own, whatever the seed, so that one chase's button never answers another. */
const newSeries = (): ChaseParts['prompt'] => ({ series: `${drawSeed().toString(36)}-`, serial: 1 });

const missing = (before: readonly string[], after: readonly string[]): string[] =>
  before.filter((id) => !after.includes(id));

export class LiveChase implements Chase {
  private readonly series: string;
  private serial: number;
  private seating: Seating;
  private undone: UndoneStep[];
  private busy = false;
  /** Worked out when first asked for, and dropped at every change. */
  private shown: { prompt?: Prompt; state?: ChaseState; log?: readonly ChaseEvent[]; view?: ChaseView } = {};

  constructor(
    readonly timeline: Timeline,
    readonly recorder: DiceRecorder,
    { manual = [], auto = [], prompt = newSeries(), undone = [] }: Partial<ChaseParts> = {},
  ) {
    this.seating = new Seating(recorder, manual, auto);
    this.series = prompt.series;
    this.serial = prompt.serial;
    this.undone = [...undone];
  }

  get ruleset(): Ruleset {
    return this.timeline.ruleset;
  }

  get prompt(): Prompt | null {
    const { pause, state } = this.timeline.open;
    if (!pause) return null;
    this.shown.prompt ??= promptFor(this.wording, this.promptId, pause, state.round);
    return this.shown.prompt;
  }

  get state(): ChaseState {
    this.shown.state ??= deepFreeze(copyState(this.timeline.open.state));
    return this.shown.state;
  }

  get log(): readonly ChaseEvent[] {
    this.shown.log ??= Object.freeze(this.timeline.log.slice());
    return this.shown.log;
  }

  get view(): ChaseView {
    this.shown.view ??= callRuleset(this.ruleset, () => deepFreeze(viewOf(this.wording, this.state)));
    return this.shown.view;
  }

  get result(): Values | undefined {
    const latest = this.timeline.log.findLast(({ type, key }) => type === 'result' || key === 'referee.apply');
    return latest?.type === 'result' ? latest.result : undefined;
  }

  get dice(): DiceSource {
    return this.recorder.source;
  }

  get manual(): readonly string[] {
    return this.seating.manual;
  }

  get auto(): readonly string[] {
    return this.seating.auto;
  }

  get notes(): readonly string[] {
    return callRuleset(this.ruleset, () => this.timeline.notes.map((note: Message) => this.wording.show(note)));
  }

  get canUndo(): boolean {
    return this.timeline.canUndo;
  }

  get canRedo(): boolean {
    const last = this.undone.at(-1);
    return last !== undefined && this.timeline.canRedo(last);
  }

  answer(answer: Answer): readonly ChaseEvent[] {
    return this.step(() => {
      if (!isRecord(answer))
        throw new ChaseError(
          'invalid-answer',
          `The answer is ${quote(answer)}, but must be {}, { option } or { faces }.`,
        );
      const pause = this.openPause();
      if (answer.prompt !== undefined && answer.prompt !== this.promptId) {
        const stale = `The answer is for prompt ${quote(answer.prompt)}, but the open one is "${this.promptId}".`;
        throw new ChaseError('stale-prompt', `${stale} It has been answered or undone.`);
      }
      return this.advance(entryFor(this.wording, pause, answer));
    });
  }

  suggest(): Answer {
    const pause = this.openPause();
    if (pause.type === 'roll')
      throw new ChaseError(
        'invalid-answer',
        'The chase is waiting for dice, which no driver suggests. Answer with { faces }.',
      );
    return pause.type === 'round' ? {} : { option: optionId(callRuleset(this.ruleset, () => builtInPick(pause))) };
  }

  undo(options: { readonly reroll?: boolean } = {}): readonly ChaseEvent[] {
    refuseSlips(options, 'reroll');
    return this.step(() => {
      const { timeline, recorder, manual, auto } = this;
      const mark = recorder.mark();
      const { undone, answersSince } = timeline.undo();
      this.moveOn();
      if (options.reroll) recorder.shake(this.serial);
      else recorder.rewind(answersSince[0]?.mark ?? mark, answersSince, timeline.open.state.round);
      this.seating = this.seating.within(knownIds(timeline.present.state));
      this.undone.push({ ...undone, mark, manual: missing(manual, this.manual), auto: missing(auto, this.auto) });
      return undone.events;
    });
  }

  redo(): readonly ChaseEvent[] {
    return this.step(() => {
      const last = this.undone.at(-1);
      if (!last || !this.canRedo) throw new ChaseError('nothing-to-redo', 'There is nothing to redo.');
      const events = this.timeline.redo(last);
      this.undone.pop();
      this.moveOn();
      this.recorder.replay(last.mark, last.answers);
      this.seating = new Seating(this.recorder, [...this.manual, ...last.manual], [...this.auto, ...last.auto]);
      return events;
    });
  }

  edit(input: Edit): readonly ChaseEvent[] {
    return this.step(() => {
      const { ruleset, timeline } = this;
      this.assertNoDiceDue();
      const edit = parseEdit(ruleset, input);
      if (TOO_LATE_AFTER_THE_END.includes(edit.type)) this.openPause();
      const { state } = timeline.present;
      assertFreshIds(state, edit, scriptedIds(state));
      const events = this.advance({ type: 'edit', edit });
      timeline.notes = assumedInEdit(ruleset, state, edit);
      return events;
    });
  }

  apply(procedure: string, given: Stats = {}, options: Secrecy = {}): readonly ChaseEvent[] {
    refuseSlips(options, 'secret');
    return this.step(() => {
      this.assertNoDiceDue();
      const input = readProcedureInput(this.ruleset, procedure, given);
      return this.advance({ type: 'apply', procedure, input, ...(options.secret && { secret: true }) });
    });
  }

  control(control: Control): readonly ChaseEvent[] {
    refuseSlips(control, 'manual', 'auto');
    return this.step(() => {
      const { pause, state } = this.timeline.open;
      const seating = this.seating.with(control, knownIds(this.timeline.present.state));
      const events = pause && this.seating.handsOver(pause, state, seating) ? this.advance(undefined, seating) : [];
      this.seating = seating;
      return events;
    });
  }

  viewFor(side: Side): SideView {
    if (!SIDES.includes(side))
      throw new ChaseError('invalid-input', `The side is ${quote(side)}, but must be quarry or pursuer.`);
    return callRuleset(this.ruleset, () => sideView(this.wording, side, this.state, this));
  }

  text(event: ChaseEvent): string {
    return callRuleset(this.ruleset, () => eventText(this.wording, event));
  }

  save(options: { readonly history?: boolean } = {}): Save {
    refuseSlips(options, 'history');
    const { history = true } = options;
    const { timeline, recorder, series, serial, manual, auto, undone } = this;
    const parts = {
      dice: recorder.save(),
      manual,
      auto,
      prompt: { series, serial },
      history: timeline.history,
      undone,
    };
    return writeSave(parts, { history });
  }

  private get wording(): Wording {
    return this.timeline.wording;
  }

  private get promptId(): string {
    return `${this.series}${this.serial}`;
  }

  private openPause(): Pause {
    const { pause, state } = this.timeline.open;
    if (!pause) throw new ChaseError('chase-over', `The chase is over (${state.outcome}). Undo to go back into it.`);
    return pause;
  }

  private assertNoDiceDue(): void {
    if (this.timeline.open.pause?.type === 'roll')
      throw new ChaseError(
        'invalid-edit',
        'The chase is waiting for dice. Give their faces, or undo, and then step in.',
      );
  }

  /** A step calls the host's dice and wording, which must not take another step in the middle of it. */
  private step(work: () => readonly ChaseEvent[]): readonly ChaseEvent[] {
    if (this.busy)
      throw new ChaseError('chase-busy', 'The chase is in the middle of a step. Take the next once that has returned.');
    this.busy = true;
    try {
      return work();
    } finally {
      this.busy = false;
    }
  }

  private advance(entry: Entry | undefined, seating = this.seating): readonly ChaseEvent[] {
    const mark = this.recorder.mark();
    const { undone } = this.recorder;
    try {
      const events = this.timeline.advance(entry && { ...entry, mark }, seating);
      this.undone = [];
      this.moveOn();
      return events;
    } catch (error) {
      this.recorder.seek(mark);
      this.recorder.undone = undone;
      throw error;
    }
  }

  private moveOn(): void {
    this.serial++;
    this.shown = {};
  }
}
