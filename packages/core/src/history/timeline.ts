import { ChaseError, callRuleset } from '../errors';
import { openingCast } from '../model/cast';
import type { ChaseEvent, Message } from '../model/events';
import { deepFreeze, sameJson } from '../model/json';
import { type RulesetStamp, stampOf } from '../model/lineage';
import type { Ruleset } from '../model/ruleset';
import type { ChaseState } from '../model/state';
import type { Players } from '../round/questions';
import type { Wording } from '../text/wording';
import type { History, Switch, Undone } from './history';
import { cutAfter, withTextFixed, withTextFreed } from './log';
import { type Present, questionAt, standingAt } from './present';
import { type Entry, isHosts, type RoundRecord, withAnswers } from './record';
import { type Reopened, reopen, replayUpTo, rewound, tryRun } from './reopen';
import { hasEndedRound, openingRun, type Run, run } from './run';

/** The rounds of a chase and their events. Each change is worked out in full before any of it is kept. */
export class Timeline {
  /** What the last load or undo has to tell. */
  notes: readonly Message[] = [];

  private constructor(
    /** The rules in play, with the host's words for them. */
    public wording: Wording,
    /** All the rules that undo and redo can go to. */
    readonly wordings: readonly Wording[],
    /** The open round, run as far as its prompt. */
    public open: Run,
    readonly past: RoundRecord[],
    public log: ChaseEvent[],
    readonly switches: Switch[],
  ) {}

  /** A chase that has yet to begin. */
  static from(wording: Wording, state: ChaseState): Timeline {
    const { ruleset } = wording;
    const open = openingRun(
      ruleset,
      { rules: stampOf(ruleset), state, answers: [], eventsBefore: 0 },
      openingCast(state),
    );
    return new Timeline(wording, [wording], open, [], [], []);
  }

  /** A chase that was stored, or has just been switched. */
  static resume(wording: Wording, history: History, others: readonly Wording[] = []): Timeline {
    const { round, present, past, lastRound, log, switches } = history;
    const reopened = reopen(wording.ruleset, round, present);
    const wordings = [wording, ...others.filter(({ ruleset }) => ruleset.id !== wording.ruleset.id)];
    const timeline = new Timeline(wording, wordings, reopened.open, [...past], log.map(deepFreeze), [...switches]);
    timeline.takeUp(round, reopened);
    timeline.notes = [...(history.notes ?? []), ...timeline.notes];
    if (lastRound && !reopened.hasRestarted) timeline.recall(lastRound);
    return timeline;
  }

  get ruleset(): Ruleset {
    return this.wording.ruleset;
  }

  get present(): Present {
    const { open, lastEvent } = this;
    return { ...standingAt(open), rules: open.record.rules, question: questionAt(open), lastEvent };
  }

  get history(): History {
    const { open, present, past, log, switches } = this;
    return { round: open.record, present, past, log, switches };
  }

  get canUndo(): boolean {
    const last = this.past.at(-1);
    if (this.open.record.answers.some(isHosts)) return true;
    return last !== undefined && (!last.switched || this.wordingFor(last.rules) !== undefined);
  }

  canRedo({ next }: Undone): boolean {
    const wording = next && this.wordingFor(next.rules);
    return !next || (wording !== undefined && sameJson(stampOf(wording.ruleset), next.rules));
  }

  advance(entry: Entry | undefined, players: Players): readonly ChaseEvent[] {
    const { ruleset, lastEvent } = this;
    const { record, cast } = this.open;
    const answers = entry ? [...record.answers, entry] : record.answers;
    const sequel = { firstAnswer: record.answers.length, eventsBefore: lastEvent, players };
    const played = run(ruleset, withAnswers(record, answers), cast, sequel);
    const { state, events } = played;
    if (hasEndedRound(played)) {
      const next = { rules: record.rules, state, answers: [], eventsBefore: lastEvent + events.length };
      this.open = openingRun(ruleset, next, played.cast);
      this.past.push(played.record);
    } else this.open = played;
    this.notes = [];
    return this.append(events);
  }

  /** Goes back to before the host's last step. Also returns the answers since, whose dice are to come up again. */
  undo(): { undone: Undone; answersSince: readonly Entry[] } {
    const { record } = this.open;
    const last = this.past.at(-1);
    if (!this.canUndo) {
      const needed = last && `To undo the switch, load the chase with "${last.rules.id}" in rulesets.`;
      throw new ChaseError('nothing-to-undo', needed ?? 'There is nothing to undo.');
    }
    if (last && !record.answers.some(isHosts)) return last.switched ? this.undoSwitch(last) : this.undoInto(last);
    const undone = this.undoLastStep(record);
    return { undone, answersSince: undone.answers };
  }

  redo({ answers, events, next, crossed }: Undone): readonly ChaseEvent[] {
    const { record, cast } = this.open;
    const redone = { ...record, answers: [...record.answers, ...answers] };
    const wording = (next && this.wordingFor(next.rules)) ?? this.wording;
    const opening = next && rewound(wording.ruleset, next, 'history.undone.next');
    const log = crossed ? callRuleset(this.ruleset, () => withTextFixed(this.wording, this.log)) : this.log;
    this.open = opening ? run(wording.ruleset, opening, crossed?.cast ?? cast) : this.runAgain(redone, events);
    if (next) this.past.push(crossed ? { ...redone, switched: true } : redone);
    if (crossed) this.switches.push(crossed.switch);
    this.wording = wording;
    this.log = log;
    this.notes = [];
    return this.append(events.map(deepFreeze));
  }

  private get lastEvent(): number {
    return this.log.at(-1)?.n ?? this.open.record.eventsBefore;
  }

  private wordingFor({ id }: RulesetStamp): Wording | undefined {
    return this.wordings.find(({ ruleset }) => ruleset.id === id);
  }

  private append(events: readonly ChaseEvent[]): ChaseEvent[] {
    for (const event of events) this.log.push(event);
    return [...events];
  }

  /** Runs a record whose last `events` have been undone. */
  private runAgain(record: RoundRecord, events: readonly ChaseEvent[]): Run {
    const again = tryRun(this.ruleset, record, record.answers, this.open.cast);
    const isAsLong = record.eventsBefore + (again?.events.length ?? 0) === this.lastEvent + events.length;
    if (again && !hasEndedRound(again) && isAsLong) return again;
    throw new ChaseError('nothing-to-redo', 'The step that was undone no longer plays out as it did.');
  }

  private undoLastStep(record: RoundRecord): Undone {
    const kept = Math.max(0, record.answers.findLastIndex(isHosts));
    this.open = run(this.ruleset, { ...record, answers: record.answers.slice(0, kept) }, this.open.cast);
    this.notes = [];
    const events = cutAfter(this.log, record.eventsBefore + this.open.events.length);
    return { answers: record.answers.slice(kept), events };
  }

  /** Goes back into the round before the open one: by one step if it still plays as it did, or else to its start. */
  private undoInto(last: RoundRecord): ReturnType<Timeline['undo']> {
    const next = this.open.record;
    const opening = rewound(this.ruleset, last, `history.rounds[${this.past.length - 1}]`);
    const answers = replayUpTo(this.open, last, opening)?.record.answers;
    const undone = this.undoLastStep({ ...opening, answers: answers ?? [] });
    this.past.pop();
    if (!answers) this.notes = [{ key: 'undone-whole', values: { round: opening.state.round } }];
    return { undone: { ...undone, next }, answersSince: answers ? undone.answers : last.answers };
  }

  private undoSwitch(last: RoundRecord): ReturnType<Timeline['undo']> {
    const { record: next, cast } = this.open;
    const crossed = this.switches.at(-1);
    const wording = this.wordingFor(last.rules);
    if (!crossed || !wording) throw new ChaseError('invalid-save', 'The save does not say where its switch was made.');
    const { switched: _, ...record } = last;
    const reopened = reopen(wording.ruleset, record, crossed);
    const events = cutAfter(this.log, crossed.lastEvent);
    this.past.pop();
    this.switches.pop();
    this.wording = wording;
    this.log = withTextFreed(this.log);
    this.takeUp(record, reopened);
    return { undone: { answers: [], events, next, crossed: { switch: crossed, cast } }, answersSince: [] };
  }

  /** Undo can go back into a round whose events were not stored only if playing it again gives them back. */
  private recall(lastRound: RoundRecord): void {
    const replayed = replayUpTo(this.open, lastRound, rewound(this.ruleset, lastRound, 'lastRound.record'));
    if (!replayed) return;
    this.past.push(replayed.record);
    this.log = [...replayed.events, ...this.log];
  }

  private takeUp(record: RoundRecord, { open, hasRestarted, notes }: Reopened): void {
    this.open = open;
    this.notes = notes;
    if (!hasRestarted) {
      cutAfter(this.log, record.eventsBefore);
      this.append(open.events);
      return;
    }
    if (record.answers.length > 0) this.past.push(record);
    // A save without history lacks the lines of the round that was cut short, and a log has no gaps.
    if (this.lastEvent !== open.record.eventsBefore) this.log = [];
  }
}
