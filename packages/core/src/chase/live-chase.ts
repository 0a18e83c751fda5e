import type { DiceSource } from '../dice/source';
import { ChaseError, callRuleset } from '../errors';
import { quote, refuseSlips } from '../hints';
import type { DiceRecorder } from '../history/dice-recorder';
import { driftNotes } from '../history/drift';
import { describeQuestion, type Entry, questionOf, type RoundRecord } from '../history/record';
import { Timeline } from '../history/timeline';
import { parseEdit } from '../input/edit-schema';
import { knownIds, scriptedIds } from '../input/names';
import { readProcedureInput } from '../input/procedure-input';
import { copyState } from '../model/copy-state';
import type { Edit, Secrecy } from '../model/edits';
import type { ChaseEvent, Message, Messages, Values } from '../model/events';
import type { Stats } from '../model/game';
import { deepFreeze, isRecord } from '../model/json';
import type { Answer, Prompt } from '../model/prompt';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import { SIDES, type Side } from '../model/words';
import { assertFreshIds } from '../referee/edit';
import { builtInPick, optionId } from '../round/options';
import type { Pause } from '../round/questions';
import type { ChaseParts, Save } from '../save/format';
import { writeSave } from '../save/write';
import { eventText } from '../text/describe';
import { Wording } from '../text/wording';
import { entryFor, promptFor } from '../view/prompts';
import { type SideView, sideView } from '../view/side-view';
import { type ChaseView, viewOf } from '../view/view';
import type { Chase } from './chase';
import { type Control, Seating } from './seating';

export class LiveChase implements Chase {
  private readonly wording: Wording;
  private readonly timeline: Timeline;
  private readonly carried: Pick<ChaseParts, 'changes' | 'switched'>;
  private readonly series: string;
  private serial: number;
  private seating: Seating;
  private busy = false;
  /** Worked out when first asked for, and dropped at every change. */
  private shown: { prompt?: Prompt; state?: ChaseState; log?: readonly ChaseEvent[]; view?: ChaseView } = {};

  constructor(
    readonly ruleset: Ruleset,
    private readonly recorder: DiceRecorder,
    parts: ChaseParts,
    messages: Messages | undefined,
  ) {
    const { manual, auto, prompt, round, past, log, changes, switched } = parts;
    this.wording = new Wording(ruleset, messages);
    this.seating = new Seating(recorder, manual, auto);
    this.timeline = new Timeline(ruleset, round, [...past], log.map(deepFreeze), prompt.question);
    this.carried = { changes, switched };
    const { notes, open } = this.timeline;
    this.series = prompt.series;
    this.serial = prompt.serial + Number(notes.length > 0);
    if (notes.length === 0) notes.push(...driftNotes(ruleset, prompt, open));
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

  /** For odds and advice, which play on from here. */
  get openRound(): RoundRecord {
    return this.timeline.open.record;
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
      const { answers, events } = this.timeline.rewind();
      const { open } = this.timeline;
      this.moveOn();
      if (options.reroll) this.recorder.shake(this.serial);
      else this.recorder.rewind(answers[0]?.mark ?? this.recorder.mark(), answers, open.state.round);
      this.seating = this.seating.within(knownIds(open.stateToCome()));
      return events;
    });
  }

  edit(input: Edit): readonly ChaseEvent[] {
    return this.step(() => {
      this.assertNoDiceDue(this.openPause());
      const edit = parseEdit(this.ruleset, input);
      const { open } = this.timeline;
      // The cues of a round that has begun have played.
      const toCome = { ...open.state, round: open.state.round + Number(open.pause?.type !== 'round') };
      assertFreshIds(open.stateToCome(), edit, scriptedIds(toCome));
      return this.advance({ type: 'edit', edit });
    });
  }

  apply(procedure: string, given: Stats = {}, options: Secrecy = {}): readonly ChaseEvent[] {
    refuseSlips(options, 'secret');
    return this.step(() => {
      this.assertNoDiceDue(this.timeline.open.pause);
      const input = readProcedureInput(this.ruleset, procedure, given);
      return this.advance({ type: 'apply', procedure, input, ...(options.secret && { secret: true }) });
    });
  }

  control(control: Control): readonly ChaseEvent[] {
    refuseSlips(control, 'manual', 'auto');
    return this.step(() => {
      const { pause, state, stateToCome } = this.timeline.open;
      const seating = this.seating.with(control, knownIds(stateToCome()));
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
    const { timeline, series, serial, manual, auto } = this;
    const { record, pause, state } = timeline.open;
    const prompt = { series, serial, state, ...(pause && { question: describeQuestion(questionOf(pause)) }) };
    const log = timeline.log.slice(0, timeline.logBefore(record));
    const parts = { manual, auto, prompt, round: record, past: timeline.past, log, ...this.carried };
    return writeSave(this.ruleset, this.recorder.save(), parts, { history });
  }

  private get promptId(): string {
    return `${this.series}${this.serial}`;
  }

  private openPause(): Pause {
    const { pause, state } = this.timeline.open;
    if (!pause) throw new ChaseError('chase-over', `The chase is over (${state.outcome}). Undo to go back into it.`);
    return pause;
  }

  private assertNoDiceDue(pause: Pause | undefined): void {
    if (pause?.type === 'roll')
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
