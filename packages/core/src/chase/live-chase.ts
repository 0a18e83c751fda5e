import type { DiceSource } from '../dice/source';
import { ChaseError, callRuleset } from '../errors';
import { refuseSlips } from '../hints';
import type { DiceRecorder } from '../history/dice-recorder';
import type { UndoneStep } from '../history/history';
import { idsAfter, newPromptIds, openIdOf, type PromptIds } from '../history/prompt-ids';
import { type Entry, requestOf } from '../history/record';
import type { Timeline } from '../history/timeline';
import { parseEdit } from '../input/edit-schema';
import { knownIds, scriptedIds } from '../input/names';
import { readProcedureInput } from '../input/procedure-input';
import { frozenCopy } from '../model/copy-state';
import type { Edit, Secrecy } from '../model/edits';
import type { ChaseEvent, Message, Messages, Values } from '../model/events';
import type { Stats } from '../model/game';
import { deepFreeze } from '../model/json';
import type { Numberings } from '../model/numbering';
import type { Answer, Prompt } from '../model/prompt';
import type { Roll } from '../model/requests';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Side } from '../model/words';
import { assumedInEdit } from '../referee/assumptions';
import { assertFreshIds } from '../referee/edit';
import { builtInPick, optionId } from '../round/options';
import type { Pause, Players } from '../round/questions';
import type { ChaseParts, Save } from '../save/format';
import { writeSave } from '../save/write';
import { eventText } from '../text/describe';
import type { Wording } from '../text/wording';
import { assertMayAnswer, entryFor } from '../view/answers';
import { promptFor } from '../view/prompts';
import { numberingsOf, withEvents, withoutEvents } from '../view/seen-log';
import type { SideView } from '../view/side-view';
import { type ChaseView, viewOf } from '../view/view';
import type { AnswerOptions, Chase, ViewOptions } from './chase';
import { type Control, Seating } from './seating';
import { viewFor } from './view-for';

/** These decide how a chase ends. */
const TOO_LATE_AFTER_THE_END: readonly Edit['type'][] = ['call', 'goal', 'round-limit'];

const missing = (before: readonly string[], after: readonly string[]): string[] =>
  before.filter((id) => !after.includes(id));

export class LiveChase implements Chase {
  /** How each side's events are numbered. */
  told: Numberings;
  private ids: PromptIds;
  private seating: Seating;
  private undone: UndoneStep[];
  private busy = false;
  /** Worked out when first asked for, and dropped at every change. */
  private shown: { prompt?: Prompt; state?: ChaseState; log?: readonly ChaseEvent[]; view?: ChaseView } = {};

  constructor(
    readonly timeline: Timeline,
    readonly recorder: DiceRecorder,
    { manual = [], auto = [], prompt = newPromptIds(), told, undone = [] }: Partial<ChaseParts> = {},
  ) {
    this.seating = new Seating(recorder, manual, auto);
    this.ids = prompt;
    this.told = told ?? numberingsOf(timeline.log);
    this.undone = [...undone];
  }

  get ruleset(): Ruleset {
    return this.timeline.ruleset;
  }

  get prompt(): Prompt | null {
    const { pause, state } = this.timeline.open;
    if (!pause) return null;
    this.shown.prompt ??= promptFor(this.wording, openIdOf(this.ids), pause, state.round);
    return this.shown.prompt;
  }

  get state(): ChaseState {
    this.shown.state ??= frozenCopy(this.timeline.open.state);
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

  get messages(): Messages | undefined {
    return this.wording.overrides;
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

  answer(answer: Answer, options: AnswerOptions = {}): readonly ChaseEvent[] {
    return this.step(() => {
      const pause = this.openPause();
      assertMayAnswer(pause, openIdOf(this.ids), answer, options);
      const { round } = this.timeline.open.state;
      const drawOwn = (roll: Roll): readonly number[] => this.recorder.rollAnyway(requestOf(roll), round);
      const players = 'roll' in answer && answer.roll ? this.seating.finishingOwnRoll() : this.seating;
      return this.advance(() => entryFor(this.wording, pause, answer, { isPlayer: 'as' in options, drawOwn }), players);
    });
  }

  suggest(): Answer {
    const pause = this.openPause();
    if (pause.type === 'roll')
      throw new ChaseError(
        'invalid-answer',
        'The chase is waiting for dice, which no driver suggests. Answer with { faces }, or with { roll: true }.',
      );
    return pause.type === 'round' ? {} : { option: optionId(callRuleset(this.ruleset, () => builtInPick(pause))) };
  }

  undo(options: { readonly reroll?: boolean } = {}): readonly ChaseEvent[] {
    refuseSlips(options, 'reroll');
    return this.step(() => {
      const { timeline, recorder, manual, auto, told } = this;
      const { pause } = timeline.open;
      const mark = recorder.mark();
      const { undone, answersSince } = timeline.undo();
      this.moveOn(pause, undone.events, withoutEvents(told, undone.events));
      if (options.reroll) recorder.shake(this.ids.serial);
      else recorder.rewind(answersSince[0]?.mark ?? mark, answersSince, timeline.open.state.round);
      this.seating = this.seating.within(knownIds(timeline.present.state));
      this.undone.push({ ...undone, mark, told, manual: missing(manual, this.manual), auto: missing(auto, this.auto) });
      return undone.events;
    });
  }

  redo(): readonly ChaseEvent[] {
    return this.step(() => {
      const last = this.undone.at(-1);
      if (!last || !this.canRedo) throw new ChaseError('nothing-to-redo', 'There is nothing to redo.');
      const { pause } = this.timeline.open;
      const events = this.timeline.redo(last);
      this.undone.pop();
      this.moveOn(pause, events, last.told);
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
      const events = this.advance(() => ({ type: 'edit', edit }));
      timeline.notes = assumedInEdit(ruleset, state, edit);
      return events;
    });
  }

  apply(procedure: string, given: Stats = {}, options: Secrecy = {}): readonly ChaseEvent[] {
    refuseSlips(options, 'secret');
    return this.step(() => {
      this.assertNoDiceDue();
      const input = readProcedureInput(this.ruleset, procedure, given);
      return this.advance(() => ({ type: 'apply', procedure, input, ...(options.secret && { secret: true }) }));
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

  viewFor(viewer: Side | { readonly crew: string }, options: ViewOptions = {}): SideView {
    return viewFor(this, viewer, options);
  }

  text(event: ChaseEvent): string {
    return callRuleset(this.ruleset, () => eventText(this.wording, event));
  }

  save(options: { readonly history?: boolean } = {}): Save {
    refuseSlips(options, 'history');
    const { history = true } = options;
    const { timeline, recorder, ids: prompt, told, manual, auto, undone } = this;
    return writeSave(
      { dice: recorder.save(), manual, auto, prompt, told, history: timeline.history, undone },
      { history },
    );
  }

  private get wording(): Wording {
    return this.timeline.wording;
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

  /** Making the host's entry may draw dice, so it waits until their place has been marked. */
  private advance(makeEntry: (() => Entry) | undefined, players: Players = this.seating): readonly ChaseEvent[] {
    const mark = this.recorder.mark();
    const { undone } = this.recorder;
    const { pause } = this.timeline.open;
    try {
      const events = this.timeline.advance(makeEntry && Object.assign(makeEntry(), { mark }), players);
      this.undone = [];
      this.moveOn(pause, events, withEvents(this.told, events));
      return events;
    } catch (error) {
      this.recorder.seek(mark);
      this.recorder.undone = undone;
      throw error;
    }
  }

  /** Call it once a step has led on from the pause `before`, or has been undone. */
  private moveOn(before: Pause | undefined, events: readonly ChaseEvent[], told: Numberings): void {
    this.ids = idsAfter(this.ids, before, this.timeline.open.pause, events);
    this.told = told;
    this.shown = {};
  }
}
